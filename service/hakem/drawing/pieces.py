"""Draws the checkers, the dice and the cube."""

from collections.abc import Sequence
from xml.etree.ElementTree import Element

from hakem.drawing import canvas
from hakem.drawing.canvas import Colours, add, box, colours_of, disc, label
from hakem.drawing.layout import FONT_SIZE, RADIUS, REACH, SLAB, Lane, Spot
from hakem.drawing.stacks import Checker
from hakem.rules.board.position import Player

DIE_SIZE = 42

_CUBE_SIZE = 44
_PIP_SPACING = 11
_SHADOW = 0.25
_COUNT_FROM_THE_END = 13
_CUBE_FONT_SIZE = 26
_CUBE_TEXT_WIDTH = 56
_OUTER_PIPS = ((-1, 1), (1, -1), (-1, -1), (1, 1), (-1, 0), (1, 0))
"""A face takes its pips from these in pairs, and has one more in the centre if it is odd."""


def stack(parent: Element, lane: Lane, checkers: Sequence[Checker], light_player: Player) -> None:
    """Draws a point's checkers. The top one shows the `count` of a stack too tall to draw."""
    for height, (player, is_pinned, count) in enumerate(checkers):
        centre = lane.checker_centre(height)
        colours = colours_of(player, light_player)
        group = add(parent, "g", data_checker=player)
        disc(group, Spot(centre.x + 1, centre.y + 2), RADIUS - 1, opacity=_SHADOW)
        disc(group, centre, RADIUS - 1, fill=colours.face, stroke=colours.rim, stroke_width=1.5)
        disc(group, centre, RADIUS - 6, fill="none", stroke=colours.groove, stroke_width=1.5)
        if count:
            label(group, centre, str(count), 20, fill=colours.ink, font_weight="bold")
        if is_pinned:
            _padlock(group, centre, colours.ink)


def _padlock(parent: Element, centre: Spot, ink: str) -> None:
    lock = add(parent, "g", data_pinned="true", fill=ink)
    shackle = ("M", centre.x - 5, centre.y, "v-5 a5 5 0 0 1 10 0 v5")
    add(lock, "path", d=shackle, fill="none", stroke=ink, stroke_width=2.5)
    box(lock, Spot(centre.x, centre.y + 4), 17, 12, rx=2)


def borne_off(
    parent: Element, lane: Lane, player: Player, count: int, light_player: Player
) -> None:
    """Draws the checkers that are off as thin slabs in their tray, with their count at its end."""
    colours = colours_of(player, light_player)
    for height in range(count):
        paint = {"fill": colours.face, "stroke": colours.rim, "data_checker": player}
        box(parent, lane.slab_centre(height), 2 * RADIUS - 4, SLAB - 2, rx=3, **paint)
    if count:
        centre = lane.at(REACH - _COUNT_FROM_THE_END)
        label(parent, centre, str(count), FONT_SIZE, fill=canvas.WALNUT_DARK, font_weight="bold")


def die(
    parent: Element, centre: Spot, face: int, colours: Colours, *, is_used: bool, is_owed: bool
) -> None:
    """Draws a die. A used one is faded, and one that had to be played has a red rim."""
    group = add(parent, "g", data_die=face, opacity=0.35 if is_used else None)
    box(group, Spot(centre.x + 1, centre.y + 2), DIE_SIZE, DIE_SIZE, rx=8, opacity=_SHADOW)
    rim, width = (canvas.FAULT, 5) if is_owed else (colours.rim, 1.5)
    box(group, centre, DIE_SIZE, DIE_SIZE, rx=8, fill=colours.face, stroke=rim, stroke_width=width)
    pips = list(_OUTER_PIPS[: face - face % 2])
    if face % 2 == 1:
        pips.append((0, 0))
    for across, down in pips:
        pip = Spot(centre.x + _PIP_SPACING * across, centre.y + _PIP_SPACING * down)
        disc(group, pip, radius=4, fill=colours.ink)


def cube(parent: Element, centre: Spot, value: int) -> None:
    group = add(parent, "g", data_cube=value)
    digits = str(value)
    box(
        group,
        centre,
        _CUBE_SIZE,
        _CUBE_SIZE,
        rx=7,
        fill=canvas.CREAM,
        stroke=canvas.BRASS,
        stroke_width=2.5,
    )
    size = min(_CUBE_FONT_SIZE, _CUBE_TEXT_WIDTH / len(digits))
    label(group, centre, digits, size, fill=canvas.WALNUT_DARK, font_weight="bold")
