"""The audit of a whole record: each game in turn, and then the end of the match."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from hakem.explain.actions import refusal
from hakem.messages import Message
from hakem.records.audit import winners
from hakem.records.audit.endings import Scorer
from hakem.records.audit.findings import Error, Finding, Findings, Note
from hakem.records.audit.live import Watcher
from hakem.records.audit.mending import Mender
from hakem.records.audit.replay import Replay
from hakem.records.audit.report import GameReport, Moment, Report
from hakem.records.audit.scores import ScoreKeeper
from hakem.records.audit.script import Script
from hakem.records.audit.table import Table
from hakem.records.budget import Budget
from hakem.records.record import Format, Game, Record, Recorded, Score, Unreadable
from hakem.rules.finish import EndedBy
from hakem.rules.games import NACKGAMMON
from hakem.rules.live.clock import DIRECTORS
from hakem.rules.match.actions import ActionType
from hakem.rules.match.fouls import MatchRule
from hakem.rules.match.state import MONEY_PLAY, other
from hakem.rules.rule_fields import MONEY_RULES
from hakem.rules.variant import Variant

_UPSETS_THE_SCORE = {Error.WRONG_POINTS, Error.WRONG_SCORE, Note.JACOBY_ASSUMED}
_STOPS_SHORT = Message("match_unfinished")


class Wishes(NamedTuple):
    overrides: Mapping[str, Any]
    """Rule fields, which count for more than the record's own."""
    repair: bool
    to_copy: bool
    """Only then does the report keep each game's moments, which take most of the memory."""
    suggest: bool = True


def audit(record: Record, wishes: Wishes, budget: Budget) -> Report:
    report = _audited(record, wishes, budget)
    if not record.states_variant and Error.ILLEGAL_PLAY in report.findings.codes:
        nackgammon, quickly = replace(record, variant=NACKGAMMON), wishes._replace(suggest=False)
        # The wrong start spoils nearly every game, and a slip spoils only its own.
        too_many = (len(report.findings.faulty_games) + 1) // 2
        # The first games are enough to show that most records are not nackgammon.
        second = _audited(replace(nackgammon, games=record.games[:too_many]), quickly, budget)
        if len(second.findings.faulty_games) < too_many < len(record.games):
            second = _audited(nackgammon, quickly, budget)
        if len(second.findings.faulty_games) < too_many:
            second = _audited(nackgammon, wishes, budget) if second.findings.errors else second
            message = Message("nackgammon_assumed")
            second.findings.add(Finding(Note.VARIANT_ASSUMED, message, second.games[0].number))
            return second
    return report


def _audited(record: Record, wishes: Wishes, budget: Budget) -> Report:
    variant = _variant(record, overrides := wishes.overrides)
    report = _Auditor(record, variant, budget, wishes).report()
    # GNU Backgammon plays for money under the Jacoby rule, but doesn't say so in its text.
    is_unsaid = record.format is Format.MAT and "jacoby" not in {*record.rules, *overrides}
    may_be_jacoby = is_unsaid and record.length == MONEY_PLAY and variant.rules.use_cube
    if may_be_jacoby and report.findings.codes & _UPSETS_THE_SCORE:
        jacoby = _variant(record, {**overrides, "jacoby": True})
        second = _Auditor(record, jacoby, budget, wishes).report()
        if second.findings.errors < report.findings.errors:
            message = Message("jacoby_assumed")
            second.findings.add(Finding(Note.JACOBY_ASSUMED, message, second.games[0].number))
            return second
    return report


def _variant(record: Record, overrides: Mapping[str, Any]) -> Variant:
    rules = replace(record.variant.rules, **{**record.rules, **overrides})
    if not rules.use_cube:
        # What a file's header says of the cube means nothing without one.
        idle = {*MONEY_RULES, "max_cube", "crawford_rule"} - {*overrides}
        rules = replace(rules, **{name: getattr(record.variant.rules, name) for name in idle})
    return replace(record.variant, rules=rules)


