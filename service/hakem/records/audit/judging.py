"""Judges one play of a record, and goes on from the board as it was played."""

from itertools import takewhile

from hakem.errors import InvalidPositionError, UnreadablePlayError
from hakem.explain.plays import explain
from hakem.fast import path as fast
from hakem.messages import Message
from hakem.notation import play_text
from hakem.records.audit import plays, repairs
from hakem.records.audit.findings import Error, Note
from hakem.records.audit.mending import NO_MENDING, Mending, WentOn
from hakem.records.audit.miswritten import CUT_SHORT, ECHO, as_meant, is_an_echo, looks_cut
from hakem.records.audit.plays import violation_of
from hakem.records.audit.script import Script, Written
from hakem.records.audit.table import UNJUDGED, Board, Table
from hakem.records.record import Recorded
from hakem.rules.board.moves import Play
from hakem.rules.board.setup import Setup
from hakem.rules.match.actions import MakePlay, SetPosition
from hakem.rules.match.machine import turn_of
from hakem.rules.turn.standing import IllegalPlay
from hakem.rules.violation import PlayRule, Violation

_ON_ANY_BOARD = (PlayRule.WRONG_DIRECTION, PlayRule.WRONG_DISTANCE, PlayRule.TOO_MANY_MOVES)


def judge_play(table: Table, script: Script, recorded: Recorded, *, explicit: bool) -> None:
    action = recorded.action
    assert isinstance(action, MakePlay)
    turn = turn_of(table.match)
    try:
        play_text.require_roll(recorded.text or "", turn.roll)
    except UnreadablePlayError as error:
        table.report_damage(error.reason, recorded)
        table.play_unjudged(action)
        return
    if not explicit and is_an_echo(table, script, action):
        table.report(Note.WRITERS_HABIT, ECHO, recorded)
        table.take_back_roll()
        return
    if play := fast.plainly_legal(turn, action.stated):
        table.play(action, play)
        return
    legal = fast.legal_plays(turn)
    try:
        verdict = plays.as_played(legal, action.stated, script.later_turns, any_route=not explicit)
    except InvalidPositionError as error:
        table.report_damage(Message("impossible_board", reason=error.reason), recorded)
        table.play_unjudged(action)
        return
    if script.may_be_cut_here and looks_cut(action, verdict):
        table.report(Note.STRAY_TEXT, CUT_SHORT, recorded)
        return
    if not (explicit or isinstance(verdict, Violation)):
        if isinstance(verdict, IllegalPlay) and not action.stated and script.has_ended:
            return  # The game ended before this roll was played.
        verdict = as_meant(table, script, recorded, legal, verdict)
    if isinstance(verdict, Play):
        table.play(action, verdict)
    else:
        _illegal(table, script, recorded, verdict)


def _illegal(
    table: Table, script: Script, recorded: Recorded, verdict: IllegalPlay | Violation
) -> None:
    action, match = recorded.action, table.match
    assert isinstance(action, MakePlay)
    stood = verdict if isinstance(verdict, IllegalPlay) else None
    violation = violation_of(verdict)
    is_certain = violation.code in _ON_ANY_BOARD and not isinstance(action.stated, Setup)
    if not is_certain and (
        table.board is Board.IN_DOUBT or _shows_a_typo(table, script, violation)
    ):
        table.play_unjudged(action)
        return
    following = script.next_action()
    is_replayed = isinstance(following, MakePlay) and following.player == action.player
    text = recorded.text
    if text is None and stood and stood.steps:
        text = play_text.write_each(stood.steps)
    is_ruled, mending = action.stands and bool(stood), NO_MENDING
    if not is_replayed:
        fault = Written(script.entry, action.player, match.roll, action.stated, text or "")
        mending = repairs.mending_of(table, script, fault, stood and stood.after)
    if is_ruled and mending.went_on is WentOn.EITHER:
        mending = Mending(went_on=WentOn.AS_WRITTEN)
    suspect = table.suspect
    if suspect and not is_certain:
        if suspect.line == recorded.line and mending.suggestions:
            garbled: dict[str, object] = {"player": action.player, "play_text": text}
            repairs.report_garbled(table, suspect.reason, suspect, mending, text, garbled)
            if not mending.is_applied:
                table.play_unjudged(action)
            return
        # A typo that makes all the rest fit is likelier than a turn that the stray text hid.
        # But a hidden first turn leaves no gap in the order of turns to show it.
        is_stray_text = suspect.reason.code == "cannot_be_read" and not script.opens_at(suspect)
        is_certain = is_stray_text and mending.went_on is WentOn.WITH_REPAIR
        mending = mending if is_certain else NO_MENDING
    message = explain(violation, turn_of(match))
    if not (stood or is_replayed or mending.is_applied):
        message += UNJUDGED
    refusal = violation, match, MakePlay(action.player, action.stated)
    facts = {"refusal": refusal, "play_text": text, "ruled": is_ruled, "mending": mending}
    table.report(Error.ILLEGAL_PLAY, message, recorded, certain=is_certain, **facts)
    if is_replayed:
        table.mention(action)
    elif mending.is_applied:
        repairs.apply(table, mending, text, action.said)
    elif stood:
        table.play(action, stood)
    else:
        table.play_unjudged(action)


def _shows_a_typo(table: Table, script: Script, violation: Violation) -> bool:
    """Whether this may only show that an earlier play was not made as it is written."""
    if table.doubts_the_board_at(script.entry):
        return True
    if violation.code is not PlayRule.BAR_FIRST:
        return False
    # A checker that was sent to the bar in error is in the way turn after turn.
    since_set = takewhile(
        lambda each: not isinstance(each.action, SetPosition), table.moments[:-9:-1]
    )
    own = [each.play for each in since_set if each.play][1:2]
    return any(isinstance(e, IllegalPlay) and e.violation.code is violation.code for e in own)
