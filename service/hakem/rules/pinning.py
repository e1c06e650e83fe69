"""The games in which a blot is pinned where it stands."""

from hakem.rules.finish import EndedBy, Finish, Kind
from hakem.rules.moves import Progress
from hakem.rules.position import HEAD, OFF, Player, Position, Side
from hakem.rules.variant import Landing
from hakem.rules.violation import Broken, Obstacle


def _pin(side: Side, point: int) -> Side:
    return Side(side.checkers, side.pinned | {point})


def _pinned_checker(progress: Progress, origin: int, die: int) -> Obstacle | None:
    """It cannot move, its side may not join it, and its side may not bear off."""
    pinned = progress.position.mover.pinned
    if origin in pinned:
        return Obstacle(Broken.CHECKER_PINNED, origin)
    if origin - die in pinned:
        return Obstacle(Broken.POINT_BLOCKED, origin - die)
    if pinned and origin - die <= OFF:
        return Obstacle(Broken.CHECKER_PINNED, max(pinned))
    return None


PINNING = Landing("pin", closed_by=2, capture=_pin, has_pins=True, holds=(_pinned_checker,))


def mother(position: Position) -> Finish | None:
    """To pin the last checker on the opponent's 24 wins, once one's own can no longer be pinned."""
    if all(HEAD in side.pinned for side in position):
        return Finish(None, EndedBy.MOTHER, "both mothers are pinned")
    for player, (own, theirs) in zip(Player, (position, position.flipped), strict=True):
        if HEAD in theirs.pinned and not own.checkers[HEAD]:
            cause = "{} pins the mother, and has no checker left on 24"
            return Finish(player, EndedBy.MOTHER, cause, Kind.GAMMON)
    return None
