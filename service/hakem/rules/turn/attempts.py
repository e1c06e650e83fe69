"""The ways to carry out stated moves with the dice, in any order and by any route."""

from collections.abc import Sequence
from typing import NamedTuple

from hakem.rules.board.moves import Move, Progress
from hakem.rules.turn.routes import dice_suffice, die_by_die, first_dice
from hakem.rules.turn.steps import obstacle, take_step
from hakem.rules.variant import Variant

_MOST_SEARCHED = 5
"""No roll plays more moves than this, and trying a longer play in every order takes too long."""


class Attempt(NamedTuple):
    """One way to carry out some of the stated moves: the turn so far, and what is left."""

    progress: Progress
    left: tuple[Move, ...]
    """What remains of each move."""

    @property
    def done(self) -> tuple[bool, ...]:
        """For each move, whether it is finished."""
        return tuple([origin == destination for origin, destination, _ in self.left])

    def advanced(self, variant: Variant, index: int, die: int) -> "Attempt":
        """Returns the attempt after the move at `index` has used this die."""
        further = take_step(variant, self.progress, self.left[index].origin, die)
        return Attempt(further, self.left_after(index, die))

    def left_after(self, index: int, die: int) -> tuple[Move, ...]:
        left = self.left
        return (*left[:index], left[index].after(die), *left[index + 1 :])


def attempts(variant: Variant, start: Progress, moves: Sequence[Move]) -> list[Attempt]:
    """Lists every state that the moves can get to, finished or not, with the stated order first.

    For a play with far too many moves, only the stated order is tried.
    """
    visited: dict[object, Attempt] = {}
    # Where the dice are alike, what is left of the moves shows what has been played.
    reached: set[object] | None = set() if len(set(start.dice)) == 1 else None
    _explore(variant, Attempt(start, tuple(moves)), visited, reached)
    return list(visited.values())


def routes_of(tried: Sequence[Attempt], variant: Variant) -> list[Progress]:
    """Lists every way to finish the moves, given their `attempts`."""
    start, moves = tried[0]
    return _finished(tried) or _relayed(variant, start, moves)


def _finished(tried: Sequence[Attempt]) -> list[Progress]:
    return [attempt.progress for attempt in tried if all(attempt.done)]


def _relayed(variant: Variant, start: Progress, moves: Sequence[Move]) -> list[Progress]:
    """Lists the routes on which a move's later step comes first, made by a checker already there.

    With 5-5 in fevga and the first checker on 14, 24/9 can only be 14/9 and then 24/14.
    """
    if not (variant.order_may_matter and dice_suffice(moves, start.dice)):
        return []
    return [
        route
        for steps in die_by_die(moves, start.dice)
        for route in _finished(attempts(variant, start, steps))
    ]


def _explore(
    variant: Variant, attempt: Attempt, visited: dict[object, Attempt], reached: set[object] | None
) -> None:
    """Adds this attempt to `visited`, and then every attempt that can follow from it.

    This is not a closure, as one that calls itself holds its memory until a full garbage
    collection.
    """
    position, dice, _ = attempt.progress
    if visited.setdefault((position, dice, attempt.left), attempt) is not attempt:
        return
    if not dice:
        return
    # Of two equal moves, it makes no difference which goes first.
    for move in dict.fromkeys(attempt.left):
        for die in first_dice(move, dice):
            if obstacle(variant, attempt.progress, move.origin, die):
                continue
            index = attempt.left.index(move)
            if reached is not None:
                left = attempt.left_after(index, die)
                if left in reached:
                    continue
                reached.add(left)
            _explore(variant, attempt.advanced(variant, index, die), visited, reached)
            if len(attempt.left) > _MOST_SEARCHED:
                return
