"""Searches the stories for one fault, and turns those that fit best into an explanation."""

import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import NamedTuple

from hakem.records.audit.explain import cell_slips, lost_turns, turn_slips
from hakem.records.audit.explain.case import Case, Edit
from hakem.records.audit.explain.lookahead import ODD_RESULT, Lookahead
from hakem.records.audit.explain.lost_turns import Gap
from hakem.records.audit.explain.work import OutOfWorkError, Work
from hakem.records.audit.findings import Blame, FindingKind, Slip, SuggestedTurn, WentOn
from hakem.records.audit.replay.faults import Topic
from hakem.records.record import WrittenTurn

MOST_SUGGESTIONS = 20


class Explanation(NamedTuple):
    """An explanation is what the search has found for one fault."""

    blame: Blame
    edit: Edit | None = None
    """The likeliest of the edits that fit."""
    is_alone: bool = True
    """No edit at another place fits as well."""
    accounts_for: int = 0
    """Before this entry, a later fault may only follow from this one, and gives no new error."""
    has_searched: bool = False

    @property
    def can_be_repaired(self) -> bool:
        is_a_typo = (
            self.blame.went_on is WentOn.WITH_REPAIR and self.blame.kind is not FindingKind.DOUBT
        )
        return bool(is_a_typo and self.is_alone and self.edit and self.edit.comment)


def explain(case: Case, work: Work) -> Explanation:
    work.begin_a_fault()
    search = _Search(case, work)
    with suppress(OutOfWorkError):
        search.run()
    return search.explanation()


