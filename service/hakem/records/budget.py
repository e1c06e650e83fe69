"""Bounds the work that one file can ask for."""

from collections.abc import Callable
from dataclasses import dataclass, field

from hakem.records.errors import RecordTooLargeError

# An analysed SGF, the wordiest of the formats, has about seven.
_PARTS_A_TURN = 12
_SPARE_PARTS = 1_000


@dataclass(slots=True)
class Budget:
    max_turns: int
    max_unpacked_bytes: int
    max_findings: int
    pause: Callable[[], None]
    """Called between pieces of work, so that a server can attend to other requests."""
    _turns: int = field(default=0, init=False)
    _parts: int = field(default=0, init=False)

    def count_turn(self, count: int = 1) -> None:
        self._turns += count
        if self._turns > self.max_turns:
            raise RecordTooLargeError(f"A record may have at most {self.max_turns} turns.")

    def count_game(self) -> None:
        self.count_part(_PARTS_A_TURN)

    def count_part(self, count: int = 1) -> None:
        """A line, a cell or a property: a file can hold millions without holding a turn."""
        self.pause()
        self._parts += count
        if self._parts > self.max_turns * _PARTS_A_TURN + _SPARE_PARTS:
            raise RecordTooLargeError(
                f"This has more lines or entries than a record of {self.max_turns} turns needs."
            )
