"""Audits one game: it replays each entry, and has each fault explained."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from hakem.messages import Message
from hakem.records.audit import blame, describing
from hakem.records.audit.explain.case import Case, Edit
from hakem.records.audit.explain.lookahead import Lookahead
from hakem.records.audit.explain.search import Explanation
from hakem.records.audit.explain.work import OutOfWorkError, Work
from hakem.records.audit.findings import THE_FILE, AuditFinding, Error, FindingKind, Slip, WentOn
from hakem.records.audit.live import DiceAndClockCheck
from hakem.records.audit.replay import faults, steps
from hakem.records.audit.replay.faults import Fault, Topic
from hakem.records.audit.replay.state import BoardIs, ReplayState, ReplayStep
from hakem.records.audit.trail import Trail
from hakem.records.record import (
    Amendment,
    Correction,
    Entry,
    Record,
    RecordedAction,
    Suspect,
    TypedEntry,
    WrittenTurn,
)
from hakem.rules.match.actions import ActionType, OpeningRoll, SetPosition

_UNJUDGED = Message("rest_not_judged")


class AuditContext(NamedTuple):
    """This holds what all the games of one run share."""

    record: Record
    pause: Callable[[], None]
    work: Work
    explains: bool
    repairs: bool
    live: DiceAndClockCheck | None


class GameAudit:
    """This takes a game's entries in order, and builds its trail and its list of errors."""

    def __init__(
        self,
        context: AuditContext,
        entries: list[Entry],
        start: int,
        state: ReplayState,
        *,
        runs_on: bool,
    ) -> None:
        """Repairs change `entries`.

        If they run on through several games, this one is at `start`.
        """
        self._context = context
        self._entries = entries
        self._start = start
        self._runs_on = runs_on
        self.state = state
        self.trail = Trail()
        self.errors: list[AuditFinding] = []
        self._suspect: Suspect | None = None
        self._earliest = start
        """The first entry after the last fault."""
        self._spoilt = range(0)
        """The entries that the last fault's slip has spoilt."""
        self._accounted_for = 0
        """Before this entry, a fault that is not certain may follow from an earlier one."""
        self._is_board_guessed = False

    @property
    def index(self) -> int:
        """The index of the next entry to take."""
        return self._start + len(self.trail.steps)

    def run(self) -> None:
        # These are local names because the loop runs for every entry of every file.
        entries = self._entries
        start = self._start
        taken = self.trail.steps
        pause = self._context.pause
        live = self._context.live
        readings = self._context.record.readings
        needs_no_check = not (live and live.is_live)
        while (index := start + len(taken)) < len(entries):
            pause()
            entry = entries[index]
            if readings and id(entry) in readings and not self.state.ended:
                entry = readings[id(entry)][self.state.match.variant.name]
                entries[index] = entry
            if needs_no_check and (step := steps.routine(self.state, entry)):
                self.add(entry, step)
                continue
            if type(entry) is TypedEntry:
                entry = steps.for_player_due(self.state, entry)
                entries[index] = entry
            if self._runs_on and self._is_over_before(entry):
                return
            if live and live.concerns(entry):
                self._take_live(live, entry)
            else:
                self._take(entry)

    def _take(self, entry: Entry) -> None:
        step = self._chosen(entry, steps.follow(self.state, entry))
        if step is None:
            self._refused(entry)
            return
        self._note_what_is_known(entry)
        self.add(entry, _in_doubt(step) if self.index in self._spoilt else step)

    def add(self, entry: Entry, step: ReplayStep) -> None:
        trail = self.trail
        trail.entries.append(entry)
        trail.states.append(self.state)
        trail.steps.append(step)
        self.state = step.state

    def _note_what_is_known(self, entry: Entry) -> None:
        match entry:
            case Suspect() if not self.state.is_damaged:
                self._suspect = self._suspect or entry
            case Correction(board=board) if board:
                self._suspect = None
                self._accounted_for = 0
            case RecordedAction(action=SetPosition()):
                self._accounted_for = 0

    def _take_live(self, live: DiceAndClockCheck, entry: Entry) -> None:
        """Takes an entry of a JSON record whose dice or time must be checked first."""
        before = self.state
        index = self.index
        check = live.check(before, entry, steps.next_action(self._entries, index))
        self._entries[index] = check.entry
        self.errors += [replace(error, step_index=index - self._start) for error in check.errors]
        if not check.goes_ahead:
            self.add(check.entry, ReplayStep(before).mentioning(check.action))
            return
        # A repair puts its entries in this one's place.
        while self.index == index or isinstance(self.trail.entries[-1], Amendment):
            self._take(self._entries[self.index])
        live.go_on(before, check.action, self.state)

    def _is_over_before(self, entry: Entry) -> bool:
        """Whether the game ends before this entry, in a record that does not mark the end.

        An opening roll in mid-game begins the next game, unless this one went on from the mistake.
        """
        state = self.state
        if state.ended or state.match.winner is not None:
            return True
        if not (isinstance(entry, RecordedAction) and isinstance(entry.action, OpeningRoll)):
            return False
        if not state.foul(entry.action):
            return False
        # After a fault, the board may just not show the end that the players saw.
        if not self.errors:
            case = self._case(entry)
            if case.fault.is_withdrawn:
                return False
            explanation = blame.explained(case, None, is_board_sure=True)
            self.errors.append(describing.of_fault(case, case.fault, explanation))
        if offer := state.match.offer:
            answer = ActionType.ACCEPT if offer.kind else ActionType.PASS
            self.state = ReplayStep(state).presuming(answer).state
        return True

    def _chosen(self, entry: Entry, ways: Sequence[ReplayStep]) -> ReplayStep | None:
        """Chooses the way to take the entry after which the game goes on longest.

        None means that there is no way, or that the game goes on longest with the entry as a fault.
        """
        if not ways:
            return None
        if len(ways) == 1 and not ways[0].is_a_guess:
            return ways[0]
        states = [way.state for way in ways]
        if ways[0].is_a_guess and (as_written := self._case(entry).fault.as_written):
            states.append(as_written)
        index = self.index
        work = self._context.work
        work.begin_a_fault()
        work.allow_more(len(states))
        lookahead = Lookahead(self._entries, index, work, runs_on=self._runs_on)
        best = 0
        furthest = -1
        with suppress(OutOfWorkError):
            for number, state in enumerate(states):
                fits = lookahead.misfit_from(state, index + 1) is not None
                if lookahead.reached > furthest:
                    best = number
                    furthest = lookahead.reached
                if fits:
                    break
        return ways[best] if best < len(ways) else None

    def _case(self, entry: Entry) -> Case:
        index = self.index
        following = steps.next_action(self._entries, index)
        return Case(
            record=self._context.record,
            entries=self._entries,
            index=index,
            fault=faults.refuse(self.state, entry, following),
            game_start=self._start,
            earlier_states=self.trail.states,
            state=self.state,
            earliest=self._earliest,
            runs_on=self._runs_on,
        )

    def _refused(self, entry: Entry) -> None:
        """Deals with a fault: it is excused, repaired, or reported and left as it is written."""
        case = self._case(entry)
        fault = case.fault
        if self._follows_from_an_earlier_fault(fault):
            self.add(entry, self._excused(fault))
            return
        is_board_sure = self.index >= self._accounted_for and not self._is_board_guessed
        work = self._context.work if self._context.explains else None
        explanation = blame.explained(case, work, is_board_sure=is_board_sure)
        if self._suspect and _could_follow_from_a_loss(fault):
            if self._suspect.line == entry.line and explanation.blame.suggestions:
                fault = faults.as_garbled(fault, self._suspect.reason)
                self._suspect = None
            elif not _outweighs(explanation, self._suspect):
                self._give_up_at(self._suspect)
                return
        finding = describing.of_fault(case, fault, explanation)
        finding = describing.as_a_garbled_turn(finding, case)
        if self._context.repairs and explanation.can_be_repaired:
            self.errors.append(replace(finding, blame=finding.blame._replace(is_repaired=True)))
            self._repair(explanation)
            return
        if fault.step.state.board is BoardIs.LOST and not self.state.ended:
            finding = replace(finding, message=finding.message + _UNJUDGED)
        self.errors.append(finding)
        self._go_on_as_written(entry, fault, explanation)

    def _follows_from_an_earlier_fault(self, fault: Fault) -> bool:
        """Whether this fault needs no error of its own, since one slip gives only one error."""
        if self.index in self._spoilt:
            return True
        if fault.topic is Topic.DAMAGE:
            return False
        if self.state.is_damaged:
            return True
        if fault.code is Error.PLAY_AFTER_GAME and self.errors:
            return self.errors[-1].code is fault.code
        if fault.is_certain:
            return False
        if fault.topic is Topic.PLAY and self.state.board is BoardIs.IN_DOUBT:
            return True
        # In a ladder, the board decides whose turn it is too.
        goes_by_the_board = fault.topic is Topic.PLAY or self.state.match.variant.has_ladders
        return self.index < self._accounted_for and (goes_by_the_board or not self.state.is_strict)

    def _excused(self, fault: Fault) -> ReplayStep:
        """Gives the step for a fault that is not reported.

        Such a fault shows that the audit has the wrong board or cube, unless only its dice were
        wrong.
        """
        step = fault.step
        if fault.topic is Topic.PLAY:
            if self.index in self._spoilt and fault.as_written:
                return step.in_state(step.state._replace(board=self.state.board))
            return fault.excused or step
        if step.ending:
            return _in_doubt(step)
        return step.in_state(step.state._replace(knows_cube=False))

    def _give_up_at(self, suspect: Suspect) -> None:
        """Reports the suspect as damage. The current entry is then taken again, unjudged."""
        message = suspect.reason + Message("rest_does_not_fit")
        if not self.state.ended:
            message += _UNJUDGED
        step_index = self.trail.entries.index(suspect)
        before = self.trail.states[step_index]
        finding = describing.about(Error.UNREADABLE_TURN, message, suspect, before, step_index)
        self.errors.append(replace(finding, blame=THE_FILE))
        self._doubt_boards_from(self._start + step_index)
        self.state = self.state.damaged()
        self._suspect = None

    def _repair(self, explanation: Explanation) -> None:
        """Applies the explanation's edit. The new entries are then replayed like any others."""
        edit = explanation.edit
        assert edit
        assert edit.comment
        comment = edit.comment
        if len(explanation.blame.suggestions) > 1:
            comment += Message("others_fit")
            self._is_board_guessed = True
        removed = self._entries[edit.start : edit.stop]
        skipped = 0
        if not edit.entries:
            skipped = len([entry for entry in removed if isinstance(entry, WrittenTurn)])
        amendment = Amendment(removed[0].line, comment, turns_skipped=skipped)
        self._entries[edit.start : edit.stop] = [amendment, *edit.entries]
        # No edit may touch these again, so every repair brings the replay further.
        self._earliest = max(self.index + 1 - len(removed), edit.start) + 1 + len(edit.entries)
        if edit.start < self.index:
            self.state = self.trail.states[edit.start - self._start]
            self.trail.cut(edit.start - self._start)

    def _go_on_as_written(self, entry: Entry, fault: Fault, explanation: Explanation) -> None:
        step = fault.step
        edit = explanation.edit
        went_on = explanation.blame.went_on
        self._earliest = self.index + 1
        self._accounted_for = max(self._accounted_for, explanation.accounts_for)
        if fault.topic is Topic.DAMAGE:
            self._suspect = None
        is_unexplained = edit is None and explanation.blame.kind is FindingKind.DOUBT
        if fault.topic is Topic.PLAY and is_unexplained and not fault.is_withdrawn:
            self._is_board_guessed = True
        if edit and went_on is WentOn.WITH_REPAIR:
            self._spoilt = range(edit.start, edit.stop)
            if _moves_checkers(edit) and fault.topic is not Topic.RESULT:
                self._doubt_boards_from(edit.start)
                step = step.in_state(step.state.doubting_the_board())
        elif fault.topic is Topic.PLAY and went_on is None and not fault.is_withdrawn:
            if not explanation.has_searched:
                step = step.in_state(step.state.doubting_the_board())
        elif fault.topic is Topic.ORDER and went_on is None and explanation.has_searched:
            # More than one cell is lost or out of place, so what follows cannot be judged.
            step = step.in_state(step.state.damaged())
        elif went_on is WentOn.AS_WRITTEN and fault.as_written:
            step = step.in_state(step.state._replace(board=fault.as_written.board))
        self.add(entry, step)

    def _doubt_boards_from(self, index: int) -> None:
        """Marks the boards after this entry as in doubt, since the real game had others."""
        trail = self.trail
        for place in range(index - self._start, len(trail.steps)):
            step = trail.steps[place]
            trail.steps[place] = step.in_state(step.state.doubting_the_board())
            if place + 1 < len(trail.states):
                trail.states[place + 1] = trail.states[place + 1].doubting_the_board()
        if index < self.index:
            self.state = self.state.doubting_the_board()


def _in_doubt(step: ReplayStep) -> ReplayStep:
    """Marks the step's result as in doubt, so that the next score line is not held to it."""
    if step.ending is None:
        return step
    return step._replace(ending=step.ending._replace(is_in_doubt=True))


def _could_follow_from_a_loss(fault: Fault) -> bool:
    """Whether a lost turn could explain the fault. A wrong winner is reported in any case."""
    return not (fault.is_certain or fault.topic is Topic.DAMAGE or fault.code is Error.WRONG_WINNER)


def _outweighs(explanation: Explanation, suspect: Suspect) -> bool:
    """Whether a slip is a likelier cause of the fault than a turn that is lost at the suspect."""
    if explanation.blame.slip is Slip.REPEATED_TURN:
        return True
    is_within_one_turn = bool(explanation.blame.suggestions)
    return suspect.is_slight and explanation.can_be_repaired and is_within_one_turn


def _moves_checkers(edit: Edit) -> bool:
    if edit.entries and all(isinstance(entry, RecordedAction) for entry in edit.entries):
        return False  # It only puts in cube actions.
    return edit.changes_the_board and edit.slip is not Slip.SWAPPED_COLUMNS
