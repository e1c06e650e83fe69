"""Decides who is to blame for a fault, from the search's result or without a search."""

from hakem.records.audit.explain.case import Case
from hakem.records.audit.explain.search import Explanation, explain
from hakem.records.audit.explain.work import Work
from hakem.records.audit.findings import (
    EITHER_ONE,
    THE_FILE,
    THE_PLAYER,
    THE_SHEET,
    Blame,
    Error,
    FindingKind,
    Slip,
    WentOn,
)
from hakem.records.audit.replay.faults import Fault, Topic
from hakem.records.audit.replay.state import BoardIs
from hakem.records.record import WrittenTurn

_ON_THE_SHEET = (Error.WRONG_POINTS, Error.WRONG_WINNER)
_MAY_BE_MISWRITTEN = (
    Error.ILLEGAL_PLAY,
    Error.MISSING_PLAY,
    Error.OUT_OF_TURN,
    Error.PLAY_AFTER_GAME,
)


def explained(case: Case, work: Work | None, *, is_board_sure: bool) -> Explanation:
    """Explains the case's fault. If `work` is None, no search is made."""
    if work is None or not _can_be_searched(case):
        return Explanation(_without_a_search(case))
    explanation = explain(case, work)
    blame = explanation.blame
    fault = case.fault
    if fault.code in _ON_THE_SHEET:
        went_on = blame.went_on if explanation.can_be_repaired else None
        blame = blame._replace(kind=FindingKind.SCORE, went_on=went_on)
    elif fault.topic is Topic.DAMAGE and blame.kind is not FindingKind.TYPO:
        blame = blame._replace(kind=FindingKind.DAMAGE)
    elif _is_ruled(case) and blame.went_on in (WentOn.AS_WRITTEN, WentOn.EITHER):
        # A director has seen the board, which settles what the later turns leave open.
        suggestions = blame.suggestions if blame.went_on is WentOn.AS_WRITTEN else ()
        return Explanation(Blame(FindingKind.FOUL, None, WentOn.AS_WRITTEN, suggestions))
    elif not is_board_sure and _may_fit_another_board(fault, blame):
        blame = blame._replace(kind=FindingKind.DOUBT, went_on=WentOn.EITHER)
    return explanation._replace(blame=blame)


def _may_fit_another_board(fault: Fault, blame: Blame) -> bool:
    """Whether the blame could be different if an earlier fault has left the wrong board."""
    if not blame.went_on or fault.topic is Topic.CUBE:
        return False
    needs_unseen_moves = fault.topic is Topic.PLAY and blame.slip is Slip.MISSING_TURN
    return bool(fault.as_written) or needs_unseen_moves


def _can_be_searched(case: Case) -> bool:
    state = case.state
    fault = case.fault
    if state.is_damaged or state.board is BoardIs.LOST:
        return False
    if state.board is BoardIs.IN_DOUBT and fault.topic is not Topic.CUBE:
        return False
    # A JSON record states every action, so only its plays can be slips.
    return not state.is_strict or (fault.topic is Topic.PLAY and not fault.is_withdrawn)


def _without_a_search(case: Case) -> Blame:
    fault = case.fault
    if fault.code in _ON_THE_SHEET:
        return THE_SHEET
    if fault.topic is Topic.DAMAGE:
        return THE_FILE
    if case.state.is_strict and fault.code not in _MAY_BE_MISWRITTEN:
        return THE_PLAYER
    return EITHER_ONE


def _is_ruled(case: Case) -> bool:
    """Whether a director let the refused play stand."""
    entry = case.entry
    return isinstance(entry, WrittenTurn) and entry.action is not None and entry.action.stands
