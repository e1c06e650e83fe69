"""Audits a plain record under one set of conditions: each game in turn, and then the end."""

import sys
from collections.abc import Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from hakem.explain.actions import refusal
from hakem.messages import Message
from hakem.records.audit import game_findings
from hakem.records.audit.explain.work import Work
from hakem.records.audit.findings import THE_SHEET, AuditFinding, BrokenRule, Error, Findings, Note
from hakem.records.audit.game import AuditContext, GameAudit
from hakem.records.audit.live import DiceAndClockCheck
from hakem.records.audit.match_end import match_end
from hakem.records.audit.replay import results
from hakem.records.audit.replay.state import Ending, ReplayState
from hakem.records.audit.replay.steps import next_action
from hakem.records.audit.report import JudgedGame, JudgedMatch
from hakem.records.audit.scores import GameStart, ScoreKeeper
from hakem.records.audit.trail import Trail
from hakem.records.budget import Budget
from hakem.records.record import Entry, Game, GameEnd, Record, RecordedAction, WrittenTurn
from hakem.rules.finish import EndedBy
from hakem.rules.live.clock import DIRECTORS
from hakem.rules.match.actions import ActionType
from hakem.rules.match.fouls import MatchRule
from hakem.rules.match.state import Crawford, MatchState, other
from hakem.rules.rule_fields import MONEY_RULES
from hakem.rules.variant import Variant

_BETWEEN_GAMES = DIRECTORS - {ActionType.SET_POSITION}


class RunSettings(NamedTuple):
    """These settings are for one run through a record. An audit may need several runs."""

    overrides: Mapping[str, Any]
    """Rule fields, which replace those that the record states."""
    explains: bool = False
    repairs: bool = False
    keeps_steps: bool = False
    most_errors: int | None = None
    """The run stops after the game that brings the count of errors above this."""


def audit_match(record: Record, settings: RunSettings, budget: Budget) -> JudgedMatch:
    return _MatchAudit(record, settings, budget).run()


def with_rules(
    variant: Variant, stated: Mapping[str, Any], overrides: Mapping[str, Any]
) -> Variant:
    """Gives the variant with the record's rule fields, and the caller's on top of those."""
    rules = replace(variant.rules, **{**stated, **overrides})
    if not rules.use_cube:
        # What a file's header says of the cube means nothing without one.
        idle = {*MONEY_RULES, "max_cube", "crawford_rule"} - {*overrides}
        rules = replace(rules, **{name: getattr(variant.rules, name) for name in idle})
    return replace(variant, rules=rules)


