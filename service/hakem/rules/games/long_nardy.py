"""Long nardy. With `every_game`: one checker closes a point, the head rule, and the block rule."""

from hakem.rules.board.moves import Progress
from hakem.rules.board.position import HEAD, OFF, Position
from hakem.rules.board.tracks import SAME_WAY
from hakem.rules.games.fevga import BLOCKING
from hakem.rules.games.tavla import TAVLA
from hakem.rules.variant import HeadRule, Variant
from hakem.rules.violation import BLOCK_LENGTH, Block, Obstacle, PlayRule

_TWO_MAY_LEAVE = ({6}, {4}, {3})
"""The doubles that one checker alone cannot play from the start."""


def head_limit(progress: Progress, origin: int) -> Obstacle | None:
    if origin == HEAD and _left_the_head(progress) >= head_allowance(progress):
        return Obstacle(PlayRule.HEAD_LIMIT, HEAD)
    return None


def head_allowance(so_far: Progress) -> int:
    """How many checkers may leave the head in this turn."""
    position, dice, steps = so_far
    checkers = position.mover.checkers
    all_were_there = checkers[HEAD] + _left_the_head(so_far) == sum(checkers)
    return 2 if all_were_there and {*dice, *(step.die for step in steps)} in _TWO_MAY_LEAVE else 1


def _left_the_head(progress: Progress) -> int:
    return sum(step.origin == HEAD for step in progress.steps)


def none_past(variant: Variant, position: Position) -> Obstacle | None:
    """Six points in a row on the opponent's route, with every opposing checker behind them."""
    own, in_a_row = position.mover.checkers, 0
    for theirs in range(position.opponent.foremost - 1, OFF, -1):
        in_a_row = in_a_row + 1 if own[variant.track[theirs]] else 0
        if in_a_row == BLOCK_LENGTH:
            first = variant.track[theirs + BLOCK_LENGTH - 1]
            return Obstacle(PlayRule.ILLEGAL_BLOCK, first, Block.NONE_PAST)
    return None


LONG_NARDY = Variant(
    name="long_nardy",
    description="The Russian blocking game: fevga's track, with one checker a turn from the head.",
    start=Position.both({24: 15}),
    track=SAME_WAY,
    landing=BLOCKING,
    head_rule=HeadRule.HEAD_LIMIT,
    block_rules=(Block.NONE_PAST,),
    rules=TAVLA.rules,
    default_length=TAVLA.default_length,
)
