"""What happens when a checker lands on an opposing one: it hits, it pins, or it is blocked."""

from hakem.rules.board.moves import Progress
from hakem.rules.board.position import HOME, OFF, Position
from hakem.rules.variant import Landing, Variant
from hakem.rules.violation import Obstacle, PlayFault, PlayRule

HITTING = Landing("hit", closed_by=2, has_bar=True)
PINNING = Landing("pin", closed_by=2, has_pins=True)
BLOCKING = Landing("block", closed_by=1)


def pinned_checker(progress: Progress, origin: int, die: int) -> Obstacle | None:
    """A pinned checker cannot move. Its side may not land on its point, and may not bear off."""
    pinned = progress.position.mover.pinned
    if origin in pinned:
        return Obstacle(PlayRule.CHECKER_PINNED, origin)
    if origin - die in pinned:
        return Obstacle(PlayRule.POINT_BLOCKED, origin - die)
    if pinned and origin - die <= OFF:
        return Obstacle(PlayRule.CHECKER_PINNED, max(pinned))
    return None


def hit_and_run(variant: Variant, before: Position, after: Position) -> PlayFault | None:
    """The vur-kaç ban: whoever hits in their own home must end the turn on that point."""
    for point in range(HOME, 0, -1):
        hit = variant.opposing(after, point) < variant.opposing(before, point)
        if hit and not after.mover.checkers[point]:
            return PlayFault(PlayRule.HIT_AND_RUN, point=point)
    return None
