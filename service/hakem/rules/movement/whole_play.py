"""The rules about a whole play, in the order in which they are applied.

The rules about one step come before these, and are in `rules.turn.steps`.
"""

from collections.abc import Callable, Sequence
from functools import partial

from hakem.rules.board.moves import Progress
from hakem.rules.board.position import Position
from hakem.rules.movement.blocks import shut_in, starting_quarter
from hakem.rules.movement.landing import hit_and_run
from hakem.rules.variant import Variant
from hakem.rules.violation import Block, Obstacle, PlayFault


def end_ban(variant: Variant, position: Position) -> Obstacle | None:
    """Returns why no play may end in this position, if a rule forbids it.

    The rules about the dice apply only among the plays that are not banned.
    """
    if Block.STARTING_QUARTER in variant.block_rules:
        return starting_quarter(position)
    return None


def play_as_many_dice_as_possible(
    variant: Variant, stages: Sequence[list[Progress]]
) -> list[Progress]:
    """Returns the longest endings that are not banned. If all are banned, the turn passes."""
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
    """Returns the checks that strike a play off the list because of the position it leaves.

    Unlike a ban, such a check is ignored in a turn where it would strike off every play.
    """
    checks: list[Callable[[Position], PlayFault | None]] = []
    if not variant.rules.hit_and_run:
        checks.append(partial(hit_and_run, variant, before))
    if Block.SHUT_IN in variant.block_rules:
        checks.append(partial(shut_in, variant))
    return checks
