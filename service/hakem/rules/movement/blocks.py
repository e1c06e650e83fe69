"""The rules that forbid a block, which is six points in a row held by one side."""

from hakem.rules.board.position import HEAD, OFF, Position
from hakem.rules.variant import Variant
from hakem.rules.violation import BLOCK_LENGTH, Block, Obstacle, PlayFault, PlayRule


def starting_quarter(position: Position) -> Obstacle | None:
    """The mover may not hold all of their first six points: the opponent needs a way through."""
    if all(position.mover.checkers[HEAD : HEAD - BLOCK_LENGTH : -1]):
        return Obstacle(PlayRule.ILLEGAL_BLOCK, HEAD, Block.STARTING_QUARTER)
    return None


def shut_in(variant: Variant, after: Position) -> PlayFault | None:
    """A block may not stand directly in front of a point that holds every opposing checker."""
    stack = after.opponent.rearmost
    if after.opponent.checkers[stack] < variant.checkers or stack <= BLOCK_LENGTH:
        return None
    row = variant.block_from(variant.track[stack - 1])
    if all(after.mover.checkers[point] for point in row):
        return PlayFault(PlayRule.ILLEGAL_BLOCK, point=row[0], block=Block.SHUT_IN)
    return None


def none_past(variant: Variant, position: Position) -> Obstacle | None:
    """A block may not stand on the opponent's route unless an opposing checker is past it."""
    own_checkers = position.mover.checkers
    in_a_row = 0
    for their_point in range(position.opponent.foremost - 1, OFF, -1):
        if own_checkers[variant.track[their_point]]:
            in_a_row += 1
        else:
            in_a_row = 0
        if in_a_row == BLOCK_LENGTH:
            first = variant.track[their_point + BLOCK_LENGTH - 1]
            return Obstacle(PlayRule.ILLEGAL_BLOCK, first, Block.NONE_PAST)
    return None
