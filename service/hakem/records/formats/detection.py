"""Tells the text formats apart by their content, and names the files that are none."""

import re

from hakem.errors import UnreadableRecordError
from hakem.messages import Message
from hakem.notation.quoting import INVISIBLE
from hakem.records.formats.mat.lines import GAME, LENGTH, too_long
from hakem.records.formats.sgf.grammar import START
from hakem.records.line_numbers import Lines
from hakem.records.record import Format

_OTHER_FILES = {
    b"PK\x03\x04": Message("is_zip"),
    b"\x1f\x8b": Message("is_archive", kind="gzip"),
    b"7z\xbc\xaf": Message("is_archive", kind="7-Zip"),
    b"Rar!": Message("is_archive", kind="RAR"),
    b"%PDF": Message("is_pdf"),
    b"{\\rtf": Message("is_rtf"),
    b"\x89PNG": Message("is_picture"),
    b"\xff\xd8\xff": Message("is_picture"),
}
_BGF = re.compile(rb'(?:\xef\xbb\xbf)?\s*+\{[^\n{}]{0,200}"format"\s*+:\s*+"BGF"')
_BLANK = rf"(?:[^\S\n]|[{INVISIBLE}\u200c\u200d])*+"
_GAME = re.compile(rf"^{_BLANK}{GAME.pattern}{_BLANK}$", re.IGNORECASE | re.MULTILINE)
_LENGTH = re.compile(rf"^{_BLANK}{LENGTH.pattern}", re.IGNORECASE | re.MULTILINE)
# A .gam has no heading: just two names, and then its first row.
_FIRST_ROW = re.compile(rf"^{_BLANK}1[).]{_BLANK}[1-6]-?[1-6]:", re.MULTILINE)


def refuse_other_files(data: bytes) -> None:
    for magic, message in _OTHER_FILES.items():
        if data.startswith(magic):
            raise UnreadableRecordError(message)
    if _BGF.match(data):
        raise UnreadableRecordError(Message("is_bgf"))


def of_text(text: str) -> Format:
    if not text.strip():
        raise UnreadableRecordError(Message("empty_file"))
    tree = START.search(text) if "(" in text else None
    # A comment in either format may quote the other, so the earlier sign decides.
    if _GAME.search(text, 0, tree.start() if tree else len(text)):
        return Format.MAT
    if text.lstrip().startswith("{"):
        return Format.JSON
    if tree and not _in_a_comment(text, tree.start()):
        return Format.SGF
    if _GAME.search(text) or _LENGTH.search(text) or _FIRST_ROW.search(text):
        return Format.MAT
    if "\0" in text:
        raise UnreadableRecordError(Message("is_binary"), line=Lines(text).at(text.index("\0")))
    raise _unknown(text)


def _in_a_comment(text: str, offset: int) -> bool:
    return text[text.rfind("\n", 0, offset) + 1 : offset].lstrip().startswith(";")


def _unknown(text: str) -> UnreadableRecordError:
    body = text.lstrip()
    line, first = Lines(text).at(len(text) - len(body)), body.partition("\n")[0]
    return too_long(first, line) or UnreadableRecordError(
        Message("unknown_format", first=first),
        line=line,
    )
