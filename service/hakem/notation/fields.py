"""Checks that the readers of IDs share."""

import re
from dataclasses import dataclass, field

from hakem.errors import FieldError, InvalidPositionError
from hakem.messages import Message
from hakem.rules.board.dice import FACES, Roll
from hakem.rules.board.setup import SetupCode

SCORES = range(2**15)
"""The scores and lengths that a Match ID can hold, and so that every notation can."""
DIE_OR_ZERO = range(7)
"""The values of a field for one die, which is 0 before the roll."""
FLAG = range(2)
_NUMBER = re.compile(r"-?[0-9]{1,9}")


def unreadable(message: Message) -> InvalidPositionError:
    return InvalidPositionError(FieldError("", SetupCode.UNREADABLE, message))


@dataclass(slots=True)
class FieldChecker:
    """Checks the fields of an ID and keeps every fault, so that they are reported together."""

    notation: str
    faults: list[FieldError] = field(default_factory=list)

    def refuse(self, message: Message) -> None:
        self.faults.append(FieldError("", SetupCode.BAD_FIELD, message))

    def number(self, name: object, stated: str | int, allowed: range | tuple[int, ...]) -> int:
        """Returns the field's value, or after a fault a harmless one, so that reading can go on."""
        text = str(stated)
        if _NUMBER.fullmatch(text) and int(text) in allowed:
            return int(text)
        notation = self.notation
        if isinstance(allowed, range):
            low, high = allowed[0], allowed[-1]
            fault = Message("id_range", notation=notation, name=name, text=text, low=low, high=high)
        else:
            choices = sorted(allowed)
            fault = Message("id_choice", notation=notation, name=name, text=text, allowed=choices)
        self.refuse(fault)
        return min(allowed, key=abs)

    def roll(self, first: int, second: int) -> Roll | None:
        """Returns the roll of these two dice. Two zeros mean that the dice are not rolled yet."""
        if first in FACES and second in FACES:
            return Roll.of(first, second)
        if first or second:
            self.refuse(Message("id_dice", notation=self.notation, first=first, second=second))
        return None
