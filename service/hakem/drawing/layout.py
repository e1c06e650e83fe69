"""Where things are in the picture."""

from typing import NamedTuple

from hakem.drawing.stacks import TALLEST
from hakem.rules.board.position import BAR, HOME, OFF, Player
from hakem.rules.variant import Variant

FONT_SIZE = 19
RADIUS = 22
"""The radius of a checker."""
COLUMN = 48
"""The width of a point, and of the bar."""
RAIL = 64
"""The width of the frame at each side, which holds the trays and the cube."""
BAND = 72
"""The height of the frame above and below, which holds the point numbers and the captions."""
SLAB = 13
"""The thickness of a checker lying on its edge in a tray."""

QUARTER = HOME * COLUMN
"""The width of six points."""
REACH = TALLEST * 2 * RADIUS + 4
"""The length of a lane, which has room for the tallest stack."""
FIELD = 2 * REACH + 60
"""The height of the playing field, with a gap for the dice between its two rows of points."""
WIDTH = 2 * (RAIL + QUARTER) + COLUMN
HEIGHT = FIELD + 2 * BAND
MIDDLE = HEIGHT / 2
# The left edges of the two halves of the field.
LEFT_FIELD = RAIL
RIGHT_FIELD = RAIL + QUARTER + COLUMN


class Spot(NamedTuple):
    x: float
    y: float


class Lane(NamedTuple):
    """A point, a half of the bar or a tray: a strip that fills up from its base."""

    x: float
    base: float
    direction: int
    """1 if it fills downwards, and -1 if upwards."""

    def at(self, distance: float) -> Spot:
        return Spot(self.x, self.base + self.direction * distance)

    def checker_centre(self, height: int) -> Spot:
        """Returns the centre of a stack's checker. Those too high to show share the last place."""
        return self.at(2 + RADIUS * (1 + 2 * min(height, TALLEST - 1)))

    def slab_centre(self, height: int) -> Spot:
        """Returns the centre of a checker that lies in a tray."""
        return self.at(3 + SLAB * (height + 0.5))


def _from_the_edge(x: float, *, is_top: bool) -> Lane:
    return Lane(x, BAND, 1) if is_top else Lane(x, BAND + FIELD, -1)


def _point(number: int) -> Lane:
    is_top = number > 2 * HOME
    column = number - 2 * HOME - 1 if is_top else 2 * HOME - number
    if column >= HOME:
        column += 1  # The bar takes one column.
    return _from_the_edge(RAIL + COLUMN * (column + 0.5), is_top=is_top)


class View(NamedTuple):
    """The board as the player with the light checkers sees it, with home at the bottom right."""

    variant: Variant
    light: Player

    def point(self, number: int) -> Lane:
        """Returns the lane of a point, which is given in the mover's numbering."""
        return _point(number if self.light is Player.MOVER else self.variant.track[number])

    def bar(self, player: Player) -> Lane:
        """A player's half of the bar fills from the middle, towards where they enter."""
        direction = -1 if player is self.light else 1
        return Lane(WIDTH / 2, MIDDLE + direction * (FIELD / 2 - REACH), direction)

    def tray(self, player: Player) -> Lane:
        """A player's tray is beside their ace point."""
        ace = _point(1 if player is self.light else self.variant.track[1])
        return ace._replace(x=RAIL / 2 if ace.x < WIDTH / 2 else WIDTH - RAIL / 2)

    def cube(self, owner: Player | None) -> Spot:
        """An owned cube stands at its owner's edge, across the board from their tray."""
        if owner is None:
            return Spot(RAIL / 2, MIDDLE)
        lane = self.tray(owner)
        return lane._replace(x=WIDTH - lane.x).checker_centre(0)

    def movers_lane(self, place: int) -> Lane:
        if place == OFF:
            return self.tray(Player.MOVER)
        return self.bar(Player.MOVER) if place == BAR else self.point(place)