class _Auditor:
    def __init__(self, record: Record, variant: Variant, budget: Budget, wishes: Wishes) -> None:
        self._to_copy = wishes.to_copy
        self._mender = Mender(
            budget,
            searches=wishes.suggest,
            repairs=wishes.repair,
            trusts_the_dice=bool(record.seed),
        )
        self._record = record
        self._variant = variant
        self._budget = budget
        self._findings = Findings(budget.limits.max_findings)
        self._keeper = ScoreKeeper(record, variant, self._findings)
        self._games: list[GameReport] = []
        self._winner: int | None = None
        self._watcher = Watcher(record) if record.is_explicit else None
        self._after_the_games: Sequence[Moment] = ()

    def report(self) -> Report:
        games = list(self._record.games)
        # Some writers open the next game as soon as one ends, even the match's last.
        if len(games) > 1 and self._is_an_empty_game_after_the_match(games[-1]):
            games.pop()
        for game, following in zip(games, [*games[1:], None], strict=True):
            if game.runs_on:
                self._audit_run(game)
            else:
                self._audit_game(Script(game, self._budget), following)
        self._end_match()
        return Report(
            self._record,
            self._variant,
            self._keeper.due.score,
            self._winner,
            self._games,
            self._findings,
            self._keeper.lacks_games,
            self._watcher.dice if self._watcher else None,
            self._after_the_games,
        )

    def _is_an_empty_game_after_the_match(self, game: Game) -> bool:
        is_over = MONEY_PLAY < self._record.length <= max(game.score or (0, 0))
        return is_over and game.result is None and Script(game, self._budget).has_ended

    def _audit_run(self, game: Game) -> None:
        script = Script(game, self._budget)
        while isinstance(recorded := script.peek(), Recorded):
            if self._winner is not None:
                self._report_overrun(recorded)
                return
            self._audit_game(script, None)
            ending = self._games[-1].ending if self._games else None
            if ending and ending.is_said_to_win_the_match:
                self._winner = ending.winner

    def _report_overrun(self, recorded: Recorded) -> None:
        over, action = self._keeper.due._replace(winner=self._winner), recorded.action
        self._findings.add(
            Finding(
                Error.WRONG_MATCH_END,
                refusal(MatchRule.MATCH_OVER, over, action),
                self._games[-1].number if self._games else over.game,
                player=action.player,
                action_index=recorded.action_index,
                refusal=(MatchRule.MATCH_OVER, over, action),
                note=action.said.note,
            )
        )

    def _audit_game(self, script: Script, following: Game | None) -> None:
        game, keeper = script.game, self._keeper
        next_score: Score | None = following.score if following else None
        match = keeper.begin(game, next_score)
        # The players went on at a score of their own, so nobody has won yet.
        if not match.reached_length:
            self._winner = None
        table = Table(match, self._findings, self._mender, knows_score=keeper.knows_score)
        if self._is_wiped(script) and next_score not in (None, match.score):
            reason = Message("game_wiped")
            table.report_damage(reason, Unreadable(game.line, None, "", reason))
        script.result = winners.likely_result(game, table, next_score)
        Replay(table, script, self._watcher).run()
        if table.match.score != match.score:
            match = match._replace(score=table.match.score, crawford=table.match.crawford)
        if game.runs_on and self._began_no_game(table, script):
            keeper.due, self._winner = table.match, table.match.winner
            self._after_the_games = table.moments
            return
        cube_value, result = table.match.cube.value, winners.final_result(game, table, next_score)
        ending = Scorer(self._record, table, following is None, next_score).ending(result)
        keeper.end(match, ending, runs_on=game.runs_on)
        if self._winner is None:
            self._winner = keeper.due.winner
        if ending is None and (following or script.peek()):
            self._note(Note.UNFINISHED, Message("no_result"), match.game, game.line)
        elif ending and ending.ended_by is EndedBy.FORFEIT:
            assert ending.as_written
            assert ending.winner is not None
            line = ending.as_written.line
            self._note(
                Note.FORFEIT, Message("forfeit", player=other(ending.winner)), match.game, line
            )
        self._games.append(
            GameReport(
                match.game,
                game.score or match.score,
                match.crawford,
                cube_value,
                game.result.points if game.result else None,
                table.is_judged,
                ending,
                self._budget.paced(table.moments) if self._to_copy else (),
            )
        )

    def _began_no_game(self, table: Table, script: Script) -> bool:
        match, types = table.match, {each.action.type for each in table.moments}
        is_left = not script.peek() and types <= DIRECTORS - {ActionType.SET_POSITION}
        return match.winner is not None or (is_left and match.is_between_games)

    def _is_wiped(self, script: Script) -> bool:
        return script.has_ended and not (script.result or self._record.is_explicit)

    def _end_match(self) -> None:
        length, due = self._record.length, self._keeper.due
        last = self._games[-1] if self._games else None
        number = last.number if last else due.game
        if not (last and last.ending):
            if self._winner is None:
                self._note(Note.UNFINISHED, Message("game_unfinished"), number)
            return
        written = last.ending.as_written
        if self._winner is not None or length == MONEY_PLAY:
            if written and written.is_bare_forfeit:
                self._winner = written.winner
            return
        if written is None or last.ending.winner is None:
            self._note(Note.UNFINISHED, _STOPS_SHORT, number)
            return
        recorded = last.score_before[written.winner] + (written.points or 0)
        needed = length - due.score[last.ending.winner]
        if written.winner == last.ending.winner and (
            recorded >= length or (written.wins_match and last.ending.was_given_up)
        ):
            self._winner = written.winner
            if recorded < length and written.points:
                message = Message("match_given_up", player=other(written.winner), needed=needed)
                self._note(Note.FORFEIT, message, number, written.line)
        elif written.wins_match and not self._findings.codes & _UPSETS_THE_SCORE:
            message = Message("match_ended_early", needed=needed)
            self._findings.add(Finding(Error.WRONG_MATCH_END, message, number, written.line))
        else:
            self._note(Note.UNFINISHED, _STOPS_SHORT, number)

    def _note(self, code: Note, message: Message, game: int, line: int | None = None) -> None:
        self._findings.add(Finding(code, message, game, line))
