"""The parts of a multipart form.

Flask's own parser would put a large file on disk, and decode one that has no file name.
"""

from collections.abc import Iterator
from io import BytesIO
from typing import NamedTuple

from werkzeug.datastructures import Headers
from werkzeug.exceptions import RequestEntityTooLarge
from werkzeug.sansio import multipart

from hakem.errors import Code, HakemError, too_large
from hakem.messages import Message
from hakem.server.pacing import TimeSlice

ENVELOPE_BYTES = 64 * 1024
_PIECE_BYTES, _LONGEST_BOUNDARY_LINE = 16 * 1024, 256


class FormPart(NamedTuple):
    name: str
    filename: str | None
    content: bytes


class _Decoder(multipart.MultipartDecoder):
    def _parse_headers(self, data: bytes | bytearray) -> Headers:
        """Older programs send a file's name in their own code page."""
        return super()._parse_headers(data.decode(errors="replace").encode())


def _events(form: bytes, boundary: bytes) -> Iterator[multipart.Event]:
    """Piece by piece, so that no form makes the decoder hold much or work long without a pause."""
    decoder, start, turns = _Decoder(boundary, ENVELOPE_BYTES), 0, TimeSlice()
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


def parts(form: bytes, boundary: bytes) -> Iterator[FormPart]:
    name, filename, content = "", None, BytesIO()
    try:
        for event in _events(form, boundary):
            if isinstance(event, multipart.Field | multipart.File):
                name, filename, content = (
                    event.name or "",
                    getattr(event, "filename", None),
                    BytesIO(),
                )
            elif isinstance(event, multipart.Data):
                content.write(event.data)
                if not event.more_data:
                    yield FormPart(name, filename, content.getvalue())
    except RequestEntityTooLarge:
        raise too_large(Message("form_headers_too_large", most=ENVELOPE_BYTES)) from None
    except ValueError:
        raise HakemError(Message("form_damaged"), code=Code.MALFORMED_REQUEST) from None
