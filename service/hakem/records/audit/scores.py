"""Keeps the score from game to game, and checks each game's score line against it."""

from dataclasses import replace
from typing import NamedTuple

from hakem.messages import Message
from hakem.records.audit.findings import THE_SHEET, AuditFinding, Blame, Error, Findings, Slip
from hakem.records.audit.replay.state import Ending
from hakem.records.record import Game, Record, RecordedAction, Score
from hakem.rules.finish import EndedBy
from hakem.rules.match import games
from hakem.rules.match.actions import ActionType
from hakem.rules.match.state import MONEY_PLAY, SEATS, Crawford, MatchState, other
from hakem.rules.variant import Variant


class GameStart(NamedTuple):
    """This is where a game starts, once its score line has been checked."""

    match: MatchState
    """The state that the game is judged from."""
    is_sure: bool = True
    """Whether the score is sure. If it is not, no double is refused because of the score."""
    comment: Message | None = None
    """What a copy says, if the game's score line is repaired."""


class ScoreKeeper:
    """This follows the score through a match. Call `begin` and `end` for each game."""

    def __init__(
        self, record: Record, variant: Variant, findings: Findings, *, repairs: bool
    ) -> None:
        self._record = record
        self._findings = findings
        self._repairs = repairs
        start = record.start or MatchState(variant, record.length, variant.start)
        rotation = tuple(replace(each, rules=variant.rules) for each in start.rotation)
        first = start._replace(variant=variant, rotation=rotation)
        self.due = first._replace(variant=first.variant_of(first.game))
        """How the next game should start, or the finished match."""
        self.lacks_games = False
        self._knows_score = True
        self._previous: MatchState | None = None
        self._ending: Ending | None = None

    def begin(self, game: Game, following: Game | None) -> GameStart:
        if self._previous:
            start = self._after(self._previous, game, following)
        elif self._record.start:
            start = GameStart(self.due)
        else:
            start = self._first(game, following)
        match = start.match
        self._previous = match
        if game.names:
            self._report(Error.NAMES_DIFFER, self._other_names(game.names), match, game)
        if match.reached_length and self._knows_score:
            first, second = match.score
            message = Message(
                "starts_after_the_end", first=first, second=second, length=match.length
            )
            self._report(Error.WRONG_MATCH_END, message, match, game)
            self._knows_score = False
        return start._replace(is_sure=start.is_sure and self._knows_score)

    def end(self, match: MatchState, ending: Ending | None, *, runs_on: bool) -> None:
        self._ending = ending
        if ending:
            self.due = _scored(match, ending.winner, ending.points)
        else:
            self.due = match._replace(turn=None)
            self._knows_score = self._knows_score and not runs_on

    def _first(self, game: Game, following: Game | None) -> GameStart:
        stated = self._at(game, max(game.number or 1, 1), may_be_past=True)
        # A record may begin at any score, but not if its next score line counts from 0-0.
        could_start_at_zero = game.number == 1 and any(stated.score) and following is not None
        if could_start_at_zero and _leads_on(self.due, game, following):
            return self._mistyped(game, self._at_zero_score(stated), self._wrong_score(game))
        return GameStart(stated)

    def _at_zero_score(self, stated: MatchState) -> MatchState:
        match = stated._replace(score=(0, 0))
        return match._replace(crawford=games.crawford_by_score(match) or Crawford.BEFORE)

    def _after(self, previous: MatchState, game: Game, following: Game | None) -> GameStart:
        """Gives the start of any game but the first, and reports a score line that is wrong."""
        number = max(game.number or 0, previous.game + 1)
        ending = self._ending
        for known in (self.due, self._as_recorded(previous)):
            if known and game.score in (None, known.score):
                return GameStart(_fresh(known, number))
        assert game.score
        skips_games = number > previous.game + 1
        self.lacks_games = self.lacks_games or skips_games
        stated = self._at(game, number, may_be_past=skips_games)
        gain = _gain(previous.score, game.score)
        # A game with no sure result leaves the next line free to say who won what.
        if gain and (ending is None or ending.is_in_doubt):
            return GameStart(stated)
        message = self._wrong_score(game)
        if skips_games:
            message += Message("game_missing", game=previous.game + 1)
            self._report(Error.WRONG_SCORE, message, stated, game)
            return GameStart(stated)
        is_used = _leads_on(stated, game, following)
        is_reversed = bool(
            ending and ending.winner is not None and gain == (other(ending.winner), ending.points)
        )
        is_strict = self._record.is_explicit and following is None
        if _leads_on(self.due, game, following) and not (is_strict or (is_used and is_reversed)):
            return self._mistyped(game, _fresh(self.due, number), message)
        slip = None
        if is_reversed:
            slip = Slip.SWAPPED_COLUMNS
        elif not is_used:
            slip = Slip.WRONG_SCORE
        self._report(Error.WRONG_SCORE, message, stated, game, THE_SHEET._replace(slip=slip))
        return GameStart(stated, is_sure=is_used or self._record.is_explicit)

    def _as_recorded(self, previous: MatchState) -> MatchState | None:
        """Gives the state that the file's result leads to, if the audit's result is another."""
        ending = self._ending
        if not (ending and ending.as_written) or ending.is_as_written:
            return None
        return _scored(previous, ending.as_written.winner, ending.as_written.points or 0)

    def _wrong_score(self, game: Game) -> Message:
        assert game.score
        return Message("wrong_score", stated=_text(game.score), due=_text(self.due.score))

    def _mistyped(self, game: Game, due: MatchState, message: Message) -> GameStart:
        """Reports a score line that the players never used, as the next one is right again."""
        assert game.score
        blame = THE_SHEET._replace(slip=Slip.WRONG_SCORE, is_repaired=self._repairs)
        self._report(Error.WRONG_SCORE, message, due, game, blame)
        comment = Message("score_repaired", due=_text(due.score), stated=_text(game.score))
        return GameStart(due, comment=comment if self._repairs else None)

    def _other_names(self, names: tuple[str, str]) -> Message:
        left, right = self._record.players
        return Message("names_differ", left=names[0], right=names[1], first=left, second=right)

    def _at(self, game: Game, number: int, *, may_be_past: bool) -> MatchState:
        """Gives the state at the game's score line, which the earlier games don't lead to.

        `may_be_past` says whether the Crawford game could be one that the record lacks.
        """
        match = _fresh(self.due, number)._replace(score=game.score or (0, 0), turn=None)
        crawford = games.crawford_by_score(match) or Crawford.NOW
        if crawford is Crawford.NOW:
            if self._previous and self._previous.at_match_point:
                crawford = Crawford.AFTER
            elif not self._previous and self._record.crawford:
                crawford = self._record.crawford
            elif may_be_past and _has_a_double(game):
                crawford = Crawford.AFTER
        return match._replace(crawford=crawford)

    def _report(
        self, code: Error, message: Message, match: MatchState, game: Game, blame: Blame = THE_SHEET
    ) -> None:
        self._findings.add(AuditFinding(code, message, match.game, game.line, blame))


