"""The rules that limit which checkers may leave the head, in games such as fevga and long nardy.

The head is the 24-point, where all the checkers of those games start. Each rule gives what stops a
step from there, or None.
"""

from hakem.rules.board.moves import Progress
from hakem.rules.board.position import HEAD, HOME
from hakem.rules.variant import HeadRule
from hakem.rules.violation import Obstacle, PlayRule

PAST_THEIR_HEAD = 11
"""Where both sides run the same way, the opponent's head is the mover's 12-point."""
_TWO_MAY_LEAVE = ({6}, {4}, {3})
"""From the start, one checker that plays 6-6, 4-4 or 3-3 is stopped by the opponent's head."""


def first_checker(progress: Progress, origin: int) -> Obstacle | None:
    """No other checker may leave the head until the first has passed the opponent's head."""
    return _until_one_reaches(PAST_THEIR_HEAD, progress, origin)


def first_checker_home(progress: Progress, origin: int) -> Obstacle | None:
    """No other checker may leave the head until the first has reached its own home."""
    return _until_one_reaches(HOME, progress, origin)


def _until_one_reaches(goal: int, progress: Progress, origin: int) -> Obstacle | None:
    if origin != HEAD:
        return None
    leader = progress.position.mover.foremost
    if goal < leader < HEAD:
        return Obstacle(PlayRule.FIRST_CHECKER, leader)
    return None


def head_limit(progress: Progress, origin: int) -> Obstacle | None:
    """Only one checker may leave the head in a turn, or two with some doubles from the start."""
    if origin == HEAD and _steps_from_the_head(progress) >= head_allowance(progress):
        return Obstacle(PlayRule.HEAD_LIMIT, HEAD)
    return None


def head_allowance(progress: Progress) -> int:
    """Returns how many checkers may leave the head in this turn."""
    position, dice, steps = progress
    checkers = position.mover.checkers
    all_were_on_the_head = checkers[HEAD] + _steps_from_the_head(progress) == sum(checkers)
    if not all_were_on_the_head:
        return 1
    faces_rolled = set(dice) | {step.die for step in steps}
    return 2 if faces_rolled in _TWO_MAY_LEAVE else 1


def _steps_from_the_head(progress: Progress) -> int:
    return [step.origin for step in progress.steps].count(HEAD)


HEAD_RULES = {
    HeadRule.FIRST_CHECKER: first_checker,
    HeadRule.FIRST_CHECKER_HOME: first_checker_home,
    HeadRule.HEAD_LIMIT: head_limit,
}
