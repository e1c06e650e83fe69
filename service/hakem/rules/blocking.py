"""The games in which one checker closes a point, and what keeps them from being won by a wall."""

from hakem.rules.moves import Progress
from hakem.rules.position import HEAD, OFF, Position
from hakem.rules.variant import Landing, Variant
from hakem.rules.violation import BLOCK_LENGTH, Block, Broken, Obstacle, Violation

BLOCKING = Landing("block", closed_by=1)

PAST_THEIR_HEAD = 11
_TWO_MAY_LEAVE = ({6}, {4}, {3})
"""The doubles that one checker alone cannot play from the start."""


def block_from(variant: Variant, first: int) -> list[int]:
    """Six of the mover's points in a row, counted along the opponent's route."""
    return [variant.track[variant.track[first] - ahead] for ahead in range(BLOCK_LENGTH)]


def first_checker(progress: Progress, origin: int, _die: int) -> Obstacle | None:
    """No other checker leaves the head until the first has passed the opponent's."""
    if origin != HEAD:
        return None
    leader = progress.position.mover.foremost
    return Obstacle(Broken.FIRST_CHECKER, leader) if PAST_THEIR_HEAD < leader < HEAD else None


def starting_quarter(_variant: Variant, position: Position) -> Obstacle | None:
    """The opponent must be left a way through the mover's first six points."""
    if all(position.mover.checkers[HEAD : HEAD - BLOCK_LENGTH : -1]):
        return Obstacle(Broken.ILLEGAL_BLOCK, HEAD, Block.STARTING_QUARTER)
    return None


def shut_in(variant: Variant, _before: Position, after: Position) -> Violation | None:
    """Six points in a row directly in front of a point that holds every opposing checker."""
    stack = after.opponent.rearmost
    if after.opponent.checkers[stack] < variant.checkers or stack <= BLOCK_LENGTH:
        return None
    row = block_from(variant, variant.track[stack - 1])
    if all(after.mover.checkers[point] for point in row):
        return Violation(Broken.ILLEGAL_BLOCK, point=row[0], block=Block.SHUT_IN)
    return None


def head_allowance(so_far: Progress) -> int:
    """How many checkers may leave the head in this turn."""
    position, dice, steps = so_far
    checkers = position.mover.checkers
    all_were_there = checkers[HEAD] + _left_the_head(so_far) == sum(checkers)
    return 2 if all_were_there and {*dice, *(step.die for step in steps)} in _TWO_MAY_LEAVE else 1


def head_limit(progress: Progress, origin: int, _die: int) -> Obstacle | None:
    if origin == HEAD and _left_the_head(progress) >= head_allowance(progress):
        return Obstacle(Broken.HEAD_LIMIT, HEAD)
    return None


def _left_the_head(progress: Progress) -> int:
    return sum(step.origin == HEAD for step in progress.steps)


def none_past(variant: Variant, position: Position) -> Obstacle | None:
    """Six points in a row on the opponent's route, with every opposing checker behind them."""
    own, in_a_row = position.mover.checkers, 0
    for theirs in range(position.opponent.foremost - 1, OFF, -1):
        in_a_row = in_a_row + 1 if own[variant.track[theirs]] else 0
        if in_a_row == BLOCK_LENGTH:
            first = variant.track[theirs + BLOCK_LENGTH - 1]
            return Obstacle(Broken.ILLEGAL_BLOCK, first, Block.NONE_PAST)
    return None
