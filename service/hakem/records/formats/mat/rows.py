"""Cuts a line of a game into the two players' cells."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from hakem.records.record import Column
from hakem.rules.board.dice import FACES, Roll

LEFT, RIGHT = 0, 1
# Counted from the row's number. Left cells begin within 4 columns of it, right ones beyond 25.
_RIGHT_FROM = 10
_USUAL_RIGHT_FROM = 25
_USUAL_MARGIN = 4

# `31:` or `3-1:`, but not a time of day such as `12:30`.
DICE = r"[0-9]-?[0-9]:(?![0-9]{2}(?![-/]))"
# `Illegal play (...)`, with the board in Snowie's notation between the brackets.
SNOWIE = r"illegal\ +(?:play|move)\ *+\((?P<snowie>.{0,600}?[0-9];?\ ?)\)"
# A remark in brackets: `(cocked die)`, `{...}` or `[...]`. The `(2)` of a move is not one.
ASIDE = r"\([^()a-z]{0,80}+[a-z][^()]{0,200}+\)|\{[^{}]{0,200}+\}|\[[^][]{0,200}+\]"
_WORDS = (
    "(?:re)?doubles|takes|accepts|drops|passes|rejects|beavers|raccoons"
    "|wins|loss?es|resign(?:s|ed)?|forfeits"
)
# Remarks are full of these, so they count only when they stand apart.
_NOUNS = r"(?:(?<=\ \ )|(?<=\)\ ))(?:(?:re)?double|take|drop|pass|beaver|raccoon)(?=\ ?=|\ \ |$)"
# A mark is a row's number (`label`), the start of a cell (`cell`), or brackets to be passed over.
# A wide left cell leaves just one space before the right one, so gaps tell nothing.
_MARK = re.compile(
    rf"""(?=\S) (?: (?P<label> (?<!\S) [0-9]{{1,9}} \) )
    | (?P<cell> (?<![\w/]) (?: {DICE} | (?=[a-z]) (?: (?:{_WORDS})\b | {_NOUNS} ) ) )
    | {SNOWIE} | {ASIDE} )""",
    re.VERBOSE | re.IGNORECASE,
)

_WIN = re.compile("wins", re.IGNORECASE)
_RESULT = re.compile("wins|loss?es", re.IGNORECASE)
# The text ends with a turn. It is `bare` if the roll has no play, as in `31:` or `31: ???`.
_A_TURN_BEFORE = re.compile(rf"{DICE}(?:(?P<bare>[ ?]*+$)|[^:]*+$)")

_ROLLS = {f"{first}{second}": Roll.of(first, second) for first in FACES for second in FACES}
# `31: 8/5 6/5` or `66:`. Each move begins with a digit or with the b of `bar`.
_PLAIN_CELL = r"([1-6][1-6]):(?: ([0-9bB][^ :]*+(?: [0-9bB][^ :]*+(?!:))*+))?"
# `  7) 31: 8/5 6/5    42: bar/21 13/11`. The empty group marks where the number ends.
_PLAIN_ROW = re.compile(rf" *+[0-9]{{1,9}}\)() {{1,9}}{_PLAIN_CELL} ++{_PLAIN_CELL}")


class Cell(NamedTuple):
    """A cell is one player's part of a row."""

    player: int
    text: str
    column: Column = Column.PLAIN


class Layout(NamedTuple):
    """This says what is left of a file's padding, which a web page or a mail may have removed."""

    has_gaps: bool
    has_indents: bool

    @classmethod
    def of(cls, text: str) -> "Layout":
        gap = re.search(r"\S[^\S\n]{2,}+\S", text)  # Two spaces or more within a line.
        indent = re.search(r"(?m)^[^\S\n]{2,}+\S", text)  # The same at a line's start.
        return cls(has_gaps=bool(gap), has_indents=bool(indent))

    def places_a_lone_cell(self, text: str) -> bool:
        """Whether the padding still shows the column of a cell that is alone on this line."""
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
    """This cuts rows into cells. It keeps where the last row number ended, for lines with none."""

    def __init__(self, layout: Layout) -> None:
        self._layout = layout
        self._margin = _USUAL_MARGIN

    def two_turns(self, text: str) -> tuple[Roll, str, Roll, str] | None:
        """Gives each player's roll and play text, if the row has a number and two plain turns."""
        if not (row := _PLAIN_ROW.fullmatch(text)):
            return None
        self._margin = row.start(1)
        _, left_dice, left, right_dice, right = row.groups("")
        return _ROLLS[left_dice], left, _ROLLS[right_dice], right

    def cells(self, text: str) -> Iterator[Cell]:
        marks = [mark for mark in _MARK.finditer(text) if mark["label"] or mark["cell"]]
        margin = self._margin
        left_is_taken = False
        for mark, end in zip(marks, [*(mark.start() for mark in marks[1:]), None], strict=True):
            start = mark.start()
            if mark["label"]:
                margin = mark.end()
                start = margin
                left_is_taken = False
                if mark is marks[0]:
                    self._margin = margin
            if written := text[start:end].strip():
                start = text.index(written, start)
                player = RIGHT if left_is_taken or start - margin >= _RIGHT_FROM else LEFT
                cell = Cell(player, written)
                yield self._placed(cell, text[:start], margin) if _RESULT.match(written) else cell
                # Stray text can stand before a cell in the same column.
                if mark["cell"]:
                    left_is_taken = True

    def _placed(self, result: Cell, before: str, margin: int) -> Cell:
        """Finds whose a result is. One that is not at its column's usual place is marked as odd."""
        column = len(before) - margin
        if not before.strip() and column < -1:
            # Galaxy wraps the right player's loss to the start of a new line.
            return Cell(LEFT if _WIN.match(result.text) else RIGHT, result.text, Column.ODD)
        joined = _A_TURN_BEFORE.search(before[-_USUAL_RIGHT_FROM:])
        if not joined:
            return result
        if not self._layout.has_gaps:
            return result._replace(column=Column.ODD) if joined["bare"] else result
        is_left = column < _USUAL_RIGHT_FROM and (column < _RIGHT_FROM or before[-2] != " ")
        return Cell(LEFT, result.text, Column.ODD) if is_left else result
