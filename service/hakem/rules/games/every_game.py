"""The rules about dice that all the games share.

The shared rules about one step are in `rules.turn.steps`, in this order: enter from the bar
first, land on an open point, bear off only when all are home, and bear off with a larger die only
from the highest point.
"""

from collections.abc import Sequence

from hakem.rules.board.moves import Progress
from hakem.rules.variant import Variant


def play_as_many_dice_as_possible(
    variant: Variant, stages: Sequence[list[Progress]]
) -> list[Progress]:
    """The longest of the endings that the game allows. If it allows none, the turn passes."""
    if not variant.end_bans:
        return stages[-1]
    for stage in reversed(stages):
        if allowed := [ending for ending in stage if not variant.end_ban(ending.position)]:
            return allowed
    return stages[0]


def play_the_larger_die(endings: list[Progress]) -> list[Progress]:
    """If either die can be played, but not both, it must be the larger."""
    if len(endings[0].steps) != 1:
        return endings
    larger = max(ending.steps[0].die for ending in endings)
    return [ending for ending in endings if ending.steps[0].die == larger]
