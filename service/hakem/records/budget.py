"""Bounds the work that one file can ask for, and lets a server do other work in between."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Any, TypeVar

from hakem.errors import too_large
from hakem.limits import Limits
from hakem.messages import Message

# An analysed SGF, the longest of the formats, has about seven.
_PARTS_A_TURN = 12
_SPARE_PARTS = 1_000

T = TypeVar("T")


class _PacedList(list[Any]):
    pause: Callable[[], None]

    def __iter__(self) -> Iterator[Any]:
        for item in super().__iter__():
            self.pause()
            yield item


@dataclass(slots=True)
class Budget:
    """Counts what a reader has met so far, and refuses the file once that is past a limit."""

    limits: Limits
    pause: Callable[[], None] = lambda: None
    turns: int = 0
    _parts: int = 0

    def paced(self, items: Iterable[T]) -> list[T]:
        """Gives a list that pauses by itself, so that the code which walks it need not."""
        paced = _PacedList(items)
        paced.pause = self.pause
        return paced

    def count_turn(self, count: int = 1) -> None:
        self.turns += count
        if self.turns > (most := self.limits.max_turns):
            raise too_large(Message("too_many_turns", most=most), "max_turns")

    def count_row(self) -> None:
        """Counts a row of two turns, whose line has been counted."""
        self._parts += 2
        self.count_turn(2)

    def count_game(self) -> None:
        self.count_part(_PARTS_A_TURN)

    def count_part(self, count: int = 1) -> None:
        """Counts a line, a cell or a property. A file can hold millions without holding a turn."""
        self.pause()
        self._parts += count
        if self._parts > (most := self.limits.max_turns) * _PARTS_A_TURN + _SPARE_PARTS:
            raise too_large(Message("too_many_parts", most=most), "max_turns")
