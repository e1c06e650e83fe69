"""Reads the lines of one game of a Jellyfish text."""

import re
from itertools import takewhile

from hakem.errors import InvalidPositionError
from hakem.messages import Message
from hakem.notation import play_text, xgid
from hakem.notation.fields import FieldChecker
from hakem.records.budget import Budget
from hakem.records.formats.mat import cells, numbering
from hakem.records.formats.mat.cells import Told
from hakem.records.formats.mat.lines import (
    GAME,
    LENGTH,
    SET_POS,
    Line,
    no_score_line,
    read_names_line,
    read_score_line,
)
from hakem.records.formats.mat.rows import DICE, LEFT, RIGHT, Cell, Columns, Layout, is_a_row
from hakem.records.record import (
    Claim,
    Column,
    Correction,
    Entry,
    Game,
    Recorded,
    Remark,
    Suspect,
    Unreadable,
    Word,
    WrittenTurn,
    is_an_action,
    rejected_resignation,
)
from hakem.rules.board.setup import Setup, find_faults, lay_out
from hakem.rules.games import HYPERGAMMON, LONGGAMMON, NACKGAMMON
from hakem.rules.match.actions import ActionType
from hakem.rules.scoring import CUBE_VALUES, DOUBLINGS
from hakem.rules.variant import Variant

_PARTS_A_BOARD = 10
_ROLL = re.compile(DICE)
# Prose has slashes too, in dates and links, so more is asked of a line that is no row.
_LIKE_A_ROW = re.compile(
    rf"\x00|{DICE} *+\w++/|^(bar|[0-9]{{1,2}})/(off|[0-9]{{1,2}})\b(?!/)|=>", re.I
)


