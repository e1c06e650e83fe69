"""Of moves that cannot all be played, the one at fault and the rule that it breaks."""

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
    """The first move that no dice and no board could allow."""
    for index, move in enumerate(moves):
        if move.destination > move.origin:
            return PlayFault(PlayRule.WRONG_DIRECTION, index, move)
        if move.destination == move.origin:
            return PlayFault(PlayRule.WRONG_DISTANCE, index, move)
    return None


def blame(variant: Variant, moves: Sequence[Move], tried: Sequence[Attempt]) -> PlayFault:
    attempt = max(tried, key=_what_was_meant) if len(tried) > 1 else tried[0]
    index = attempt.done.index(False)
    while True:
        blocked = []
        for die in _dice_meant(attempt, index):
            found = obstacle(variant, attempt.progress, attempt.left[index].origin, die)
            if found is None:
                attempt = attempt.advanced(variant, index, die)
                index = attempt.done.index(False)
                break
            blocked.append((die, found))
        else:
            violation = _stuck(attempt, moves[index], attempt.left[index], blocked)
            awaited = _awaited(attempt, index, violation)
            if awaited is None:
                return replace(violation, step_index=index, move=moves[index])
            index = awaited


def _what_was_meant(attempt: Attempt) -> tuple[bool, tuple[bool, ...], int]:
    """Shares out the dice so that they fit if they can, then gets furthest in the stated order.

    So a move is not blamed for lacking a die that another took needlessly.
    """
    _, dice, steps = attempt.progress
    return dice_suffice(attempt.left, dice), attempt.done, -len(steps)


def _dice_meant(attempt: Attempt, index: int) -> list[int]:
    move, dice = attempt.left[index], attempt.progress.dice
    others = attempt.left[:index] + attempt.left[index + 1 :]
    options = sparing_dice(move, others, dice) or [*first_dice(move, dice)]
    return [die for die in options if move.after(die).is_done] or options


def _stuck(
    attempt: Attempt, move: Move, rest: Move, blocked: Sequence[tuple[int, Obstacle]]
) -> PlayFault:
    position, dice, steps = attempt.progress
    own_dice = _dice_spent(steps, move, rest) + dice
    if not own_dice:
        return PlayFault(PlayRule.TOO_MANY_MOVES)
    if not position.mover.checkers[rest.origin]:
        return PlayFault(PlayRule.NO_CHECKER, point=rest.origin)
    if not blocked:
        return PlayFault(PlayRule.WRONG_DISTANCE, die=move.die, dice=own_dice)
    # A closed point explains a move only if the other way round is closed too.
    (die, first), *others = sorted(blocked, key=lambda each: each[1].code is PlayRule.POINT_BLOCKED)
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
    """The dice that brought a move from its origin to where it stands."""
    spent = []
    place = move.origin
    for step in steps:
        if step.origin == place and step.destination >= rest.origin:
            spent.append(step.die)
            place = step.destination
    return tuple(spent)


def _awaited(attempt: Attempt, index: int, violation: PlayFault) -> int | None:
    """Another unplayed move that would have cleared the way: the real fault lies with that one."""
    for other, move in enumerate(attempt.left):
        if other == index or move.is_done:
            continue
        match violation.code:
            case PlayRule.NO_CHECKER if move.destination == violation.point:
                return other
            case code if code in _WAITING and (
                move.origin == violation.point != attempt.left[index].origin
            ):
                return other
    return None
