"""Reads a Jellyfish text: its header, and then each game's lines."""

import re
from collections.abc import Iterator

from hakem.notation import play_text, xgid
from hakem.notation.fields import FieldChecker
from hakem.records import names
from hakem.records.budget import Budget
from hakem.records.errors import UnreadableRecordError
from hakem.records.mat import cells
from hakem.records.mat.header import Header
from hakem.records.mat.lines import GAME, LENGTH, Line, lines_of, no_score_line, read_score_line
from hakem.records.mat.naming import tamed
from hakem.records.mat.rows import DICE, LEFT, RIGHT, Cell, Columns, Layout, is_a_row
from hakem.records.record import (
    Correction,
    Deed,
    Entry,
    Format,
    Game,
    Record,
    Remark,
    Result,
    Unreadable,
    rejected_resignation,
    turn,
)
from hakem.rules.match.actions import ActionType
from hakem.rules.match.state import SEATS, other
from hakem.rules.scoring import CUBE_VALUES, DOUBLINGS
from hakem.rules.setup import InvalidPositionError, Setup
from hakem.rules.variant import Variant

_SET_POS = re.compile(r"; *+set *+pos *+= *+(.*)", re.IGNORECASE)
_PARTS_A_BOARD = 10
_ROLL = re.compile(DICE)
# Prose has slashes too, in dates and links, so more is asked of a line that is no row.
_LIKE_A_ROW = re.compile(rf"{DICE} *+\w++/|^(bar|[0-9]{{1,2}})/(off|[0-9]{{1,2}})\b(?!/)|=>", re.I)


def read(text: str, budget: Budget, variant: Variant | None = None) -> Record:
    """`variant` stands in for the file's, which is then not looked at."""
    above, *blocks = _blocks(lines_of(text, budget))
    # A file that stops at a game's first line stops between games.
    if blocks and len(blocks[-1]) == 1:
        blocks.pop()
    if not blocks:
        reason = "The file ends here, before any game."
        raise UnreadableRecordError(reason, text.rstrip().count("\n") + 1)
    header = Header(above, blocks[0][0].number)
    layout = Layout.of(text)
    readers = [_GameReader(block, layout, budget) for block in blocks]
    left, right = readers[0].names
    for reader, later in zip(readers, [*readers[1:], None], strict=True):
        reader.read(swapped=left != right and reader.names == (right, left))
        if reader.length_line and later and later.game.number == readers[0].game.number:
            reason = "A second match begins here. Give each match a file of its own."
            raise UnreadableRecordError(reason, reader.length_line)
    last = readers[-1].game
    last.may_be_cut = last.result is None and not text.endswith("\n")
    return Record(
        Format.MAT,
        (
            names.restored(left, header.exact_name(0), tamed),
            names.restored(right, header.exact_name(1), tamed),
        ),
        variant or header.variant(),
        header.length,
        [reader.game for reader in readers],
        header.rules(),
        header.crawford(),
        header.details(),
    )


def _blocks(lines: Iterator[Line]) -> list[list[Line]]:
    """The header's lines, then each game's."""
    blocks: list[list[Line]] = [[]]
    for line in lines:
        if GAME.fullmatch(line.bare):
            blocks.append([])
        blocks[-1].append(line)
    # A title such as "Game 3" can stand above the length.
    if len(blocks) > 2 and _is_a_header(blocks[1]):
        blocks[:2] = [blocks[0] + blocks[1]]
    return blocks


def _is_a_header(block: list[Line]) -> bool:
    has_length = any(LENGTH.match(line.bare) for line in block)
    return has_length and not any(is_a_row(line.text) for line in block)


