"""Fevga. With `every_game`: one checker closes a point, and three rules limit blocks."""

from hakem.rules.board.moves import Progress
from hakem.rules.board.position import HEAD, Position
from hakem.rules.board.tracks import SAME_WAY
from hakem.rules.games.tavla import TAVLA
from hakem.rules.variant import HeadRule, Landing, Variant
from hakem.rules.violation import BLOCK_LENGTH, Block, Obstacle, PlayFault, PlayRule

BLOCKING = Landing("block", closed_by=1)
PAST_THEIR_HEAD = 11


def first_checker(progress: Progress, origin: int) -> Obstacle | None:
    """No other checker leaves the head until the first has passed the opponent's."""
    if origin != HEAD:
        return None
    leader = progress.position.mover.foremost
    return Obstacle(PlayRule.FIRST_CHECKER, leader) if PAST_THEIR_HEAD < leader < HEAD else None


def starting_quarter(position: Position) -> Obstacle | None:
    """The opponent must be left a way through the mover's first six points."""
    if all(position.mover.checkers[HEAD : HEAD - BLOCK_LENGTH : -1]):
        return Obstacle(PlayRule.ILLEGAL_BLOCK, HEAD, Block.STARTING_QUARTER)
    return None


def shut_in(variant: Variant, after: Position) -> PlayFault | None:
    """Six points in a row directly in front of a point that holds every opposing checker."""
    stack = after.opponent.rearmost
    if after.opponent.checkers[stack] < variant.checkers or stack <= BLOCK_LENGTH:
        return None
    row = variant.block_from(variant.track[stack - 1])
    if all(after.mover.checkers[point] for point in row):
        return PlayFault(PlayRule.ILLEGAL_BLOCK, point=row[0], block=Block.SHUT_IN)
    return None


FEVGA = Variant(
    name="fevga",
    description="The Greek blocking game: both sides run one way, and one checker closes a point.",
    start=Position.both({24: 15}),
    track=SAME_WAY,
    landing=BLOCKING,
    head_rule=HeadRule.FIRST_CHECKER,
    block_rules=(Block.STARTING_QUARTER, Block.SHUT_IN),
    rules=TAVLA.rules,
    default_length=TAVLA.default_length,
)
