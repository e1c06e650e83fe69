"""A roll, and the dice that it gives to play."""

from typing import NamedTuple

FACES = range(1, 7)

Dice = tuple[int, ...]
"""Dice not yet played, the larger first."""


class Roll(NamedTuple):
    """The two dice as they were rolled, the larger first."""

    high: int
    low: int

    @classmethod
    def of(cls, first: int, second: int) -> "Roll":
        return cls(max(first, second), min(first, second))

    def __str__(self) -> str:
        return f"{self.high}-{self.low}"

    @property
    def is_double(self) -> bool:
        return self.high == self.low

    @property
    def dice(self) -> Dice:
        """The dice that the roll gives to play: four for a double, and otherwise two."""
        return (self.high,) * 4 if self.is_double else (self.high, self.low)


ROLLS = tuple(Roll(high, low) for high in FACES for low in FACES if low <= high)


def without(dice: Dice, die: int) -> Dice:
    """Returns the dice that are left once this die is played."""
    index = dice.index(die)
    return dice[:index] + dice[index + 1 :]
