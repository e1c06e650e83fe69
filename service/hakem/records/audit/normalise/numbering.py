"""Undoes the habit of numbering both players' points from one side, so that one moves upwards."""

from collections.abc import Iterator, Sequence
from itertools import islice

from hakem.messages import Message
from hakem.notation import play_text
from hakem.records.record import Game, Remark, WrittenTurn
from hakem.rules.board.moves import Move
from hakem.rules.board.position import BAR, OFF, POINTS
from hakem.rules.board.setup import Setup
from hakem.rules.match.state import SEATS
from hakem.rules.variant import Variant

_MOVES_LOOKED_AT = 12
_LEAST_UPWARD_MOVES = 2
_UPWARD_SHARE = 0.75


def use_each_players_own(games: Sequence[Game], variant: Variant) -> None:
    """Renumbers the moves of a player who moves upwards, so that they count from that side."""
    for player in SEATS:
        if _moves_upwards(games, player):
            for game in games:
                _renumber(game, player, variant)
            message = Message("one_numbering", player=player)
            games[0].entries.insert(0, Remark(games[0].line, message, is_a_habit=True))


def _moves_upwards(games: Sequence[Game], player: int) -> bool:
    """Whether nearly all of the player's first moves go upwards. A few may be typos or fouls."""
    moves = list(islice(_moves_between_points(games, player), _MOVES_LOOKED_AT))
    upwards = len([move for move in moves if move.destination > move.origin])
    return upwards >= _LEAST_UPWARD_MOVES and upwards > _UPWARD_SHARE * len(moves)


def _moves_between_points(games: Sequence[Game], player: int) -> Iterator[Move]:
    for game in games:
        for entry in game.entries:
            for move in _moves_of(entry, player):
                if move.origin in POINTS and move.destination in POINTS:
                    yield move


def _moves_of(entry: object, player: int) -> Sequence[Move]:
    if not isinstance(entry, WrittenTurn) or entry.player != player:
        return ()
    if entry.stated is None or isinstance(entry.stated, Setup):
        return ()
    return entry.stated


def _renumber(game: Game, player: int, variant: Variant) -> None:
    for index, entry in enumerate(game.entries):
        if isinstance(entry, WrittenTurn) and (written := _moves_of(entry, player)):
            moves = [_from_own_side(move, variant) for move in written]
            game.entries[index] = entry._replace(stated=moves, text=play_text.write_moves(moves))


def _from_own_side(move: Move, variant: Variant) -> Move:
    """Off the board, a move can only begin on the bar and end in the tray."""
    origin = variant.track[move.origin] if move.origin in POINTS else BAR
    destination = variant.track[move.destination] if move.destination in POINTS else OFF
    return Move(origin, destination)
