"""Replays the rest of a game for one story, and says how well the later entries fit it.

The answer is a misfit: a cost for what the story leaves unexplained. 0 is a perfect fit, and None
means that the story does not fit at all.
"""

from collections.abc import Iterator, Sequence

from hakem.records.audit.explain import similarity
from hakem.records.audit.explain.case import FURTHEST, Edit
from hakem.records.audit.explain.work import Work
from hakem.records.audit.findings import Note
from hakem.records.audit.replay import faults
from hakem.records.audit.replay.faults import Topic
from hakem.records.audit.replay.readings import is_wrong_on_any_board
from hakem.records.audit.replay.state import ReplayState, ReplayStep
from hakem.records.audit.replay.steps import follow, next_action
from hakem.records.record import (
    Correction,
    Entry,
    RecordedAction,
    RepeatedRow,
    Unreadable,
    WrittenTurn,
)
from hakem.rules.match.actions import Draw, OpeningRoll, SetPosition
from hakem.rules.turn import Turn

# What each thing adds to a misfit.
ODD_RESULT = 1
_FAULT = 2

_MOST_FAULTS_PASSED = 2
_MOST_GUESSES = 3
_WORK_OF_A_MISFIT = 2
_WORK_OF_A_REFUSAL = 20


class Lookahead:
    """This tries stories for the fault at one entry. It can go past a few later faults."""

    def __init__(self, entries: Sequence[Entry], index: int, work: Work, *, runs_on: bool) -> None:
        self._entries = entries
        self._index = index
        self._work = work
        self._runs_on = runs_on
        self._stop = min(len(entries), index + FURTHEST)
        self.may_pass_any_fault = False
        """A story may always pass the faults that every story has. This allows one more."""
        self.trusts_last_points = False
        """Writers alter the points of a match's last game, so by default those show nothing."""
        self.reached = 0
        """The first entry that the last story did not get past."""

    def misfit_of(self, edit: Edit, before: ReplayState) -> int | None:
        """Gives the misfit of the game with this edit.

        `before` is the state at the edit's start.
        """
        states = [before]
        is_odd = False
        self.reached = 0
        for entry in edit.entries:
            self._work.spend(len(states))
            steps: list[ReplayStep] = []
            for state in states:
                steps += [step for step in follow(state, entry) if not step.is_a_guess]
            if not steps:
                return None
            states = [step.state for step in steps[:_MOST_GUESSES]]
            is_odd = self._is_odd(steps[0])
        if is_odd:
            self.reached = edit.stop
            return ODD_RESULT
        return self._first_fit(states, edit.stop, passed=0, may_pass_any=self.may_pass_any_fault)

    def misfit_from(self, state: ReplayState, index: int) -> int | None:
        """Gives the misfit of the entries from `index` on, if they are replayed from this state."""
        self.reached = 0
        return self._misfit(state, index, passed=0, may_pass_any=self.may_pass_any_fault)

    def _first_fit(
        self, states: Sequence[ReplayState], index: int, passed: int, may_pass_any: bool
    ) -> int | None:
        for state in states:
            misfit = self._misfit(state, index, passed, may_pass_any)
            if misfit is not None:
                return misfit
        return None

    def _misfit(
        self, state: ReplayState, start: int, passed: int, may_pass_any: bool
    ) -> int | None:
        """Replays from `start`. `passed` counts the later faults that the story has gone past."""
        last = None
        for index in range(start, self._stop):
            entry = self._entries[index]
            if index > self._index and self._ends_the_evidence(state, entry):
                break
            self._work.spend()
            steps = follow(state, entry)
            if len(steps) != 1:
                self._work.spend(_WORK_OF_A_MISFIT)
                self.reached = max(self.reached, index)
                if steps:
                    states = [step.state for step in steps]
                    return self._first_fit(states, index + 1, passed, may_pass_any)
                return self._past_a_fault(state, index, passed, may_pass_any)
            last = steps[0]
            state = last.state
        return self._fits(passed, is_odd=last is not None and self._is_odd(last))

    def _is_odd(self, step: ReplayStep) -> bool:
        return step.is_odd or (self.trusts_last_points and step.has_note(Note.LAST_GAME_POINTS))

    def _fits(self, passed: int, *, is_odd: bool = False) -> int:
        self.reached = self._stop
        return passed * _FAULT + (ODD_RESULT if is_odd else 0)

    def _ends_the_evidence(self, state: ReplayState, entry: Entry) -> bool:
        """Whether later entries show nothing more, as after a new game, a set-up or hidden dice."""
        if state.ended and self._runs_on:
            return True
        if isinstance(entry, RecordedAction):
            return isinstance(entry.action, SetPosition | OpeningRoll | Draw)
        return isinstance(entry, Correction) and entry.board is not None

    def _past_a_fault(
        self, state: ReplayState, index: int, passed: int, may_pass_any: bool
    ) -> int | None:
        """Gives the misfit of a story that meets another fault here, if it may go on past that."""
        entry = self._entries[index]
        if index <= self._index:
            return None
        if not _is_faulty_in_every_story(state, entry):
            if not may_pass_any:
                return None
            may_pass_any = False
        elif passed >= _MOST_FAULTS_PASSED:
            return self._fits(passed + 1)
        self._work.spend(_WORK_OF_A_REFUSAL)
        fault = faults.refuse(state, entry, next_action(self._entries, index))
        states = list(self._guesses(state, entry))
        if fault.topic is Topic.DAMAGE and not states:
            return self._fits(passed + 1)
        if fault.topic is Topic.ORDER and not fault.is_withdrawn:
            # A turn may be lost here. But right after the fault, that is part of the fault.
            return self._fits(passed + 1) if index > self._index + 1 and not state.ended else None
        if fault.topic in (Topic.CUBE, Topic.RESULT) or fault.is_withdrawn:
            states = [fault.step.state]
        elif fault.as_written:
            states.append(fault.as_written)
        return self._first_fit(states, index + 1, passed + 1, may_pass_any)

    def _guesses(self, state: ReplayState, entry: Entry) -> Iterator[ReplayState]:
        """Yields the states that a later faulty turn may really have left."""
        match = state.match
        if state.ended or match.offer or match.turn is None:
            return
        turn = entry if isinstance(entry, WrittenTurn) else None
        if isinstance(entry, Unreadable) and entry.player in (None, match.turn):
            turn = similarity.what_is_left_of(entry, match.turn)
        if turn is None or turn.player != match.turn:
            return
        roll = turn.roll or match.roll
        if roll is None:
            return
        to_play = Turn(match.variant, match.position, roll)
        plays = similarity.ranked(to_play, turn.stated, turn.text, self._work)
        if turn.stated or isinstance(entry, Unreadable):
            closest = plays[:_MOST_GUESSES]
            plays = [(distance, play) for distance, play in closest if distance.is_near]
        for _, play in plays:
            yield state.after_play(turn.player, play)


def _is_faulty_in_every_story(state: ReplayState, entry: Entry) -> bool:
    if isinstance(entry, RecordedAction):
        return state.foul(entry.action) in faults.ALL_THROUGH_A_GAME
    if not isinstance(entry, WrittenTurn):
        return isinstance(entry, Unreadable | RepeatedRow)
    roll = entry.roll or state.match.roll
    if state.ended or state.match.offer or entry.player != state.match.turn or roll is None:
        return False
    return entry.is_hidden or is_wrong_on_any_board(entry.stated or (), roll.dice)
