"""The file in a request: the whole body, or a multipart form's field `file`."""

from flask import request

from hakem.documents.schema import REQUIRED
from hakem.errors import FieldCode, HakemError, invalid_field, pointer_to
from hakem.messages import Message
from hakem.referee.records import record_too_large
from hakem.server import forms
from hakem.settings import Settings
from hakem.web.exchange import body

FIELD = "file"
MULTIPART = "multipart/form-data"


def boundary() -> bytes:
    """Empty unless the body is a form."""
    return request.mimetype_params.get("boundary", "").encode() * (request.mimetype == MULTIPART)


def uploaded(settings: Settings) -> bytes:
    divider = boundary()
    sent = body(request.environ, settings.max_record_bytes + forms.ENVELOPE_BYTES * bool(divider))
    if sent is None:
        raise record_too_large(settings)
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
