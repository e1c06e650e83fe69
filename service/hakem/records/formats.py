"""Tells the formats apart by their content."""

import re

from hakem.notation.quoting import quoted
from hakem.records import text as texts
from hakem.records.errors import UnreadableRecordError
from hakem.records.line_numbers import Lines
from hakem.records.mat.lines import GAME, LENGTH, too_long
from hakem.records.record import Format
from hakem.records.sgf.grammar import START
from hakem.records.xg.archive import MAGIC

_GAME = re.compile(rf"^[^\S\n]*+{GAME.pattern}[^\S\n]*+$", re.IGNORECASE | re.MULTILINE)
_LENGTH = re.compile(rf"^[^\S\n]*+{LENGTH.pattern}", re.IGNORECASE | re.MULTILINE)


def detect(data: bytes) -> tuple[Format, str]:
    """The format, and the text of one that is text."""
    if data.startswith(MAGIC):
        return Format.XG, ""
    text = texts.decode(data)
    tree = START.search(text) if "(" in text else None
    # A comment in either format may quote the other, so the earlier sign decides.
    if _GAME.search(text, 0, tree.start() if tree else len(text)):
        return Format.MAT, text
    if text.lstrip().startswith("{"):
        return Format.JSON, text
    if tree and not _in_a_comment(text, tree.start()):
        return Format.SGF, text
    if _GAME.search(text) or _LENGTH.search(text):
        return Format.MAT, text
    raise _unknown(text)


def _in_a_comment(text: str, offset: int) -> bool:
    return text[text.rfind("\n", 0, offset) + 1 : offset].lstrip().startswith(";")


def _unknown(text: str) -> UnreadableRecordError:
    body = text.lstrip()
    line, first = Lines(text).at(len(text) - len(body)), body.partition("\n")[0]
    return too_long(first, line) or UnreadableRecordError(
        f"{quoted(first)} begins no match file that Hakem reads: Jellyfish text (with lines "
        "like '7 point match' and 'Game 1'), SGF, eXtreme Gammon's .xg, or a JSON record.",
        line,
    )
