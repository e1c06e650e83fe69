"""A resignation, beside what the board could still give."""

from typing import NamedTuple

from hakem.rules.finish import Kind
from hakem.rules.match.state import MatchState, other
from hakem.rules.outcomes import outcomes
from hakem.rules.scoring import worth
from hakem.rules.turn.plays import Generator


class Prospects(NamedTuple):
    """Of a player who resigns. What is not known counts as possible."""

    may_win: bool
    may_lose: frozenset[int]
    """For each of these numbers of points."""

    def must_lose(self, points: int) -> bool:
        return not self.may_win and self.may_lose == {points}

    def must_lose_more_than(self, points: int) -> bool:
        return not self.may_win and min(self.may_lose, default=0) > points

    def cannot_lose(self, points: int) -> bool:
        """So many, or more."""
        return max(self.may_lose, default=0) < points


def points_for(match: MatchState, loser: int, kind: Kind) -> int:
    return worth(match.rules, kind, match.cube.seen_by(other(loser)))[1]


def prospects(match: MatchState, player: int, legal_plays: Generator) -> Prospects:
    found = outcomes(match.variant, match.position, match.roll, legal_plays)
    own, theirs = found if player == match.mover else found[::-1]
    losses = (kind for kind, can in zip(Kind, theirs, strict=True) if can is not False)
    return Prospects(
        any(can is not False for can in own),
        frozenset(points_for(match, player, kind) for kind in losses),
    )
