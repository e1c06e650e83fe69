"""The parts of a multipart form.

Flask's own parser would put a large file on disk, and would spoil a binary one that has no file
name by reading it as text.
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
"""The most that a form may have around its files, such as their headers."""
_PIECE_BYTES, _LONGEST_BOUNDARY_LINE = 16 * 1024, 256


class FormPart(NamedTuple):
    name: str
    filename: str | None
    content: bytes


class _Decoder(multipart.MultipartDecoder):
    def _parse_headers(self, data: bytes | bytearray) -> Headers:
        """Replaces what is not UTF-8, as older programs send a name in their own encoding."""
        return super()._parse_headers(data.decode(errors="replace").encode())


def _events(form: bytes, boundary: bytes) -> Iterator[multipart.Event]:
    """Yields the decoder's events. It gets the form in small pieces, with a pause after each."""
    decoder = _Decoder(boundary, ENVELOPE_BYTES)
    time_slice = TimeSlice()
    start = 0
    while not isinstance(event := decoder.next_event(), multipart.Epilogue):
        if isinstance(event, multipart.NeedData):
            end = _end_of_piece(form, start)
            decoder.receive_data(form[start:end] or None)  # None says that nothing more comes.
            start = end
            time_slice.give_way()
        else:
            yield event


def _end_of_piece(form: bytes, start: int) -> int:
    """Ends a piece at the end of a line, if one is near.

    Werkzeug 3.1 adds a byte to the file if a piece ends within the line of a boundary.
    """
    end = start + _PIECE_BYTES
    if end + _LONGEST_BOUNDARY_LINE >= len(form):
        return len(form)
    line_feed = form.find(b"\n", end, end + _LONGEST_BOUNDARY_LINE)
    return end if line_feed < 0 else line_feed + 1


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
