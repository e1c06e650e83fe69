"""The games in which a blot is hit to the bar."""

from hakem.rules.position import BAR, HOME, Position, Side
from hakem.rules.variant import Landing, Variant
from hakem.rules.violation import Broken, Violation


def _hit(side: Side, point: int) -> Side:
    return side.moved(point, BAR)


HITTING = Landing("hit", closed_by=2, capture=_hit, has_bar=True)


def hit_and_run(variant: Variant, before: Position, after: Position) -> Violation | None:
    """The vur-kaç ban: whoever hits in their own home must end the turn on that point."""
    if variant.rules.hit_and_run:
        return None
    for point in range(HOME, 0, -1):
        hit = variant.opposing(after, point) < variant.opposing(before, point)
        if hit and not after.mover.checkers[point]:
            return Violation(Broken.HIT_AND_RUN, point=point)
    return None
