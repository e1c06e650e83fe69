"""When moves cannot all be played, finds the move at fault and the rule that it breaks."""

from collections.abc import Sequence
from dataclasses import replace

from hakem.rules.board.dice import Dice
from hakem.rules.board.moves import Move, Step
from hakem.rules.turn.attempts import Attempt
from hakem.rules.turn.routes import dice_suffice, first_dice, sparing_dice
from hakem.rules.turn.steps import obstacle
from hakem.rules.variant import Variant
from hakem.rules.violation import Obstacle, PlayFault, PlayRule

# The rules under which a step waits for the checker on the violation's point.
_WAITING = (
    PlayRule.BAR_FIRST,
    PlayRule.NOT_ALL_HOME,
    PlayRule.HIGHER_CHECKER_FIRST,
    PlayRule.FIRST_CHECKER,
)


def not_forwards(moves: Sequence[Move]) -> PlayFault | None:
    """Returns the fault of the first move that goes backwards or nowhere, which no roll allows."""
    for index, move in enumerate(moves):
        if move.destination > move.origin:
            return PlayFault(PlayRule.WRONG_DIRECTION, index, move)
        if move.destination == move.origin:
            return PlayFault(PlayRule.WRONG_DISTANCE, index, move)
    return None


def blame(variant: Variant, moves: Sequence[Move], tried: Sequence[Attempt]) -> PlayFault:
    """Takes the likeliest attempt as far as it will go, and returns the fault that stops it."""
    attempt = max(tried, key=_likelihood) if len(tried) > 1 else tried[0]
    index = attempt.done.index(False)
    while True:
        blocked = []
        for die in _dice_meant(attempt, index):
            in_the_way = obstacle(variant, attempt.progress, attempt.left[index].origin, die)
            if in_the_way is None:
                attempt = attempt.advanced(variant, index, die)
                index = attempt.done.index(False)
                break
            blocked.append((die, in_the_way))
        else:  # No die takes this move any further.
            violation = _why_stuck(attempt, moves[index], attempt.left[index], blocked)
            awaited = _awaited_move(attempt, index, violation)
            if awaited is None:
                return replace(violation, step_index=index, move=moves[index])
            index = awaited


def _likelihood(attempt: Attempt) -> tuple[bool, tuple[bool, ...], int]:
    """Ranks an attempt: first by whether its dice still fit, then by how far it got in the stated
    order.

    So a move is not blamed for lacking a die that another took needlessly.
    """
    _, dice, steps = attempt.progress
    return dice_suffice(attempt.left, dice), attempt.done, -len(steps)


def _dice_meant(attempt: Attempt, index: int) -> list[int]:
    """Returns the dice that the player most likely meant for the next step of this move."""
    move = attempt.left[index]
    others = attempt.left[:index] + attempt.left[index + 1 :]
    dice = attempt.progress.dice
    options = sparing_dice(move, others, dice) or list(first_dice(move, dice))
    finishing = [die for die in options if move.after(die).is_done]
    return finishing or options


def _why_stuck(
    attempt: Attempt, move: Move, rest: Move, blocked: Sequence[tuple[int, Obstacle]]
) -> PlayFault:
    """Returns the fault of a move that cannot go on. `rest` is what remains of the move."""
    position, dice, steps = attempt.progress
    own_dice = _dice_spent(steps, move, rest) + dice
    if not own_dice:
        return PlayFault(PlayRule.TOO_MANY_MOVES)
    if not position.mover.checkers[rest.origin]:
        return PlayFault(PlayRule.NO_CHECKER, point=rest.origin)
    if not blocked:
        return PlayFault(PlayRule.WRONG_DISTANCE, die=move.die, dice=own_dice)
    # A closed point explains a move only if the other way round is closed too.
    closed_last = sorted(blocked, key=lambda pair: pair[1].code is PlayRule.POINT_BLOCKED)
    (die, first), *others = closed_last
    closed = [other.point for _, other in others if other.code is PlayRule.POINT_BLOCKED]
    return PlayFault(
        first.code,
        die=die,
        point=first.point,
        stop=rest.origin if rest != move else None,
        also_blocked=closed[0] if closed else None,
        block=first.block,
    )


def _dice_spent(steps: Sequence[Step], move: Move, rest: Move) -> Dice:
    """Returns the dice that brought a move from its origin to where it stands."""
    spent = []
    place = move.origin
    for step in steps:
        if step.origin == place and step.destination >= rest.origin:
            spent.append(step.die)
            place = step.destination
    return tuple(spent)


def _awaited_move(attempt: Attempt, index: int, violation: PlayFault) -> int | None:
    """Returns the index of another unplayed move that would have cleared the way.

    If there is such a move, the real fault lies with it.
    """
    stuck = attempt.left[index]
    waits_for_another = violation.code in _WAITING and violation.point != stuck.origin
    for other_index, move in enumerate(attempt.left):
        if other_index == index or move.is_done:
            continue
        if violation.code is PlayRule.NO_CHECKER and move.destination == violation.point:
            return other_index
        if waits_for_another and move.origin == violation.point:
            return other_index
    return None
