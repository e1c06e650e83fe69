"""The trail is the log of one game's replay. Reports, copies and frames are all made from it."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from hakem.messages import Message
from hakem.records.audit.replay.state import BoardIs, Moment, ReplayState, ReplayStep
from hakem.records.audit.replay.steps import moments_of
from hakem.records.record import Amendment, Entry, Unreadable, WrittenTurn


class Replayed(NamedTuple):
    """This is one item of a trail: an entry, the state before it, and the step that it made."""

    turn: int
    """Both players' turns are counted, from 1 and as the file has them."""
    entry: Entry
    before: ReplayState
    step: ReplayStep

    @property
    def moments(self) -> list[Moment]:
        return list(moments_of(self.before, self.entry, self.step))


@dataclass(slots=True)
class Trail:
    """A trail has each entry that was taken, the state before it, and the step that it made.

    The three lists are always of one length.
    """

    entries: list[Entry] = field(default_factory=list)
    states: list[ReplayState] = field(default_factory=list)
    steps: list[ReplayStep] = field(default_factory=list)

    def __iter__(self) -> Iterator[Replayed]:
        turn = self.states[0].match.turns_played + 1 if self.states else 1
        for entry, before, step in zip(self.entries, self.states, self.steps, strict=True):
            yield Replayed(turn, entry, before, step)
            turn += _turns_in(entry, before, step)

    def extend(self, later: "Trail") -> None:
        self.entries += later.entries
        self.states += later.states
        self.steps += later.steps

    def cut(self, length: int) -> None:
        del self.entries[length:], self.states[length:], self.steps[length:]

    def entries_judged(self) -> int:
        """Counts the entries that were taken before the board was lost."""
        for index, state in enumerate(self.states):
            if state.board is BoardIs.LOST:
                return index
        return len(self.states)

    def moments(self) -> list[Moment]:
        """Gives every action that was taken, in order.

        An amendment's comment goes with the last action of the entry that follows it, if there is
        one.
        """
        moments: list[Moment] = []
        comment: Message | None = None
        for entry, before, step in zip(self.entries, self.states, self.steps, strict=True):
            if type(entry) is Amendment and entry.comment:
                comment = comment + entry.comment if comment else entry.comment
            elif made := moments_of(before, entry, step):
                moments += made
                if comment and step.ending is None:
                    moments[-1] = moments[-1]._replace(comment=comment)
                    comment = None
        if comment:
            _comment_on_last_turn(moments, comment)
        return moments


def _comment_on_last_turn(moments: list[Moment], comment: Message) -> None:
    for index in reversed(range(len(moments))):
        moment = moments[index]
        if moment.play:
            both = moment.comment + comment if moment.comment else comment
            moments[index] = moment._replace(comment=both)
            return


def _turns_in(entry: Entry, before: ReplayState, step: ReplayStep) -> int:
    """Counts the file's turns that this entry stands for."""
    match entry:
        case WrittenTurn(action=None):
            return 1
        case Unreadable(text=text):
            return 1 if text else 0
        case Amendment():
            return entry.turns_skipped
    return step.state.match.turns_played - before.match.turns_played