class _GameReader:
    def __init__(self, block: list[Line], layout: Layout, budget: Budget) -> None:
        heading, *self._lines = block
        budget.count_game()
        self._layout = layout
        self._budget = budget
        self.length_line: int | None = None
        for index, line in enumerate(self._lines):
            budget.pause()
            if not line.bare.startswith(";") and (found := read_score_line(line)):
                del self._lines[index]
                break
            if not line.is_comment:
                raise no_score_line(line)
        else:
            raise no_score_line(block[-1])
        self.names, score = found
        number = GAME.fullmatch(heading.bare)
        assert number
        self.game = Game(line.number, int(number[1]), score)

    def read(self, swapped: bool) -> None:
        """`swapped` says that the players have changed columns since the first game."""
        game, columns = self.game, Columns()
        if swapped and game.score:
            game.score = game.score[::-1]
        for line in self._lines:
            self._budget.pause()
            if not game.result and self._reads_as_usual(line, columns, swapped):
                continue
            if set_pos := _SET_POS.fullmatch(line.bare):
                self._budget.count_part(_PARTS_A_BOARD)
                game.entries.append(_correction(line, set_pos[1], swapped))
            elif LENGTH.match(line.bare):
                self.length_line = line.number
            elif is_a_row(line.text):
                for player, text, is_placed in self._placed(line, columns):
                    cell = Cell(other(player) if swapped else player, text)
                    self._read_cell(line, cell, is_placed=is_placed)
            elif not line.is_comment:
                is_prose = not _LIKE_A_ROW.search(line.bare)
                game.entries.append(
                    Remark(line.number, line.bare)
                    if is_prose
                    else cells.stray(line.number, None, line.bare)
                )

    def _reads_as_usual(self, line: Line, columns: Columns, swapped: bool) -> bool:
        """A row of two turns with plain moves needs none of the care that the others do."""
        entries: list[Entry] = []
        for column, (dice, text) in enumerate(columns.two_turns(line.text) or ()):
            if (moves := play_text.read_if_plain(text)) is None:
                return False
            entries += turn(line.number, column ^ swapped, dice, moves or None, text)
        if entries:
            self._budget.count_part(2)
            self._budget.count_turn(2)
            self.game.entries += entries
        return bool(entries)

    def _placed(self, line: Line, columns: Columns) -> list[tuple[int, str, bool]]:
        """Each cell's column and text, and whether the layout shows that column."""
        found = list(columns.cells(line.text))
        if len(found) != 1 or self._layout.places_a_lone_cell(line.text):
            return [(*cell, True) for cell in found]
        # A game's first row is half empty only when the right player starts.
        opens = line is self._lines[0] and _ROLL.match(found[0].text) and len(self._lines) > 2
        return [(RIGHT if opens else LEFT, found[0].text, False)]

    def _read_cell(self, line: Line, cell: Cell, *, is_placed: bool) -> None:
        self._budget.count_part()
        if _ROLL.match(cell.text):
            self._budget.count_turn()
        for said in cells.read(line.number, cell):
            if isinstance(said, Result):
                self._take_result(said if is_placed else said._replace(is_a_guess=True), cell)
            elif not (isinstance(said, Deed) and self._answers_resignation(said)):
                self.game.entries.append(said)

    def _answers_resignation(self, deed: Deed) -> bool:
        """Anything but `Accepts` after a resignation means that it was turned down."""
        game = self.game
        if not isinstance(game.result, cells.Resignation):
            return False
        last = game.entries[-1] if game.entries else None
        is_doubled = isinstance(last, Deed) and last.action.type is ActionType.DOUBLE
        answer = None if is_doubled else deed.action.type
        if answer is not ActionType.TAKE:
            game.entries.append(rejected_resignation(game.result.line))
            game.result = None
        return answer in (ActionType.TAKE, ActionType.PASS)

    def _take_result(self, said: Result, cell: Cell) -> None:
        """A game's end may be told several times over: by a resignation, a loss and a win."""
        known = self.game.result
        if known is None:
            self.game.result = said
            return
        is_marker = isinstance(said, cells.Resignation)
        kept, lesser = (known, said) if is_marker else (said, known)
        if kept.is_a_guess and not lesser.is_a_guess:
            kept = kept._replace(winner=lesser.winner, is_a_guess=False)
        is_certain = not (isinstance(lesser, cells.Resignation) or lesser.is_a_guess)
        if is_certain and kept.winner != lesser.winner:
            reason = f"Line {known.line} has already given this game to the other player."
            self.game.entries.append(Unreadable(said.line, None, cell.text, reason))
            return
        self.game.result = kept._replace(wins_match=kept.wins_match or lesser.wins_match)


def _correction(line: Line, stated: str, swapped: bool) -> Entry:
    board, _, doublings = stated.replace(" ", "").partition("/")
    fields = FieldChecker("Set Pos line")
    try:
        sides = xgid.read_board(board, fields)
    except InvalidPositionError as error:
        return Unreadable(line.number, None, line.bare, str(error))
    signed = fields.number("the cube", doublings or 0, range(-DOUBLINGS[-1], len(DOUBLINGS)))
    left, right = (other(seat) if swapped else seat for seat in SEATS)
    return Correction(
        line.number,
        Setup(sides[left], sides[right], tuple(fields.faults)),
        CUBE_VALUES[abs(signed)],
        None if not signed else left if signed < 0 else right,
        centres_cube=not signed,
    )
