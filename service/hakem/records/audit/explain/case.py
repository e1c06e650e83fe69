"""Defines what the search works on: a fault in its game, and the edits that may explain it."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from hakem.messages import Message
from hakem.records.audit.findings import Slip, SuggestedTurn
from hakem.records.audit.replay.faults import Fault
from hakem.records.audit.replay.state import ReplayState
from hakem.records.record import Entry, Record, RecordedAction, WrittenTurn

FURTHEST = 200
"""How many entries the search looks back or ahead, so that it costs no more in a longer file."""
FAR = 2
"""So many wrong points are more than one slip of the hand."""

_CELLS = (WrittenTurn, RecordedAction)
_SAME_BOARD = (Slip.WRONG_DIE, Slip.SWAPPED_DICE, Slip.WRONG_CUBE_VALUE, Slip.MISSING_DOUBLE)


class Distance(NamedTuple):
    """This is how far a legal play is from the written one. The first field counts most."""

    wrong_points: float = 0
    wrong_origins: int = 0
    unlike_letters: int = 0

    @property
    def is_near(self) -> bool:
        """Whether one slip of the hand could have made the difference."""
        return self.wrong_points < FAR


class Edit(NamedTuple):
    """An edit says what the match really had in place of the entries from `start` to `stop`."""

    slip: Slip | None
    start: int
    stop: int
    entries: Sequence[Entry]
    comment: Message | None = None
    """What a repaired copy says of it. An edit with no comment is never applied."""
    suggestion: SuggestedTurn | None = None
    """The true turn, for an edit that changes only one."""
    distance: Distance = Distance()
    """How far the suggestion is from the text."""

    @property
    def changes_the_board(self) -> bool:
        return self.slip not in _SAME_BOARD


@dataclass(frozen=True, slots=True)
class Case:
    """A case is one fault, with all that the search needs to know of the game around it."""

    record: Record
    entries: Sequence[Entry]
    index: int
    """The index of the entry that is refused."""
    fault: Fault
    game_start: int
    earlier_states: Sequence[ReplayState]
    """The state before each earlier entry, from the game's start."""
    state: ReplayState
    """The state before the refused entry."""
    earliest: int
    """The first entry that an edit may change. No edit reaches back past an earlier fault."""
    runs_on: bool

    @property
    def entry(self) -> Entry:
        return self.entries[self.index]

    def state_before(self, index: int) -> ReplayState:
        return self.state if index == self.index else self.earlier_states[index - self.game_start]

    def backwards(self) -> range:
        """Gives the indexes at which a slip could be behind the fault, from the fault back."""
        earliest = self.index if self.fault.is_certain else self.earliest
        return range(self.index, max(earliest, self.index - FURTHEST) - 1, -1)

    def cells_before(self, index: int) -> Iterator[int]:
        """Yields the indexes of the earlier cells, nearest first. A cell is a turn or an action."""
        stop = max(index - FURTHEST, self.game_start - 1)
        return self._indexes_of(_CELLS, range(index - 1, stop, -1))

    def cells_after(self, index: int) -> Iterator[int]:
        stop = min(index + FURTHEST, len(self.entries))
        return self._indexes_of(_CELLS, range(index + 1, stop))

    def turns_before(self, index: int) -> Iterator[int]:
        return self._indexes_of(WrittenTurn, self.cells_before(index))

    def turns_after(self, index: int) -> Iterator[int]:
        return self._indexes_of(WrittenTurn, self.cells_after(index))

    def _indexes_of(self, kind: type | tuple[type, ...], indexes: Iterable[int]) -> Iterator[int]:
        return (index for index in indexes if isinstance(self.entries[index], kind))
