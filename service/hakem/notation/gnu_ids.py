"""GNU Backgammon's Position ID and Match ID: bit strings, low bit first, in Base64."""

import re
from base64 import b64decode, b64encode
from itertools import accumulate
from operator import lshift

from hakem.messages import Message
from hakem.notation.fields import FieldChecker, unreadable
from hakem.notation.reading import Context, MatchContext, Offer, StatedPosition
from hakem.rules.board.position import BAR, POINTS, Player, Position
from hakem.rules.board.setup import Setup, SideSetup
from hakem.rules.finish import Kind, by_bearing_off
from hakem.rules.match.state import OfferType, other, seat
from hakem.rules.scoring import Cube

_POSITION_ID_LENGTH = 14
_MATCH_ID_LENGTH = 12
_POSITION_BYTES = 10
_POSITION_BITS = 8 * _POSITION_BYTES
_MATCH_BYTES = 9
_BASE64 = re.compile(r"[A-Za-z0-9+/]*")

# The fields of a Match ID, from the low bits up, and how many bits each has.
_MATCH_BITS = {
    "cube": 4,
    "owner": 2,
    "on_roll": 1,
    "crawford_game": 1,
    "state": 3,
    "to_decide": 1,
    "doubled": 1,
    "resignation": 2,
    "first_die": 3,
    "second_die": 3,
    "length": 15,
    "score_0": 15,
    "score_1": 15,
    "jacoby_off": 1,
}
_MATCH_OFFSETS = (0, *accumulate(_MATCH_BITS.values()))
_CENTRED = 3
_GAME_STATES = range(5)
_PLAYING = 1
_OVER = 2
_RESIGNATIONS = (None, *Kind)
_RUNS = tuple("0" + "1" * count for count in range(16))
"""The bits of a place, by its number of checkers: a 1 for each, and a 0 to close the place."""


def write_position_id(position: Position) -> str:
    # Built from the high bit down, which is the reverse of the order of reading.
    places = position.mover.checkers[:0:-1] + position.opponent.checkers[:0:-1]
    binary_digits = places.decode().translate(_RUNS)
    return _encode(int(binary_digits, 2), _POSITION_BYTES)


def write_match_id(
    position: Position, context: Context, *, mover_seat: int = 1, over: bool = False
) -> str:
    """Writes a Match ID. Player 1 is at the bottom of GNU Backgammon's board.

    `over` marks a game that was given up, which the position does not show.
    """
    cube = context.cube or Cube()
    match = context.match or MatchContext()
    offer = match.offer
    first_die, second_die = context.roll or (0, 0)
    if mover_seat == 0:
        score_0, score_1 = match.mover_score, match.opponent_score
    else:
        score_0, score_1 = match.opponent_score, match.mover_score
    values = (  # In the order of _MATCH_BITS.
        cube.value.bit_length() - 1,
        seat(cube.owner, mover_seat) if cube.owner else _CENTRED,
        mover_seat,
        1 if match.crawford_game else 0,
        _OVER if over or by_bearing_off(position) else _PLAYING,
        other(seat(offer.by, mover_seat)) if offer else mover_seat,
        1 if offer and not offer.kind else 0,
        _RESIGNATIONS.index(offer.kind if offer else None),
        first_die,
        second_die,
        match.length,
        score_0,
        score_1,
        0 if match.jacoby else 1,
    )
    bits = sum(map(lshift, values, _MATCH_OFFSETS))
    return _encode(bits, _MATCH_BYTES)


def _encode(bits: int, size: int) -> str:
    return b64encode(bits.to_bytes(size, "little")).decode().rstrip("=")


def read(text: str) -> StatedPosition:
    """Reads a Position ID, alone or followed by a colon and a Match ID."""
    position_id, colon, match_id = text.partition(":")
    fields = FieldChecker("GNU Backgammon ID")
    opponent, mover = _read_sides(_decode(position_id, "Position ID", _POSITION_ID_LENGTH), fields)
    context = Context()
    if colon:
        context = _read_match(_decode(match_id, "Match ID", _MATCH_ID_LENGTH), fields)
    return StatedPosition(Setup(mover, opponent, tuple(fields.faults)), context)


def _restore_plus_signs(text: str, length: int) -> str:
    """In a URL an unescaped + arrives as a space, even where the ID begins with one."""
    code = text.strip()
    leading = text[: text.index(code)]
    missing = length - len(code)
    if missing > 0 and leading.endswith(" " * missing):
        code = " " * missing + code
    return code.replace(" ", "+")


def _decode(text: str, name: str, length: int) -> int:
    code = _restore_plus_signs(text, length)
    if len(code) != length:
        raise unreadable(
            Message("gnu_length", name=name, length=length, text=text.strip(), count=len(code))
        )
    if not _BASE64.fullmatch(code):
        raise unreadable(Message("gnu_letters", name=name, text=text.strip()))
    # Filled out with zeros, so that stray bits in the last character are kept and can be refused.
    return int.from_bytes(b64decode(code + "A" * (-length % 4)), "little")


def _read_sides(bits: int, fields: FieldChecker) -> list[SideSetup]:
    sides = []
    stray = bits >> _POSITION_BITS
    bits &= (1 << _POSITION_BITS) - 1
    for _ in Player:
        counts = {}
        for place in range(1, BAR + 1):
            # This counts the 1s at the low end, which are the place's checkers.
            count = (bits ^ (bits + 1)).bit_length() - 1
            counts[place] = count
            bits >>= count + 1
        sides.append(SideSetup({point: counts[point] for point in POINTS}, bar=counts[BAR]))
    if bits or stray:
        fields.refuse(Message("position_id_too_long"))
    return sides


def _read_match(bits: int, fields: FieldChecker) -> Context:
    value = {}
    for name, width in _MATCH_BITS.items():
        value[name] = bits & ((1 << width) - 1)
        bits >>= width
    if bits:
        fields.refuse(Message("match_id_too_long"))
    fields.number("game_state", value["state"], _GAME_STATES)
    owner = fields.number("cube_owner", value["owner"], (_CENTRED, 0, 1))

    on_roll = value["on_roll"]
    seats = {on_roll: Player.MOVER, other(on_roll): Player.OPPONENT}
    offer = None
    offered_by = seats[other(value["to_decide"])]
    # These bits stay set once the offer has ended the game.
    if value["state"] <= _PLAYING and value["resignation"]:
        offer = Offer(OfferType.RESIGNATION, offered_by, _RESIGNATIONS[value["resignation"]])
    elif value["state"] <= _PLAYING and value["doubled"]:
        offer = Offer(OfferType.DOUBLE, offered_by)
    return Context(
        roll=fields.roll(value["first_die"], value["second_die"]),
        cube=Cube(1 << value["cube"], seats.get(owner)),
        match=MatchContext(
            length=value["length"],
            mover_score=value[f"score_{on_roll}"],
            opponent_score=value[f"score_{other(on_roll)}"],
            crawford_game=bool(value["crawford_game"]),
            jacoby=not value["length"] and not value["jacoby_off"],
            offer=offer,
        ),
    )
