"""The ways to carry out stated moves with the dice, in any order and by any route."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from hakem.rules.dice import Dice, without
from hakem.rules.moves import Move
from hakem.rules.position import OFF
from hakem.rules.steps import Progress, obstacle, take_step
from hakem.rules.variant import Variant


class Attempt(NamedTuple):
    progress: Progress
    left: tuple[Move, ...]
    """What remains of each move. One that is done has its destination as its origin."""

    @property
    def done(self) -> tuple[bool, ...]:
        return tuple(move.origin == move.destination for move in self.left)


def first_dice(move: Move, dice: Dice) -> list[int]:
    """The dice that could begin this move, by distance alone. Those that also end it come first."""
    whole, partial = [], []
    for die in sorted(set(dice)):
        landing = max(move.origin - die, OFF)
        if landing == move.destination and move.die in (None, die):
            whole.append(die)
        elif (
            landing > move.destination
            and move.die is None
            and first_dice(Move(landing, move.destination), without(dice, die))
        ):
            partial.append(die)
    return whole + partial[::-1]


def advance(variant: Variant, attempt: Attempt, index: int) -> Iterator[Attempt]:
    """Each way to take one more step of one move."""
    progress, left = attempt
    move = left[index]
    if move.origin == move.destination:
        return
    for die in first_dice(move, progress.dice):
        if obstacle(variant, progress.position, move.origin, die) is None:
            further = take_step(variant, progress, move.origin, die)
            rest = move._replace(origin=further.steps[-1].destination)
            yield Attempt(further, (*left[:index], rest, *left[index + 1 :]))


def attempts(variant: Variant, start: Progress, moves: Sequence[Move]) -> list[Attempt]:
    """Every state that the moves can get to, finished or not, with the stated order first."""
    found: dict[object, Attempt] = {}

    def explore(attempt: Attempt) -> None:
        key = (attempt.progress.position, attempt.progress.dice, attempt.left)
        if key in found:
            return
        found[key] = attempt
        if not attempt.progress.dice:
            return
        for index, move in enumerate(attempt.left):
            # Of two equal moves, it makes no difference which goes first.
            if attempt.left.index(move) == index:
                for further in advance(variant, attempt, index):
                    explore(further)

    explore(Attempt(start, tuple(moves)))
    return list(found.values())
