"""The ways to carry out stated moves with the dice, in any order and by any route."""

from collections.abc import Sequence
from typing import NamedTuple

from hakem.rules.moves import Move
from hakem.rules.routes import first_dice
from hakem.rules.steps import Progress, obstacle, take_step
from hakem.rules.variant import Variant


class Attempt(NamedTuple):
    progress: Progress
    left: tuple[Move, ...]
    """What remains of each move."""

    @property
    def done(self) -> tuple[bool, ...]:
        return tuple(move.is_done for move in self.left)

    def advanced(self, variant: Variant, index: int, die: int) -> "Attempt":
        """After one more step of one move."""
        progress, left = self
        move = left[index]
        further = take_step(variant, progress, move.origin, die)
        return Attempt(further, (*left[:index], move.after(die), *left[index + 1 :]))


def attempts(variant: Variant, start: Progress, moves: Sequence[Move]) -> list[Attempt]:
    """Every state that the moves can get to, finished or not, with the stated order first."""
    found: dict[object, Attempt] = {}

    def explore(attempt: Attempt) -> None:
        position, dice, _ = attempt.progress
        if (position, dice, attempt.left) in found:
            return
        found[position, dice, attempt.left] = attempt
        # Of two equal moves, it makes no difference which goes first.
        for move in dict.fromkeys(attempt.left) if dice else ():
            for die in first_dice(move, dice):
                if obstacle(variant, attempt.progress, move.origin, die) is None:
                    explore(attempt.advanced(variant, attempt.left.index(move), die))

    explore(Attempt(start, tuple(moves)))
    return list(found.values())
