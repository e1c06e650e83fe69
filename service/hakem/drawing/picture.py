"""A scene as an SVG picture."""

from xml.etree.ElementTree import Element, tostring

from hakem.drawing import arrows, canvas, captions, layout, pieces, stacks
from hakem.drawing.canvas import add, box, disc, label
from hakem.drawing.layout import (
    COLUMN,
    FIELD,
    FONT_SIZE,
    HEIGHT,
    MIDDLE,
    QUARTER,
    REACH,
    WIDTH,
    Lane,
    Spot,
)
from hakem.drawing.scene import Scene
from hakem.messages import Message
from hakem.rules.board.position import BAR, OFF, POINTS, Player

_ROOT = {
    "xmlns": "http://www.w3.org/2000/svg",
    "viewBox": f"0 0 {WIDTH} {HEIGHT}",
    "width": str(WIDTH),
    "height": str(HEIGHT),
    "role": "img",
    "font-family": "system-ui, 'Segoe UI', Helvetica, Arial, sans-serif",
    "text-anchor": "middle",
}
# The heights at which the captions stand.
_TOP_ROW = 24
_BOTTOM_ROW = HEIGHT - 24


def draw(scene: Scene) -> str:
    svg = Element("svg", _ROOT)
    add(svg, "title", captions.title(scene))
    add(svg, "desc", captions.description(scene))
    _frame(svg)
    for point in POINTS:
        _point(svg, scene, point)
    for player in Player:
        _bar_and_tray(svg, scene, player)
    _dice(svg, scene)
    if scene.cube:
        pieces.cube(svg, scene.view.cube(scene.cube.owner), scene.cube.value)
    arrows.draw(svg, scene)
    _captions(svg, scene)
    return tostring(svg, encoding="unicode")


def _frame(svg: Element) -> None:
    centre = Spot(WIDTH / 2, MIDDLE)
    box(svg, centre, WIDTH, HEIGHT, rx=16, fill=canvas.WALNUT)
    box(svg, centre, WIDTH - 6, HEIGHT - 6, rx=13, fill="none", stroke=canvas.WALNUT_LIGHT)
    for left in (layout.LEFT_FIELD, layout.RIGHT_FIELD):
        field = Spot(left + QUARTER / 2, MIDDLE)
        box(svg, field, QUARTER + 6, FIELD + 6, rx=3, fill=canvas.WALNUT_DARK)
        box(svg, field, QUARTER, FIELD, fill=canvas.FIELD)
    box(svg, centre, 2, FIELD, fill=canvas.WALNUT_DARK)
    box(svg, centre, 18, 34, rx=3, fill=canvas.BRASS)
    box(svg, centre, 2, 34, fill=canvas.WALNUT, opacity=0.6)


def _place(svg: Element, place: int | None) -> Element:
    """Adds the group for one of the mover's places. None is for the opponent's bar and tray."""
    return add(svg, "g", data_place=place)


def _area(group: Element, scene: Scene, lane: Lane, place: int | None) -> None:
    """Covers a lane with a box that takes clicks. It is outlined if the broken rule is about it."""
    paint: dict[str, object] = {"fill": canvas.WHITE, "fill_opacity": 0}
    if scene.fault and place in scene.fault.places:
        paint = {"fill": canvas.FAULT, "fill_opacity": 0.3, "stroke": canvas.FAULT}
        paint |= {"stroke_width": 3, "data_fault": "true"}
    box(group, lane.at(REACH / 2), COLUMN - 2, REACH, rx=6, data_area="true", **paint)


def _point(svg: Element, scene: Scene, point: int) -> None:
    lane = scene.view.point(point)
    group = _place(svg, point)
    half = COLUMN / 2 - 1
    corners = Spot(lane.x - half, lane.base), Spot(lane.x + half, lane.base), lane.at(REACH - 8)
    # The colours go by the light side's numbers, so that they stay put when the turn changes.
    lights_number = point if scene.light is Player.MOVER else scene.variant.track[point]
    add(group, "polygon", points=corners, fill=canvas.POINTS[lights_number % 2])
    label(group, lane.at(-17), str(point), FONT_SIZE, fill=canvas.CREAM)
    _area(group, scene, lane, point)
    pieces.stack(group, lane, stacks.on_point(scene.variant, scene.position, point), scene.light)


def _bar_and_tray(svg: Element, scene: Scene, player: Player) -> None:
    is_mover = player is Player.MOVER
    checkers = scene.position.mover.checkers if is_mover else scene.position.opponent.checkers
    if scene.variant.landing.has_bar:
        lane = scene.view.bar(player)
        place = BAR if is_mover else None
        group = _place(svg, place)
        _area(group, scene, lane, place)
        pieces.stack(group, lane, stacks.pile(player, checkers[BAR]), scene.light)

    lane = scene.view.tray(player)
    place = OFF if is_mover else None
    group = _place(svg, place)
    box(group, lane.at(REACH / 2), COLUMN - 2, REACH, rx=6, fill=canvas.TRAY)
    _area(group, scene, lane, place)
    pieces.borne_off(group, lane, player, checkers[OFF], scene.light)


def _dice(svg: Element, scene: Scene) -> None:
    roll = scene.roll
    if not roll:
        return
    colours = canvas.colours_of(Player.MOVER, scene.light)
    spent = list(scene.dice_used)
    if roll.is_double:
        # Each die stands for two steps. Of a rung that was handed over, some are already played.
        steps_done = 4 - len(roll.dice) + len(spent)
        spent = [roll.high] * (steps_done // 2)
    for side, face in zip((-1, 1), roll, strict=True):
        is_used = face in spent
        if is_used:
            spent.remove(face)
        centre = Spot(layout.RIGHT_FIELD + QUARTER / 2 + side * (pieces.DIE_SIZE / 2 + 6), MIDDLE)
        is_owed = scene.fault is not None and scene.fault.die == face
        pieces.die(svg, centre, face, colours, is_used=is_used, is_owed=is_owed)


def _captions(svg: Element, scene: Scene) -> None:
    left, right = layout.RAIL, WIDTH - layout.RAIL
    for player, side in zip(Player, scene.position, strict=True):
        row = _BOTTOM_ROW if player is scene.light else _TOP_ROW
        colours = canvas.colours_of(player, scene.light)
        disc(svg, Spot(left + 10, row), 9, fill=colours.face, stroke=colours.rim, stroke_width=1.5)
        text = str(Message("pip_count", side=player, pips=side.pips))
        label(svg, Spot(left + 28, row), text, FONT_SIZE, fill=canvas.CREAM, text_anchor="start")
    corner = Spot(right, _TOP_ROW)
    label(svg, corner, captions.game(scene), FONT_SIZE, fill=canvas.BRASS, text_anchor="end")
    if headline := captions.headline(scene):
        if scene.fault:
            ink = canvas.FAULT_TEXT
        elif scene.is_complete:
            ink = canvas.LEGAL_TEXT
        else:
            ink = canvas.CREAM
        corner = Spot(right, _BOTTOM_ROW)
        label(svg, corner, headline, FONT_SIZE, fill=ink, text_anchor="end", font_weight="bold")
