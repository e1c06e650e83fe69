"""Reads the lines of one game of a Jellyfish text."""

import re
from itertools import takewhile

from hakem.errors import InvalidPositionError
from hakem.messages import Message
from hakem.notation import play_text, xgid
from hakem.notation.fields import FieldChecker
from hakem.records.budget import Budget
from hakem.records.formats.mat import cells, numbering
from hakem.records.formats.mat.cells import StatedResult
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
    RecordedAction,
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
# It needs a zero byte, `31: 8/`, a first word such as `8/5`, or `=>`.
_LIKE_A_ROW = re.compile(
    rf"\x00|{DICE} *+\w++/|^(bar|[0-9]{{1,2}})/(off|[0-9]{{1,2}})\b(?!/)|=>", re.I
)


class MatGameReader:
    """This reads one game's lines into `game`. `previous` is the reader of the game before."""

    def __init__(
        self, block: list[Line], layout: Layout, budget: Budget, previous: "MatGameReader | None"
    ) -> None:
        budget.count_game()
        self._layout = layout
        self._budget = budget
        self._columns = Columns(layout)
        heading = GAME.fullmatch(block[0].bare)
        self.game = Game(block[0].number, int(heading[1]) if heading else None)
        self.names: tuple[str, str] = previous.names if previous else ("", "")
        """The players' names, as the first game has them."""
        self.length_line: int | None = None
        self._has_rows = any(is_a_row(line.text) for line in budget.paced(block))
        self._claims: set[Claim] = set()
        self._word: Word | None = None
        """The word of the cell that the result is taken from."""
        body = self._take_score_line(block, bool(heading), previous)
        lines = budget.paced(numbering.with_brackets(body))
        self._opening_line = lines[0] if len(lines) > 2 else None
        carried = previous.next_row if previous else 1
        damage, next_row = numbering.check(lines, carried)
        self.next_row: int = next_row
        for line in lines:
            damage_here = damage.get(line.number)
            if damage_here:
                self.game.entries.append(damage_here)
            if not (isinstance(damage_here, Unreadable) and damage_here.text):
                self._read_line(line)
        if self.game.result:
            self.game.result = self.game.result._replace(claims=frozenset(self._claims))
        self.set_up_for = _take_set_up(self.game.entries)
        """The variant whose start the game is set up with, if it is."""

    def _take_score_line(
        self, block: list[Line], has_heading: bool, previous: "MatGameReader | None"
    ) -> list[Line]:
        """Reads the names and the score, and gives the lines that are left."""
        lines = block[1:] if has_heading else block
        comments = list(takewhile(lambda line: line.is_comment, self._budget.paced(lines)))
        # A name may begin like a comment, but any other line is the likelier one.
        for line in [*lines[len(comments) : len(comments) + 1], *reversed(comments)]:
            self._budget.pause()
            if self._read_names(line, previous):
                return [kept for kept in lines if kept is not line]
        line = lines[min(len(comments), len(lines) - 1)] if lines else block[0]
        if not previous:
            raise no_score_line(line)
        self.game.entries.append(Unreadable(line.number, None, "", Message("score_line_form")))
        return [kept for kept in lines if kept is not line or is_a_row(line.text)]

    def _read_names(self, line: Line, previous: "MatGameReader | None") -> bool:
        """Takes the names and any score from this line, and says whether it had them."""
        if is_a_row(line.text) or SET_POS.fullmatch(line.bare):
            return False
        if score_line := read_score_line(line, self.names[1]):
            self.game.names, self.game.score = score_line
        elif (names := read_names_line(line)) and self._may_lack_scores(names, previous):
            self.game.names = names
        else:
            return False
        self.game.line = line.number
        if previous is None:
            self.names = self.game.names
        return True

    def _may_lack_scores(self, names: tuple[str, str], previous: "MatGameReader | None") -> bool:
        """Whether two names alone can be this game's score line.

        Where other games have scores, two other words are only what is left of a damaged line.
        """
        if previous is None:
            return self._has_rows
        return previous.game.score is None or {*names} == {*self.names}

    def _read_line(self, line: Line) -> None:
        entries = self.game.entries
        if not self.game.result and self._read_usual_row(line):
            return
        if set_pos := SET_POS.fullmatch(line.bare):
            self._budget.count_part(_PARTS_A_BOARD)
            entries.append(_correction(line, set_pos[1]))
        elif LENGTH.match(line.bare):
            self.length_line = line.number
        elif is_a_row(line.text):
            self._read_row(line)
        elif not line.is_comment:
            if _LIKE_A_ROW.search(line.bare):
                entries.append(cells.stray(line.number, None, line.bare))
            else:
                entries.append(Remark(line.number, line.bare))

    def _read_usual_row(self, line: Line) -> bool:
        """Reads a row of two turns with plain moves quickly, and says whether this was one."""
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
        row: list[tuple[Cell, list[cells.Content]]] = []
        for cell in self._placed(line):
            self._budget.count_part()
            if _ROLL.match(cell.text):
                self._budget.count_turn()
            row.append((cell, cells.read(line.number, cell)))
        if reason := cells.hidden_turn_reason(row):
            # A hidden first turn leaves no gap in the order of turns to show it.
            has_begun = any(map(is_an_action, self.game.entries))
            self.game.entries.append(Suspect(line.number, reason, is_slight=has_begun))
        for cell, contents in row:
            for content in contents:
                if isinstance(content, StatedResult):
                    self._take_result(content, cell.column)
                elif not (is_an_action(content) and self._answers_resignation(content)):
                    self.game.entries.append(content)

    def _placed(self, line: Line) -> list[Cell]:
        """Gives the line's cells. It guesses the column of a lone cell whose padding is lost."""
        row = list(self._columns.cells(line.text))
        if len(row) != 1 or self._layout.places_a_lone_cell(line.text):
            return row
        # A game's first row is half empty only when the right player starts.
        opens = line is self._opening_line and _ROLL.match(row[0].text)
        return [Cell(RIGHT if opens else LEFT, row[0].text, Column.UNKNOWN)]

    def _answers_resignation(self, entry: Entry) -> bool:
        """Whether the entry only answers a resignation, and so is no action of the game.

        Anything but `Accepts` means that the resignation was turned down, so the result is dropped.
        """
        game = self.game
        if not (game.result and self._word in (Word.RESIGNS, Word.RESIGNED)):
            return False
        last = game.entries[-1] if game.entries else None
        is_doubled = isinstance(last, RecordedAction) and last.action.type is ActionType.DOUBLE
        answer = entry.action.type if isinstance(entry, RecordedAction) and not is_doubled else None
        if answer is not ActionType.TAKE:
            game.entries.append(rejected_resignation(game.result.line))
            game.result = None
            self._claims = set()
            self._word = None
        return answer in (ActionType.TAKE, ActionType.PASS)

    def _take_result(self, stated: StatedResult, column: Column) -> None:
        """Adds a cell's claim. A game's end may be stated as a resignation, a loss and a win."""
        game = self.game
        word, result = stated
        if word is Word.RESIGNED and column is Column.PLAIN:
            column = Column.ODD
        self._claims.add(Claim(result.winner, word, column))
        wins_match = result.wins_match or bool(game.result and game.result.wins_match)
        if not (game.result and self._word) or word >= self._word:
            game.result = result
            self._word = word
        game.result = game.result._replace(wins_match=wins_match)


