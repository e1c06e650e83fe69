"""Keeps the score from game to game, and holds each score line to it."""

from hakem.messages import Message
from hakem.records.audit.findings import Error, Finding, Findings
from hakem.records.audit.report import Ending
from hakem.records.record import Game, Record, Recorded, Score
from hakem.rules.finish import EndedBy
from hakem.rules.match import games
from hakem.rules.match.actions import ActionType
from hakem.rules.match.state import SEATS, Crawford, MatchState, other
from hakem.rules.variant import Variant


class ScoreKeeper:
    def __init__(self, record: Record, variant: Variant, findings: Findings) -> None:
        self._record = record
        self._findings = findings
        start = record.start or MatchState(variant, record.length, variant.start)
        self.due = start._replace(variant=variant)
        """How the next game should start, or the finished match."""
        self.knows_score = True
        self.lacks_games = False
        self._previous: MatchState | None = None
        self._as_recorded: MatchState | None = None
        """Where the record's own result leads, if that has been reported or cannot be checked."""
        self._is_open = False
        """Whether the last game leaves the next score line free to say who won what."""

    def begin(self, game: Game, next_score: Score | None) -> MatchState:
        """The state that the game is judged from. `next_score` is the line after this game's."""
        if self._previous is None:
            match = self._record.start and self.due
            match = match or self._at(game, max(game.number or 1, 1), may_be_past=True)
        else:
            match = self._after(self._previous, game, next_score)
        if match.reached_length and self.knows_score:
            first, second = match.score
            message = Message(
                "starts_after_the_end", first=first, second=second, length=match.length
            )
            self._report(Error.WRONG_MATCH_END, message, match, game)
            self.knows_score = False
        self._previous = match
        return match

    def _after(self, previous: MatchState, game: Game, next_score: Score | None) -> MatchState:
        number = max(game.number or 0, previous.game + 1)
        for known in (self.due, self._as_recorded):
            if known and game.score in (None, known.score):
                return _fresh(known, number)
        assert game.score
        stated = self._at(game, number, may_be_past=number > previous.game + 1)
        self.lacks_games |= number > previous.game + 1
        if self._is_open and _gain(previous.score, game.score):
            return stated
        stated_as, due = ("{}-{}".format(*score) for score in (game.score, self.due.score))
        message = Message("wrong_score", stated=stated_as, due=due)
        if number > previous.game + 1:
            message += Message("game_missing", game=previous.game + 1)
        self._report(Error.WRONG_SCORE, message, stated, game)
        # If the next line is right again, the players never used this one.
        result, gain = game.result, next_score and _gain(self.due.score, next_score)
        is_a_typo = result and gain == (result.winner, result.points)
        return _fresh(self.due, number) if is_a_typo and not self.due.reached_length else stated

    def _at(self, game: Game, number: int, *, may_be_past: bool) -> MatchState:
        """A game at a score that the record's games don't lead to."""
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

    def end(self, match: MatchState, ending: Ending | None, *, runs_on: bool) -> None:
        self._is_open, self._as_recorded = ending is None or ending.is_in_doubt, None
        if ending is None:
            self.due = match._replace(turn=None)
            self.knows_score &= not runs_on
            return
        self.due = _scored(match, ending.winner, ending.points)
        if (written := ending.as_written) and not ending.is_as_written:
            self._as_recorded = _scored(match, written.winner, written.points or 0)

    def _report(self, code: Error, message: Message, match: MatchState, game: Game) -> None:
        self._findings.add(Finding(code, message, match.game, game.line))


def _scored(match: MatchState, winner: int | None, points: int) -> MatchState:
    ended_by = EndedBy.RESIGNATION  # Only a forfeit would make a difference.
    result = games.GameResult(match.game, winner, None, 1, points, ended_by, match.board)
    return games.following(match, result)


def _fresh(known: MatchState, number: int) -> MatchState:
    variant, turn = known.variant, known.turn if known.winner is None else None
    return MatchState(
        variant, known.length, variant.start, known.score, number, known.crawford, turn
    )


def _gain(before: Score, after: Score) -> tuple[int, int] | None:
    """The winner and the points, if one game could lead from one score to the other."""
    for player in SEATS:
        if after[player] > before[player] and after[other(player)] == before[other(player)]:
            return player, after[player] - before[player]
    return None


def _has_a_double(game: Game) -> bool:
    recorded_actions = (entry for entry in game.entries if isinstance(entry, Recorded))
    return any(recorded.action.type is ActionType.DOUBLE for recorded in recorded_actions)
