"""The file in a request: the whole body, or a multipart form's field `file`."""

from collections.abc import Iterator
from io import BytesIO

from flask import request
from werkzeug.datastructures import Headers
from werkzeug.exceptions import RequestEntityTooLarge
from werkzeug.sansio import multipart

from hakem.documents.schema import REQUIRED
from hakem.errors import Code, FieldCode, HakemError, invalid_field, pointer_to, too_large
from hakem.messages import Message
from hakem.referee.records import record_too_large
from hakem.server.pacing import Turns
from hakem.settings import Settings
from hakem.web.exchange import body

FIELD = "file"
MULTIPART = "multipart/form-data"
_ENVELOPE_BYTES = 64 * 1024
_PIECE_BYTES, _LONGEST_BOUNDARY_LINE = 16 * 1024, 256


class _Decoder(multipart.MultipartDecoder):
    def _parse_headers(self, data: bytes | bytearray) -> Headers:
        """Older programs send a file's name in their own code page."""
        return super()._parse_headers(data.decode(errors="replace").encode())


def uploaded(settings: Settings) -> bytes:
    boundary = request.mimetype_params.get("boundary", "").encode()
    is_a_form = request.mimetype == MULTIPART and bool(boundary)
    sent = body(request.environ, settings.max_record_bytes + _ENVELOPE_BYTES * is_a_form)
    if sent is None:
        raise record_too_large(settings)
    return _field(sent, boundary) if is_a_form else sent


def _events(form: bytes, boundary: bytes) -> Iterator[multipart.Event]:
    """Piece by piece, so that no form makes the decoder hold much or work long without a pause."""
    decoder, start, turns = _Decoder(boundary, _ENVELOPE_BYTES), 0, Turns()
    while not isinstance(event := decoder.next_event(), multipart.Epilogue):
        if not isinstance(event, multipart.NeedData):
            yield event
            continue
        # Werkzeug adds a byte to the file if a piece ends within the line of a boundary.
        end = start + _PIECE_BYTES
        reach = end + _LONGEST_BOUNDARY_LINE
        end = len(form) if reach >= len(form) else form.find(b"\n", end, reach) + 1 or end
        decoder.receive_data(form[start:end] or None)
        start = end
        turns.give_way()


def _field(form: bytes, boundary: bytes) -> bytes:
    """Flask's own parser would put a large file on disk, and decode one that has no file name."""
    content: BytesIO | None = None
    try:
        for event in _events(form, boundary):
            if isinstance(event, multipart.Field | multipart.File):
                _check_name(event.name, is_repeated=content is not None)
                content = BytesIO()
            elif isinstance(event, multipart.Data) and content is not None:
                content.write(event.data)
    except HakemError:
        raise
    except RequestEntityTooLarge:
        raise too_large(Message("form_headers_too_large", most=_ENVELOPE_BYTES)) from None
    except ValueError:
        raise HakemError(Message("form_damaged"), code=Code.MALFORMED_REQUEST) from None
    if content is None:
        raise HakemError(REQUIRED).at(f"/{FIELD}")
    return content.getvalue()


def _check_name(name: str, *, is_repeated: bool) -> None:
    if name != FIELD:
        message = Message("form_field")
        raise invalid_field(pointer_to(name), message, FieldCode.UNKNOWN_FIELD)
    if is_repeated:
        raise invalid_field(f"/{FIELD}", Message("given_twice"), FieldCode.CONFLICT)
