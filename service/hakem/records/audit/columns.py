"""Gives what a file has in one player's column to the other player."""

from dataclasses import replace

from hakem.records.record import (
    Correction,
    Entry,
    GameEnd,
    RecordedAction,
    Result,
    Unreadable,
    WrittenTurn,
)
from hakem.rules.board.setup import Setup
from hakem.rules.match.actions import Call
from hakem.rules.match.state import other


def in_other_column(entry: Entry) -> Entry:
    match entry:
        case WrittenTurn():
            return entry._replace(player=other(entry.player))
        case RecordedAction(action=Call() as call):
            return entry._replace(action=replace(call, player=other(call.player)))
        case Unreadable():
            return entry._replace(player=_other_seat(entry.player))
        case Correction(board=board):
            if board:
                board = Setup(board.opponent, board.mover, board.faults)
            return entry._replace(
                board=board,
                cube_owner=_other_seat(entry.cube_owner),
                next_player=_other_seat(entry.next_player),
            )
        case GameEnd(result=Result() as result):
            return entry._replace(result=for_other_player(result))
    return entry


def for_other_player(result: Result) -> Result:
    claims = frozenset(claim._replace(winner=other(claim.winner)) for claim in result.claims)
    return result._replace(winner=other(result.winner), claims=claims)


def _other_seat(seat: int | None) -> int | None:
    return None if seat is None else other(seat)
