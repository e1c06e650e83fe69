"""Backgammon. With the rules of `every_game`: two checkers close a point, and a blot is hit."""

from hakem.rules.board.position import HOME, Position
from hakem.rules.board.tracks import FACING
from hakem.rules.rule_fields import Rules
from hakem.rules.variant import Landing, Variant
from hakem.rules.violation import PlayFault, PlayRule

HITTING = Landing("hit", closed_by=2, has_bar=True)


def hit_and_run(variant: Variant, before: Position, after: Position) -> PlayFault | None:
    """The vur-kaç ban: whoever hits in their own home must end the turn on that point."""
    for point in range(HOME, 0, -1):
        hit = variant.opposing(after, point) < variant.opposing(before, point)
        if hit and not after.mover.checkers[point]:
            return PlayFault(PlayRule.HIT_AND_RUN, point=point)
    return None


BACKGAMMON = Variant(
    name="backgammon",
    description="The international game, with the doubling cube and the triple win.",
    start=Position.both({24: 2, 13: 5, 8: 3, 6: 5}),
    track=FACING,
    landing=HITTING,
    rules=Rules(),
    default_length=7,
)
