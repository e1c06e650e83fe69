"""The file in a request: the whole body, or a multipart form's field `file`."""

from flask import request
from werkzeug.exceptions import RequestEntityTooLarge
from werkzeug.sansio import multipart

from hakem.api.exchange import body
from hakem.api.problems import Code, FieldCode, ProblemError, invalid_request, pointer_to
from hakem.api.records.answers import too_large
from hakem.api.strict import REQUIRED
from hakem.settings import Settings

FIELD = "file"
MULTIPART = "multipart/form-data"
_ENVELOPE_BYTES = 64 * 1024


def uploaded(settings: Settings) -> bytes:
    boundary = request.mimetype_params.get("boundary", "").encode()
    is_a_form = request.mimetype == MULTIPART and bool(boundary)
    sent = body(request.environ, settings.max_record_bytes + _ENVELOPE_BYTES * is_a_form)
    if sent is None:
        raise ProblemError(Code.TOO_LARGE, too_large(settings))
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
    except (ValueError, RequestEntityTooLarge):
        detail = "The multipart form is damaged or cut short."
        raise ProblemError(Code.MALFORMED_REQUEST, detail) from None
    if content is None:
        raise invalid_request(f"/{FIELD}", REQUIRED.code, str(REQUIRED))
    return bytes(content)


def _check_name(name: str, *, is_repeated: bool) -> None:
    if name != FIELD:
        message = f"The form's one field is {FIELD}. The others go in the query."
        raise invalid_request(pointer_to("", name), FieldCode.UNKNOWN_FIELD, message)
    if is_repeated:
        raise invalid_request(f"/{FIELD}", FieldCode.CONFLICT, "Given more than once.")
