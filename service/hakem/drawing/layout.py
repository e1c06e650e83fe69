"""Where things are in the picture."""

from typing import NamedTuple

from hakem.drawing.stacks import TALLEST
from hakem.rules.board.position import BAR, HOME, OFF, Player
from hakem.rules.variant import Variant

RADIUS = 22
COLUMN = 48
RAIL = 64
"""The frame at each side, which holds the trays and the cube."""
BAND = 72
"""The frame above and below, which holds the point numbers and the captions."""
SLAB = 13
"""A checker lying on its edge in a tray."""

QUARTER = HOME * COLUMN
REACH = TALLEST * 2 * RADIUS + 4
FIELD = 2 * REACH + 60
WIDTH, HEIGHT = 2 * (RAIL + QUARTER) + COLUMN, FIELD + 2 * BAND
MIDDLE = HEIGHT / 2
LEFT_FIELD, RIGHT_FIELD = RAIL, RAIL + QUARTER + COLUMN


class Spot(NamedTuple):
    x: float
    y: float


class Lane(NamedTuple):
    """A point, a half of the bar or a tray: a strip that fills up from its base."""

    x: float
    base: float
    way: int
    """1 if it fills downwards, and -1 if upwards."""

    def at(self, distance: float) -> Spot:
        return Spot(self.x, self.base + self.way * distance)

    def seat(self, height: int) -> Spot:
        """The centre of a stack's checker, from 0. Those too high to show share the last."""
        return self.at(2 + RADIUS * (1 + 2 * min(height, TALLEST - 1)))

    def slab(self, height: int) -> Spot:
        return self.at(3 + SLAB * (height + 0.5))


def _from_the_edge(x: float, *, is_top: bool) -> Lane:
    return Lane(x, BAND, 1) if is_top else Lane(x, BAND + FIELD, -1)


def _point(number: int) -> Lane:
    is_top = number > 2 * HOME
    column = number - 2 * HOME - 1 if is_top else 2 * HOME - number
    past_the_bar = column >= HOME
    return _from_the_edge(RAIL + COLUMN * (column + past_the_bar + 0.5), is_top=is_top)


class View(NamedTuple):
    """From the side of the light checkers, whose home is at the bottom right."""

    variant: Variant
    light: Player

    def point(self, number: int) -> Lane:
        """`number` is the mover's."""
        return _point(number if self.light is Player.MOVER else self.variant.track[number])

    def bar(self, player: Player) -> Lane:
        """From the middle, towards the quarter where that player enters."""
        way = -1 if player is self.light else 1
        return Lane(WIDTH / 2, MIDDLE + way * (FIELD / 2 - REACH), way)

    def tray(self, player: Player) -> Lane:
        """Beside that player's ace point."""
        ace = _point(1 if player is self.light else self.variant.track[1])
        return ace._replace(x=RAIL / 2 if ace.x < WIDTH / 2 else WIDTH - RAIL / 2)

    def cube(self, owner: Player | None) -> Spot:
        """At its owner's edge, across the board from their tray."""
        if owner is None:
            return Spot(RAIL / 2, MIDDLE)
        lane = self.tray(owner)
        return lane._replace(x=WIDTH - lane.x).seat(0)

    def movers_lane(self, place: int) -> Lane:
        if place == OFF:
            return self.tray(Player.MOVER)
        return self.bar(Player.MOVER) if place == BAR else self.point(place)
