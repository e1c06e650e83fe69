"""One checker, one die: the single statement of movement, on which everything else rests."""

from collections.abc import Iterator
from typing import NamedTuple

from hakem.rules.dice import Dice, without
from hakem.rules.moves import Step
from hakem.rules.position import BAR, HOME, OFF, Position
from hakem.rules.variant import Variant
from hakem.rules.violation import Broken


class Obstacle(NamedTuple):
    code: Broken
    point: int


class Progress(NamedTuple):
    """A turn under way."""

    position: Position
    dice: Dice
    steps: tuple[Step, ...] = ()


def obstacle(variant: Variant, progress: Progress, origin: int, die: int) -> Obstacle | None:
    """What stops the mover from playing this die from this place, if anything does."""
    position = progress.position
    mover = position.mover
    if not mover.checkers[origin]:
        return Obstacle(Broken.NO_CHECKER, origin)
    if mover.checkers[BAR] and origin != BAR:
        return Obstacle(Broken.BAR_FIRST, BAR)
    target = origin - die
    if target > OFF:
        if variant.opposing(position, target) >= variant.landing.closed_by:
            return Obstacle(Broken.POINT_BLOCKED, target)
        return None
    rearmost = mover.rearmost
    if rearmost > HOME:
        return Obstacle(Broken.NOT_ALL_HOME, rearmost)
    if target < OFF and rearmost > origin:
        return Obstacle(Broken.HIGHER_CHECKER_FIRST, rearmost)
    return None


def take_step(variant: Variant, progress: Progress, origin: int, die: int) -> Progress:
    """Plays a step that has no obstacle."""
    position, dice, steps = progress
    destination = max(origin - die, OFF)
    after, hit = shift(variant, position, origin, destination)
    return Progress(after, without(dice, die), (*steps, Step(origin, destination, die, hit)))


def shift(
    variant: Variant, position: Position, origin: int, destination: int
) -> tuple[Position, bool]:
    """Moves a checker whatever the dice, and says whether it hit. A closed point stays as it is."""
    mover, opponent = position
    met = variant.opposing(position, destination) if OFF < destination < BAR else 0
    if 0 < met < variant.landing.closed_by:
        opponent = variant.landing.capture(opponent, variant.track[destination])
    hit = opponent.checkers[BAR] > position.opponent.checkers[BAR]
    return Position(mover.moved(origin, destination), opponent), hit


def onward(variant: Variant, progress: Progress) -> Iterator[Progress]:
    """Each step that can be taken now: from the bar down, and the larger die first."""
    dice = dict.fromkeys(progress.dice)
    for origin in progress.position.mover.places():
        for die in dice:
            if obstacle(variant, progress, origin, die) is None:
                yield take_step(variant, progress, origin, die)
