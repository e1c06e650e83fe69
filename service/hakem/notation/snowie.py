"""Snowie's position text, in which a match file gives the board after an illegal play."""

import re

from hakem.messages import Message
from hakem.notation import signed
from hakem.notation.fields import unreadable
from hakem.rules.board.setup import Setup
from hakem.rules.match.state import Crawford, MatchState, other

_FIELDS = 40
_DICE = 2


def read(text: str) -> Setup:
    """The board alone, from the side of the player on roll."""
    fields = [field.strip() for field in text.strip().removesuffix(";").split(";")]
    if len(fields) < _FIELDS:
        raise unreadable(Message("snowie_fields", fields=_FIELDS, count=len(fields)))
    # Counted from the end, as a name may hold a semicolon.
    counts = fields[-signed.PLACES - _DICE : -_DICE]
    if not all(re.fullmatch("-?[0-9]{1,2}", count) for count in counts):
        raise unreadable(Message("snowie_point"))
    return signed.read([int(count) for count in counts])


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
