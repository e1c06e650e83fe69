"""SVG elements, and the colours of the picture.

It has no style sheet and no IDs, so that any number can be put into a page under a strict policy.
"""

from typing import NamedTuple
from xml.etree.ElementTree import Element, SubElement

from hakem.drawing.layout import Spot
from hakem.rules.board.position import Player

WALNUT, WALNUT_DARK, WALNUT_LIGHT = "#4b3122", "#2f1d13", "#65432e"
BRASS, CREAM, FIELD, TRAY = "#d4b06a", "#f6ead2", "#e9d8b4", "#b0905f"
POINTS = ("#3f6f66", "#b98a55")
ARROW, FAULT, UNJUDGED, HIT, WHITE = "#1558c0", "#d01f1f", "#55606e", "#ffc83d", "#fff"
LEGAL_TEXT, FAULT_TEXT = "#a9e3b4", "#ffb3a7"


class Colours(NamedTuple):
    face: str
    rim: str
    groove: str
    ink: str


LIGHT = Colours("#fffcf4", "#6b5a43", "#d9cdb4", "#2a211b")
DARK = Colours("#272220", "#a3937d", "#4d4541", "#fffcf4")


def colours_of(player: Player, light: Player) -> Colours:
    return LIGHT if player is light else DARK


def add(parent: Element, tag: str, text: str | None = None, /, **attributes: object) -> Element:
    """An underscore in a name stands for a hyphen. An attribute that is None is left out."""
    element = SubElement(parent, tag)
    element.text = text
    for name, value in attributes.items():
        if value is not None:
            element.set(name.replace("_", "-"), _written(value))
    return element


def _written(value: object) -> str:
    if isinstance(value, tuple):
        return " ".join(map(_written, value))
    return f"{round(value, 2):g}" if isinstance(value, float) else str(value)


def disc(parent: Element, centre: Spot, radius: float, **attributes: object) -> Element:
    return add(parent, "circle", cx=centre.x, cy=centre.y, r=radius, **attributes)


def box(
    parent: Element, centre: Spot, width: float, height: float, **attributes: object
) -> Element:
    left, top = centre.x - width / 2, centre.y - height / 2
    return add(parent, "rect", x=left, y=top, width=width, height=height, **attributes)


def label(parent: Element, centre: Spot, text: str, size: float, **attributes: object) -> Element:
    # By its baseline, as not every renderer can centre text upright.
    baseline = centre.y + size * 0.36
    return add(parent, "text", text, x=centre.x, y=baseline, font_size=size, **attributes)