class _Search:
    """This tries each story in turn, and keeps those with the least misfit."""

    def __init__(self, case: Case, work: Work) -> None:
        self._case = case
        self._work = work
        self._lookahead = Lookahead(case.entries, case.index, work, runs_on=case.runs_on)
        # Between two values of the cube, the one that gives the written points is far likelier.
        self._lookahead.trusts_last_points = any(cell_slips.wrong_cube_values(case))
        self._least_misfit: int | None = None
        self._fits_as_written = False
        self._edits: list[Edit] = []
        """The edits that fit as well as any story does, the likeliest first."""
        self._reached = 0
        self._is_finished = False

    def run(self) -> None:
        case = self._case
        # One more fault later in the game is the last resort.
        for may_pass_any_fault in (False, True):
            self._lookahead.may_pass_any_fault = may_pass_any_fault
            self._try_as_written()
            other_plays = list(turn_slips.other_plays(case, self._work))
            self._try_each(self._slips(other_plays))
            if self._least_misfit is None:
                self._try_each(edit for edit in other_plays if edit.comment and not edit.slip)
            if not self._edits and not case.record.is_explicit:
                self._try_lost_turns()
            if not self._fits_as_written and self._are_plays_alone():
                self._try_each(edit for edit in other_plays if not edit.comment)
            if self._least_misfit is not None:
                break
        self._is_finished = True

    def _slips(self, other_plays: list[Edit]) -> Iterator[Edit]:
        """Yields edits, the likeliest first. An edit with fewer choices proves more by its fit."""
        case = self._case
        is_text = not case.record.is_explicit
        is_hidden = isinstance(case.entry, WrittenTurn) and case.entry.is_hidden
        if is_hidden and case.fault.topic is Topic.PLAY:
            # A play was made there, whatever else is wrong. But the cell may be there twice.
            yield from cell_slips.repeated_turns(case)
            yield from other_plays
            return
        if is_text:
            yield from cell_slips.repeated_turns(case)
            yield from self._filled(lost_turns.under_a_copied_play(case))
            yield from cell_slips.swapped_dice(case)
            yield from cell_slips.wrong_cube_values(case)
        yield from turn_slips.wrong_dice(case, self._work)
        yield from (edit for edit in other_plays if edit.slip)
        if is_text:
            yield from cell_slips.blank_cube_cells(case)
            yield from lost_turns.lost_takes(case)
            yield from cell_slips.swapped_turns(case)
            yield from cell_slips.swapped_columns(case)
            yield from cell_slips.missing_doubles(case)
            yield from turn_slips.earlier_plays(case, self._work)

    def _try_as_written(self) -> None:
        if state := self._case.fault.as_written:
            self._least_misfit = self._lookahead.misfit_from(state, self._case.index + 1)
            self._fits_as_written = self._least_misfit is not None

    def _try_each(self, edits: Iterable[Edit]) -> None:
        for edit in edits:
            if edit.suggestion and len(self._edits) >= MOST_SUGGESTIONS:
                continue
            misfit = self._lookahead.misfit_of(edit, self._case.state_before(edit.start))
            # With its own roll, a play may hit on another point than it does as it is written.
            may_move_checkers = edit.changes_the_board or (
                edit.slip is Slip.SWAPPED_DICE and misfit is not None
            )
            if may_move_checkers and not self._lookahead.may_pass_any_fault:
                self._reached = max(self._reached, self._lookahead.reached)
            if misfit is None:
                continue
            if self._least_misfit is None or misfit < self._least_misfit:
                self._least_misfit = misfit
                self._fits_as_written = False
                self._edits = []
            if misfit <= self._least_misfit + self._leniency():
                self._edits.append(edit)

    def _leniency(self) -> int:
        """Gives how much worse than the best story an edit may fit, and still be kept.

        A last game's points may speak for a typo, but they are too weak to accuse a player.
        """
        return ODD_RESULT if self._fits_as_written and self._lookahead.trusts_last_points else 0

    def _try_lost_turns(self) -> None:
        """Tries lost turns.

        That is slow and can explain too much, so it comes after other slips.
        """
        for edit in self._filled(lost_turns.gaps(self._case)):
            self._try_each([edit])
            if self._edits:
                return

    def _filled(self, gaps: Iterable[Gap]) -> Iterator[Edit]:
        for gap in gaps:
            # With one more fault as well, a loss that nothing marks would explain nearly anything.
            if self._lookahead.may_pass_any_fault and not gap.is_marked:
                continue
            if edit := lost_turns.filled(self._case, gap, self._lookahead, self._work):
                yield edit

    def _are_plays_alone(self) -> bool:
        """Whether every edit that fits so far changes just the refused turn."""
        return all(edit.suggestion and edit.start == self._case.index for edit in self._edits)

    def explanation(self) -> Explanation:
        best = self._edits[0] if self._edits else None
        blame = Blame(
            kind=self._kind(best),
            slip=best.slip if best else None,
            went_on=self._went_on(),
            suggestions=self._suggestions(best),
        )
        is_alone = True
        if best and best.stop <= self._case.index:
            is_alone = all(edit.start == best.start for edit in self._edits)
        return Explanation(blame, best, is_alone, self._accounts_for(), has_searched=True)

    def _went_on(self) -> WentOn | None:
        if not self._fits_as_written:
            return WentOn.WITH_REPAIR if self._edits else None
        if any(edit.changes_the_board for edit in self._edits) or not self._is_finished:
            return WentOn.EITHER
        return WentOn.AS_WRITTEN

    def _kind(self, best: Edit | None) -> FindingKind:
        if best:
            if self._is_a_slip(best) and not self._fits_as_written:
                return FindingKind.TYPO
            return FindingKind.DOUBT
        needs_another_fault = self._lookahead.may_pass_any_fault
        if needs_another_fault and not self._case.record.is_explicit:
            return FindingKind.DOUBT
        if self._fits_as_written and self._is_finished:
            return FindingKind.FOUL
        return FindingKind.DOUBT

    def _is_a_slip(self, edit: Edit) -> bool:
        """A play that no one slip turns into the text is none, unless the text is garbled."""
        entry = self._case.entry
        has_moves = isinstance(entry, WrittenTurn) and bool(entry.stated)
        return bool(edit.slip or (edit.comment and not has_moves))

    def _suggestions(self, best: Edit | None) -> tuple[SuggestedTurn, ...]:
        """Gives the turns that fit, the closest first. Only a slip within one turn has any."""
        if not (best and best.suggestion):
            return ()
        same_turn = [edit for edit in self._edits if edit.suggestion and edit.start == best.start]
        same_turn.sort(key=lambda edit: edit.distance)
        return tuple(edit.suggestion for edit in same_turn if edit.suggestion)

    def _accounts_for(self) -> int:
        if not self._is_finished:
            return sys.maxsize
        is_settled = self._went_on() is WentOn.AS_WRITTEN and not self._lookahead.may_pass_any_fault
        return 0 if is_settled else self._reached
