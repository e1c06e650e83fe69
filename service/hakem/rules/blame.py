"""Of moves that cannot all be played, the one at fault and the rule that it breaks."""

from collections.abc import Sequence
from dataclasses import replace

from hakem.rules.attempts import Attempt, advance, first_dice
from hakem.rules.dice import Dice
from hakem.rules.moves import Move, Step
from hakem.rules.steps import obstacle
from hakem.rules.variant import Variant
from hakem.rules.violation import Broken, Violation


def not_forwards(moves: Sequence[Move]) -> Violation | None:
    """The first move that no dice and no board could allow."""
    for index, move in enumerate(moves):
        if move.destination > move.origin:
            return Violation(Broken.WRONG_DIRECTION, index, move)
        if move.destination == move.origin:
            return Violation(Broken.WRONG_DISTANCE, index, move)
    return None


def blame(variant: Variant, moves: Sequence[Move], tried: Sequence[Attempt]) -> Violation:
    """Takes the order that gets furthest, so that no move is blamed for where it was written."""
    attempt = max(tried, key=lambda each: (each.done, -len(each.progress.steps)))
    index = attempt.done.index(False)
    while True:
        if further := next(advance(variant, attempt, index), None):
            attempt, index = further, further.done.index(False)
            continue
        violation = _stuck(variant, attempt, moves[index], attempt.left[index])
        awaited = _awaited(attempt, index, violation)
        if awaited is None:
            return replace(violation, step_index=index, move=moves[index])
        index = awaited


def _stuck(variant: Variant, attempt: Attempt, move: Move, rest: Move) -> Violation:
    position, dice, steps = attempt.progress
    own_dice = _dice_spent(steps, move, rest) + dice
    if not own_dice:
        return Violation(Broken.TOO_MANY_MOVES)
    if not position.mover.checkers[rest.origin]:
        return Violation(Broken.NO_CHECKER, point=rest.origin)
    obstacles = [
        (die, found)
        for die in first_dice(rest, dice)
        if (found := obstacle(variant, position, rest.origin, die))
    ]
    if not obstacles:
        return Violation(Broken.WRONG_DISTANCE, die=move.die, dice=own_dice)
    die, first = obstacles[0]
    _, last = obstacles[-1]
    both_blocked = first != last and first.code is last.code is Broken.POINT_BLOCKED
    return Violation(
        first.code, die=die, point=first.point, also_blocked=last.point if both_blocked else None
    )


def _dice_spent(steps: Sequence[Step], move: Move, rest: Move) -> Dice:
    """The dice that brought a move from its origin to where it stands."""
    spent = []
    place = move.origin
    for step in steps:
        if step.origin == place and step.destination >= rest.origin:
            spent.append(step.die)
            place = step.destination
    return tuple(spent)


def _awaited(attempt: Attempt, index: int, violation: Violation) -> int | None:
    """Another unplayed move that would have cleared the way: the real fault lies with that one."""
    for other, move in enumerate(attempt.left):
        if other == index or move.origin == move.destination:
            continue
        match violation.code:
            case Broken.NO_CHECKER if move.destination == violation.point:
                return other
            case Broken.BAR_FIRST | Broken.NOT_ALL_HOME | Broken.HIGHER_CHECKER_FIRST if (
                move.origin == violation.point != attempt.left[index].origin
            ):
                return other
    return None
