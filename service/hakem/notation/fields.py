"""Checks that the readers of IDs share."""

import re
from dataclasses import dataclass, field

from hakem.notation.quoting import quoted
from hakem.notation.words import listed
from hakem.rules.board.dice import FACES, Roll
from hakem.rules.board.setup import Fault, InvalidPositionError, SetupCode

SCORES = range(2**15)
"""The scores and lengths that a Match ID can hold, and so that every notation can."""
_NUMBER = re.compile(r"-?[0-9]{1,9}")


def unreadable(message: str) -> InvalidPositionError:
    return InvalidPositionError(Fault(SetupCode.UNREADABLE, message))


@dataclass(slots=True)
class FieldChecker:
    """Checks the fields of an ID and keeps every fault, so that they are reported together."""

    notation: str
    faults: list[Fault] = field(default_factory=list)

    def refuse(self, what: str) -> None:
        self.faults.append(Fault(SetupCode.BAD_FIELD, f"In the {self.notation}, {what}."))

    def number(self, name: str, stated: str | int, allowed: range | tuple[int, ...]) -> int:
        """The value, or after a fault a harmless stand-in, so that reading can go on."""
        text = str(stated)
        if _NUMBER.fullmatch(text) and int(text) in allowed:
            return int(text)
        self.refuse(f"{name} is {quoted(text)}, but must be {_described(allowed)}")
        return min(allowed, key=abs)

    def roll(self, first: int, second: int) -> Roll | None:
        if first in FACES and second in FACES:
            return Roll.of(first, second)
        if first or second:
            self.refuse(f"the dice are {first} and {second}, but must be 1 to 6, or both 0")
        return None


def _described(allowed: range | tuple[int, ...]) -> str:
    if isinstance(allowed, range):
        return f"a number from {allowed[0]} to {allowed[-1]}"
    return listed(sorted(allowed), "or")
