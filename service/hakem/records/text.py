"""From a file's bytes to its text."""

import re
from collections.abc import Sequence
from typing import NamedTuple

import chardet
from chardet.registry import lookup_encoding

from hakem.errors import UnreadableRecordError
from hakem.messages import Message

_UNICODE = (
    "ascii",
    "utf-8",
    "utf-8-sig",
    "utf-16",
    "utf-16-le",
    "utf-16-be",
    "utf-32",
    "utf-32-le",
)
# Western, Turkish, Cyrillic and Greek. A few names cannot tell more pages apart.
_WINDOWS = ("cp1252", "cp1254", "cp1251", "cp1253")
_IN_A_ZIP = ("utf-8", "cp850", "cp857", "cp866", "cp737")
_TURKISH = "Windows-1254"
_SGF_CHARSET = re.compile(rb"CA\[([-\w]{1,20})\]")


class Text(NamedTuple):
    text: str
    encoding: str


def character_set(name: str) -> str | None:
    """Python's name for it. Python also has codecs that are none, such as `unicode_escape`."""
    found = lookup_encoding(name) if re.fullmatch(r"[-\w]{1,40}", name, re.ASCII) else None
    # UTF-7 can spell half a character, which no reply could hold.
    return None if found == "utf-7" else found


def decode(data: bytes, stated: str | None = None) -> Text:
    """With every line ended by a line feed. `stated` must name a character set."""
    encoding = stated or _detected(data)
    try:
        text = data.decode(character_set(encoding) or encoding, "strict" if stated else "replace")
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise UnreadableRecordError(
            Message("not_that_encoding", encoding=encoding), line=line
        ) from None
    # DOS ended a file with Ctrl-Z, and some transfers pad one with zeros.
    text = text.removeprefix("\ufeff").rstrip("\x1a\0")
    return Text(text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n"), encoding)


def mended(text: str) -> str:
    """A path's or an argument's bytes that are not text come as half characters. JSON has none."""
    return text.encode(errors="replace").decode()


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
    declared = _SGF_CHARSET.search(data)
    page = character_set(declared[1].decode()) if declared else None
    pages = (page,) if page and page not in _UNICODE else _WINDOWS
    ranked = chardet.detect_all(
        data.rstrip(b"\0"),
        ignore_threshold=True,
        max_bytes=len(data) + 1,
        include_encodings=_UNICODE + pages,
        no_match_encoding=pages[0],
    )
    # chardet lists Western first where Turkish scores the same, and our players are Turkish.
    best = max(ranked, key=lambda each: (each["confidence"], each["encoding"] == _TURKISH))
    return (best["encoding"] or "ascii").lower().replace("ascii", "utf-8")
