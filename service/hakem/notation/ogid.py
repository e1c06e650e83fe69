"""OpenGammon's OGID. Its colour names the player who has just acted, not the one to move."""

import re
from collections import Counter

from hakem.messages import Message
from hakem.notation.fields import SCORES, FieldChecker, unreadable
from hakem.notation.reading import Context, MatchContext, Offer, StatedPosition
from hakem.rules.board.position import BAR, OFF, POINTS, Player, Position, Side
from hakem.rules.board.setup import Setup, SideSetup
from hakem.rules.finish import by_bearing_off
from hakem.rules.match.state import OfferType
from hakem.rules.scoring import CUBE_VALUES, DOUBLINGS, Cube

_FIELDS = 11
_USUAL_CHECKERS = 15
_BLACKS_PLACES = "0123456789abcdefghijklmnop"
_WHITES_PLACES = _BLACKS_PLACES[::-1]
_CUBE = re.compile(r"([NWBD?])([0-9]{1,2})([NOTP])")
_LENGTH = re.compile(r"([0-9]{0,9})(C|L|G[0-9]{0,9})?")
_OWNERS = {Player.MOVER: "W", Player.OPPONENT: "B", None: "N"}
_DOUBLED = Offer(OfferType.DOUBLE, Player.MOVER)


def write(position: Position, context: Context, checkers: int = _USUAL_CHECKERS) -> str:
    """With the mover as White."""
    cube, match = context.cube or Cube(), context.match or MatchContext()
    is_doubled = match.offer == _DOUBLED
    owner = "D" if match.max_cube == 1 else _OWNERS[cube.owner]
    state = "D" if is_doubled else "G" if by_bearing_off(position) else "R" if context.roll else "C"
    fields = (
        _write_side(position.mover, _WHITES_PLACES),
        _write_side(position.opponent, _BLACKS_PLACES),
        f"{owner}{cube.value.bit_length() - 1}{'O' if is_doubled else 'N'}",
        "".join(map(str, sorted(context.roll or ()))),
        "W" if is_doubled else "B",
        state,
        match.mover_score,
        match.opponent_score,
        f"{match.length}{'C' * bool(match.crawford_game)}",
        0,
        *([checkers] if checkers != _USUAL_CHECKERS else ()),
    )
    return ":".join(map(str, fields))


def _write_side(side: Side, names: str) -> str:
    return "".join(sorted("".join(names[place] * side.checkers[place] for place in side.places())))


def read(text: str) -> StatedPosition:
    parts = text.split(":")
    if not 3 <= len(parts) <= _FIELDS:
        raise unreadable(Message("ogid_fields", fields=_FIELDS, count=len(parts)))
    white, black, cube, dice, colour, state, *scores, length, _, _ = parts + [""] * (
        _FIELDS - len(parts)
    )
    if not (state and colour):
        raise unreadable(Message("ogid_side_in_doubt"))
    if not (found := _CUBE.fullmatch(cube)):
        raise unreadable(Message("ogid_cube", cube=cube))
    owner, doublings, action = found.groups()
    fields = FieldChecker("OGID")
    if colour not in ("W", "B"):
        fields.refuse(Message("ogid_colour", colour=colour))
    # A doubler has just acted, and is still the one to roll.
    is_doubled = state == "D" or action == "O"
    order = 1 if (colour == "W") == is_doubled else -1
    sides = _read_side(white, _WHITES_PLACES, fields), _read_side(black, _BLACKS_PLACES, fields)
    mover_score, opponent_score = [fields.number("score", each or 0, SCORES) for each in scores][
        ::order
    ]
    points, is_crawford = _read_length(length, fields)
    context = Context(
        fields.roll(int(dice[0]), int(dice[1])) if re.fullmatch("[0-9]{2}", dice) else None,
        Cube(
            CUBE_VALUES[fields.number("cube", doublings, DOUBLINGS)],
            dict(zip("WB"[::order], Player, strict=True)).get(owner),
        ),
        MatchContext(
            length=points,
            mover_score=mover_score,
            opponent_score=opponent_score,
            crawford_game=is_crawford,
            max_cube=1 if (owner, doublings) == ("D", "0") and not is_crawford else None,
            offer=_DOUBLED if is_doubled else None,
        ),
    )
    if not re.fullmatch("([0-9]{2})?", dice):
        fields.refuse(Message("ogid_dice", dice=dice))
    mover, opponent = sides[::order]
    return StatedPosition(Setup(mover, opponent, tuple(fields.faults)), context)


def _read_side(text: str, names: str, fields: FieldChecker) -> SideSetup:
    counts = Counter(map(names.find, text))
    if counts[-1]:
        fields.refuse(Message("ogid_side", text=text))
    if counts[OFF]:
        fields.refuse(Message("wrong_bar", notation=fields.notation))
    return SideSetup({point: counts[point] for point in POINTS}, bar=counts[BAR])


def _read_length(text: str, fields: FieldChecker) -> tuple[int, bool]:
    """Also whether this is the Crawford game."""
    found = _LENGTH.fullmatch(text)
    points = fields.number("length", (found[1] or 0) if found else text, SCORES)
    return points, bool(points and found and found[2] == "C")
