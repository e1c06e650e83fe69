"""Compares a resignation with the results that the board could still give."""

from typing import NamedTuple

from hakem.rules.finish import Kind
from hakem.rules.match.state import MatchState, other
from hakem.rules.outcomes import outcomes
from hakem.rules.scoring import worth
from hakem.rules.turn.plays import PlayFinder


class Prospects(NamedTuple):
    """What can still happen to a player who resigns. What is not known counts as possible."""

    may_win: bool
    may_lose: frozenset[int]
    """The numbers of points that the player may lose."""

    def must_lose(self, points: int) -> bool:
        return not self.may_win and self.may_lose == {points}

    def must_lose_more_than(self, points: int) -> bool:
        return not self.may_win and min(self.may_lose, default=0) > points

    def cannot_lose(self, points: int) -> bool:
        """Whether the player cannot lose this many points, or more."""
        return max(self.may_lose, default=0) < points


def points_for(match: MatchState, loser: int, kind: Kind) -> int:
    """Returns the points that a loss of this kind would cost, with the cube as it is."""
    _, points = worth(match.variant, match.board[loser], kind, match.cube.seen_by(other(loser)))
    return points


def worst_loss(match: MatchState, player: int, legal_plays: PlayFinder) -> Kind:
    """Gives the highest kind of loss that is not ruled out, or a single if all are."""
    possible = outcomes(match.variant, match.position, match.roll, legal_plays)
    theirs = possible.opponent if player == match.mover else possible.mover
    losses = [kind for kind, can in zip(Kind, theirs, strict=True) if can is not False]
    return losses[-1] if losses else Kind.SINGLE


def prospects(match: MatchState, player: int, legal_plays: PlayFinder) -> Prospects:
    possible = outcomes(match.variant, match.position, match.roll, legal_plays)
    if player == match.mover:
        own_wins, their_wins = possible.mover, possible.opponent
    else:
        own_wins, their_wins = possible.opponent, possible.mover
    # None means "not known", so only False rules a win out.
    losses = [kind for kind, can_win in zip(Kind, their_wins, strict=True) if can_win is not False]
    return Prospects(
        may_win=any(can_win is not False for can_win in own_wins),
        may_lose=frozenset(points_for(match, player, kind) for kind in losses),
    )
