"""Who won a game and for how many points: by the board and the cube, and by the record."""

from dataclasses import replace
from typing import NamedTuple

from hakem.explain.actions import refusal
from hakem.messages import Message
from hakem.records.audit.findings import Error, Note
from hakem.records.audit.report import Ending
from hakem.records.audit.table import Board, Table
from hakem.records.record import Detail, Format, Record, Result, Score
from hakem.rules.board.position import Position
from hakem.rules.finish import EndedBy, Kind
from hakem.rules.match.actions import ActionType, Call, Resign
from hakem.rules.match.fouls import MatchRule
from hakem.rules.match.games import GameResult
from hakem.rules.match.state import MONEY_PLAY, other
from hakem.rules.scoring import score

_GALAXY_STAKES = (2, 4, 8, 16)


class Scorer(NamedTuple):
    record: Record
    table: Table
    is_last: bool
    next_score: Score | None

    def ending(self, result: Result | None) -> Ending | None:
        """None for an unfinished game. A game that was given up gains the actions that say so."""
        table, ended = self.table, self.table.ended
        if ended and ended.ended_by.is_on_the_board and table.board is not Board.KNOWN:
            ended = None if result else ended
        if result is None:
            return ended and self._as_played(ended)
        if ended and table.is_damaged and ended.winner != result.winner:
            ended = None
        if ended and not ended.ended_by.ends_the_match:
            return self._checked(ended, result)
        return self._given_up(result)

    def _as_played(self, ended: GameResult) -> Ending:
        is_forfeit = ended.ended_by.ends_the_match
        if ended.winner is None:
            return Ending(None, 0, ended.ended_by, None)
        written = Result(None, ended.winner, ended.points, is_forfeit)
        how = ended.ended_by if is_forfeit or self._has_moves() else EndedBy.FORFEIT
        return Ending(ended.winner, ended.points, how, written)

    def _checked(self, ended: GameResult, result: Result) -> Ending:
        ending, recorded = self._as_played(ended), result.points
        if ended.winner is None:
            return self._checked_draw(ending, result)
        if result.winner != ended.winner:
            message = Message("other_winner", winner=ended.winner)
            self._report(Error.WRONG_POINTS, message, result)
            return ending._replace(as_written=result)
        if recorded is None or recorded == ended.points:
            return ending._replace(as_written=result._replace(points=ended.points))
        message = _worth(ended, recorded)
        if self._ends_match(result.winner, recorded):
            self._report(Note.LAST_GAME_POINTS, message, result)
            if self._ends_match(ended.winner, ended.points):
                result = result._replace(points=ended.points)
        elif self._is_before_jacoby(ended, recorded):
            message += Message("before_jacoby")
            self._report(Note.JACOBY_ASSUMED, message, result)
            result = result._replace(points=ended.points)
        elif self._is_galaxy_money_game(ended, recorded):
            message += Message("galaxy_jacoby")
            self._report(Note.JACOBY_ASSUMED, message, result)
        elif self.table.knows_cube:
            self._report(Error.WRONG_POINTS, message, result)
        if self.table.is_damaged and not self._ends_match(result.winner, recorded):
            ending = ending._replace(points=recorded)
        return ending._replace(as_written=result)

    def _checked_draw(self, ending: Ending, result: Result) -> Ending:
        if result.points == 0 and not result.wins_match:
            return ending
        message = Message("drawn_but_won", winner=result.winner)
        self._report(Error.WRONG_POINTS, message, result)
        return ending._replace(as_written=result._replace(points=result.points or 1))

    def _is_before_jacoby(self, ended: GameResult, recorded: int) -> bool:
        """The next score line must confirm it, or else the record must have done so before."""
        match = self.table.match
        is_untagged = self.record.format is Format.MAT and "jacoby" not in self.record.rules
        if not (is_untagged and match.rules.jacoby and ended.ended_by.is_on_the_board):
            return False
        plain = replace(match.variant, rules=replace(match.rules, jacoby=False))
        full = score(plain, Position(*ended.board), match.cube.seen_by(0))
        if not full or full.points != recorded:
            return False
        if self.next_score and ended.winner is not None:
            return self.next_score[ended.winner] == match.score[ended.winner] + ended.points
        return Note.JACOBY_ASSUMED in self.table.findings.codes

    def _is_galaxy_money_game(self, ended: GameResult, recorded: int) -> bool:
        record = self.record
        return (
            "galaxy" in record.details.get(Detail.SITE, "").lower()
            and record.length in _GALAXY_STAKES
            and (len(record.games), self.table.match.score) == (1, (0, 0))
            and ended.cube_value == recorded == 1
        )

    def _given_up(self, result: Result) -> Ending:
        table, winner = self.table, result.winner
        values = table.resignation_values(winner)
        points = self._implied_points(winner, values) if result.points is None else result.points
        is_forfeit = not self._has_moves() or (points == 0 and result.wins_match)
        if self._ends_match(winner, points) and points not in values:
            points, is_impossible = self._last_game_points(result, values), False
        else:
            is_impossible = points not in values and not (is_forfeit or result.settled)
        if is_impossible and self._is_checkable():
            self._report_impossible(result, values)
        how = EndedBy.FORFEIT if is_forfeit else EndedBy.RESIGNATION
        if table.board is not Board.KNOWN and table.bore_off_last(winner):
            how = EndedBy.BEAR_OFF
        elif table.ended:
            how = table.ended.ended_by if table.ended.ended_by is EndedBy.TIME else how
        elif table.board is Board.KNOWN:
            if points in values and not (is_forfeit or result.settled):
                self._check_concession(result, values[points], points)
            self._concede(
                winner, values.get(points), points == 0 or self._ends_match(winner, points)
            )
        return Ending(winner, points, how, result._replace(points=points), is_impossible)

    def _check_concession(self, result: Result, kind: Kind, points: int) -> None:
        table, resign = self.table, Resign(other(result.winner), kind)
        # The points of a match's last game say little of what was conceded.
        if self._ends_match(result.winner, points) or table.match.offer:
            return
        if table.foul(resign) is (broken := MatchRule.NOT_CERTAIN):
            facts = {"player": resign.player, "refusal": (broken, table.match, resign)}
            message = refusal(broken, table.match, resign)
            table.report_result(Error.ILLEGAL_ACTION, message, result, **facts)
        if remark := table.remark_on_conceding(resign.player, points):
            table.report_result(*remark, result, player=resign.player)

    def _report_impossible(self, result: Result, values: dict[int, Kind]) -> None:
        message = Message(
            "impossible_resignation",
            cube=self.table.match.cube.value,
            values=list(values),
            points=result.points,
        )
        self._report(Error.WRONG_POINTS, message, result)

    def _implied_points(self, winner: int, values: dict[int, Kind]) -> int:
        gain = self.next_score[winner] - self.table.match.score[winner] if self.next_score else 0
        return gain if gain in values else min(values)

    def _last_game_points(self, result: Result, values: dict[int, Kind]) -> int:
        """The least that wins the match. If no resignation would, the match itself was given up."""
        match = self.table.match
        needed = max(match.length - match.score[result.winner], 1)
        points = next((value for value in values if value >= needed), needed)
        if points != result.points:
            message = Message("last_game_points", recorded=result.points, points=points)
            self._report(Note.LAST_GAME_POINTS, message, result)
        return points

    def _concede(self, winner: int, kind: Kind | None, whole_match: bool) -> None:
        if kind and not self.table.match.offer:
            self.table.mention(Resign(other(winner), kind))
            self.table.mention(Call(ActionType.ACCEPT, winner))
        elif whole_match:
            self.table.mention(Call(ActionType.FORFEIT, other(winner)))

    def _is_checkable(self) -> bool:
        return self.table.board is Board.KNOWN and self.table.knows_cube

    def _ends_match(self, winner: int, points: int) -> bool:
        match = self.table.match
        return self.is_last and MONEY_PLAY < match.length <= match.score[winner] + points

    def _has_moves(self) -> bool:
        table = self.table
        if table.board is not Board.KNOWN or not table.match.before_opening_play:
            return True
        return any(
            each.action.type in (ActionType.PLAY, ActionType.DOUBLE) for each in table.moments
        )

    def _report(self, code: Error | Note, message: Message, result: Result) -> None:
        self.table.report_result(code, message, result)


def _worth(ended: GameResult, recorded: int) -> Message:
    cube, points = ended.cube_value, ended.points
    if ended.ended_by is EndedBy.PASS:
        return Message("pass_is_worth", cube=cube, points=points, recorded=recorded)
    if ended.ended_by is EndedBy.RESIGNATION:
        return Message("resignation_is_worth", cube=cube, points=points, recorded=recorded)
    return Message("win_is_worth", kind=ended.kind, cube=cube, points=points, recorded=recorded)
