"""Why a request cannot be judged, as an RFC 9457 problem document."""

from collections.abc import Sequence
from enum import StrEnum, auto
from http import HTTPStatus
from typing import Any, NamedTuple

from hakem.notation.quoting import quoted_if_odd

MEDIA_TYPE = "application/problem+json"
MOST_ERRORS = 200


class Code(StrEnum):
    MALFORMED_JSON = auto()
    MALFORMED_REQUEST = auto()
    UNAUTHORIZED = auto()
    NOT_FOUND = auto()
    METHOD_NOT_ALLOWED = auto()
    TOO_LARGE = auto()
    UNSUPPORTED_MEDIA_TYPE = auto()
    INVALID_REQUEST = auto()
    INVALID_POSITION = auto()
    UNREADABLE_PLAY = auto()
    AMBIGUOUS_PLAY = auto()
    GAME_OVER = auto()
    INVALID_STATE = auto()
    UNREADABLE_RECORD = auto()
    RATE_LIMITED = auto()
    INTERNAL_ERROR = auto()
    BUSY = auto()


STATUS = {
    Code.MALFORMED_JSON: 400,
    Code.MALFORMED_REQUEST: 400,
    Code.UNAUTHORIZED: 401,
    Code.NOT_FOUND: 404,
    Code.METHOD_NOT_ALLOWED: 405,
    Code.TOO_LARGE: 413,
    Code.UNSUPPORTED_MEDIA_TYPE: 415,
    Code.INVALID_REQUEST: 422,
    Code.INVALID_POSITION: 422,
    Code.UNREADABLE_PLAY: 422,
    Code.AMBIGUOUS_PLAY: 422,
    Code.GAME_OVER: 422,
    Code.INVALID_STATE: 422,
    Code.UNREADABLE_RECORD: 422,
    Code.RATE_LIMITED: 429,
    Code.INTERNAL_ERROR: 500,
    Code.BUSY: 503,
}
HEADERS = {
    Code.UNAUTHORIZED: {"WWW-Authenticate": 'Bearer realm="hakem"'},
    Code.BUSY: {"Retry-After": "1"},
}
# Python renamed these two in 3.13, and replies must not depend on its version.
_TITLES = {413: "Content Too Large", 422: "Unprocessable Content"}


class FieldCode(StrEnum):
    """What is wrong with one field of an invalid request."""

    MISSING_FIELD = auto()
    UNKNOWN_FIELD = auto()
    INVALID_VALUE = auto()
    CONFLICT = auto()
    CANNOT_HOLD = auto()


class Cause(NamedTuple):
    pointer: str
    code: str
    message: str

    def __str__(self) -> str:
        place = quoted_if_odd(self.pointer.removeprefix("/"))
        return f"{place}: {self.message}" if place else self.message


class ProblemError(Exception):
    def __init__(
        self, code: Code, detail: str, causes: Sequence[Cause] = (), **members: object
    ) -> None:
        super().__init__(detail)
        self.code = code
        self.detail = detail
        self.causes = causes[:MOST_ERRORS]
        self.members = members

    def __reduce__(self) -> tuple[Any, ...]:
        """So that it can come back from another process."""
        return ProblemError, (self.code, self.detail), vars(self)

    @property
    def status(self) -> int:
        return STATUS[self.code]

    @property
    def title(self) -> str:
        return _TITLES.get(self.status) or HTTPStatus(self.status).phrase

    def document(self) -> dict[str, Any]:
        return {
            "type": "about:blank",
            "title": self.title,
            "status": self.status,
            "code": self.code,
            "detail": self.detail,
            "errors": [cause._asdict() for cause in self.causes],
            **self.members,
        }


def caused_by(code: Code, *causes: Cause, **members: object) -> ProblemError:
    """A problem whose detail is its first cause, for clients that show only that."""
    first, *others = causes
    detail = str(first)
    if others:
        detail += f" See errors for {len(others)} more."
    return ProblemError(code, detail, causes, **members)


def internal_error() -> ProblemError:
    return ProblemError(Code.INTERNAL_ERROR, "Hakem failed. The cause is in its log.")


def invalid_request(pointer: str, code: FieldCode, message: str) -> ProblemError:
    return caused_by(Code.INVALID_REQUEST, Cause(pointer, code, message))


def pointer_to(parent: str, key: object) -> str:
    """RFC 6901."""
    return f"{parent}/{str(key).replace('~', '~0').replace('/', '~1')}"
