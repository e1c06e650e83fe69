"""The writers' habits that only the board can show. A JSON record is allowed none of them."""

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
    Action,
    ActionType,
    MakePlay,
    OpeningRoll,
    RollDice,
    SetPosition,
)
from hakem.rules.match.machine import turn_of
from hakem.rules.match.state import Phase, other
from hakem.rules.rule_fields import Opening
from hakem.rules.turn import Turn
from hakem.rules.turn.illegal_play import moves_as_they_stand
from hakem.rules.turn.plays import LegalPlays, is_shut_out
from hakem.rules.turn.verdict import AmbiguousMovesError, carry_out
from hakem.rules.violation import PlayFault, PlayRule

_ECHO = Message("last_play_repeated")
_FIRST_DIGITS = (1, 2)
"""A point's number may be cut down to one of these."""


def lead_up_to(step: ReplayStep, action: Action) -> tuple[ReplayStep, Action]:
    """Takes the actions that this one implies, and gives it as the match machine knows it."""
    match = step.state.match
    if action.type not in (ActionType.ROLL, ActionType.DOUBLE):
        return step, action
    is_passed_over = match.phase is Phase.ROLL and action.player != match.turn
    # Against a closed board, players don't bother to roll.
    if is_passed_over and is_shut_out(match.variant, match.position):
        return step.taking(SetPosition(other(match.mover), match.position.flipped)), action
    if not (isinstance(action, RollDice) and match.phase is Phase.OPENING_ROLL):
        return step, action
    if match.rules.opening is Opening.ROLL_AGAIN:
        # The dice that chose the starter are in no file.
        return step.taking(SetPosition(action.player, match.position)), action
    high, low = action.roll
    if high == low:
        return step, action
    return step, OpeningRoll((low, high) if action.player else (high, low))


def as_no_turn(state: ReplayState, turn: WrittenTurn) -> ReplayStep | None:
    """A step that does nothing, for what is written at a game's end but was never played."""
    if state.ended and not turn.stated:
        return ReplayStep(state)
    if _is_an_echo(state, turn):
        return ReplayStep(state).noting(Note.WRITERS_HABIT, _ECHO)
    return None


def _is_an_echo(state: ReplayState, turn: WrittenTurn) -> bool:
    """Whether this is the winner's last play again, in the loser's column."""
    if not (turn.leeway and (echoed := turn.leeway.echoed)):
        return False
    if state.ended:
        return True
    result, match = turn.leeway.result, state.match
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
    saves_gammon = plays[0].after.mover.checkers[OFF] and not match.position.mover.checkers[OFF]
    return bool(saves_gammon) and (result.points or 0) > match.cube.value


def is_a_spare_roll(state: ReplayState, turn: WrittenTurn) -> bool:
    """A game's last roll, left unplayed, may be in any cell."""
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
    """Writers leave out the last moves of the play that wins. `plays` are its usual readings."""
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
    """For a turn that has no legal reading."""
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
    """It lacks a move, or its last number could be the first digit of another."""
    return _can_be_made(turn, moves) or moves[-1].destination in _FIRST_DIGITS


def _miswritten(legal: LegalPlays, moves: Sequence[Move]) -> LegalPlay | None:
    """The legal play that leaves the same board, as 24/13 does for 24/19 19/13 past a block."""
    turn = legal.turn
    counts = counts_after(turn.position, moves)
    if min(counts) < 0 or counts[BAR]:
        return None
    names_a_stop = any(move.origin == before.destination for move in moves for before in moves)
    if not (names_a_stop or is_wrong_on_any_board(moves, turn.roll.dice)):
        return None
    with suppress(AmbiguousMovesError):
        if stood := moves_as_they_stand(turn, moves, PlayFault(PlayRule.WRONG_DISTANCE)):
            return legal.leaving(stood.after)
    return None
