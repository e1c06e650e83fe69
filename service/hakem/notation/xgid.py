"""eXtreme Gammon's XGID. Capitals are the bottom player, whoever is on roll."""

import re
from string import ascii_lowercase, ascii_uppercase

from hakem.messages import Message
from hakem.notation.fields import SCORES, FieldChecker, unreadable
from hakem.notation.reading import Context, MatchContext, Offer, StatedPosition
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
_JACOBY, _BEAVERS = 1, 2
_OWNERS = {Player.MOVER: 1, None: 0, Player.OPPONENT: -1}
# The turn field names the doubler, who also makes the raccoon.
_OFFERS = {
    "D": Offer(OfferType.DOUBLE, Player.MOVER),
    "B": Offer(OfferType.BEAVER, Player.OPPONENT),
    "R": Offer(OfferType.RACCOON, Player.MOVER),
}


def write(position: Position, context: Context, *, mover_on_top: bool = False) -> str:
    sign = -1 if mover_on_top else 1
    cube, match = context.cube or Cube(), context.match or MatchContext()
    pending = [letter for letter, offer in _OFFERS.items() if offer == match.offer]
    money_rules = _JACOBY * bool(match.jacoby) + _BEAVERS * bool(match.beavers)
    fields = (
        write_board(*position[::sign]),
        cube.value.bit_length() - 1,
        _OWNERS[cube.owner] * sign,
        sign,
        pending[0] if pending else "".join(map(str, context.roll or (0, 0))),
        *(match.mover_score, match.opponent_score)[::sign],
        int(bool(match.crawford_game)) if match.length else money_rules,
        match.length,
        (match.max_cube or max(_USUAL_CUBE_LIMIT, cube.value)).bit_length() - 1,
    )
    return PREFIX + ":".join(map(str, fields))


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
    sign = 1 if turn == "0" and bottom == top else fields.number("turn", turn, (1, -1))
    mover, opponent = (bottom, top)[::sign]
    mover_score, opponent_score = (
        fields.number("bottom_score", bottom_score, SCORES),
        fields.number("top_score", top_score, SCORES),
    )[::sign]
    cube = Cube(
        CUBE_VALUES[fields.number("cube", doublings, DOUBLINGS)],
        {sign: Player.MOVER, -sign: Player.OPPONENT}.get(
            fields.number("cube_owner", owner, (0, 1, -1))
        ),
    )
    roll, offer = None, _OFFERS.get(dice.upper())
    if re.fullmatch("[0-9]{2}", dice):
        roll = fields.roll(int(dice[0]), int(dice[1]))
    elif offer is None:
        fields.refuse(Message("xgid_dice", dice=dice))

    points = fields.number("length", length, SCORES)
    rules = fields.number("crawford_or_jacoby", flags, range(2 if points else 4))
    most_doublings = fields.number("cube_limit", limit, DOUBLINGS)
    # A limit of 0 is no cube, but some writers put 0 beside a cube that has been turned.
    is_limited = most_doublings or (cube.value == 1 and not offer)
    match = MatchContext(
        length=points,
        mover_score=mover_score,
        opponent_score=opponent_score,
        crawford_game=bool(points and rules),
        jacoby=bool(not points and rules & _JACOBY),
        beavers=bool(not points and rules & _BEAVERS),
        max_cube=CUBE_VALUES[most_doublings] if is_limited else None,
        offer=offer,
    )
    return StatedPosition(Setup(mover, opponent, tuple(fields.faults)), Context(roll, cube, match))


def read_board(board: str, fields: FieldChecker) -> tuple[SideSetup, SideSetup]:
    if not _BOARD.fullmatch(board):
        raise unreadable(Message("xgid_board", board=board, count=len(board)))
    if board[0].isupper() or board[BAR].islower():
        fields.refuse(Message("wrong_bar", notation=fields.notation))

    def side(places: str, letters: str) -> SideSetup:
        counts = [letters.find(letter) + 1 for letter in places]
        return SideSetup({point: counts[point] for point in POINTS}, bar=counts[BAR])

    return side(board, ascii_uppercase), side(board[::-1], ascii_lowercase)
