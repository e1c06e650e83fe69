"""A board, a cube or a turn that the record sets by hand."""

from hakem.errors import InvalidPositionError
from hakem.explain.actions import refusal
from hakem.messages import Message
from hakem.records.audit.findings import Error, Note
from hakem.records.audit.table import Board, Table
from hakem.records.record import Correction, Entry, Recorded
from hakem.rules.board.position import Player, Position
from hakem.rules.board.setup import check
from hakem.rules.match.actions import Action, SetPosition
from hakem.rules.match.state import MatchState, SeatedCube
from hakem.rules.turn.plays import is_shut_out

_BOARD_SET = Message("board_set")
_CUBE_SET = Message("cube_set")


def correct(table: Table, correction: Correction, following: Action | None) -> None:
    """Files don't say who is then on turn, so that is whoever acts next."""
    match = table.match
    board = _board(table, correction)
    if board is None:
        return
    cube = SeatedCube(
        correction.cube_value or match.cube.value,
        None if correction.centres_cube else _first(correction.cube_owner, match.cube.owner),
    )
    # Programs hand over the cube before they turn it, and may never take it back.
    cube = cube if cube.value > 1 else SeatedCube()
    finds_the_board = correction.board and table.board is not Board.KNOWN
    if (board, cube) == (match.seen_by(0), match.cube) and not finds_the_board:
        return
    player = match.mover
    if following and following.player is not None and not match.offer:
        player = following.player
    action = SetPosition(player, board.flipped if player else board, cube)
    if found := table.foul(action):
        message = refusal(found, match, action)
        table.report(Error.ILLEGAL_CUBE_ACTION, message, correction, refusal=(found, match, action))
    table.take(action)
    if match.offer and following and following.player != player:
        table.match = table.match._replace(offer=match.offer)
    if correction.board:
        table.board, table.suspect = Board.KNOWN, None
    # After damage the cube is in doubt too, until that is set as well.
    if correction.board and correction.cube_value and table.is_damaged:
        table.is_damaged, table.knows_cube = False, True
    message = _BOARD_SET if correction.board else _CUBE_SET
    table.report(Note.POSITION_SET, message, correction, player=player)


def note_changes(table: Table, before: MatchState, entry: Entry) -> None:
    """For a JSON record, whose set-up may also do no more than say whose turn it is."""
    match = table.match
    if before.seen_by(0) != match.seen_by(0):
        table.report(Note.POSITION_SET, _BOARD_SET, entry, player=match.mover)
    elif before.cube != match.cube:
        table.report(Note.POSITION_SET, _CUBE_SET, entry, player=match.mover)
    elif isinstance(entry, Recorded) and _changes_the_turn(before, match):
        table.report(Note.POSITION_SET, Message("turn_set"), entry, player=match.mover)


def _changes_the_turn(before: MatchState, after: MatchState) -> bool:
    """Copies of other formats name a game's starter so, and pass over a player who is shut out."""
    if before.roll != after.roll:
        return True
    is_passed_over = before.turn not in (None, after.turn)
    return is_passed_over and not is_shut_out(before.variant, before.position)


def _first(stated: int | None, otherwise: int | None) -> int | None:
    return otherwise if stated is None else stated


def _board(table: Table, correction: Correction) -> Position | None:
    """From player 0's side."""
    if correction.board is None:
        return table.match.seen_by(0)
    try:
        board = check(correction.board, table.match.variant)
    except InvalidPositionError as error:
        reason = error.reason
    else:
        if not (finish := table.match.variant.finish(board)):
            return board
        reason = finish.explain(finish.winner and int(finish.winner is Player.OPPONENT))
    table.report_damage(Message("impossible_set_up", reason=reason), correction)
    return None
