"""Snowie's position text. A .mat file has one in each `Illegal play (...)` too.

Its 40 fields each end with a semicolon. They are the length, the Jacoby rule, two flags that Hakem
does not read, the seat on roll, two names, the Crawford game, two scores, the cube's value, its
owner, 26 places and two dice. A place's count is above 0 for the mover, and below 0 for the other.
"""

import re

from hakem.messages import Message
from hakem.notation import signed
from hakem.notation.fields import DIE_OR_ZERO, FLAG, SCORES, FieldChecker, unreadable
from hakem.notation.reading import Context, MatchContext, StatedPosition
from hakem.rules.board.position import Player
from hakem.rules.board.setup import Setup
from hakem.rules.match.state import Crawford, MatchState, other
from hakem.rules.scoring import CUBE_VALUES, Cube

_FIELDS = 40
_DICE_FIELDS = 2
_FIELDS_AFTER_THE_NAMES = 5
_OWNERS = {1: Player.MOVER, 0: None, -1: Player.OPPONENT}


def read_board(text: str) -> Setup:
    """Reads the board alone, from the side of the player on roll."""
    # Counted from the end, as a name may hold a semicolon.
    counts = _fields(text)[-signed.PLACES - _DICE_FIELDS : -_DICE_FIELDS]
    if not all(re.fullmatch("-?[0-9]{1,2}", count) for count in counts):
        raise unreadable(Message("snowie_point"))
    return signed.read([int(count) for count in counts])


def read(text: str) -> StatedPosition:
    board = read_board(text)
    fields = _fields(text)
    checker = FieldChecker("Snowie position")
    before_the_board = fields[: -signed.PLACES - _DICE_FIELDS]
    stated_length, jacoby = before_the_board[:2]
    crawford, own_score, their_score, value, owner = before_the_board[-_FIELDS_AFTER_THE_NAMES:]
    length = checker.number("length", stated_length, SCORES)
    match = MatchContext(
        length=length,
        mover_score=checker.number("score", own_score, SCORES),
        opponent_score=checker.number("score", their_score, SCORES),
        crawford_game=checker.number("crawford_or_jacoby", crawford, FLAG) == 1 and length > 0,
        jacoby=checker.number("crawford_or_jacoby", jacoby, FLAG) == 1 and length == 0,
    )
    cube = Cube(
        checker.number("cube", value, CUBE_VALUES),
        _OWNERS[checker.number("cube_owner", owner, (0, 1, -1))],
    )
    first, second = (checker.number("dice", die, DIE_OR_ZERO) for die in fields[-_DICE_FIELDS:])
    context = Context(checker.roll(first, second), cube, match)
    setup = Setup(board.mover, board.opponent, (*board.faults, *checker.faults))
    return StatedPosition(setup, context)


def _fields(text: str) -> list[str]:
    fields = [field.strip() for field in text.strip().removesuffix(";").split(";")]
    if len(fields) < _FIELDS:
        raise unreadable(Message("snowie_fields", fields=_FIELDS, count=len(fields)))
    return fields


def write(match: MatchState) -> str:
    """Writes the position without the players' names.

    Other readers split the text at characters that a name may hold.
    """
    mover = match.mover
    opponent = other(mover)
    first_die, second_die = match.roll or (0, 0)
    fields = (
        match.length,
        1 if match.rules.jacoby else 0,
        1,  # These two flags are the same in every position.
        0,
        opponent,
        "a",  # These two stand for the names.
        "b",
        1 if match.crawford is Crawford.NOW else 0,
        match.score[mover],
        match.score[opponent],
        match.cube.value,
        {mover: 1, None: 0, opponent: -1}[match.cube.owner],
        *signed.write(match.position),
        first_die,
        second_die,
    )
    return "".join(f"{field};" for field in fields)
