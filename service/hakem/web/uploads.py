"""The file in a request: the whole body, or a multipart form's field `file`."""

from flask import request
from werkzeug.exceptions import RequestEntityTooLarge
from werkzeug.sansio import multipart

from hakem.documents.schema import REQUIRED
from hakem.errors import Code, FieldCode, HakemError, invalid_field, pointer_to
from hakem.messages import Message
from hakem.referee.records import record_too_large
from hakem.settings import Settings
from hakem.web.exchange import body

FIELD = "file"
MULTIPART = "multipart/form-data"
_ENVELOPE_BYTES = 64 * 1024


def uploaded(settings: Settings) -> bytes:
    boundary = request.mimetype_params.get("boundary", "").encode()
    is_a_form = request.mimetype == MULTIPART and bool(boundary)
    sent = body(settings.max_record_bytes + _ENVELOPE_BYTES * is_a_form)
    if sent is None:
        raise record_too_large(settings)
    return _field(sent, boundary) if is_a_form else sent


def _field(form: bytes, boundary: bytes) -> bytes:
    """Flask's own parser would put a large file on disk, and decode one that has no file name."""
    decoder = multipart.MultipartDecoder(boundary)
    decoder.receive_data(form)
    decoder.receive_data(None)
    content: bytearray | None = None
    try:
        while not isinstance(event := decoder.next_event(), multipart.Epilogue):
            if isinstance(event, multipart.Field | multipart.File):
                _check_name(event.name, is_repeated=content is not None)
                content = bytearray()
            elif isinstance(event, multipart.Data) and content is not None:
                content += event.data
    except HakemError:
        raise
    except (ValueError, RequestEntityTooLarge):
        raise HakemError(Message("form_damaged"), code=Code.MALFORMED_REQUEST) from None
    if content is None:
        raise HakemError(REQUIRED).at(f"/{FIELD}")
    return bytes(content)


def _check_name(name: str, *, is_repeated: bool) -> None:
    if name != FIELD:
        message = Message("form_field")
        raise invalid_field(pointer_to(name), message, FieldCode.UNKNOWN_FIELD)
    if is_repeated:
        raise invalid_field(f"/{FIELD}", Message("given_twice"), FieldCode.CONFLICT)
