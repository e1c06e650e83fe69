"""GNU Backgammon's move generator, as an oracle."""

import gnubg_nn


def counts(position):
    """As the oracle holds a board: the opponent first, each side from its ace point to its bar."""
    return tuple(position.opponent.checkers[1:]), tuple(position.mover.checkers[1:])


def results(board, roll):
    """The boards that the legal plays leave, still from the mover's side."""
    keys = gnubg_nn.moves([list(side) for side in board], *roll)
    found = {tuple(map(tuple, gnubg_nn.board_from_position_key(key))) for key in keys}
    return found - {tuple(map(tuple, board))}


def board_of(position_id):
    return tuple(map(tuple, gnubg_nn.board_from_position_id(position_id)))
