"""Recognises the writers' habits that only the board can show. A JSON record is allowed none."""

from collections.abc import Sequence
from contextlib import suppress

from hakem.fast import path as fast
from hakem.messages import Message
from hakem.notation import play_text
from hakem.records.audit.findings import Note
from hakem.records.audit.normalise.last_turns import CUT_SHORT
from hakem.records.audit.replay.readings import counts_after, is_wrong_on_any_board, readings
from hakem.records.audit.replay.state import BoardIs, ReplayState, ReplayStep
from hakem.records.record import WrittenTurn
from hakem.rules.board.moves import LegalPlay, Move
from hakem.rules.board.position import BAR, OFF
from hakem.rules.board.setup import Setup
from hakem.rules.match.actions import (
    MakePlay,
)
from hakem.rules.match.machine import turn_of
from hakem.rules.match.state import Phase
from hakem.rules.turn import Turn
from hakem.rules.turn.illegal_play import moves_as_they_stand
from hakem.rules.turn.plays import LegalPlays
from hakem.rules.turn.verdict import AmbiguousMovesError, carry_out
from hakem.rules.violation import PlayFault, PlayRule

_ECHO = Message("last_play_repeated")
_FIRST_DIGITS = (1, 2)
"""A point's number may be cut down to one of these."""


def as_no_turn(state: ReplayState, turn: WrittenTurn) -> ReplayStep | None:
    """Gives an empty step for a turn that is written at a game's end but was never played."""
    if state.ended and not turn.stated:
        return ReplayStep(state)
    if _is_an_echo(state, turn):
        return ReplayStep(state).noting(Note.WRITERS_HABIT, _ECHO)
    return None


def _is_an_echo(state: ReplayState, turn: WrittenTurn) -> bool:
    """Whether this is the winner's last play again, in the loser's column."""
    if turn.leeway is None or turn.leeway.echoed is None:
        return False
    if state.ended:
        return True
    echoed = turn.leeway.echoed
    result = turn.leeway.result
    match = state.match
    if not (result and result.winner != turn.player and turn.roll == echoed.roll):
        return False
    if state.board is BoardIs.LOST or match.phase is not Phase.ROLL or match.turn != turn.player:
        return False
    assert turn.roll
    assert turn.stated
    plays = readings(turn_of(match.rolled(turn.roll)), turn.stated, needs_stars=False)
    if not plays:
        return True
    # The loser may really have made the same play, but not one that saves the gammon then lost.
    had_none_off = match.position.mover.checkers[OFF] == 0
    saves_gammon = had_none_off and plays[0].after.mover.checkers[OFF] > 0
    return saves_gammon and (result.points or 0) > match.cube.value


def is_a_spare_roll(state: ReplayState, turn: WrittenTurn) -> bool:
    """Whether this is a game's last roll, left unplayed, which writers put in either column."""
    leeway = turn.leeway
    if turn.stated or not (leeway and leeway.is_last and leeway.result):
        return False
    # But no writer puts it after the result, in the result's own row.
    follows_the_result = (
        turn.player == 1 and turn.line is not None and turn.line == leeway.result.line
    )
    return state.match.phase is Phase.ROLL and not follows_the_result


def as_the_winning_play(
    rolled: ReplayStep, turn: WrittenTurn, plays: Sequence[LegalPlay]
) -> ReplayStep | None:
    """Completes the play that wins, whose last moves writers often leave out.

    `plays` are the legal plays that the turn can be read as.
    """
    if not (turn.leeway and turn.stated) or isinstance(turn.stated, Setup):
        return None
    legal = fast.legal_plays(turn_of(rolled.state.match))
    if plays:
        # One die's move, such as 2/off with 2-1, can read as a whole play over both.
        result = turn.leeway.result
        is_the_winners = result is not None and result.winner == turn.player
        is_short = len(turn.stated) < legal.dice_to_play and not plays[0].after.mover.finished
        if not (is_the_winners and is_short):
            return None
    elif not _can_be_made(legal.turn, turn.stated):
        return None
    winning = next((play for play in legal if play.after.mover.finished), None)
    if winning is None:
        return None
    message = Message("winning_play_cut", play=play_text.write(winning.steps))
    return _playing(rolled, turn, winning).noting(Note.WRITERS_HABIT, message)


def as_meant(rolled: ReplayStep, turn: WrittenTurn) -> ReplayStep | None:
    """Gives the step for a turn that is no legal play as written, if a habit accounts for it."""
    legal = fast.legal_plays(turn_of(rolled.state.match))
    if isinstance(turn.stated, Setup):
        return None
    if not turn.stated:
        return _without_moves(rolled, turn, legal)
    if turn.leeway and turn.leeway.may_be_cut and _looks_cut(legal.turn, turn.stated):
        return rolled.noting(Note.STRAY_TEXT, CUT_SHORT)
    if meant := _miswritten(legal, turn.stated):
        message = Message("miswritten", play=play_text.write(meant.steps))
        return _playing(rolled, turn, meant).noting(Note.WRITERS_HABIT, message)
    return None


def _without_moves(rolled: ReplayStep, turn: WrittenTurn, legal: LegalPlays) -> ReplayStep | None:
    if turn.leeway:
        return rolled  # The game ended before this roll was played.
    if turn.stated is not None or rolled.state.board is not BoardIs.KNOWN or len(legal) != 1:
        return None
    # GamesGrid leaves a forced play blank.
    [forced] = legal
    moves = [Move(step.origin, step.destination) for step in forced.steps]
    message = Message("forced_play_blank", play=play_text.write(forced.steps))
    step = rolled.playing(MakePlay(turn.player, moves), forced)
    return step.noting(Note.WRITERS_HABIT, message)._replace(is_a_guess=not turn.is_hidden)


def _playing(rolled: ReplayStep, turn: WrittenTurn, play: LegalPlay) -> ReplayStep:
    return rolled.playing(MakePlay(turn.player, turn.stated or ()), play)


def _can_be_made(turn: Turn, moves: Sequence[Move]) -> bool:
    return not isinstance(carry_out(turn.variant, turn.start, moves), PlayFault)


def _looks_cut(turn: Turn, moves: Sequence[Move]) -> bool:
    """Whether the play lacks a move, or its last number could be the first digit of another."""
    return _can_be_made(turn, moves) or moves[-1].destination in _FIRST_DIGITS


def _miswritten(legal: LegalPlays, moves: Sequence[Move]) -> LegalPlay | None:
    """Finds a legal play that leaves the same board, as 24/13 does for 24/19 19/13 past a block."""
    turn = legal.turn
    counts = counts_after(turn.position, moves)
    if min(counts) < 0 or counts[BAR] or any(move.is_done for move in moves):
        return None
    names_a_stop = any(move.origin == before.destination for move in moves for before in moves)
    if not (names_a_stop or is_wrong_on_any_board(moves, turn.roll.dice)):
        return None
    with suppress(AmbiguousMovesError):
        if stood := moves_as_they_stand(turn, moves, PlayFault(PlayRule.WRONG_DISTANCE)):
            return legal.leaving(stood.after)
    return None
