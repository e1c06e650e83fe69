"""Lets pages on other origins call. None may until they are set."""

import re
from collections.abc import Sequence

from flask import Flask, Response
from flask_cors import CORS

from hakem.server.logs import REQUEST_ID_HEADER

_PREFLIGHT_SECONDS = 7200

_EXPOSED = (
    "Allow",
    "Cache-Status",
    "Content-Disposition",
    "ETag",
    "Retry-After",
    "WWW-Authenticate",
)


def allow_origins(app: Flask, origins: Sequence[str]) -> None:
    @app.after_request
    def keep_apart_in_caches(response: Response) -> Response:
        # The library says so only to a listed origin, which could then get another's cached reply.
        response.vary.add("Origin")
        return response

    # The library takes some text for a pattern, and matches a pattern only at the start.
    exact = [re.compile(rf"{re.escape(origin)}\Z") for origin in origins]
    CORS(
        app,
        origins="*" if "*" in origins else exact,
        send_wildcard=True,
        methods=["GET", "HEAD", "POST"],
        allow_headers=["Authorization", "Content-Type", "If-None-Match", REQUEST_ID_HEADER],
        expose_headers=[*_EXPOSED, REQUEST_ID_HEADER],
        max_age=_PREFLIGHT_SECONDS,
    )
