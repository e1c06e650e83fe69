"""Replays a board, a cube or a turn that the record sets by hand."""

from hakem.errors import InvalidPositionError
from hakem.messages import Message
from hakem.records.audit.findings import Note
from hakem.records.audit.replay.state import BoardIs, ReplayState, ReplayStep
from hakem.records.record import Correction
from hakem.rules.board.position import Player
from hakem.rules.board.setup import Setup, check, lay_out
from hakem.rules.match.actions import SetPosition
from hakem.rules.match.state import MatchCube, MatchState
from hakem.rules.turn.plays import is_shut_out
from hakem.rules.variant import Variant

_BOARD_SET = Message("board_set")
_CUBE_SET = Message("cube_set")
_TURN_SET = Message("turn_set")


def impossibility(board: Setup | None, variant: Variant) -> Message | None:
    """Gives the reason why no game can go on from this board, or None if one can."""
    if board is None:
        return None
    try:
        finish = variant.finish(check(board, variant))
    except InvalidPositionError as error:
        return error.reason
    if finish is None:
        return None
    if finish.winner is None:
        return finish.explain(None)
    return finish.explain(1 if finish.winner is Player.OPPONENT else 0)


def as_an_action(state: ReplayState, correction: Correction) -> SetPosition | None:
    """Gives the action for a correction, or None if it changes nothing.

    Its board must be possible.
    """
    match = state.match
    board = lay_out(correction.board, match.variant) if correction.board else match.seen_by(0)
    owner = match.cube.owner if correction.cube_owner is None else correction.cube_owner
    value = correction.cube_value or match.cube.value
    # Programs hand over the cube before they turn it, and may never take it back.
    cube = MatchCube(value, None if correction.centres_cube or value == 1 else owner)
    finds_the_board = correction.board and state.board is not BoardIs.KNOWN
    if (board, cube) == (match.seen_by(0), match.cube) and not finds_the_board:
        return None
    player = correction.next_player
    if player is None or match.offer:
        player = match.mover
    return SetPosition(player, board.flipped if player else board, cube)


def corrected(state: ReplayState, correction: Correction, action: SetPosition) -> ReplayStep:
    offer = state.match.offer
    step = ReplayStep(state).taking(action)
    state = step.state
    # A set-up may stand between a double and its answer.
    if offer and correction.next_player not in (None, action.player):
        state = state.at(state.match._replace(offer=offer))
    if correction.board:
        state = state._replace(board=BoardIs.KNOWN)
    # After damage the cube is in doubt too, until that is set as well.
    if correction.board and correction.cube_value and state.is_damaged:
        state = state._replace(is_damaged=False, knows_cube=True)
    message = _BOARD_SET if correction.board else _CUBE_SET
    return step.in_state(state).noting(Note.POSITION_SET, message, action.player)


def what_was_set(before: MatchState, after: MatchState) -> Message | None:
    """Says what a JSON record's set-up has changed. None means nothing that needs a note."""
    if before.seen_by(0) != after.seen_by(0):
        return _BOARD_SET
    if before.cube != after.cube:
        return _CUBE_SET
    if before.roll != after.roll:
        return _TURN_SET
    # Copies of other formats name a game's starter so, and pass over a player who is shut out.
    is_passed_over = before.turn not in (None, after.turn)
    if is_passed_over and not is_shut_out(before.variant, before.position):
        return _TURN_SET
    return None
