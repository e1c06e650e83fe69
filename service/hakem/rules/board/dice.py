"""A roll, and the dice that it gives to play."""

from typing import Any, NamedTuple, Self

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

    def shows(self, other: "Roll") -> bool:
        """Whether the two have the same faces, however many dice each gives to play."""
        return self.high == other.high and self.low == other.low

    @property
    def is_double(self) -> bool:
        return self.high == self.low

    @property
    def dice(self) -> Dice:
        """The dice that the roll gives to play: four for a double, and otherwise two."""
        return (self.high,) * 4 if self.is_double else (self.high, self.low)


class HandedOver(Roll):
    """A rung of a ladder that the roller's opponent plays. It may have fewer than four dice."""

    left: int

    def __new__(cls, die: int, left: int) -> Self:
        rung = tuple.__new__(cls, (die, die))
        rung.left = left
        return rung

    def __reduce__(self) -> tuple[Any, ...]:
        return HandedOver, (self.high, self.left)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, HandedOver) and self.dice == other.dice

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __hash__(self) -> int:
        return hash(self.dice)

    @property
    def dice(self) -> Dice:
        return (self.high,) * self.left


def handed_over(roll: Roll | None) -> int | None:
    """Gives the number of dice, if this is a rung that was handed over."""
    return roll.left if isinstance(roll, HandedOver) else None


ROLLS = tuple(Roll(high, low) for high in FACES for low in FACES if low <= high)


def without(dice: Dice, die: int) -> Dice:
    """Returns the dice that are left once this die is played."""
    index = dice.index(die)
    return dice[:index] + dice[index + 1 :]
