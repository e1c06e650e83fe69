"""Limits all of a request's headers together. gunicorn limits only their number and each size."""

from typing import Any

from gunicorn.http.errors import LimitRequestHeaders
from gunicorn.http.message import Request
from gunicorn.http.parser import RequestParser

MOST_HEADER_BYTES = 40 * 1024
"""This is above the 32 KiB that nginx passes on by default."""
_ONE_READ = 8192


class _LimitedRequest(Request):  # type: ignore[misc]  # gunicorn has no type annotations
    def parse(self, unreader: Any) -> Any:
        # gunicorn stops reading here. Its last read may hold the start of the body too.
        self.max_buffer_headers = MOST_HEADER_BYTES + _ONE_READ
        return super().parse(unreader)

    def parse_headers(self, data: bytes, from_trailer: bool = False) -> Any:
        if len(data) > MOST_HEADER_BYTES:
            raise LimitRequestHeaders("all the headers together")
        return super().parse_headers(data, from_trailer)


def limit_headers() -> None:
    RequestParser.mesg_class = _LimitedRequest