def _take_set_up(entries: list[Entry]) -> Variant | None:
    """Makes a correction of a first turn that only sets up a variant, and gives that variant.

    DailyGammon lays out a variant's start as an illegal play, with a roll that nobody made.
    """
    match entries[:1]:
        case [WrittenTurn(line, stated=Setup() as board)]:
            for variant in (NACKGAMMON, HYPERGAMMON, LONGGAMMON):
                if not find_faults(board, variant) and lay_out(board, variant) == variant.start:
                    entries[0] = Correction(line, board)
                    return variant
    return None


def _correction(line: Line, stated: str) -> Entry:
    """Reads an XGID board, a slash, and the cube's doublings, which have its owner's sign."""
    board, _, doublings = stated.replace(" ", "").partition("/")
    fields = FieldChecker("Set Pos line")
    try:
        sides = xgid.read_board(board, fields)
    except InvalidPositionError as error:
        return Unreadable(line.number, None, line.bare, error.reason)
    signed = fields.number("cube", doublings or 0, range(-DOUBLINGS[-1], len(DOUBLINGS)))
    owner = None
    if signed < 0:
        owner = LEFT
    elif signed > 0:
        owner = RIGHT
    return Correction(
        line=line.number,
        board=Setup(sides[LEFT], sides[RIGHT], tuple(fields.faults)),
        cube_value=CUBE_VALUES[abs(signed)],
        cube_owner=owner,
        centres_cube=owner is None,
    )
