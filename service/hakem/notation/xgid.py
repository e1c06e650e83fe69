"""eXtreme Gammon's XGID. Capitals are the bottom player, whoever is on roll."""

import re
from string import ascii_lowercase, ascii_uppercase

from hakem.messages import Message
from hakem.notation.fields import FLAG, SCORES, FieldChecker, unreadable
from hakem.notation.reading import Context, MatchContext, Offer, StatedPosition
from hakem.rules.board.dice import Roll
from hakem.rules.board.position import BAR, POINTS, Player, Position, Side
from hakem.rules.board.setup import Setup, SideSetup
from hakem.rules.match.state import OfferType
from hakem.rules.scoring import CUBE_VALUES, DOUBLINGS, Cube

PREFIX = "XGID="
_FIELDS = 10
_BOARD = re.compile(r"[-A-Za-z]{26}")
_CAPITALS = bytes.maketrans(bytes(range(1, 27)), ascii_uppercase.encode())
_SMALL = _CAPITALS.lower()
_USUAL_CUBE_LIMIT = 1024
# In money play, one field holds these two bits. In a match, it marks the Crawford game.
_JACOBY = 1
_BEAVERS = 2
_MONEY_FLAGS = range(4)
# The values of the turn field and of the cube owner's field.
_BOTTOM = 1
_TOP = -1
_NOBODY = 0
_OWNERS = {Player.MOVER: _BOTTOM, None: _NOBODY, Player.OPPONENT: _TOP}
"""The cube owner's field, while the mover is at the bottom."""
# The turn field names the doubler, who also makes the raccoon.
_OFFERS = {
    "D": Offer(OfferType.DOUBLE, Player.MOVER),
    "B": Offer(OfferType.BEAVER, Player.OPPONENT),
    "R": Offer(OfferType.RACCOON, Player.MOVER),
}
_OFFER_LETTERS = {offer: letter for letter, offer in _OFFERS.items()}


def write(position: Position, context: Context, *, mover_on_top: bool = False) -> str:
    cube = context.cube or Cube()
    match = context.match or MatchContext()
    if mover_on_top:
        top, bottom = position
        top_score, bottom_score = match.mover_score, match.opponent_score
        owner = -_OWNERS[cube.owner]
    else:
        bottom, top = position
        bottom_score, top_score = match.mover_score, match.opponent_score
        owner = _OWNERS[cube.owner]
    cube_limit = match.max_cube or max(_USUAL_CUBE_LIMIT, cube.value)
    fields = (
        write_board(bottom, top),
        cube.value.bit_length() - 1,
        owner,
        _TOP if mover_on_top else _BOTTOM,
        _write_dice(context.roll, match.offer),
        bottom_score,
        top_score,
        _write_flags(match),
        match.length,
        cube_limit.bit_length() - 1,
    )
    return PREFIX + ":".join(map(str, fields))


def _write_dice(roll: Roll | None, offer: Offer | None) -> str:
    if offer in _OFFER_LETTERS:
        return _OFFER_LETTERS[offer]
    return f"{roll.high}{roll.low}" if roll else "00"


def _write_flags(match: MatchContext) -> int:
    if match.length:
        return 1 if match.crawford_game else 0
    flags = 0
    if match.jacoby:
        flags |= _JACOBY
    if match.beavers:
        flags |= _BEAVERS
    return flags


def write_board(bottom: Side, top: Side) -> str:
    # Where one side has a letter the other has 0, so the two can be joined as numbers.
    capitals = int.from_bytes(bottom.checkers[1:].translate(_CAPITALS))
    small = int.from_bytes(top.checkers[:0:-1].translate(_SMALL)) << 8
    return (capitals | small).to_bytes(BAR + 1).replace(b"\0", b"-").decode()


def read(text: str) -> StatedPosition:
    if text.upper().startswith(PREFIX):
        text = text[len(PREFIX) :]
    parts = [part.strip() for part in text.split(":")]
    if len(parts) != _FIELDS:
        raise unreadable(Message("xgid_fields", fields=_FIELDS, count=len(parts)))
    board, doublings, owner, turn, dice, bottom_score, top_score, flags, length, limit = parts
    fields = FieldChecker("XGID")
    bottom, top = read_board(board, fields)
    # Some programs write the start with nobody on roll. Where the sides are alike, either will do.
    if turn == "0" and bottom == top:
        mover = _BOTTOM
    else:
        mover = fields.number("turn", turn, (_BOTTOM, _TOP))
    opponent = _TOP if mover == _BOTTOM else _BOTTOM
    sides = {_BOTTOM: bottom, _TOP: top}
    scores = {
        _BOTTOM: fields.number("bottom_score", bottom_score, SCORES),
        _TOP: fields.number("top_score", top_score, SCORES),
    }
    roles = {mover: Player.MOVER, opponent: Player.OPPONENT, _NOBODY: None}
    cube = Cube(
        CUBE_VALUES[fields.number("cube", doublings, DOUBLINGS)],
        roles[fields.number("cube_owner", owner, (_NOBODY, _BOTTOM, _TOP))],
    )
    roll = None
    offer = _OFFERS.get(dice.upper())
    if re.fullmatch("[0-9]{2}", dice):
        roll = fields.roll(int(dice[0]), int(dice[1]))
    elif offer is None:
        fields.refuse(Message("xgid_dice", dice=dice))

    points = fields.number("length", length, SCORES)
    rules = fields.number("crawford_or_jacoby", flags, FLAG if points else _MONEY_FLAGS)
    most_doublings = fields.number("cube_limit", limit, DOUBLINGS)
    # A limit of 0 is no cube, but some writers put 0 beside a cube that has been turned.
    is_limited = most_doublings > 0 or (cube.value == 1 and not offer)
    match = MatchContext(
        length=points,
        mover_score=scores[mover],
        opponent_score=scores[opponent],
        crawford_game=bool(points and rules),
        jacoby=bool(not points and rules & _JACOBY),
        beavers=bool(not points and rules & _BEAVERS),
        max_cube=CUBE_VALUES[most_doublings] if is_limited else None,
        offer=offer,
    )
    setup = Setup(sides[mover], sides[opponent], tuple(fields.faults))
    return StatedPosition(setup, Context(roll, cube, match))


def read_board(board: str, fields: FieldChecker) -> tuple[SideSetup, SideSetup]:
    """Reads the board's 26 letters, and returns the bottom side and then the top side."""
    if not _BOARD.fullmatch(board):
        raise unreadable(Message("xgid_board", board=board, count=len(board)))
    if board[0].isupper() or board[BAR].islower():
        fields.refuse(Message("wrong_bar", notation=fields.notation))

    def side(places: str, letters: str) -> SideSetup:
        counts = [letters.find(letter) + 1 for letter in places]
        return SideSetup({point: counts[point] for point in POINTS}, bar=counts[BAR])

    return side(board, ascii_uppercase), side(board[::-1], ascii_lowercase)
