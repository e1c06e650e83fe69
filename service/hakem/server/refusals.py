"""Refusals that only a server makes, and that need headers of their own."""

from collections.abc import Mapping

from hakem.errors import Code, HakemError
from hakem.messages import Message


class HttpError(HakemError):
    def __init__(
        self, message: Message, *, code: str = "", headers: Mapping[str, str] | None = None
    ) -> None:
        super().__init__(message, code=code)
        self.headers = dict(headers or {})


def busy(message: Message) -> HttpError:
    return HttpError(message, code=Code.BUSY, headers={"Retry-After": "1"})
