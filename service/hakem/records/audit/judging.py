"""Judges one play of a record, and goes on from the board as it was played."""

from hakem.notation import play_text, sentences
from hakem.records.audit import plays
from hakem.records.audit.findings import Error, Note
from hakem.records.audit.script import Script
from hakem.records.audit.table import UNJUDGED, Board, Table
from hakem.records.record import Deed
from hakem.rules.match.actions import MakePlay
from hakem.rules.match.machine import turn_of
from hakem.rules.moves import Move, Play
from hakem.rules.plays import LegalPlays
from hakem.rules.position import OFF
from hakem.rules.setup import InvalidPositionError, Setup
from hakem.rules.standing import IllegalPlay
from hakem.rules.verdict import AmbiguousPlayError, judge_moves, plainly_legal
from hakem.rules.violation import Broken, Violation

ECHO = "The winner's last play is written a second time."
CUT_SHORT = "The file stops in the middle of this turn."
_LONGEST_RECALL = 200
_ON_ANY_BOARD = (Broken.WRONG_DIRECTION, Broken.WRONG_DISTANCE, Broken.TOO_MANY_MOVES)


def judge_play(table: Table, script: Script, deed: Deed, *, explicit: bool) -> None:
    action = deed.action
    assert isinstance(action, MakePlay)
    turn = turn_of(table.match)
    if not explicit and _is_an_echo(table, script, action):
        table.report(Note.WRITERS_HABIT, ECHO, deed)
        table.take_back_roll()
        return
    if not isinstance(action.stated, Setup) and (play := plainly_legal(turn, action.stated)):
        table.play(action, play)
        return
    legal = LegalPlays(turn)
    try:
        verdict = plays.as_played(legal, action.stated, script.later_turns, any_route=not explicit)
    except InvalidPositionError as error:
        message = f"The board after this play cannot exist. {error} {UNJUDGED}"
        table.report(Error.UNREADABLE_TURN, message, deed)
        table.play_unjudged(action)
        return
    if script.may_be_cut_here and _looks_cut(action, verdict):
        table.report(Note.STRAY_TEXT, CUT_SHORT, deed)
        return
    if not (explicit or isinstance(verdict, Violation)):
        if isinstance(verdict, IllegalPlay) and not action.stated and script.has_ended:
            return  # The game ended before this roll was played.
        verdict = _as_meant(table, script, deed, legal, verdict)
    if isinstance(verdict, Play):
        table.play(action, verdict)
    else:
        _illegal(table, script, deed, verdict)


def _is_an_echo(table: Table, script: Script, action: MakePlay) -> bool:
    """Whether a resigned game ends with the winner's last play again, in the loser's column."""
    result, match = script.game.result, table.match
    if not (result and result.winner != action.player and len(table.moments) > 2):
        return False
    before, theirs, *_ = table.moments[-2]
    is_same = isinstance(theirs, MakePlay) and theirs.stated == action.stated
    if not (is_same and before.roll == match.roll and script.has_ended):
        return False
    if isinstance(action.stated, Setup) or not action.stated:
        return False
    try:
        play = judge_moves(LegalPlays(turn_of(match)), action.stated)
    except AmbiguousPlayError:
        return False
    if isinstance(play, Violation):
        return True
    # The loser may really have made the same play, but not one that saves the gammon then lost.
    saves_gammon = play.after.mover.checkers[OFF] and not match.position.mover.checkers[OFF]
    return bool(saves_gammon) and (result.points or 0) > match.cube.value


def _looks_cut(action: MakePlay, verdict: Play | IllegalPlay | Violation) -> bool:
    """It lacks a move, or its last number could be the first digit of another."""
    if isinstance(verdict, Play) or isinstance(action.stated, Setup):
        return False
    is_short = _violation(verdict).code in (Broken.DICE_UNUSED, Broken.LARGER_DIE_REQUIRED)
    return is_short or action.stated[-1].destination in (1, 2)


def _violation(verdict: IllegalPlay | Violation) -> Violation:
    return verdict.violation if isinstance(verdict, IllegalPlay) else verdict


def _as_meant(
    table: Table, script: Script, deed: Deed, legal: LegalPlays, written: Play | IllegalPlay
) -> Play | IllegalPlay:
    """The legal play that a writer put down badly, or else the one that is written."""
    meant = None
    if isinstance(written, IllegalPlay):
        meant = legal.leaving(written.after)
        habit = "The moves don't fit the roll as they are written, but their result is legal"
    if not meant and _is_a_short_winning_play(script, deed, legal, written):
        meant = next((each for each in legal.plays if each.after.mover.finished), None)
        habit = "The winning play is cut short"
    if meant:
        table.report(Note.WRITERS_HABIT, f"{habit}: {play_text.write(meant.steps)}.", deed)
    return meant or written


def _is_a_short_winning_play(
    script: Script, deed: Deed, legal: LegalPlays, written: Play | IllegalPlay
) -> bool:
    action, result = deed.action, script.game.result
    assert isinstance(action, MakePlay)
    if not (script.has_ended or script.ends_with_echo_of(action)):
        return False
    if isinstance(written, IllegalPlay):
        return written.violation.code is Broken.DICE_UNUSED
    # One die's move, such as 2/off with 2-1, can read as a whole play over both.
    is_short = not isinstance(action.stated, Setup) and len(action.stated) < legal.dice_to_play
    is_the_winners = result is not None and result.winner == action.player
    return is_short and is_the_winners and not written.after.mover.finished


def _illegal(table: Table, script: Script, deed: Deed, verdict: IllegalPlay | Violation) -> None:
    action, match = deed.action, table.match
    assert isinstance(action, MakePlay)
    stood = verdict if isinstance(verdict, IllegalPlay) else None
    violation = _violation(verdict)
    is_certain = violation.code in _ON_ANY_BOARD and not isinstance(action.stated, Setup)
    if not is_certain and (table.board is Board.IN_DOUBT or _is_a_sequel(table, action, violation)):
        table.play_unjudged(action)
        return
    following = script.next_action()
    is_replayed = isinstance(following, MakePlay) and following.player == action.player
    message = sentences.explain(violation, turn_of(match))
    if not (stood or is_replayed):
        message += f" {UNJUDGED}"
    text = deed.text
    if text is None and stood and stood.steps:
        text = play_text.write_each(stood.steps)
    refusal = violation, match, MakePlay(action.player, action.stated)
    table.report(Error.ILLEGAL_PLAY, message, deed, refusal=refusal, play_text=text)
    if is_replayed:
        table.mention(action)
    elif stood:
        table.play(action, stood)
    else:
        table.play_unjudged(action)


def _is_a_sequel(table: Table, action: MakePlay, violation: Violation) -> bool:
    """Whether this only shows that the last illegal play was not made as it is written."""
    recent = [each for each in table.moments[-_LONGEST_RECALL:] if each.play]
    stood = [index for index, each in enumerate(recent) if isinstance(each.play, IllegalPlay)]
    if not stood or isinstance(action.stated, Setup):
        return False
    first, *since = recent[stood[-1] :]
    assert isinstance(first.play, IllegalPlay)
    # A checker that was sent to the bar in error is in the way turn after turn.
    if violation.code is first.play.violation.code is Broken.BAR_FIRST and len(since) == 1:
        return True
    turns = [
        (turn_of(each.before).roll, [Move(*step[:2]) for step in each.play.steps])
        for each in since
        if each.play
    ]
    return plays.was_a_slip(
        turn_of(first.before), [*turns, (turn_of(table.match).roll, action.stated)]
    )
