"""Cuts a line of a game into the two players' cells."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from hakem.records.record import Column
from hakem.rules.board.dice import FACES, Roll

LEFT, RIGHT = 0, 1
# Counted from the row's number. Left cells begin within 4 columns of it, right ones beyond 25.
_RIGHT_FROM, _USUAL_RIGHT_FROM = 10, 25
_USUAL_MARGIN = 4

DICE = r"[0-9]-?[0-9]:(?![0-9]{2}(?![-/]))"  # unlike a time of day
SNOWIE = r"illegal\ +(?:play|move)\ *+\((?P<snowie>.{0,600}?[0-9];?\ ?)\)"
ASIDE = r"\([^()a-z]{0,80}+[a-z][^()]{0,200}+\)|\{[^{}]{0,200}+\}|\[[^][]{0,200}+\]"
_WORDS = (
    "(?:re)?doubles|takes|accepts|drops|passes|rejects|beavers|raccoons"
    "|wins|loss?es|resign(?:s|ed)?|forfeits"
)
# Remarks are full of these, so they count only when they stand apart.
_NOUNS = r"(?:(?<=\ \ )|(?<=\)\ ))(?:(?:re)?double|take|drop|pass|beaver|raccoon)(?=\ ?=|\ \ |$)"
# A wide left cell leaves just one space before the right one, so gaps tell nothing.
_MARK = re.compile(
    rf"""(?=\S) (?: (?P<label> (?<!\S) [0-9]{{1,9}} \) )
    | (?P<cell> (?<![\w/]) (?: {DICE} | (?=[a-z]) (?: (?:{_WORDS})\b | {_NOUNS} ) ) )
    | {SNOWIE} | {ASIDE} )""",
    re.VERBOSE | re.IGNORECASE,
)

_WIN = re.compile("wins", re.IGNORECASE)
_RESULT = re.compile("wins|loss?es", re.IGNORECASE)
_A_TURN_BEFORE = re.compile(rf"{DICE}(?:(?P<bare>[ ?]*+$)|[^:]*+$)")

_ROLLS = {f"{first}{second}": Roll.of(first, second) for first in FACES for second in FACES}
_PLAIN_CELL = r"([1-6][1-6]):(?: ([0-9bB][^ :]*+(?: [0-9bB][^ :]*+(?!:))*+))?"
_PLAIN_ROW = re.compile(rf" *+[0-9]{{1,9}}\)() {{1,9}}{_PLAIN_CELL} ++{_PLAIN_CELL}")


class Cell(NamedTuple):
    player: int
    text: str
    column: Column = Column.PLAIN


class Layout(NamedTuple):
    """What is left of the padding, which a web page or a mail program may have squeezed out."""

    has_gaps: bool
    has_indents: bool

    @classmethod
    def of(cls, text: str) -> "Layout":
        gap, indent = re.search(r"\S[^\S\n]{2,}+\S", text), re.search(r"(?m)^[^\S\n]{2,}+\S", text)
        return cls(bool(gap), bool(indent))

    def places_a_lone_cell(self, text: str) -> bool:
        first = _MARK.match(text.lstrip())
        return self.has_gaps if first and first["label"] else self.has_indents


def is_a_row(text: str) -> bool:
    first = _MARK.match(text, len(text) - len(text.lstrip()))
    return bool(first and (first["label"] or first["cell"]))


def has_a_cell(text: str) -> bool:
    mark = _MARK.search(text)
    while mark and not mark["cell"]:
        mark = _MARK.search(text, mark.end())
    return bool(mark)


class Columns:
    """Remembers where the last row's number ended, for the lines that have none."""

    def __init__(self, layout: Layout) -> None:
        self._layout = layout
        self._margin = _USUAL_MARGIN

    def two_turns(self, text: str) -> tuple[Roll, str, Roll, str] | None:
        """The dice and the text of each, for the usual row: a number, and a roll in each column."""
        if not (row := _PLAIN_ROW.fullmatch(text)):
            return None
        self._margin = row.start(1)
        _, left_dice, left, right_dice, right = row.groups("")
        return _ROLLS[left_dice], left, _ROLLS[right_dice], right

    def cells(self, text: str) -> Iterator[Cell]:
        marks = [mark for mark in _MARK.finditer(text) if mark["label"] or mark["cell"]]
        margin, left_is_taken = self._margin, False
        for mark, end in zip(marks, [*(mark.start() for mark in marks[1:]), None], strict=True):
            start = mark.start()
            if mark["label"]:
                start = margin = mark.end()
                left_is_taken = False
                if mark is marks[0]:
                    self._margin = margin
            if written := text[start:end].strip():
                start = text.index(written, start)
                player = RIGHT if left_is_taken or start - margin >= _RIGHT_FROM else LEFT
                cell = Cell(player, written)
                yield self._placed(cell, text[:start], margin) if _RESULT.match(written) else cell
                # Stray text can stand before a cell in the same column.
                left_is_taken |= bool(mark["cell"])

    def _placed(self, result: Cell, before: str, margin: int) -> Cell:
        """A result that is not where its column usually begins says less about whose it is."""
        column = len(before) - margin
        if not before.strip() and column < -1:
            # Galaxy wraps the right player's loss to the start of a new line.
            return Cell(LEFT if _WIN.match(result.text) else RIGHT, result.text, Column.ODD)
        if not (joined := _A_TURN_BEFORE.search(before[-_USUAL_RIGHT_FROM:])):
            return result
        if not self._layout.has_gaps:
            return result._replace(column=Column.ODD) if joined["bare"] else result
        is_left = column < _USUAL_RIGHT_FROM and (column < _RIGHT_FROM or before[-2] != " ")
        return Cell(LEFT, result.text, Column.ODD) if is_left else result
