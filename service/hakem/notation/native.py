"""Hakem's own notation: `bar,24,13x5,8x3,6x5/24x2,13x5,8x3,6x5`."""

import re

from hakem.notation.fields import unreadable
from hakem.notation.quoting import quoted
from hakem.rules.board.position import BAR, Player, Position, Side
from hakem.rules.board.setup import Fault, Setup, SetupCode, SideSetup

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
        raise unreadable(
            f"A position has two sides, as mover/opponent, but {quoted(text)} has {len(sides)}."
        )
    faults: list[Fault] = []
    mover = _read_side(sides[0], Player.MOVER, faults)
    opponent = _read_side(sides[1], Player.OPPONENT, faults)
    return Setup(mover, opponent, tuple(faults))


def _read_side(text: str, player: Player, faults: list[Fault]) -> SideSetup:
    def refuse(code: SetupCode, predicate: str) -> None:
        faults.append(Fault(code, f"The {player}'s side {predicate}.", player))

    if text.strip() == "-":
        return SideSetup()
    if not text.strip():
        refuse(SetupCode.UNREADABLE, "is blank; a side with no checkers left is written -")
        return SideSetup()
    # The bar is kept under None, as a stated point 25 is a fault and not the bar.
    counts: dict[int | None, int] = {}
    pinned = set()
    for written in map(str.strip, text.split(",")):
        entry = _ENTRY.fullmatch(written.lower())
        if not entry or (entry["pin"] and not entry["point"]):
            refuse(
                SetupCode.UNREADABLE, f"has {quoted(written)}, which is not like 13, 13x5 or barx2"
            )
            continue
        point = int(entry["point"]) if entry["point"] else None
        if point in counts:
            place = "the bar" if point is None else f"point {point}"
            refuse(SetupCode.REPEATED_POINT, f"lists {place} more than once")
        counts[point] = counts.get(point, 0) + int(entry["count"] or 1)
        if entry["pin"] and point is not None:
            pinned.add(point)
    points = {point: count for point, count in counts.items() if point is not None}
    return SideSetup(points, bar=counts.get(None, 0), pinned=frozenset(pinned))
