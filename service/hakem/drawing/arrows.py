"""A play's arrows, each from the checker that moves to where it comes to rest."""

from cmath import pi, rect
from collections import Counter
from xml.etree.ElementTree import Element

from hakem.drawing import canvas, layout
from hakem.drawing.canvas import add, disc
from hakem.drawing.layout import RADIUS, Spot, View
from hakem.drawing.scene import Arrow, Scene
from hakem.rules.board.position import BAR, OFF, POINTS, Position
from hakem.rules.variant import Variant

# Lengths along an arrow. It keeps clear of a checker's centre, where a stack's count is.
_CLEARANCE, _HEAD = 17, 20
_BOW, _BOW_APART = 0.22, 34


def draw(parent: Element, scene: Scene) -> None:
    layer = add(parent, "g", fill="none", stroke_linecap="round", pointer_events="none")
    ends = [_ends(scene.view, arrow) for arrow in scene.arrows]
    _empty_seats(layer, scene, ends)
    drawn = Counter[tuple[Spot, Spot]]()
    # The fault goes on top.
    for arrow, pair in sorted(zip(scene.arrows, ends, strict=True), key=lambda x: x[0].at_fault):
        _arrow(layer, arrow, *pair, _colour(scene, arrow), repeats=drawn[pair])
        drawn[pair] += 1


def _height(variant: Variant, position: Position, place: int) -> int:
    theirs = variant.opposing(position, place) if place in POINTS else 0
    return position.mover.checkers[place] + theirs


def _seat(view: View, place: int, height: int) -> Spot:
    lane = view.movers_lane(place)
    return lane.slab(height) if place == OFF else lane.seat(height)


def _ends(view: View, arrow: Arrow) -> tuple[Spot, Spot]:
    origin, destination, before, after, *_ = arrow
    is_there = bool(before.mover.checkers[origin])
    start = 0 if origin in before.mover.pinned else _height(view.variant, before, origin) - is_there
    end = _height(view.variant, after, destination) - is_there
    return _seat(view, origin, start), _seat(view, destination, end)


def _empty_seats(layer: Element, scene: Scene, ends: list[tuple[Spot, Spot]]) -> None:
    """Outlines a checker wherever an arrow begins or ends and the board shows none."""
    variant = scene.variant
    taken = {
        _seat(scene.view, place, height)
        for place in (*POINTS, BAR)
        for height in range(_height(variant, scene.position, place))
    }
    for arrow, (start, end) in zip(scene.arrows, ends, strict=True):
        for seat in [start] if arrow.destination == OFF else [start, end]:
            if seat not in taken:
                taken.add(seat)
                outline = {
                    "stroke": _colour(scene, arrow),
                    "stroke_width": 2,
                    "stroke_dasharray": "4 5",
                }
                disc(layer, seat, RADIUS - 2, fill=canvas.WHITE, fill_opacity=0.55, **outline)


def _colour(scene: Scene, arrow: Arrow) -> str:
    """Only one move of a whole play is blamed, which says nothing for the others."""
    if arrow.at_fault:
        return canvas.FAULT
    return canvas.UNJUDGED if scene.fault and scene.is_complete else canvas.ARROW


def _arrow(
    layer: Element, arrow: Arrow, start: Spot, end: Spot, colour: str, *, repeats: int
) -> None:
    facts = {"data_from": arrow.origin, "data_to": arrow.destination}
    group = add(layer, "g", data_arrow="fault" if arrow.at_fault else "move", **facts)
    if arrow.hit:
        _star(group, end)
    # As complex numbers, so that turning by a right angle is multiplying by 1j.
    first, last = complex(*start), complex(*end)
    middle = first
    if first != last:
        bend = _bend(first, last, repeats)
        _shaft(group, first, bend, last, colour)
        middle = (first + 2 * bend + last) / 4
    if arrow.at_fault:
        _cross(group, _spot(middle))


def _bend(first: complex, last: complex, repeats: int) -> complex:
    """The curve's control point: towards the open middle of the board, and clear of a twin."""
    halfway, length = (first + last) / 2, abs(last - first)
    aside = (last - first) / length * 1j
    crosses_over = (first.imag < layout.MIDDLE) != (last.imag < layout.MIDDLE)
    centre = complex(layout.WIDTH / 2 if crosses_over else halfway.real, layout.MIDDLE)
    if abs(halfway + aside - centre) > abs(halfway - aside - centre):
        aside = -aside
    bend = halfway + aside * (min(max(length * _BOW, 34), 60) + _BOW_APART * repeats)
    # A curve stays between its ends and this point, and so within the picture.
    return complex(min(max(bend.real, 0), layout.WIDTH), min(max(bend.imag, 0), layout.HEIGHT))


def _shaft(group: Element, first: complex, bend: complex, last: complex, colour: str) -> None:
    leaving, arriving = (bend - first) / abs(bend - first), (last - bend) / abs(last - bend)
    tip = last - arriving * _CLEARANCE / 3
    neck = tip - arriving * _HEAD
    curve = ("M", _spot(first + leaving * _CLEARANCE), "Q", _spot(bend), _spot(neck))
    head = tuple(map(_spot, (tip, neck + arriving * 11j, neck - arriving * 11j)))
    # A white casing first, so that it shows on every colour of the board.
    for paint, extra in ((canvas.WHITE, 4), (colour, 0)):
        add(group, "path", d=curve, stroke=paint, stroke_width=7 + extra)
        joined = {"stroke": paint, "stroke_width": 1 + extra, "stroke_linejoin": "round"}
        add(group, "polygon", points=head, fill=paint, **joined)


def _star(group: Element, centre: Spot) -> None:
    """On a blot that is hit, as in a written play."""
    corners = (rect(8 if index % 2 else RADIUS - 4, index * pi / 8) for index in range(16))
    points = tuple(_spot(complex(*centre) + corner) for corner in corners)
    add(group, "polygon", points=points, fill=canvas.HIT, data_hit="true")


def _cross(group: Element, centre: Spot) -> None:
    """So that a fault is not told by its colour alone."""
    disc(group, centre, 13, fill=canvas.FAULT, stroke=canvas.WHITE, stroke_width=2.5)
    strokes = ("M", centre.x - 5, centre.y - 5, "l10 10 m0 -10 l-10 10")
    add(group, "path", d=strokes, stroke=canvas.WHITE, stroke_width=3)


def _spot(point: complex) -> Spot:
    return Spot(point.real, point.imag)
