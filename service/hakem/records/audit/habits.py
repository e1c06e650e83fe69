"""The actions that match files leave out or name loosely. A JSON record has to state them all."""

from hakem.fast import path as fast
from hakem.messages import Message
from hakem.notation import play_text
from hakem.records.audit import plays
from hakem.records.audit.findings import Note
from hakem.records.audit.script import Script
from hakem.records.audit.table import Board, Table
from hakem.records.record import Recorded, Result
from hakem.rules.board.moves import Move, Play
from hakem.rules.match.actions import (
    Action,
    ActionType,
    Call,
    MakePlay,
    OpeningRoll,
    RollDice,
    SetPosition,
)
from hakem.rules.match.doubling import redouble
from hakem.rules.match.machine import turn_of
from hakem.rules.match.permission import RAISES
from hakem.rules.match.state import Phase, other
from hakem.rules.rule_fields import Opening
from hakem.rules.turn.plays import is_shut_out


def lead_up_to(table: Table, action: Action) -> Action:
    """Takes the actions that this one implies, and gives it as the machine knows it."""
    if isinstance(action, MakePlay) or action.player is None:
        return action
    player, offer = action.player, table.match.offer
    if offer and action.type in RAISES and player != offer.player:
        return Call(ActionType(redouble(offer, player).type), player)
    if offer and offer.redoubles and isinstance(action, RollDice):
        table.take(Call(ActionType.TAKE, other(offer.player)))
    if table.board is not Board.LOST:
        _pass_blocked_turns(table, action)
    if isinstance(action, RollDice) and table.match.phase is Phase.OPENING_ROLL:
        return _opening(table, action)
    return action


def _pass_blocked_turns(table: Table, action: Action) -> None:
    match = table.match
    if match.roll and not (match.offer or fast.legal_plays(turn_of(match))):
        table.play(MakePlay(match.mover, ()), Play((), match.position))
    match = table.match
    # Against a closed board, players don't bother to roll.
    passed_over = match.phase is Phase.ROLL and action.player == other(match.mover)
    begins_a_turn = action.type in (ActionType.ROLL, ActionType.DOUBLE)
    if passed_over and begins_a_turn and is_shut_out(match.variant, match.position):
        table.take(SetPosition(other(match.mover), match.position.flipped))


def make_forced_play(table: Table, script: Script, following: Recorded, rolled: Recorded) -> None:
    """GamesGrid leaves one blank. The later turns show whether it was really made."""
    if table.board is not Board.KNOWN or following.action.player == table.match.mover:
        return
    legal = fast.legal_plays(turn_of(table.match))
    if len(legal) != 1:
        return
    [forced], unmoved = legal, Play((), table.match.position)
    script.step_back()
    is_made = plays.best_fit(legal, [forced, unmoved], script.later_turns) is forced
    script.advance()
    if is_made:
        message = Message("forced_play_blank", play=play_text.write(forced.steps))
        table.report(Note.WRITERS_HABIT, message, rolled)
        table.play(MakePlay(table.match.mover, [Move(*step[:2]) for step in forced.steps]), forced)


def _opening(table: Table, action: RollDice) -> Action:
    match = table.match
    if match.rules.opening is Opening.ROLL_AGAIN:
        # The dice that chose the starter are in no file.
        table.take(SetPosition(action.player, match.position))
        return action
    high, low = action.roll
    return action if high == low else OpeningRoll((low, high) if action.player else (high, low))


def answer_last_double(table: Table, result: Result) -> None:
    """A game that ends on an unanswered double was passed, unless more than the cube was lost."""
    match = table.match
    if table.ended or not match.offer or result.points == 0:
        return
    passed = result.winner == match.offer.player and (result.points or 0) < 2 * match.cube.value
    table.take(Call(ActionType.PASS if passed else ActionType.TAKE, other(match.offer.player)))
