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

_FEWEST_FIELDS = 3
_FIELDS = 11
_USUAL_CHECKERS = 15
_BLACKS_PLACES = "0123456789abcdefghijklmnop"
_WHITES_PLACES = _BLACKS_PLACES[::-1]
_CUBE = re.compile(r"([NWBD?])([0-9]{1,2})([NOTP])")
_LENGTH = re.compile(r"([0-9]{0,9})(C|L|G[0-9]{0,9})?")
_OWNERS = {Player.MOVER: "W", Player.OPPONENT: "B", None: "N"}
_DOUBLED = Offer(OfferType.DOUBLE, Player.MOVER)


def write(position: Position, context: Context, checkers: int = _USUAL_CHECKERS) -> str:
    """Writes an OGID with the mover as White."""
    cube = context.cube or Cube()
    match = context.match or MatchContext()
    is_doubled = match.offer == _DOUBLED
    owner = "D" if match.max_cube == 1 else _OWNERS[cube.owner]
    cube_action = "O" if is_doubled else "N"
    if is_doubled:
        state = "D"
    elif by_bearing_off(position):
        state = "G"
    elif context.roll:
        state = "R"
    else:
        state = "C"
    fields = [
        _write_side(position.mover, _WHITES_PLACES),
        _write_side(position.opponent, _BLACKS_PLACES),
        f"{owner}{cube.value.bit_length() - 1}{cube_action}",
        f"{context.roll.low}{context.roll.high}" if context.roll else "",
        "W" if is_doubled else "B",
        state,
        match.mover_score,
        match.opponent_score,
        f"{match.length}C" if match.crawford_game else match.length,
        0,
    ]
    if checkers != _USUAL_CHECKERS:
        fields.append(checkers)
    return ":".join(map(str, fields))


def _write_side(side: Side, names: str) -> str:
    """Writes one character for each checker, which names its place."""
    runs = [names[place] * side.checkers[place] for place in side.places()]
    return "".join(sorted(runs))


def read(text: str) -> StatedPosition:
    parts = text.split(":")
    if not _FEWEST_FIELDS <= len(parts) <= _FIELDS:
        raise unreadable(Message("ogid_fields", fields=_FIELDS, count=len(parts)))
    parts += [""] * (_FIELDS - len(parts))
    white, black, cube, dice, colour, state, white_score, black_score, length, _, _ = parts
    if not (state and colour):
        raise unreadable(Message("ogid_side_in_doubt"))
    cube_parts = _CUBE.fullmatch(cube)
    if not cube_parts:
        raise unreadable(Message("ogid_cube", cube=cube))
    owner, doublings, action = cube_parts.groups()
    fields = FieldChecker("OGID")
    if colour not in ("W", "B"):
        fields.refuse(Message("ogid_colour", colour=colour))
    sides = {
        "W": _read_side(white, _WHITES_PLACES, fields),
        "B": _read_side(black, _BLACKS_PLACES, fields),
    }
    scores = {
        "W": fields.number("score", white_score or 0, SCORES),
        "B": fields.number("score", black_score or 0, SCORES),
    }
    points, is_crawford = _read_length(length, fields)
    roll = None
    if re.fullmatch("[0-9]{2}", dice):
        roll = fields.roll(int(dice[0]), int(dice[1]))
    cube_value = CUBE_VALUES[fields.number("cube", doublings, DOUBLINGS)]
    if not re.fullmatch("([0-9]{2})?", dice):
        fields.refuse(Message("ogid_dice", dice=dice))

    is_doubled = state == "D" or action == "O"
    # A doubler has just acted, and is still the one to roll.
    white_is_mover = colour == "W" if is_doubled else colour != "W"
    mover, opponent = ("W", "B") if white_is_mover else ("B", "W")
    roles = {mover: Player.MOVER, opponent: Player.OPPONENT}
    has_no_cube = owner == "D" and doublings == "0" and not is_crawford
    match = MatchContext(
        length=points,
        mover_score=scores[mover],
        opponent_score=scores[opponent],
        crawford_game=is_crawford,
        max_cube=1 if has_no_cube else None,
        offer=_DOUBLED if is_doubled else None,
    )
    setup = Setup(sides[mover], sides[opponent], tuple(fields.faults))
    return StatedPosition(setup, Context(roll, Cube(cube_value, roles.get(owner)), match))


def _read_side(text: str, names: str, fields: FieldChecker) -> SideSetup:
    counts = Counter(map(names.find, text))
    if counts[-1]:  # `find` gives -1 for a character that names no place.
        fields.refuse(Message("ogid_side", text=text))
    if counts[OFF]:
        fields.refuse(Message("wrong_bar", notation=fields.notation))
    return SideSetup({point: counts[point] for point in POINTS}, bar=counts[BAR])


def _read_length(text: str, fields: FieldChecker) -> tuple[int, bool]:
    """Returns the length of the match, and whether this is the Crawford game."""
    parts = _LENGTH.fullmatch(text)
    if not parts:
        return fields.number("length", text, SCORES), False
    digits, suffix = parts.groups()
    points = fields.number("length", digits or 0, SCORES)
    return points, points > 0 and suffix == "C"
