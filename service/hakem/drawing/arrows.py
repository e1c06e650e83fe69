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

_CLEARANCE = 17
"""How far from a checker's centre an arrow begins, so that it does not hide a stack's count."""
_HEAD_LENGTH = 20
_HEAD_HALF_WIDTH = 11

# An arrow bows sideways by a share of its length, within limits, and further for each repeat.
_BOW_SHARE = 0.22
_LEAST_BOW = 34
_MOST_BOW = 60
_BOW_PER_REPEAT = 34

_STAR_RAYS = 8
_STAR_INNER_RADIUS = 8


def draw(parent: Element, scene: Scene) -> None:
    layer = add(parent, "g", fill="none", stroke_linecap="round", pointer_events="none")
    ends = [_ends(scene.view, arrow) for arrow in scene.arrows]
    _outline_missing_checkers(layer, scene, ends)
    drawn = Counter[tuple[Spot, Spot]]()
    # The fault goes on top.
    fault_last = sorted(zip(scene.arrows, ends, strict=True), key=lambda pair: pair[0].at_fault)
    for arrow, (start, end) in fault_last:
        _arrow(layer, arrow, start, end, _colour(scene, arrow), repeats=drawn[start, end])
        drawn[start, end] += 1


def _height(variant: Variant, position: Position, place: int) -> int:
    """Returns how many checkers of both sides are stacked on one of the mover's places."""
    theirs = variant.opposing(position, place) if place in POINTS else 0
    return position.mover.checkers[place] + theirs


def _checker_spot(view: View, place: int, height: int) -> Spot:
    lane = view.movers_lane(place)
    return lane.slab_centre(height) if place == OFF else lane.checker_centre(height)


def _ends(view: View, arrow: Arrow) -> tuple[Spot, Spot]:
    """Returns the spots where the arrow starts and ends."""
    start = _height(view.variant, arrow.before, arrow.origin)
    end = _height(view.variant, arrow.after, arrow.destination)
    # A checker that is really there is the top one of each stack. A missing one is drawn above.
    if arrow.before.mover.checkers[arrow.origin]:
        start -= 1
        end -= 1
    if arrow.origin in arrow.before.mover.pinned:
        start = 0
    return _checker_spot(view, arrow.origin, start), _checker_spot(view, arrow.destination, end)


def _outline_missing_checkers(layer: Element, scene: Scene, ends: list[tuple[Spot, Spot]]) -> None:
    """Outlines a checker wherever an arrow begins or ends and the board shows none."""
    variant = scene.variant
    taken = {
        _checker_spot(scene.view, place, height)
        for place in (*POINTS, BAR)
        for height in range(_height(variant, scene.position, place))
    }
    for arrow, (start, end) in zip(scene.arrows, ends, strict=True):
        spots = [start] if arrow.destination == OFF else [start, end]
        for spot in spots:
            if spot not in taken:
                taken.add(spot)
                outline = {
                    "stroke": _colour(scene, arrow),
                    "stroke_width": 2,
                    "stroke_dasharray": "4 5",
                }
                disc(layer, spot, RADIUS - 2, fill=canvas.WHITE, fill_opacity=0.55, **outline)


def _colour(scene: Scene, arrow: Arrow) -> str:
    """Only one move of a whole play is blamed. The others are grey, as they were not judged."""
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
    first = complex(start.x, start.y)
    last = complex(end.x, end.y)
    middle = first
    if first != last:
        bend = _bend(first, last, repeats)
        _shaft(group, first, bend, last, colour)
        middle = (first + 2 * bend + last) / 4
    if arrow.at_fault:
        _cross(group, _spot(middle))


def _bend(first: complex, last: complex, repeats: int) -> complex:
    """Returns the curve's control point: towards the open middle, and clear of equal arrows."""
    halfway = (first + last) / 2
    length = abs(last - first)
    aside = (last - first) / length * 1j
    crosses_over = (first.imag < layout.MIDDLE) != (last.imag < layout.MIDDLE)
    centre = complex(layout.WIDTH / 2 if crosses_over else halfway.real, layout.MIDDLE)
    if abs(halfway + aside - centre) > abs(halfway - aside - centre):
        aside = -aside
    bow = _clamp(length * _BOW_SHARE, _LEAST_BOW, _MOST_BOW) + _BOW_PER_REPEAT * repeats
    bend = halfway + aside * bow
    # A curve stays between its ends and this point, and so within the picture.
    return complex(_clamp(bend.real, 0, layout.WIDTH), _clamp(bend.imag, 0, layout.HEIGHT))


def _clamp(value: float, least: float, most: float) -> float:
    return min(max(value, least), most)


def _shaft(group: Element, first: complex, bend: complex, last: complex, colour: str) -> None:
    # The curve's directions at its two ends, each of length 1.
    leaving = (bend - first) / abs(bend - first)
    arriving = (last - bend) / abs(last - bend)
    tip = last - arriving * _CLEARANCE / 3
    neck = tip - arriving * _HEAD_LENGTH
    curve = ("M", _spot(first + leaving * _CLEARANCE), "Q", _spot(bend), _spot(neck))
    barb = arriving * (_HEAD_HALF_WIDTH * 1j)
    head = (_spot(tip), _spot(neck + barb), _spot(neck - barb))
    # A white casing first, so that it shows on every colour of the board.
    for paint, extra in ((canvas.WHITE, 4), (colour, 0)):
        add(group, "path", d=curve, stroke=paint, stroke_width=7 + extra)
        joined = {"stroke": paint, "stroke_width": 1 + extra, "stroke_linejoin": "round"}
        add(group, "polygon", points=head, fill=paint, **joined)


def _star(group: Element, centre: Spot) -> None:
    """Marks a blot that is hit with a star, as in a written play."""
    corners = []
    for index in range(2 * _STAR_RAYS):
        radius = _STAR_INNER_RADIUS if index % 2 == 1 else RADIUS - 4
        offset = rect(radius, index * pi / _STAR_RAYS)
        corners.append(Spot(centre.x + offset.real, centre.y + offset.imag))
    add(group, "polygon", points=tuple(corners), fill=canvas.HIT, data_hit="true")


def _cross(group: Element, centre: Spot) -> None:
    """Marks an arrow with a cross, so that a fault does not show by its colour alone."""
    disc(group, centre, 13, fill=canvas.FAULT, stroke=canvas.WHITE, stroke_width=2.5)
    strokes = ("M", centre.x - 5, centre.y - 5, "l10 10 m0 -10 l-10 10")
    add(group, "path", d=strokes, stroke=canvas.WHITE, stroke_width=3)


def _spot(point: complex) -> Spot:
    return Spot(point.real, point.imag)