class MatGameReader:
    def __init__(
        self, block: list[Line], layout: Layout, budget: Budget, previous: "MatGameReader | None"
    ) -> None:
        budget.count_game()
        self._layout, self._budget, self._columns = layout, budget, Columns(layout)
        heading = GAME.fullmatch(block[0].bare)
        self.game = Game(block[0].number, int(heading[1]) if heading else None)
        self.names: tuple[str, str] = previous.names if previous else ("", "")
        """As the first game has them."""
        self.length_line: int | None = None
        self._has_rows = any(is_a_row(line.text) for line in budget.paced(block))
        self._claims: set[Claim] = set()
        self._word: Word | None = None
        """What the result was told by."""
        lines = budget.paced(
            numbering.with_brackets(self._take_score_line(block, bool(heading), previous))
        )
        self._opening_line = lines[0] if len(lines) > 2 else None
        carried = previous.next_row if previous else 1
        damage, next_row = numbering.check(lines, carried)
        self.next_row: int = next_row
        for line in lines:
            if found := damage.get(line.number):
                self.game.entries.append(found)
            if not (isinstance(found, Unreadable) and found.text):
                self._read_line(line)
        if self.game.result:
            self.game.result = self.game.result._replace(claims=frozenset(self._claims))
        self.set_up_for = _take_set_up(self.game.entries)
        """The variant whose start the game is set up with, if it is."""

    def _take_score_line(
        self, block: list[Line], has_heading: bool, previous: "MatGameReader | None"
    ) -> list[Line]:
        """Gives the lines that are left."""
        lines = block[1:] if has_heading else block
        comments = list(takewhile(lambda line: line.is_comment, self._budget.paced(lines)))
        # A name may begin like a comment, but any other line is the likelier one.
        for line in [*lines[len(comments) : len(comments) + 1], *reversed(comments)]:
            self._budget.pause()
            if self._read_names(line, previous):
                return [each for each in lines if each is not line]
        line = lines[min(len(comments), len(lines) - 1)] if lines else block[0]
        if not previous:
            raise no_score_line(line)
        self.game.entries.append(Unreadable(line.number, None, "", Message("score_line_form")))
        return [each for each in lines if each is not line or is_a_row(line.text)]

    def _read_names(self, line: Line, previous: "MatGameReader | None") -> bool:
        if is_a_row(line.text) or SET_POS.fullmatch(line.bare):
            return False
        if found := read_score_line(line, self.names[1]):
            self.game.names, self.game.score = found
        elif (names := read_names_line(line)) and self._may_lack_scores(names, previous):
            self.game.names = names
        else:
            return False
        self.game.line = line.number
        if previous is None:
            self.names = self.game.names
        return True

    def _may_lack_scores(self, names: tuple[str, str], previous: "MatGameReader | None") -> bool:
        """Where other games have scores, two other words are only what is left of the line."""
        if previous is None:
            return self._has_rows
        return previous.game.score is None or {*names} == {*self.names}

    def _read_line(self, line: Line) -> None:
        entries = self.game.entries
        if not self.game.result and self._reads_as_usual(line):
            return
        if set_pos := SET_POS.fullmatch(line.bare):
            self._budget.count_part(_PARTS_A_BOARD)
            entries.append(_correction(line, set_pos[1]))
        elif LENGTH.match(line.bare):
            self.length_line = line.number
        elif is_a_row(line.text):
            self._read_row(line)
        elif not line.is_comment:
            is_prose = not _LIKE_A_ROW.search(line.bare)
            entries.append(
                Remark(line.number, line.bare)
                if is_prose
                else cells.stray(line.number, None, line.bare)
            )

    def _reads_as_usual(self, line: Line) -> bool:
        """A row of two turns with plain moves needs none of the care that the others do."""
        row = self._columns.two_turns(line.text)
        if row is None:
            return False
        left_roll, left_text, right_roll, right_text = row
        left, right = play_text.read_if_plain(left_text), play_text.read_if_plain(right_text)
        if left is None or right is None:
            return False
        self._budget.count_row()
        self.game.entries += (
            WrittenTurn(line.number, LEFT, left_roll, left or None, left_text or None),
            WrittenTurn(line.number, RIGHT, right_roll, right or None, right_text or None),
        )
        return True

    def _read_row(self, line: Line) -> None:
        row: list[tuple[Cell, list[cells.Said]]] = []
        for cell in self._placed(line):
            self._budget.count_part()
            if _ROLL.match(cell.text):
                self._budget.count_turn()
            row.append((cell, cells.read(line.number, cell)))
        if reason := cells.hiding_a_turn(row):
            # A hidden first turn leaves no gap in the order of turns to show it.
            has_begun = any(map(is_an_action, self.game.entries))
            self.game.entries.append(Suspect(line.number, reason, is_slight=has_begun))
        for cell, all_said in row:
            for said in all_said:
                if isinstance(said, Told):
                    self._take_result(said, cell.column)
                elif not (is_an_action(said) and self._answers_resignation(said)):
                    self.game.entries.append(said)

    def _placed(self, line: Line) -> list[Cell]:
        found = list(self._columns.cells(line.text))
        if len(found) != 1 or self._layout.places_a_lone_cell(line.text):
            return found
        # A game's first row is half empty only when the right player starts.
        opens = line is self._opening_line and _ROLL.match(found[0].text)
        return [Cell(RIGHT if opens else LEFT, found[0].text, Column.UNKNOWN)]

    def _answers_resignation(self, entry: Entry) -> bool:
        """Anything but `Accepts` after a resignation means that it was turned down."""
        game = self.game
        if not (game.result and self._word in (Word.RESIGNS, Word.RESIGNED)):
            return False
        last = game.entries[-1] if game.entries else None
        is_doubled = isinstance(last, Recorded) and last.action.type is ActionType.DOUBLE
        answer = entry.action.type if isinstance(entry, Recorded) and not is_doubled else None
        if answer is not ActionType.TAKE:
            game.entries.append(rejected_resignation(game.result.line))
            game.result, self._claims, self._word = None, set(), None
        return answer in (ActionType.TAKE, ActionType.PASS)

    def _take_result(self, told: Told, column: Column) -> None:
        """A game's end may be told several times over: by a resignation, a loss and a win."""
        game, (word, result) = self.game, told
        if word is Word.RESIGNED and column is Column.PLAIN:
            column = Column.ODD
        self._claims.add(Claim(result.winner, word, column))
        wins_match = result.wins_match or bool(game.result and game.result.wins_match)
        if not (game.result and self._word) or word >= self._word:
            game.result, self._word = result, word
        game.result = game.result._replace(wins_match=wins_match)


def _take_set_up(entries: list[Entry]) -> Variant | None:
    """DailyGammon lays out a variant's start as an illegal play, with a roll that nobody made."""
    match entries[:1]:
        case [WrittenTurn(line, stated=Setup() as board)]:
            for variant in (NACKGAMMON, HYPERGAMMON, LONGGAMMON):
                if not find_faults(board, variant) and lay_out(board, variant) == variant.start:
                    entries[0] = Correction(line, board)
                    return variant
    return None


def _correction(line: Line, stated: str) -> Entry:
    board, _, doublings = stated.replace(" ", "").partition("/")
    fields = FieldChecker("Set Pos line")
    try:
        sides = xgid.read_board(board, fields)
    except InvalidPositionError as error:
        return Unreadable(line.number, None, line.bare, error.reason)
    signed = fields.number("cube", doublings or 0, range(-DOUBLINGS[-1], len(DOUBLINGS)))
    return Correction(
        line.number,
        Setup(sides[LEFT], sides[RIGHT], tuple(fields.faults)),
        CUBE_VALUES[abs(signed)],
        None if not signed else LEFT if signed < 0 else RIGHT,
        centres_cube=not signed,
    )
