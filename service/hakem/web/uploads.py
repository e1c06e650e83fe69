"""The file in a request: the whole body, or a multipart form's field `file`."""

from flask import request

from hakem.documents.schema import REQUIRED
from hakem.errors import FieldCode, HakemError, invalid_field, pointer_to, too_large
from hakem.messages import Message
from hakem.server import forms
from hakem.settings import Settings
from hakem.web.exchange import body

FIELD = "file"
MULTIPART = "multipart/form-data"


def boundary() -> bytes:
    """Gives what divides the parts of a form. It is empty for any other body."""
    if request.mimetype != MULTIPART:
        return b""
    return request.mimetype_params.get("boundary", "").encode()


def uploaded(settings: Settings) -> bytes:
    most = settings.max_record_bytes
    return _file(most, Message("record_too_large", most=most))


def uploaded_zip(settings: Settings) -> bytes:
    """A zip may be as large as an event."""
    most = settings.max_event_bytes
    return _file(most, Message("event_too_large", most=most))


def _file(most_bytes: int, if_larger: Message) -> bytes:
    divider = boundary()
    envelope = forms.ENVELOPE_BYTES if divider else 0
    sent = body(request.environ, most_bytes + envelope)
    if sent is None:
        raise too_large(if_larger)
    if not divider:
        return sent
    content = None
    for part in forms.parts(sent, divider):
        _check_name(part.name, is_repeated=content is not None)
        content = part.content
    if content is None:
        raise HakemError(REQUIRED).at(f"/{FIELD}")
    return content


def _check_name(name: str, *, is_repeated: bool) -> None:
    if name != FIELD:
        message = Message("form_field")
        raise invalid_field(pointer_to(name), message, FieldCode.UNKNOWN_FIELD)
    if is_repeated:
        raise invalid_field(f"/{FIELD}", Message("given_twice"), FieldCode.CONFLICT)
