"""One checker, one die: the single statement of movement, on which everything else rests."""

from collections.abc import Iterator

from hakem.rules.board.dice import without
from hakem.rules.board.moves import Progress, Step
from hakem.rules.board.position import BAR, HOME, OFF, Position
from hakem.rules.variant import Variant
from hakem.rules.violation import Obstacle, PlayRule


def obstacle(variant: Variant, progress: Progress, origin: int, die: int) -> Obstacle | None:
    """What stops the mover from playing this die from this place, if anything does."""
    position = progress.position
    mover = position.mover
    if not mover.checkers[origin]:
        return Obstacle(PlayRule.NO_CHECKER, origin)
    if mover.checkers[BAR] and origin != BAR:
        return Obstacle(PlayRule.BAR_FIRST, BAR)
    for hold in variant.landing.holds + variant.holds:
        if found := hold(progress, origin, die):
            return found
    target = origin - die
    if target > OFF:
        if variant.opposing(position, target) >= variant.landing.closed_by:
            return Obstacle(PlayRule.POINT_BLOCKED, target)
    elif (rearmost := mover.rearmost) > HOME:
        return Obstacle(PlayRule.NOT_ALL_HOME, rearmost)
    elif target < OFF and rearmost > origin:
        return Obstacle(PlayRule.HIGHER_CHECKER_FIRST, rearmost)
    for ban in variant.step_bans:
        if found := ban(variant, shift(variant, position, origin, max(target, OFF))[0]):
            return found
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
    capture = variant.landing.capture
    if capture and 0 < met < variant.landing.closed_by and destination not in mover.pinned:
        opponent = capture(opponent, variant.track[destination])
    mover = mover.moved(origin, destination)
    # A pin lasts only while both sides are on its point.
    if (opponent.pinned or mover.pinned) and not mover.checkers[origin]:
        mover, opponent = mover.freed(origin), opponent.freed(variant.track[origin])
    return Position(mover, opponent), opponent.checkers[BAR] > position.opponent.checkers[BAR]


def onward(variant: Variant, progress: Progress) -> Iterator[Progress]:
    """Each step that can be taken now: from the bar down, and the larger die first."""
    dice = dict.fromkeys(progress.dice)
    for origin in progress.position.mover.places():
        for die in dice:
            if obstacle(variant, progress, origin, die) is None:
                yield take_step(variant, progress, origin, die)
