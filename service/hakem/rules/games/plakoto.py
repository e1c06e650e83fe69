"""Plakoto. With the rules of `every_game`: a blot is pinned, and the pinned mother loses."""

from hakem.rules.board.moves import Progress
from hakem.rules.board.position import HEAD, OFF, Player, Position
from hakem.rules.board.tracks import FACING
from hakem.rules.finish import EndedBy, Finish, Kind
from hakem.rules.games.tavla import TAVLA
from hakem.rules.variant import EarlyFinish, Landing, Variant
from hakem.rules.violation import Obstacle, PlayRule

PINNING = Landing("pin", closed_by=2, has_pins=True)


def pinned_checker(progress: Progress, origin: int, die: int) -> Obstacle | None:
    """It cannot move, its side may not join it, and its side may not bear off."""
    pinned = progress.position.mover.pinned
    if origin in pinned:
        return Obstacle(PlayRule.CHECKER_PINNED, origin)
    if origin - die in pinned:
        return Obstacle(PlayRule.POINT_BLOCKED, origin - die)
    if pinned and origin - die <= OFF:
        return Obstacle(PlayRule.CHECKER_PINNED, max(pinned))
    return None


def mother(position: Position) -> Finish | None:
    """To pin the last checker on the opponent's 24 wins, once one's own can no longer be pinned."""
    if HEAD not in position.mover.pinned and HEAD not in position.opponent.pinned:
        return None
    if all(HEAD in side.pinned for side in position):
        return Finish(None, EndedBy.MOTHER)
    for player, (own, theirs) in zip(Player, (position, position.flipped), strict=True):
        if HEAD in theirs.pinned and not own.checkers[HEAD]:
            return Finish(player, EndedBy.MOTHER, Kind.GAMMON)
    return None


PLAKOTO = Variant(
    name="plakoto",
    description="The Greek pinning game: a blot is held where it stands, and nothing is hit.",
    start=Position.both({24: 15}),
    track=FACING,
    landing=PINNING,
    early_finish=EarlyFinish(mother, needs_a_pin_on=HEAD),
    has_draws=True,
    rules=TAVLA.rules,
    default_length=TAVLA.default_length,
)
