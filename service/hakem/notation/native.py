"""Hakem's own notation: `bar,24,13x5,8x3,6x5/24x2,13x5,8x3,6x5`."""

import re

from hakem.errors import FieldError
from hakem.messages import Message
from hakem.notation.fields import unreadable
from hakem.rules.board.position import BAR, Player, Position, Side
from hakem.rules.board.setup import Setup, SetupCode, SideSetup

_ENTRY = re.compile(r"(?:bar|(?P<point>[0-9]{1,9}))(?:x(?P<count>[1-9][0-9]{0,8}))?(?P<pin>p)?")
_PLACE_NAMES = (*map(str, range(BAR)), "bar")


def write(position: Position) -> str:
    return f"{_write_side(position.mover)}/{_write_side(position.opponent)}"


def _write_side(side: Side) -> str:
    entries = []
    for place in side.places():
        count = side.checkers[place]
        entry = _PLACE_NAMES[place] if count == 1 else f"{_PLACE_NAMES[place]}x{count}"
        entries.append(entry + "p" if place in side.pinned else entry)
    return ",".join(entries) or "-"


def read(text: str) -> Setup:
    sides = text.split("/")
    if len(sides) != len(Player):
        raise unreadable(Message("two_sides", text=text, count=len(sides)))
    faults: list[FieldError] = []
    mover = _read_side(sides[0], Player.MOVER, faults)
    opponent = _read_side(sides[1], Player.OPPONENT, faults)
    return Setup(mover, opponent, tuple(faults))


def _read_side(text: str, player: Player, faults: list[FieldError]) -> SideSetup:
    """Reads one side's checkers, and adds what is wrong with them to `faults`."""

    def refuse(code: SetupCode, message: Message) -> None:
        faults.append(FieldError(f"/{player}", code, message))

    if text.strip() == "-":
        return SideSetup()
    if not text.strip():
        refuse(SetupCode.UNREADABLE, Message("blank_side", side=player))
        return SideSetup()
    # The bar is kept under None, as a stated point 25 is a fault and not the bar.
    counts: dict[int | None, int] = {}
    pinned = set()
    for written in map(str.strip, text.split(",")):
        entry = _ENTRY.fullmatch(written.lower())
        if not entry or (entry["pin"] and not entry["point"]):
            refuse(SetupCode.UNREADABLE, Message("unreadable_point", side=player, written=written))
            continue
        point = int(entry["point"]) if entry["point"] else None
        if point in counts:
            refuse(
                SetupCode.REPEATED_POINT,
                Message("repeated_point", side=player, place="bar" if point is None else point),
            )
        counts[point] = counts.get(point, 0) + int(entry["count"] or 1)
        if entry["pin"] and point is not None:
            pinned.add(point)
    points = {point: count for point, count in counts.items() if point is not None}
    return SideSetup(points, bar=counts.get(None, 0), pinned=frozenset(pinned))