def _leads_on(start: MatchState, game: Game, following: Game | None) -> bool:
    """Whether the game's result takes this score to the next line, or to the end of the match."""
    result = game.result
    if result is None or start.reached_length:
        return False
    if following is None:
        return MONEY_PLAY < start.length <= start.score[result.winner] + (result.points or 0)
    if following.score is None:
        return False
    return _gain(start.score, following.score) == (result.winner, result.points)


def _text(score: Score) -> str:
    return f"{score[0]}-{score[1]}"


def _scored(match: MatchState, winner: int | None, points: int) -> MatchState:
    """Gives the state in which the next game starts, after this result."""
    result = games.FinishedGame(
        game=match.game,
        winner=winner,
        kind=None,
        cube_value=1,
        points=points,
        ended_by=EndedBy.RESIGNATION,  # Only a forfeit would make a difference.
        board=match.board,
    )
    return games.following(match, result)


def _fresh(known: MatchState, number: int) -> MatchState:
    """Gives a new game with this number, at the score of the known state."""
    starter = known.turn if known.winner is None else None
    return known.at_the_start_of(number, known.crawford, starter)


def _gain(before: Score, after: Score) -> tuple[int, int] | None:
    """Gives the winner and the points, if one game could lead from one score to the other."""
    for player in SEATS:
        if after[player] > before[player] and after[other(player)] == before[other(player)]:
            return player, after[player] - before[player]
    return None


def _has_a_double(game: Game) -> bool:
    recorded_actions = (entry for entry in game.entries if isinstance(entry, RecordedAction))
    return any(recorded.action.type is ActionType.DOUBLE for recorded in recorded_actions)
