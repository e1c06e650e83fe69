"""Where the checkers stand. Each side counts in its own numbering and moves from 24 down to 1."""

from collections.abc import Mapping
from typing import NamedTuple

from hakem.messages import Name

OFF = 0
HOME = 6
HEAD = 24
BAR = 25
POINTS = range(1, 25)
"""A "place" in this package is one of these points, the bar or off."""
_NONE_IN_PLAY = bytes(BAR)


class Player(Name):
    """Names a side by its role: the mover is the player on roll."""

    MOVER = "mover"
    OPPONENT = "opponent"


class Side(NamedTuple):
    """One player's checkers: a count for each place from OFF to BAR, and the points pinned."""

    checkers: bytes
    pinned: frozenset[int] = frozenset()

    @classmethod
    def of(cls, checkers: Mapping[int, int], pinned: frozenset[int] = frozenset()) -> "Side":
        counts = bytearray(BAR + 1)
        for place, count in checkers.items():
            counts[place] = count
        return cls(bytes(counts), pinned)

    @property
    def rearmost(self) -> int:
        """The highest place that holds a checker, which is OFF once the side has finished."""
        return len(self.checkers.rstrip(b"\0")) - 1

    @property
    def foremost(self) -> int:
        """The lowest place that holds a checker, which is OFF once one is borne off."""
        return len(self.checkers) - len(self.checkers.lstrip(b"\0"))

    @property
    def finished(self) -> bool:
        return self.checkers.endswith(_NONE_IN_PLAY)

    @property
    def pips(self) -> int:
        return sum(place * count for place, count in enumerate(self.checkers))

    def places(self) -> list[int]:
        """Returns the places that have a checker still in play, from the bar down."""
        checkers = self.checkers
        return [place for place in range(BAR, OFF, -1) if checkers[place]]

    def points(self) -> dict[int, int]:
        """Returns the number of checkers on each occupied point, from 24 down."""
        return {place: self.checkers[place] for place in self.places() if place != BAR}

    def moved(self, origin: int, destination: int) -> "Side":
        checkers = bytearray(self.checkers)
        checkers[origin] -= 1
        checkers[destination] += 1
        return Side(bytes(checkers), self.pinned)

    def freed(self, point: int) -> "Side":
        """Returns the side with no pin on this point."""
        return Side(self.checkers, self.pinned - {point})


class Position(NamedTuple):
    """A possible position, seen by the player on roll. `setup.check` makes one from input."""

    mover: Side
    opponent: Side

    @classmethod
    def both(cls, checkers: Mapping[int, int]) -> "Position":
        """Makes a starting position, in which both sides have these checkers."""
        return cls(Side.of(checkers), Side.of(checkers))

    @property
    def flipped(self) -> "Position":
        """The same position, seen by the other player."""
        # This skips the named tuple's slow constructor, as every turn of a match needs it.
        return tuple.__new__(Position, (self.opponent, self.mover))
