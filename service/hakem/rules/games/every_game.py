"""What makes a whole play legal in every game, in the order in which it is asked.

The shared rules about one step are in `rules.turn.steps`, in this order: enter from the bar
first, land on an open point, bear off only when all are home, and bear off with a larger die only
from the highest point.
"""

from collections.abc import Callable, Sequence
from functools import partial

from hakem.rules.board.moves import Progress
from hakem.rules.board.position import Position
from hakem.rules.games.backgammon import hit_and_run
from hakem.rules.games.fevga import shut_in, starting_quarter
from hakem.rules.variant import Variant
from hakem.rules.violation import Block, Obstacle, PlayFault


def end_ban(variant: Variant, position: Position) -> Obstacle | None:
    """Why no play may end so. The dice rules apply among the plays that remain."""
    return starting_quarter(position) if Block.STARTING_QUARTER in variant.block_rules else None


def play_as_many_dice_as_possible(
    variant: Variant, stages: Sequence[list[Progress]]
) -> list[Progress]:
    """The longest of the endings that the game allows. If it allows none, the turn passes."""
    for stage in reversed(stages):
        if allowed := [ending for ending in stage if not end_ban(variant, ending.position)]:
            return allowed
    return stages[0]


def play_the_larger_die(endings: list[Progress]) -> list[Progress]:
    """If either die can be played, but not both, it must be the larger."""
    if len(endings[0].steps) != 1:
        return endings
    larger = max(ending.steps[0].die for ending in endings)
    return [ending for ending in endings if ending.steps[0].die == larger]


def strikes(variant: Variant, before: Position) -> list[Callable[[Position], PlayFault | None]]:
    """Each objects to a play by its result, but gives way if it would strike out every play."""
    found = [] if variant.rules.hit_and_run else [partial(hit_and_run, variant, before)]
    return [*found, partial(shut_in, variant)] if Block.SHUT_IN in variant.block_rules else [*found]
