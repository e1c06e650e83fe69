"""Makes findings: each gets its place, its player, and that player's board and dice."""

from dataclasses import replace

from hakem.messages import Message
from hakem.records.audit.explain.case import Case, Edit
from hakem.records.audit.explain.search import Explanation
from hakem.records.audit.explain.similarity import what_is_left_of
from hakem.records.audit.findings import (
    AuditFinding,
    Error,
    FindingKind,
    Note,
    Slip,
)
from hakem.records.audit.replay.faults import Fault, Topic
from hakem.records.audit.replay.state import BoardIs, ReplayState, ReplayStep, StepNote
from hakem.records.record import (
    Entry,
    GameEnd,
    RecordedAction,
    Unreadable,
    WrittenTurn,
    player_of,
)
from hakem.rules.board.position import Position
from hakem.rules.match.actions import RollDice
from hakem.rules.match.state import MONEY_PLAY


def about(
    code: Error | Note, message: Message, entry: Entry, state: ReplayState, step_index: int
) -> AuditFinding:
    """Makes a finding about what this entry's player did from this state."""
    finding = AuditFinding(code, message, state.match.game, entry.line, step_index=step_index)
    player = player_of(entry)
    finding = with_board(finding, state, player)
    match entry:
        case WrittenTurn(action=action):
            note = action.said.note if action else None
            finding = replace(finding, roll=entry.roll or finding.roll, play_text=entry.text)
            return replace(finding, action_index=entry.action_index, note=note)
        case RecordedAction(action=action):
            roll = action.roll if isinstance(action, RollDice) else finding.roll
            return replace(
                finding, roll=roll, action_index=entry.action_index, note=action.said.note
            )
    return finding


def of_note(
    note: StepNote, entry: Entry, before: ReplayState, step: ReplayStep, step_index: int
) -> AuditFinding:
    finding = about(note.code, note.message, entry, before, step_index)
    return finding if note.player is None else with_board(finding, step.state, note.player)


def of_fault(case: Case, fault: Fault, explanation: Explanation) -> AuditFinding:
    """Makes the finding for a fault. It is put at the slip's own place, if the file shows that."""
    blame = explanation.blame
    edit = explanation.edit
    finding = replace(_at_the_fault(case, fault), blame=blame, broken=fault.broken)
    if edit is None or fault.topic is Topic.RESULT:
        return finding
    if edit.slip is Slip.MISSING_TURN:
        # If the wrong player may simply have begun the game, the file shows no lost cell.
        is_unmarked = case.state_before(edit.start).match.before_opening_play
        if len(edit.entries) > 1 or (is_unmarked and blame.kind is FindingKind.DOUBT):
            return finding
        return _at_the_lost_cell(case, finding, edit)
    is_elsewhere = edit.stop <= case.index and edit.slip is not Slip.MISSING_DOUBLE
    if is_elsewhere and blame.kind is FindingKind.TYPO and explanation.is_alone:
        return _at_an_earlier_entry(case, finding, edit.start)
    return finding


def _at_the_fault(case: Case, fault: Fault) -> AuditFinding:
    entry = case.entry
    step_index = case.index - case.game_start
    finding = about(fault.code, fault.message, entry, case.state, step_index)
    match entry:
        case GameEnd():
            return with_board(finding, fault.step.state, _result_player(fault))
        case WrittenTurn(action=action):
            is_ruled = bool(
                action and action.stands and fault.as_written and not fault.is_withdrawn
            )
            is_ruled = is_ruled and fault.code is Error.ILLEGAL_PLAY
            return replace(finding, play_text=entry.text or fault.play_text, ruled=is_ruled)
        case RecordedAction(action=RollDice(player)) if case.index + 1 < len(case.entries):
            played = case.entries[case.index + 1]
            if isinstance(played, WrittenTurn) and played.player == player:
                return replace(finding, play_text=played.text)
    return finding


def _result_player(fault: Fault) -> int | None:
    if fault.broken:
        return fault.broken.action.player
    ending = fault.step.ending
    assert ending
    if ending.winner is None and ending.as_written:
        return ending.as_written.winner
    return ending.winner


def as_a_garbled_turn(finding: AuditFinding, case: Case) -> AuditFinding:
    """Adds the roll and the play that damaged text still shows, if suggestions prove it a turn."""
    entry = case.entry
    if not (isinstance(entry, Unreadable) and finding.blame.suggestions):
        return finding
    player = case.state.match.mover if entry.player is None else entry.player
    turn = what_is_left_of(entry, player)
    assert turn
    return replace(with_board(finding, case.state, player), roll=turn.roll, play_text=turn.text)


def _at_an_earlier_entry(case: Case, finding: AuditFinding, index: int) -> AuditFinding:
    """Moves the finding back to the slip. That entry breaks no rule, so it has no violation."""
    entry = case.entries[index]
    state = case.state_before(index)
    message = _shows_later(finding)
    moved = about(finding.code, message, entry, state, index - case.game_start)
    return replace(moved, blame=finding.blame)


def _at_the_lost_cell(case: Case, finding: AuditFinding, edit: Edit) -> AuditFinding:
    """Moves the finding to the place where a cell is missing."""
    player = player_of(edit.entries[0])
    line = case.entries[edit.start].line
    before = next(case.cells_before(edit.start), None)
    # A right cell is lost from the row that the left one before it has begun.
    if case.record.has_columns and player == 1 and before is not None:
        line = case.entries[before].line
    message = Message("cell_lost", player=player)
    is_here = edit.start == case.index
    moved = AuditFinding(
        code=finding.code,
        message=finding.message + message if is_here else message + _shows_later(finding),
        game=finding.game,
        line=line,
        blame=finding.blame,
        broken=finding.broken if is_here else None,
        step_index=edit.start - case.game_start,
    )
    return with_board(moved, case.state_before(edit.start), player)


def _shows_later(finding: AuditFinding) -> Message:
    if finding.line is None:
        return Message("shows_later") + finding.message
    return Message("shows_on_line", line=finding.line) + finding.message


def with_board(finding: AuditFinding, state: ReplayState, player: int | None) -> AuditFinding:
    """Adds the player, and the board, the cube and the roll as that player sees them."""
    match = state.match
    ended = state.ended
    if player is None or state.board is BoardIs.LOST:
        return replace(finding, player=player)
    board = Position(*(ended.board if ended else match.board))
    return replace(
        finding,
        player=player,
        position=board.flipped if player else board,
        cube=match.cube.seen_by(player) if match.rules.use_cube else None,
        roll=match.roll if player == match.turn and not ended else None,
    )


def with_both_cubes(finding: AuditFinding, as_turned: ReplayState, end: ReplayStep) -> AuditFinding:
    """Adds what the game is worth with a double that was not allowed, and without it."""
    ending = end.ending
    if ending is None or ending.winner is None:
        return finding
    match = as_turned.match
    lawful = as_turned.lawful_cube
    if lawful is None or lawful.value >= match.cube.value:
        return finding
    times_the_cube = max(ending.points // end.state.match.cube.value, 1)
    with_it = times_the_cube * match.cube.value
    without = times_the_cube * lawful.value
    message = finding.message + Message("with_both_cubes", with_it=with_it, without=without)
    needed = match.length - match.score[ending.winner]
    if match.length != MONEY_PLAY and without < needed <= with_it:
        message += Message("match_hangs_on_it", player=ending.winner)
    return replace(finding, message=message)
