"""A record as judged. The writers work from this, so they never meet a writer's habit."""

from collections.abc import Sequence
from typing import NamedTuple

from hakem.messages import Message
from hakem.records.audit.findings import Error, Findings
from hakem.records.record import Record, Result, Score
from hakem.rules.board.moves import Play
from hakem.rules.finish import EndedBy
from hakem.rules.match.actions import Action
from hakem.rules.match.state import MONEY_PLAY, Crawford, MatchState
from hakem.rules.turn.standing import IllegalPlay
from hakem.rules.variant import Variant


class Moment(NamedTuple):
    """An action that was taken, whether the file states it or only implies it."""

    before: MatchState
    action: Action
    play: Play | IllegalPlay | None = None
    """None for a play that was not judged."""
    cube_value: int | None = None
    """What a double was said to offer."""
    repair: Message | None = None
    """For a play that takes the place of the file's: what a copy says of that."""


class Ending(NamedTuple):
    winner: int | None
    """None for a draw."""
    points: int
    ended_by: EndedBy
    as_written: Result | None
    """What a copy must say, which keeps a fault but drops a habit. A draw has no result line."""
    is_in_doubt: bool = False
    """The points were impossible, and nothing shows what they should have been."""

    @property
    def was_given_up(self) -> bool:
        return self.ended_by is EndedBy.RESIGNATION or self.ended_by.ends_the_match

    @property
    def is_as_written(self) -> bool:
        written = self.as_written
        return not written or (written.winner, written.points) == (self.winner, self.points)

    @property
    def is_said_to_win_the_match(self) -> bool:
        return bool(self.as_written and self.as_written.wins_match)


class GameReport(NamedTuple):
    number: int
    score_before: Score
    crawford: Crawford
    cube_value: int
    recorded_points: int | None
    is_judged: bool
    """False once a fault has left the board unknown."""
    ending: Ending | None
    moments: Sequence[Moment]


class Report(NamedTuple):
    record: Record
    variant: Variant
    """With the rules that the record was judged by."""
    score: Score
    winner: int | None
    games: Sequence[GameReport]
    findings: Findings
    lacks_games: bool
    """Whether the games' numbers and the score both jump."""
    dice: str | None
    after_the_games: Sequence[Moment]
    """Actions, such as an award that ends the match, that begin no game."""

    @property
    def is_complete(self) -> bool:
        """Whether the match or the session is finished, and every turn of it was judged."""
        is_over = self.winner is not None or (self.record.length == MONEY_PLAY and bool(self.games))
        is_whole = all(game.is_judged and game.ending for game in self.games)
        is_damaged = self.lacks_games or Error.UNREADABLE_TURN in self.findings.codes
        return is_over and is_whole and not is_damaged

    def start_of(self, game: GameReport) -> MatchState | None:
        """The state that the record resumes this game from, if it does."""
        return self.record.start if game is self.games[0] else None

    def is_won_by(self, game: GameReport) -> bool:
        """Whether the record ends the match with this game, rightly or not."""
        if game is not self.games[-1] or not game.ending or self.record.length == MONEY_PLAY:
            return False
        return self.winner is not None or game.ending.is_said_to_win_the_match
