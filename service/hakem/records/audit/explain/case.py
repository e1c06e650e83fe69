"""A fault with the game around it, and an edit of that game that may explain the fault."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from hakem.messages import Message
from hakem.records.audit.findings import Slip, SuggestedTurn
from hakem.records.audit.replay.faults import Fault
from hakem.records.audit.replay.state import ReplayState
from hakem.records.record import Entry, Record, Recorded, WrittenTurn

FURTHEST = 200
"""How many entries the search looks back or ahead, so that it costs no more in a longer file."""

_SAME_BOARD = (Slip.WRONG_DIE, Slip.SWAPPED_DICE, Slip.WRONG_CUBE_VALUE, Slip.MISSING_DOUBLE)


class Edit(NamedTuple):
    """In place of the entries from `start` up to `stop`, the match really had these `entries`."""

    slip: Slip | None
    start: int
    stop: int
    entries: Sequence[Entry]
    comment: Message | None = None
    """What a repaired copy says of it. An edit with no comment is never applied."""
    suggestion: SuggestedTurn | None = None
    distance: tuple[float, int, int] = (0, 0, 0)
    """How far a suggestion is from the text: in wrong points, wrong origins, and letters."""

    @property
    def changes_the_board(self) -> bool:
        return self.slip not in _SAME_BOARD


@dataclass(frozen=True, slots=True)
class Case:
    record: Record
    entries: Sequence[Entry]
    index: int
    """Of the entry that is refused."""
    fault: Fault
    game_start: int
    earlier_states: Sequence[ReplayState]
    """Before each entry from the game's start."""
    state: ReplayState
    """Before the refused entry."""
    earliest: int
    """No edit reaches back past an earlier fault."""
    runs_on: bool

    @property
    def entry(self) -> Entry:
        return self.entries[self.index]

    def state_before(self, index: int) -> ReplayState:
        return self.state if index == self.index else self.earlier_states[index - self.game_start]

    def backwards(self) -> range:
        """The entries at which a slip could be behind the fault, from the fault back."""
        earliest = self.index if self.fault.is_certain else self.earliest
        return range(self.index, max(earliest, self.index - FURTHEST) - 1, -1)

    def cells(self, start: int, direction: int) -> Iterator[int]:
        """The places of the turns and cube actions that come after this entry, or before it."""
        stop = start + direction * FURTHEST
        stop = min(max(stop, self.game_start - 1), len(self.entries))
        for index in range(start + direction, stop, direction):
            if isinstance(self.entries[index], WrittenTurn | Recorded):
                yield index

    def turns(self, start: int, direction: int) -> Iterator[int]:
        cells = self.cells(start, direction)
        return (index for index in cells if isinstance(self.entries[index], WrittenTurn))
