"""Gathers a game's findings from its replay, once no repair can take a step back."""

from collections.abc import Iterator
from dataclasses import replace

from hakem.records.audit import describing
from hakem.records.audit.findings import AuditFinding, FindingKind, Note
from hakem.records.audit.replay import concessions, corrections, points
from hakem.records.audit.trail import Trail
from hakem.records.record import GameEnd, Recorded, Remark
from hakem.rules.finish import EndedBy
from hakem.rules.match.actions import ActionType, Resign
from hakem.rules.match.permission import RAISES
from hakem.rules.match.state import MatchState


def gathered(trail: Trail, errors: list[AuditFinding]) -> list[AuditFinding]:
    """In the order of the record, and with their turns' numbers. The trail ends with `GameEnd`."""
    found = [*_set_start(trail), *_with_both_cubes(trail, errors), *_notes(trail)]
    found += _conceded(trail)
    if not found:
        return found
    found.sort(key=lambda finding: finding.step_index or 0)
    turns = [each.turn for each in trail]
    return [_numbered(finding, trail, turns) for finding in found]


def _numbered(finding: AuditFinding, trail: Trail, turns: list[int]) -> AuditFinding:
    assert finding.step_index is not None
    is_a_result = isinstance(trail.entries[finding.step_index], GameEnd)
    if is_a_result and finding.action_index is None and finding.code is not Note.POSITION_SET:
        return finding
    return replace(finding, turn=turns[finding.step_index])


def _set_start(trail: Trail) -> Iterator[AuditFinding]:
    """A JSON record may begin in the middle of a game."""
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
    """For the first double that was not allowed and was not withdrawn."""
    errors = list(errors)
    for number, error in enumerate(errors):
        assert error.step_index is not None
        is_a_double = error.broken and error.broken.action.type in RAISES
        is_a_typo = error.blame.kind is FindingKind.TYPO
        if is_a_double and not is_a_typo and trail.steps[error.step_index].state.lawful_cube:
            errors[number] = describing.with_both_cubes(error, trail.states[-1], trail.steps[-1])
            break
    return errors


def _conceded(trail: Trail) -> Iterator[AuditFinding]:
    """A JSON record has the note at the offer, and any other at the result."""
    ending = trail.steps[-1].ending
    if not (ending and ending.ended_by is EndedBy.RESIGNATION and ending.winner is not None):
        return
    index = _last_offer(trail)
    if index is None:
        return
    entry, before, step = trail.entries[index], trail.states[index], trail.steps[index]
    if isinstance(entry, GameEnd):
        # The points of a match's last game say little of what was conceded.
        if points.ends_the_match(before.match, entry, ending.winner, ending.points):
            return
        if entry.result and entry.result.settled:
            return
    resign = next(each.action for each in step.moments if isinstance(each.action, Resign))
    state = step.state if isinstance(entry, GameEnd) else before
    note = concessions.remark_on(state, resign.player, resign.kind)
    if note:
        yield describing.of_note(note, entry, before, step, index)


def _last_offer(trail: Trail) -> int | None:
    for index in reversed(range(len(trail.steps))):
        entry = trail.entries[index]
        if isinstance(entry, Recorded | GameEnd):
            moments = trail.steps[index].moments
            if any(each.action.type is ActionType.RESIGN for each in moments):
                return index
    return None
