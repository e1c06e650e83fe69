"""Judges one play of a record, and goes on from the board as it was played."""

from itertools import islice, takewhile

from hakem.errors import InvalidPositionError, UnreadablePlayError
from hakem.explain.plays import explain
from hakem.fast import path as fast
from hakem.messages import Message
from hakem.notation import play_text
from hakem.records.audit import plays
from hakem.records.audit.findings import Error, Note
from hakem.records.audit.miswritten import CUT_SHORT, ECHO, as_meant, is_an_echo, looks_cut
from hakem.records.audit.plays import violation_of
from hakem.records.audit.report import Moment
from hakem.records.audit.script import Script
from hakem.records.audit.table import UNJUDGED, Board, Table
from hakem.records.record import Recorded
from hakem.rules.board.moves import Move, Play
from hakem.rules.board.setup import Setup
from hakem.rules.match.actions import MakePlay, SetPosition
from hakem.rules.match.machine import turn_of
from hakem.rules.turn.standing import IllegalPlay
from hakem.rules.violation import PlayRule, Violation

_LONGEST_RECALL, _MOST_TRIED = 200, 300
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
        table.board is Board.IN_DOUBT or _shows_a_typo(table, script, action, violation)
    ):
        table.play_unjudged(action)
        return
    following = script.next_action()
    is_replayed = isinstance(following, MakePlay) and following.player == action.player
    message = explain(violation, turn_of(match))
    if not (stood or is_replayed):
        message += UNJUDGED
    text = recorded.text
    if text is None and stood and stood.steps:
        text = play_text.write_each(stood.steps)
    refusal = violation, match, MakePlay(action.player, action.stated)
    facts = {"refusal": refusal, "play_text": text, "ruled": action.stands and bool(stood)}
    table.report(Error.ILLEGAL_PLAY, message, recorded, certain=is_certain, **facts)
    if is_replayed:
        table.mention(action)
    elif stood:
        table.play(action, stood)
    else:
        table.play_unjudged(action)


def _shows_a_typo(table: Table, script: Script, action: MakePlay, violation: Violation) -> bool:
    """Whether this only shows that the last illegal play was not made as it is written."""
    since_set = takewhile(_keeps_the_board, reversed(table.moments[-_LONGEST_RECALL:]))
    recent = [each for each in since_set if each.play][::-1]
    stood = [index for index, each in enumerate(recent) if isinstance(each.play, IllegalPlay)]
    if not stood or isinstance(action.stated, Setup):
        return False
    first, *since = recent[stood[-1] :]
    assert isinstance(first.play, IllegalPlay)
    # A checker that was sent to the bar in error is in the way turn after turn.
    if violation.code is first.play.violation.code is PlayRule.BAR_FIRST and len(since) == 1:
        return True
    turns = [
        (turn_of(each.before).roll, [Move(*step[:2]) for step in each.play.steps])
        for each in since
        if each.play
    ]
    instead = script.budget.paced(islice(fast.legal_plays(turn_of(first.before)), _MOST_TRIED))
    turns.append((turn_of(table.match).roll, list(action.stated)))
    return plays.was_a_typo(table.match.variant, instead, turns)


def _keeps_the_board(moment: Moment) -> bool:
    """A board that is set by hand, unlike a cube, does not depend on the plays before it."""
    before, action = moment.before, moment.action
    if not isinstance(action, SetPosition):
        return True
    is_same = (action.player, action.position) == (before.turn, before.position)
    return is_same and action.cube not in (None, before.cube)
