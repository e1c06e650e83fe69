"""Why something cannot be judged. Over HTTP, an error is an RFC 9457 problem document."""

from copy import copy
from enum import auto
from http import HTTPStatus
from typing import Annotated, Any, NamedTuple, NotRequired, Self, TypedDict

from hakem.messages import LANGUAGE, Message, Name, speaking
from hakem.shapes import Ref, reply

MEDIA_TYPE = "application/problem+json"
MOST_ERRORS = 200
_LONGEST_KEY = 200


class Code(Name):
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


_NOT_422 = {
    Code.MALFORMED_JSON: 400,
    Code.MALFORMED_REQUEST: 400,
    Code.UNAUTHORIZED: 401,
    Code.NOT_FOUND: 404,
    Code.METHOD_NOT_ALLOWED: 405,
    Code.TOO_LARGE: 413,
    Code.UNSUPPORTED_MEDIA_TYPE: 415,
    Code.RATE_LIMITED: 429,
    Code.INTERNAL_ERROR: 500,
    Code.BUSY: 503,
}
STATUS: dict[str, int] = {code: _NOT_422.get(code, 422) for code in Code}
# Python renamed these two in 3.13, and replies must not depend on its version.
_TITLES = {413: "Content Too Large", 422: "Unprocessable Content"}


class FieldCode(Name):
    """What is wrong with one field of an invalid request."""

    MISSING_FIELD = auto()
    UNKNOWN_FIELD = auto()
    INVALID_VALUE = auto()
    CONFLICT = auto()
    CANNOT_HOLD = auto()


class FieldError(NamedTuple):
    """One thing that is wrong with an argument or a field."""

    pointer: str
    """A JSON Pointer to the field."""
    code: str
    message: Message

    def __str__(self) -> str:
        field, message = self.pointer.removeprefix("/"), self.message
        return str(Message("in_field", field=field, message=message) if field else message)


@reply("FieldError")
class FieldErrorReply(TypedDict):
    """One thing wrong with a request."""

    pointer: Annotated[str, "A JSON Pointer to the field. A query is pointed at as if a body."]
    code: Annotated[str, "Stable between releases.", Ref("ErrorCode")]
    message: Annotated[str, "For people. Its wording may change."]


@reply("Problem")
class ProblemReply(TypedDict):
    """An RFC 9457 problem document."""

    type: Annotated[str, "`about:blank`: tell problems apart by `code`."]
    title: Annotated[str, "The name of the HTTP status."]
    status: Annotated[int, "The HTTP status."]
    code: Annotated[str, "Stable between releases.", Ref("ProblemCode")]
    detail: Annotated[str, "For people. Its wording may change."]
    errors: Annotated[list[FieldErrorReply], "The fields at fault, where there are any."]
    line: NotRequired[
        Annotated[
            int | None, "For `unreadable_record`: where, from 1. Null if no one line is at fault."
        ]
    ]
    candidates: NotRequired[
        Annotated[list[str], "For `ambiguous_play`: each play that may be meant, as text."]
    ]


class HakemError(ValueError):
    """Its `code` is the one that the HTTP API gives. `errors` has the fields at fault."""

    code: str = Code.INVALID_REQUEST

    def __init__(self, *reasons: Message | FieldError, code: str = "", **members: Any) -> None:
        super().__init__(*reasons[:MOST_ERRORS])
        self.code = code or self.code
        self.errors = [each for each in reasons if isinstance(each, FieldError)][:MOST_ERRORS]
        self._others = len(reasons) - 1
        self._members = members
        self._language = LANGUAGE.get()

    @property
    def reason(self) -> Message:
        """The first message, without the name of its field."""
        first: Message | FieldError = self.args[0]
        return first if isinstance(first, Message) else first.message

    def __str__(self) -> str:
        # It is usually caught outside the block that chose its language.
        with speaking(self._language):
            return str(self._said())

    def _said(self) -> Message | FieldError:
        if isinstance(first := self.args[0], Message):
            return first
        first, count = self.errors[0], self._others
        return Message("more_errors", first=first, count=count) if count else first

    def at(self, pointer: str) -> Self:
        """The same error, for a value that stands at this place in a larger document."""
        moved = copy(self)
        moved.errors = [each._replace(pointer=pointer + each.pointer) for each in self.errors]
        return moved

    def to_dict(self) -> dict[str, Any]:
        """Gives the problem document of the HTTP API."""
        status = STATUS.get(self.code, 422)
        with speaking(self._language):
            errors = [
                FieldErrorReply(pointer=error.pointer, code=error.code, message=str(error.message))
                for error in self.errors
            ]
        problem = ProblemReply(
            type="about:blank",
            title=_TITLES.get(status) or HTTPStatus(status).phrase,
            status=status,
            code=self.code,
            detail=str(self),
            errors=errors,
        )
        return {**problem, **self._members}


class InvalidPositionError(HakemError):
    """A position cannot be read, or cannot exist."""

    code = Code.INVALID_POSITION


class UnreadablePlayError(HakemError):
    """A play's text cannot be read."""

    code = Code.UNREADABLE_PLAY


class AmbiguousPlayError(HakemError):
    """Each route of a move hits a different blot on its way."""

    code = Code.AMBIGUOUS_PLAY

    @property
    def candidates(self) -> list[str]:
        """Each play that may be meant."""
        return list(self._members["candidates"])


class UnreadableRecordError(HakemError):
    """A match file is empty, damaged or in another format."""

    code = Code.UNREADABLE_RECORD

    def __init__(self, *reasons: Message | FieldError, line: int | None = None) -> None:
        super().__init__(*reasons, line=line)
        self.line = line

    def _said(self) -> Message | FieldError:
        line, reason = self.line, super()._said()
        return Message("on_line", line=line, reason=reason) if line else reason


class TooLargeError(HakemError):
    """An input is past a limit. If that is one of `Limits`, `limit` has its name."""

    code = Code.TOO_LARGE
    limit: str | None = None


def invalid_field(
    pointer: str, message: Message, code: str = FieldCode.INVALID_VALUE
) -> HakemError:
    return HakemError(FieldError(pointer, code, message))


def cannot_hold(message: Message) -> HakemError:
    """For a record that the format asked for has no way to say."""
    return invalid_field("/to", message, FieldCode.CANNOT_HOLD)


def too_large(message: Message, limit: str | None = None) -> TooLargeError:
    error = TooLargeError(message)
    error.limit = limit
    return error


def internal_error() -> HakemError:
    return HakemError(Message("internal_error"), code=Code.INTERNAL_ERROR)


def pointer_to(key: object) -> str:
    """RFC 6901. An unknown field's name is cut, so that no file can make its problem huge."""
    return f"/{str(key)[:_LONGEST_KEY].replace('~', '~0').replace('/', '~1')}"
