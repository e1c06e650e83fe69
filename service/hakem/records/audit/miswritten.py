"""Plays that look wrong only for how they were written down."""

from hakem.fast import path as fast
from hakem.messages import Message
from hakem.notation import play_text
from hakem.records.audit.findings import Note
from hakem.records.audit.plays import violation_of
from hakem.records.audit.script import Script
from hakem.records.audit.table import Table
from hakem.records.record import Recorded
from hakem.rules.board.moves import Play
from hakem.rules.board.position import OFF
from hakem.rules.board.setup import Setup
from hakem.rules.match.actions import MakePlay
from hakem.rules.match.machine import turn_of
from hakem.rules.turn.plays import LegalPlays
from hakem.rules.turn.standing import IllegalPlay
from hakem.rules.turn.verdict import AmbiguousMovesError, judge_moves
from hakem.rules.violation import PlayRule, Violation

ECHO = Message("last_play_repeated")
CUT_SHORT = Message("turn_cut_short")


def is_an_echo(table: Table, script: Script, action: MakePlay) -> bool:
    """Whether a resigned game ends with the winner's last play again, in the loser's column."""
    result, match = script.result, table.match
    if not (result and result.winner != action.player and len(table.moments) > 2):
        return False
    before, theirs, *_ = table.moments[-2]
    if before.roll != match.roll or not isinstance(theirs, MakePlay):
        return False
    if theirs.stated != action.stated or not script.has_ended:
        return False
    if isinstance(action.stated, Setup) or not action.stated:
        return False
    try:
        play = judge_moves(fast.legal_plays(turn_of(match)), action.stated)
    except AmbiguousMovesError:
        return False
    if isinstance(play, Violation):
        return True
    # The loser may really have made the same play, but not one that saves the gammon then lost.
    saves_gammon = play.after.mover.checkers[OFF] and not match.position.mover.checkers[OFF]
    return bool(saves_gammon) and (result.points or 0) > match.cube.value


def looks_cut(action: MakePlay, verdict: Play | IllegalPlay | Violation) -> bool:
    """It lacks a move, or its last number could be the first digit of another."""
    if isinstance(verdict, Play) or isinstance(action.stated, Setup):
        return False
    is_short = violation_of(verdict).code in (PlayRule.DICE_UNUSED, PlayRule.LARGER_DIE_REQUIRED)
    return is_short or action.stated[-1].destination in (1, 2)


def as_meant(
    table: Table, script: Script, recorded: Recorded, legal: LegalPlays, written: Play | IllegalPlay
) -> Play | IllegalPlay:
    """The legal play that a writer put down badly, or else the one that is written."""
    meant = legal.leaving(written.after) if isinstance(written, IllegalPlay) else None
    if meant:
        message = Message("miswritten", play=play_text.write(meant.steps))
    elif _is_a_short_winning_play(script, recorded, legal, written) and (
        meant := next((each for each in legal if each.after.mover.finished), None)
    ):
        message = Message("winning_play_cut", play=play_text.write(meant.steps))
    else:
        return written
    table.report(Note.WRITERS_HABIT, message, recorded)
    return meant


def _is_a_short_winning_play(
    script: Script, recorded: Recorded, legal: LegalPlays, written: Play | IllegalPlay
) -> bool:
    action, result = recorded.action, script.result
    assert isinstance(action, MakePlay)
    if isinstance(written, IllegalPlay):
        is_short = written.violation.code is PlayRule.DICE_UNUSED
    else:
        # One die's move, such as 2/off with 2-1, can read as a whole play over both.
        has_fewer = not isinstance(action.stated, Setup) and len(action.stated) < legal.dice_to_play
        is_the_winners = result is not None and result.winner == action.player
        is_short = has_fewer and is_the_winners and not written.after.mover.finished
    return is_short and (script.has_ended or script.ends_with_echo_of(action))
