"""From a file's bytes to its text."""

from collections.abc import Sequence
from typing import NamedTuple

import chardet

from hakem.errors import UnreadableRecordError
from hakem.messages import Message

_UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le")
# Western, Turkish, Cyrillic and Greek. A few names cannot tell more pages apart.
_WINDOWS = ("cp1252", "cp1254", "cp1251", "cp1253")
_IN_A_ZIP = ("utf-8", "cp850", "cp857", "cp866", "cp737")
# A failed disk or transfer leaves zeros, and chardet takes a file with many for binary.
_ZEROS = bytes(4)


class DecodedText(NamedTuple):
    text: str
    encoding: str

    @property
    def is_unicode(self) -> bool:
        return self.encoding.startswith("utf")


def decode(data: bytes, stated: str | None = None) -> DecodedText:
    """With every line ended by a line feed. `stated` must name a character set."""
    encoding = stated or _detected(data)
    try:
        text = data.decode(encoding, "strict" if stated else "replace")
    except UnicodeError as error:
        line = data.count(b"\n", 0, getattr(error, "start", 0)) + 1
        raise UnreadableRecordError(
            Message("not_that_encoding", encoding=encoding), line=line
        ) from None
    # DOS ended a file with Ctrl-Z, and some transfers pad one with zeros.
    text = text.removeprefix("\ufeff").rstrip("\x1a\0")
    text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    return DecodedText(text, encoding)


def decode_names(names: Sequence[bytes]) -> list[str]:
    """Of the files in one zip, which Windows writes in a DOS page."""
    found = chardet.detect(
        b"\n".join(names),
        include_encodings=_IN_A_ZIP,
        no_match_encoding="utf-8",
        empty_input_encoding="utf-8",
    )
    return [name.decode(found["encoding"] or "utf-8", "replace") for name in names]


def _detected(data: bytes) -> str:
    found = chardet.detect(
        data.replace(_ZEROS, b""),
        max_bytes=len(data) + 1,
        include_encodings=("ascii", *_UNICODE, *_WINDOWS),
    )
    return (found["encoding"] or "ascii").lower().replace("ascii", "utf-8")