class _MatchAudit:
    """This makes one run through a record, and collects its games and findings."""

    def __init__(self, record: Record, settings: RunSettings, budget: Budget) -> None:
        self._record = record
        self._settings = settings
        self._budget = budget
        self._variant = with_rules(record.variant, record.rules, settings.overrides)
        self._findings = Findings(budget.limits.max_findings)
        self._keeper = ScoreKeeper(record, self._variant, self._findings, repairs=settings.repairs)
        self._context = AuditContext(
            record=record,
            pause=budget.pause,
            work=Work(budget),
            explains=settings.explains,
            repairs=settings.repairs,
            live=DiceAndClockCheck(record) if record.is_explicit else None,
        )
        self._games: list[JudgedGame] = []
        self._winner: int | None = None
        self._after_the_games = Trail()

    def run(self) -> JudgedMatch:
        record = self._record
        findings = self._findings
        most_errors = self._settings.most_errors
        for game, following in zip(record.games, [*record.games[1:], None], strict=True):
            if most_errors is not None and findings.errors > most_errors:
                break
            if game.runs_on:
                self._audit_unmarked_games(game)
            else:
                self._audit_game(game, following)
        last = self._games[-1] if self._games else None
        due = self._keeper.due
        winner, finding = match_end(record, due, self._winner, last, findings.codes)
        if finding:
            findings.add(finding)
        return JudgedMatch(
            record=record,
            variant=self._variant,
            score=due.score,
            winner=winner,
            games=self._games,
            findings=findings,
            lacks_games=self._keeper.lacks_games or (record.stops_in_a_heading and winner is None),
            dice=self._context.live.dice if self._context.live else None,
            after_the_games=self._after_the_games,
        )

    def _audit_game(self, game: Game, following: Game | None) -> None:
        start = self._begin(game, following)
        end = GameEnd(
            line=game.result.line if game.result else None,
            result=game.result,
            next_score=following.score if following else None,
            is_last=following is None,
            record=self._record,
        )
        state = self._state(game, start)
        audit = GameAudit(self._context, [*game.entries, end], start=0, state=state, runs_on=False)
        audit.run()
        self._finish(game, start, audit, goes_on=following is not None)

    def _audit_unmarked_games(self, game: Game) -> None:
        """Audits games that run on with no mark between them. The replay finds where each ends."""
        entries = list(game.entries)
        index = 0
        while next_action(entries, index - 1):
            if self._winner is not None:
                self._report_overrun(entries, index)
                return
            start = self._begin(game, None)
            audit = GameAudit(self._context, entries, index, self._state(game, start), runs_on=True)
            audit.run()
            index = audit.index
            end = GameEnd(
                line=None, result=None, next_score=None, is_last=True, record=self._record
            )
            audit.add(end, results.settle(audit.state, end).step)
            goes_on = next_action(entries, index - 1) is not None
            if _began_no_game(audit, goes_on=goes_on):
                self._add_findings(audit)
                self._keeper.due = audit.state.match
                self._winner = audit.state.match.winner
                self._after_the_games = audit.trail
                continue
            ending = self._finish(game, start, audit, goes_on=goes_on)
            if ending and ending.is_said_to_win_the_match:
                self._winner = ending.winner

    def _begin(self, game: Game, following: Game | None) -> GameStart:
        start = self._keeper.begin(game, following)
        # The players went on at a score of their own, so nobody has won yet.
        if not start.match.reached_length:
            self._winner = None
        return start

    def _state(self, game: Game, start: GameStart) -> ReplayState:
        """Gives the state that the game's replay starts from."""
        match = start.match
        record = self._record
        if game.variant or game.rules:
            stated = {**record.rules, **game.rules}
            variant = with_rules(game.variant or record.variant, stated, self._settings.overrides)
            match = match._replace(variant=variant, position=variant.start)
            if match.crawford is Crawford.NOW and not variant.rules.crawford_rule:
                match = match._replace(crawford=Crawford.AFTER)
        return ReplayState(match, is_strict=record.is_explicit, knows_score=start.is_sure)

    def _finish(
        self, game: Game, start: GameStart, audit: GameAudit, *, goes_on: bool
    ) -> Ending | None:
        match = start.match
        state = audit.state
        ending = audit.trail.steps[-1].ending
        # An award may have changed the score before the game began.
        if state.match.score != match.score:
            match = match._replace(score=state.match.score, crawford=state.match.crawford)
        self._add_findings(audit)
        self._keeper.end(match, ending, runs_on=game.runs_on)
        if self._winner is None:
            self._winner = self._keeper.due.winner
        self._note_the_ending(game, match, ending, goes_on=goes_on)
        judged = JudgedGame(
            number=match.game,
            variant=state.match.variant,
            score_before=match.score if start.comment else game.score or match.score,
            crawford=state.match.crawford,
            cube_value=state.match.cube.value,
            recorded_points=game.result.points if game.result else None,
            is_judged=state.is_judged,
            ending=ending,
            comment=start.comment,
            errors=len(audit.errors),
            entries_judged=audit.trail.entries_judged() if audit.errors else sys.maxsize,
        )
        if self._settings.keeps_steps:
            moments = self._budget.paced(audit.trail.moments())
            judged = judged._replace(moments=moments, trail=audit.trail)
        self._games.append(judged)
        return ending

    def _add_findings(self, audit: GameAudit) -> None:
        for finding in game_findings.gathered(audit.trail, audit.errors):
            self._findings.add(finding)

    def _note_the_ending(
        self, game: Game, match: MatchState, ending: Ending | None, *, goes_on: bool
    ) -> None:
        if ending is None and goes_on:
            message = Message("no_result")
            self._findings.add(AuditFinding(Note.UNFINISHED, message, match.game, game.line))
        elif ending and ending.ended_by is EndedBy.FORFEIT:
            assert ending.as_written
            assert ending.winner is not None
            message = Message("forfeit", player=other(ending.winner))
            line = ending.as_written.line
            self._findings.add(AuditFinding(Note.FORFEIT, message, match.game, line))

    def _report_overrun(self, entries: list[Entry], index: int) -> None:
        """Reports the first action that comes after the end of the match."""
        entry = next(later for later in entries[index:] if _is_stated(later))
        assert isinstance(entry, RecordedAction | WrittenTurn)
        action = next_action(entries, index - 1)
        assert action
        over = self._keeper.due._replace(winner=self._winner)
        self._findings.add(
            AuditFinding(
                Error.WRONG_MATCH_END,
                refusal(MatchRule.MATCH_OVER, over, action),
                self._games[-1].number if self._games else over.game,
                blame=THE_SHEET,
                player=action.player,
                action_index=entry.action_index,
                broken=BrokenRule(MatchRule.MATCH_OVER, over, action),
                note=action.said.note,
            )
        )


def _is_stated(entry: Entry) -> bool:
    return next_action([entry], -1) is not None


def _began_no_game(audit: GameAudit, *, goes_on: bool) -> bool:
    """Whether these actions were only a director's, such as an award between games."""
    match = audit.state.match
    if match.winner is not None:
        return True
    if goes_on or not match.is_between_games:
        return False
    return all(moment.action.type in _BETWEEN_GAMES for moment in audit.trail.moments())
