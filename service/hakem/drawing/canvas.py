"""SVG elements, and the colours of the picture.

A picture has no style sheet and no IDs, so a page can hold any number of them, even under a strict
content security policy.
"""

from typing import NamedTuple
from xml.etree.ElementTree import Element, SubElement

from hakem.drawing.layout import Spot
from hakem.rules.board.position import Player

# The board.
WALNUT = "#4b3122"
WALNUT_DARK = "#2f1d13"
WALNUT_LIGHT = "#65432e"
BRASS = "#d4b06a"
CREAM = "#f6ead2"
FIELD = "#e9d8b4"
TRAY = "#b0905f"
POINTS = ("#3f6f66", "#b98a55")

# A play and its verdict.
ARROW = "#1558c0"
FAULT = "#d01f1f"
UNJUDGED = "#55606e"
HIT = "#ffc83d"
WHITE = "#fff"
LEGAL_TEXT = "#a9e3b4"
FAULT_TEXT = "#ffb3a7"

_BASELINE_DROP = 0.36
"""How far a text's baseline is below its centre, as a share of the font size."""


class Colours(NamedTuple):
    """The colours of one player's checkers and dice."""

    face: str
    rim: str
    groove: str
    ink: str


LIGHT = Colours(face="#fffcf4", rim="#6b5a43", groove="#d9cdb4", ink="#2a211b")
DARK = Colours(face="#272220", rim="#a3937d", groove="#4d4541", ink="#fffcf4")


def colours_of(player: Player, light: Player) -> Colours:
    return LIGHT if player is light else DARK


def add(parent: Element, tag: str, text: str | None = None, /, **attributes: object) -> Element:
    """Adds an element to the parent.

    An underscore in an attribute's name stands for a hyphen. An attribute that is None is left out.
    """
    element = SubElement(parent, tag)
    element.text = text
    for name, value in attributes.items():
        if value is not None:
            element.set(name.replace("_", "-"), _attribute_text(value))
    return element


def _attribute_text(value: object) -> str:
    if isinstance(value, tuple):
        return " ".join(map(_attribute_text, value))
    return f"{round(value, 2):g}" if isinstance(value, float) else str(value)


def disc(parent: Element, centre: Spot, radius: float, **attributes: object) -> Element:
    return add(parent, "circle", cx=centre.x, cy=centre.y, r=radius, **attributes)


def box(
    parent: Element, centre: Spot, width: float, height: float, **attributes: object
) -> Element:
    left, top = centre.x - width / 2, centre.y - height / 2
    return add(parent, "rect", x=left, y=top, width=width, height=height, **attributes)


def label(parent: Element, centre: Spot, text: str, size: float, **attributes: object) -> Element:
    # Text is placed by its baseline, as not every renderer can centre it vertically.
    baseline = centre.y + size * _BASELINE_DROP
    return add(parent, "text", text, x=centre.x, y=baseline, font_size=size, **attributes)
