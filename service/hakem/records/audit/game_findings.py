"""Gathers a game's findings from its replay, once no repair can take a step back."""

from collections.abc import Iterator
from dataclasses import replace

from hakem.records.audit import describing
from hakem.records.audit.findings import AuditFinding, FindingKind, Note
from hakem.records.audit.replay import concessions, corrections, points
from hakem.records.audit.trail import Trail
from hakem.records.record import GameEnd, RecordedAction, Remark
from hakem.rules.finish import EndedBy
from hakem.rules.match.actions import ActionType, Resign
from hakem.rules.match.permission import CUBE_RAISES
from hakem.rules.match.state import MatchState


def gathered(trail: Trail, errors: list[AuditFinding]) -> list[AuditFinding]:
    """Gives the game's findings in order, with their turn numbers.

    The trail ends with `GameEnd`.
    """
    findings = [*_set_start(trail), *_with_both_cubes(trail, errors), *_notes(trail)]
    findings += _conceded(trail)
    if not findings:
        return findings
    findings.sort(key=lambda finding: finding.step_index or 0)
    turns = [replayed.turn for replayed in trail]
    return [_numbered(finding, trail, turns) for finding in findings]


def _numbered(finding: AuditFinding, trail: Trail, turns: list[int]) -> AuditFinding:
    assert finding.step_index is not None
    is_a_result = isinstance(trail.entries[finding.step_index], GameEnd)
    if is_a_result and finding.action_index is None and finding.code is not Note.POSITION_SET:
        return finding
    return replace(finding, turn=turns[finding.step_index])


def _set_start(trail: Trail) -> Iterator[AuditFinding]:
    """Yields a note if the game does not begin from the usual start, as a JSON record's may not."""
    state = trail.states[0]
    match = state.match
    blank = MatchState(match.variant, match.length, match.variant.start)
    if change := corrections.what_was_set(blank, match._replace(roll=None)):
        finding = describing.about(Note.POSITION_SET, change, Remark(None, change), state, 0)
        yield describing.with_board(finding, state, match.mover)


def _notes(trail: Trail) -> Iterator[AuditFinding]:
    for index, step in enumerate(trail.steps):
        for note in step.notes:
            yield describing.of_note(note, trail.entries[index], trail.states[index], step, index)


def _with_both_cubes(trail: Trail, errors: list[AuditFinding]) -> list[AuditFinding]:
    """Adds both values of the game to the first illegal double that was not withdrawn."""
    errors = list(errors)
    for number, error in enumerate(errors):
        assert error.step_index is not None
        is_a_double = error.broken and error.broken.action.type in CUBE_RAISES
        is_a_typo = error.blame.kind is FindingKind.TYPO
        if is_a_double and not is_a_typo and trail.steps[error.step_index].state.lawful_cube:
            errors[number] = describing.with_both_cubes(error, trail.states[-1], trail.steps[-1])
            break
    return errors


def _conceded(trail: Trail) -> Iterator[AuditFinding]:
    """Yields a note if a resignation gave up more or less than the board bears out.

    A JSON record has the note at the offer, and any other record has it at the result.
    """
    ending = trail.steps[-1].ending
    if not (ending and ending.ended_by is EndedBy.RESIGNATION and ending.winner is not None):
        return
    index = _last_offer(trail)
    if index is None:
        return
    entry = trail.entries[index]
    before = trail.states[index]
    step = trail.steps[index]
    if isinstance(entry, GameEnd):
        # The points of a match's last game say little of what was conceded.
        if points.ends_the_match(before.match, entry, ending.winner, ending.points):
            return
        if entry.result and entry.result.settled:
            return
    resign = next(moment.action for moment in step.moments if isinstance(moment.action, Resign))
    state = step.state if isinstance(entry, GameEnd) else before
    note = concessions.remark_on(state, resign.player, resign.kind)
    if note:
        yield describing.of_note(note, entry, before, step, index)


def _last_offer(trail: Trail) -> int | None:
    for index in reversed(range(len(trail.steps))):
        entry = trail.entries[index]
        if isinstance(entry, RecordedAction | GameEnd):
            moments = trail.steps[index].moments
            if any(moment.action.type is ActionType.RESIGN for moment in moments):
                return index
    return None
