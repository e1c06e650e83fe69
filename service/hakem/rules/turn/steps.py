"""Moves one checker by one die. All other code about movement is built on this.

The rules that every game shares are checked in this order: enter from the bar first, land on an
open point, bear off only when all are home, and bear off with a larger die only from the highest
point. A variant's data adds rules from `rules.movement`.
"""

from collections.abc import Iterator

from hakem.rules.board.dice import without
from hakem.rules.board.moves import Progress, Step
from hakem.rules.board.position import BAR, HOME, OFF, Position, Side
from hakem.rules.movement.blocks import none_past
from hakem.rules.movement.head_rules import HEAD_RULES
from hakem.rules.movement.landing import pinned_checker
from hakem.rules.variant import Variant
from hakem.rules.violation import Block, Obstacle, PlayRule


def obstacle(variant: Variant, progress: Progress, origin: int, die: int) -> Obstacle | None:
    """Returns what stops the mover from playing this die from this place, if anything does."""
    position = progress.position
    mover = position.mover
    if not mover.checkers[origin]:
        return Obstacle(PlayRule.NO_CHECKER, origin)
    if mover.checkers[BAR] and origin != BAR:
        return Obstacle(PlayRule.BAR_FIRST, BAR)
    if mover.pinned and (pin := pinned_checker(progress, origin, die)):
        return pin
    if variant.head_rule and (held_back := HEAD_RULES[variant.head_rule](progress, origin)):
        return held_back
    target = origin - die
    if target > OFF:
        if variant.opposing(position, target) >= variant.landing.closed_by:
            return Obstacle(PlayRule.POINT_BLOCKED, target)
    elif (rearmost := mover.rearmost) > HOME:
        return Obstacle(PlayRule.NOT_ALL_HOME, rearmost)
    elif target < OFF and rearmost > origin:
        return Obstacle(PlayRule.HIGHER_CHECKER_FIRST, rearmost)
    if variant.block_rules and Block.NONE_PAST in variant.block_rules:
        after, _ = shift(variant, position, origin, max(target, OFF))
        return none_past(variant, after)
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
    """Moves a checker without regard to the dice. Returns the new position, and whether it hit.

    The opposing checkers on a closed point stay where they are.
    """
    mover, opponent = position
    opposing = variant.opposing(position, destination) if OFF < destination < BAR else 0
    if 0 < opposing < variant.landing.closed_by and destination not in mover.pinned:
        opponent = captured(variant, opponent, destination)
    mover = mover.moved(origin, destination)
    # A pin lasts only while both sides are on its point.
    if (opponent.pinned or mover.pinned) and not mover.checkers[origin]:
        mover, opponent = mover.freed(origin), opponent.freed(variant.track[origin])
    hit = opponent.checkers[BAR] > position.opponent.checkers[BAR]
    return Position(mover, opponent), hit


def captured(variant: Variant, opponent: Side, point: int) -> Side:
    """Returns the opposing side after its blot on the mover's point is hit or pinned."""
    their_point = variant.track[point]
    if variant.landing.has_pins:
        return Side(opponent.checkers, opponent.pinned | {their_point})
    return opponent.moved(their_point, BAR) if variant.landing.has_bar else opponent


def after_each_step(variant: Variant, progress: Progress) -> Iterator[Progress]:
    """Yields the turn after each step that can be taken: from the bar down, larger die first."""
    dice = dict.fromkeys(progress.dice)
    for origin in progress.position.mover.places():
        for die in dice:
            if obstacle(variant, progress, origin, die) is None:
                yield take_step(variant, progress, origin, die)
