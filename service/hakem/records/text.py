"""From a file's bytes to its text."""

import codecs
import json
import re

from hakem.records.errors import UnreadableRecordError
from hakem.records.line_numbers import Lines

_OTHER_FILES = {
    b"PK\x03\x04": "a zip archive or an office document",
    b"\x1f\x8b": "a gzip archive",
    b"7z\xbc\xaf": "a 7-Zip archive",
    b"Rar!": "a RAR archive",
    b"%PDF": "a PDF document",
    b"{\\rtf": "an RTF document",
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
}
_DECLARED = re.compile(rb"CA\[([-\w]{1,20})\]")
_SGF_CHARSETS = re.compile(r"cp\d+|iso8859-\d+|koi8-.|shift_jis|euc_..|gb\w+|big5")
# Windows-1252 has Icelandic letters where -1254 has Turkish ones. Icelandic also has these vowels.
_TURKISH = re.compile(rb"[\xd0\xdd\xde\xf0\xfd\xfe]")
_NOT_TURKISH = rb"[\xc1\xc6\xcd\xd3\xda\xe1\xe6\xed\xf3\xfa]"
_ICELANDIC = re.compile(
    rb"%b\w{0,9}%b|%b\w{0,9}%b" % (_TURKISH.pattern, _NOT_TURKISH, _NOT_TURKISH, _TURKISH.pattern)
)


def decode(data: bytes) -> str:
    """With every line ended by a line feed."""
    for magic, kind in _OTHER_FILES.items():
        if data.startswith(magic):
            raise UnreadableRecordError(f"This is {kind}, not a match file.")
    encoding = json.detect_encoding(data)
    try:
        text = data.decode(encoding, "strict" if encoding == "utf-8" else "replace")
    except UnicodeDecodeError:
        text = older_text(data)
    # DOS ended a file with Ctrl-Z, and some transfers pad one with zeros.
    text = text.rstrip("\x1a\0").replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    if "\0" in text:
        reason = "This is binary data, in no format that Hakem reads."
        raise UnreadableRecordError(reason, Lines(text).at(text.index("\0")))
    if not text.strip():
        raise UnreadableRecordError("The file is empty.")
    return text


def older_text(data: bytes) -> str:
    """From one of the encodings that came before Unicode."""
    return data.decode(_older_encoding(data), "replace")


def _older_encoding(data: bytes) -> str:
    if declared := _DECLARED.search(data):
        try:
            name = codecs.lookup(declared[1].decode()).name
        except LookupError:
            name = ""
        if _SGF_CHARSETS.fullmatch(name):
            return name
    return "cp1254" if _TURKISH.search(data) and not _ICELANDIC.search(data) else "cp1252"
