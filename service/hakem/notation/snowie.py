"""Snowie's position text, which also gives the board after an illegal play in a match file."""

import re

from hakem.messages import Message
from hakem.notation import signed
from hakem.notation.fields import SCORES, FieldChecker, unreadable
from hakem.notation.reading import Context, MatchContext, StatedPosition
from hakem.rules.board.position import Player
from hakem.rules.board.setup import Setup
from hakem.rules.match.state import Crawford, MatchState, other
from hakem.rules.scoring import CUBE_VALUES, Cube

_FIELDS = 40
_DICE = 2
_AFTER_THE_NAMES = 5
_OWNERS = {1: Player.MOVER, 0: None, -1: Player.OPPONENT}


def read_board(text: str) -> Setup:
    """The board alone, from the side of the player on roll."""
    # Counted from the end, as a name may hold a semicolon.
    counts = _fields(text)[-signed.PLACES - _DICE : -_DICE]
    if not all(re.fullmatch("-?[0-9]{1,2}", count) for count in counts):
        raise unreadable(Message("snowie_point"))
    return signed.read([int(count) for count in counts])


def read(text: str) -> StatedPosition:
    board, parts, fields = read_board(text), _fields(text), FieldChecker("Snowie position")
    before_the_board = parts[: -signed.PLACES - _DICE]
    crawford, own_score, their_score, value, owner = before_the_board[-_AFTER_THE_NAMES:]
    length = fields.number("length", parts[0], SCORES)
    match = MatchContext(
        length=length,
        mover_score=fields.number("score", own_score, SCORES),
        opponent_score=fields.number("score", their_score, SCORES),
        crawford_game=bool(fields.number("crawford_or_jacoby", crawford, range(2)) and length),
        jacoby=bool(fields.number("crawford_or_jacoby", parts[1], range(2)) and not length),
    )
    cube = Cube(
        fields.number("cube", value, CUBE_VALUES),
        _OWNERS[fields.number("cube_owner", owner, (0, 1, -1))],
    )
    first, second = (fields.number("dice", die, range(7)) for die in parts[-_DICE:])
    context = Context(fields.roll(first, second), cube, match)
    return StatedPosition(
        Setup(board.mover, board.opponent, (*board.faults, *fields.faults)), context
    )


def _fields(text: str) -> list[str]:
    fields = [field.strip() for field in text.strip().removesuffix(";").split(";")]
    if len(fields) < _FIELDS:
        raise unreadable(Message("snowie_fields", fields=_FIELDS, count=len(fields)))
    return fields


def write(match: MatchState) -> str:
    """With no names, since other readers split the text at whatever a name may hold."""
    roller, waiter = match.mover, other(match.mover)
    fields = (
        *(match.length, int(match.rules.jacoby), 1, 0, waiter, "a", "b"),
        int(match.crawford is Crawford.NOW),
        *(match.score[roller], match.score[waiter]),
        match.cube.value,
        {roller: 1, None: 0, waiter: -1}[match.cube.owner],
        *signed.write(match.position),
        *(match.roll or (0, 0)),
    )
    return "".join(f"{field};" for field in fields)
