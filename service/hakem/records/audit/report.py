"""Defines the judged match. Reports and copies are made from it, so they meet no habits."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from hakem.messages import Message
from hakem.records.audit.findings import Findings
from hakem.records.audit.replay.state import Ending, Moment
from hakem.records.audit.trail import Trail
from hakem.records.record import Record, Score
from hakem.rules.match.state import MONEY_PLAY, Crawford, MatchState
from hakem.rules.variant import Variant


class JudgedGame(NamedTuple):
    """This is what the audit has made of one game."""

    number: int
    variant: Variant
    """The variant, with the rules that this game was judged by."""
    score_before: Score
    crawford: Crawford
    cube_value: int
    recorded_points: int | None
    is_judged: bool
    """This is false if a fault has left the board unknown."""
    ending: Ending | None
    comment: Message | None
    """What a copy says of a repaired score line."""
    errors: int
    entries_judged: int
    """How many entries come before the board is lost."""
    moments: Sequence[Moment] = ()
    trail: Trail | None = None
    """Like `moments`, it is kept only if it is asked for, as it takes most of the memory."""


class JudgedMatch(NamedTuple):
    """This is what the audit has made of a whole record."""

    record: Record
    variant: Variant
    """The variant, with the rules that the record was judged by."""
    score: Score
    winner: int | None
    games: Sequence[JudgedGame]
    findings: Findings
    lacks_games: bool
    """Whether the games' numbers and the score both jump, or the file stops as one begins."""
    dice: str | None
    after_the_games: Trail
    """Actions, such as an award that ends the match, that begin no game."""

    @property
    def rotation(self) -> tuple[Variant, ...]:
        """The variants that take turns, with the rules that they were judged by."""
        return tuple(replace(each, rules=self.variant.rules) for each in self.record.rotation)

    @property
    def is_complete(self) -> bool:
        """Whether the match or the session is finished, and every turn of it was judged."""
        is_over = self.winner is not None or (self.record.length == MONEY_PLAY and bool(self.games))
        is_whole = all(game.is_judged and game.ending for game in self.games)
        return is_over and is_whole and not (self.lacks_games or self.findings.has_damage)

    def start_of(self, game: JudgedGame) -> MatchState | None:
        """Gives the state that the record resumes this game from, if it does."""
        return self.record.start if game is self.games[0] else None

    def is_won_by(self, game: JudgedGame) -> bool:
        """Whether the record ends the match with this game, rightly or not."""
        if game is not self.games[-1] or not game.ending or self.record.length == MONEY_PLAY:
            return False
        return self.winner is not None or game.ending.is_said_to_win_the_match
