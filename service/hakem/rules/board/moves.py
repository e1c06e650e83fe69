"""Moves as players state them, and steps and plays as they happen on the board."""

from typing import Annotated, NamedTuple

from hakem.rules.board.dice import Dice
from hakem.rules.board.position import OFF, Position
from hakem.shapes import reply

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


@reply("Step")
class Step(NamedTuple):
    """A step moves one checker by one die."""

    origin: Annotated[int, "A point, or 25 for the bar."]
    destination: Annotated[int, "A point, or 0 for off."]
    die: Annotated[int, "The die that the step uses."]
    hit: Annotated[bool, "Whether it sends a blot to the bar. A pin is no hit."]


@reply("PlayedStep")
class IllegalStep(NamedTuple):
    """One checker's move, in a play that may have stood although it was illegal."""

    origin: Annotated[int, "A point, or 25 for the bar."]
    destination: Annotated[int, "A point, or 0 for off."]
    die: Annotated[
        int | None, "The die that it uses. Null in a play that stood, if no die allowed it."
    ]
    hit: Annotated[bool, "Whether it sends a blot to the bar. A pin is no hit."]


class Progress(NamedTuple):
    """A turn under way: the position now, the dice still to play and the steps so far."""

    position: Position
    dice: Dice
    steps: tuple[Step, ...] = ()


class LegalPlay(NamedTuple):
    """A whole turn's steps, and the position that they leave, still from the mover's side."""

    steps: tuple[Step, ...]
    after: Position
