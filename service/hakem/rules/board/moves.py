"""Moves as players state them, and steps and plays as they happen on the board."""

from typing import NamedTuple

from hakem.rules.board.dice import Dice
from hakem.rules.board.position import OFF, Position

MOST_MOVES = 16
"""Readers refuse a longer play: four is the most that can be legal, and judging is a search."""


class Move(NamedTuple):
    """A move of one checker, as a player states it. Unless it names its die, it may use several."""

    origin: int
    destination: int
    die: int | None = None

    @property
    def is_done(self) -> bool:
        return self.origin == self.destination

    def after(self, die: int) -> "Move":
        """Returns what remains of the move once this die has been played."""
        origin, destination, named_die = self
        return Move(origin - die if origin > die else OFF, destination, named_die)


class Step(NamedTuple):
    """A step moves one checker by one die."""

    origin: int
    destination: int
    die: int
    hit: bool


class IllegalStep(NamedTuple):
    """A move that no die allowed, in an illegal play that stands."""

    origin: int
    destination: int
    die: None
    hit: bool


class Progress(NamedTuple):
    """A turn under way: the position now, the dice still to play and the steps so far."""

    position: Position
    dice: Dice
    steps: tuple[Step, ...] = ()


class LegalPlay(NamedTuple):
    """A whole turn's steps, and the position that they leave, still from the mover's side."""

    steps: tuple[Step, ...]
    after: Position
