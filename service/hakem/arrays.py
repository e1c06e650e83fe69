"""Legal plays and results for many boards at once, as NumPy arrays. It needs `hakem[arrays]`.

A board is 2 rows of 26 counts: the mover's and the opponent's, from off (0) to the bar (25). A
pinned checker is -1. The work is done without the interpreter's lock, so threads use every core.
"""

from typing import TYPE_CHECKING, Any

from hakem.documents.boards import with_overrides
from hakem.errors import Code, FieldError, HakemError, InvalidPositionError, invalid_field
from hakem.fast import path as fast
from hakem.fast import rows
from hakem.messages import Message
from hakem.referee import arguments, counts
from hakem.referee.arguments import RuleFields
from hakem.referee.board import Board
from hakem.rules.variant import Variant

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import ArrayLike, NDArray
else:
    np = counts.numpy()

__all__ = ["legal_plays", "outcomes"]

_BOARD = (2, rows.PLACES)
_PLAYS_A_TURN = 24
"""Real turns have 16 plays on average. An array that is too short for them is made longer."""
_MOST_PLAYS_A_TURN = 4096


def legal_plays(
    boards: "ArrayLike",
    rolls: "ArrayLike",
    variant: str = "backgammon",
    rules: RuleFields | None = None,
) -> "tuple[NDArray[np.int8], NDArray[np.int64]]":
    """Takes boards of shape (n, 2, 26) and rolls of shape (n, 2). Gives `after` and `offsets`.

    `after[offsets[i]:offsets[i + 1]]` has the board after each play of turn i, seen from the
    opponent and in the order of `Board.legal_plays`. It is empty where no die can be played.
    """
    game = with_overrides(arguments.variant(variant), arguments.rules(rules))
    stated = _integers("boards", boards, _BOARD)
    dice = _dice(_integers("rolls", rolls, (2,)), len(stated))
    checked = _as_int8(stated)
    over, _ = _results(game, stated, checked)
    if over.any():
        row = int(over.argmax())
        message = Message("row_is_over", row=row)
        raise HakemError(FieldError(f"/boards/{row}", Code.GAME_OVER, message), code=Code.GAME_OVER)

    count = len(checked)
    offsets = np.zeros(count + 1, np.int64)
    after = np.empty((count * _PLAYS_A_TURN, *_BOARD), np.int8)
    listed = fast.list_rows(game, checked, dice, after, offsets, 0)
    while listed < count:
        longer = np.empty((2 * len(after) + _MOST_PLAYS_A_TURN, *_BOARD), np.int8)
        longer[: offsets[listed]] = after[: offsets[listed]]
        after = longer
        listed = fast.list_rows(game, checked, dice, after, offsets, listed)
    used = after[: offsets[count]]
    # A view keeps the whole array in memory, so a small part of one is copied.
    return (used if 2 * len(used) > len(after) else used.copy()), offsets


def outcomes(
    boards: "ArrayLike", variant: str = "backgammon", rules: RuleFields | None = None
) -> "tuple[NDArray[np.bool_], NDArray[np.int8]]":
    """Takes boards of shape (n, 2, 26). Gives `over` and `points`, each of shape (n,).

    The points are the mover's, with the cube on 1. They are below 0 for a loss, and they are 0 for
    a draw and while the game goes on.
    """
    game = with_overrides(arguments.variant(variant), arguments.rules(rules))
    stated = _integers("boards", boards, _BOARD)
    return _results(game, stated, _as_int8(stated))


def _integers(name: str, value: "ArrayLike", row_shape: tuple[int, ...]) -> "NDArray[Any]":
    wanted = Message("must_be_array", shape=f"(n, {', '.join(map(str, row_shape))})")
    try:
        array = np.asarray(value)
    except (TypeError, ValueError):
        raise invalid_field(f"/{name}", wanted) from None
    if array.shape == (0,):
        return np.empty((0, *row_shape), np.int8)
    if array.shape[1:] != row_shape or array.dtype.kind not in "iu":
        found = Message("but_the_array_is", shape=str(array.shape), type=str(array.dtype))
        raise invalid_field(f"/{name}", wanted + found)
    return array


def _dice(rolls: "NDArray[Any]", count: int) -> "NDArray[np.int8]":
    if len(rolls) != count:
        raise invalid_field("/rolls", Message("a_roll_for_each", boards=count, rolls=len(rolls)))
    if count and (rolls.min() < 1 or rolls.max() > 6):
        row = int(((rolls < 1) | (rolls > 6)).any(axis=1).argmax())
        raise invalid_field(f"/rolls/{row}", Message("row_is_no_roll", row=row))
    return np.ascontiguousarray(rolls, np.int8)


def _as_int8(boards: "NDArray[Any]") -> "NDArray[np.int8]":
    """A number that int8 cannot hold becomes one that no board has, so that it is refused."""
    small = np.ascontiguousarray(boards, np.int8)
    if boards.dtype != np.int8:
        small[small != boards] = np.iinfo(np.int8).max
    return small


def _results(
    game: Variant, stated: "NDArray[Any]", boards: "NDArray[np.int8]"
) -> "tuple[NDArray[np.bool_], NDArray[np.int8]]":
    points = np.empty(len(boards), np.int8)
    fast.score_rows(game, boards, points)
    over = points != 0
    if not over.any():
        return over, points
    for row in np.flatnonzero(points == rows.IMPOSSIBLE)[:1]:
        raise _impossible(game, stated[row], int(row))
    for row in np.flatnonzero(points == rows.UNDECIDED):
        position = rows.position_in(boards[row], game)
        assert position
        result = rows.movers_points(game, position)
        over[row] = result is not None
        points[row] = result or 0
    return over, points


def _impossible(game: Variant, board: "NDArray[Any]", row: int) -> InvalidPositionError:
    """`Board` says what is wrong with the row."""
    faults = []
    try:
        Board.from_counts(board[0], board[1], game.name)
    except HakemError as error:
        for pointer, code, message in error.errors:
            in_its_row = Message("row_cannot_exist", row=row) + message
            faults.append(FieldError(f"/boards/{row}{pointer}", code, in_its_row))
    return InvalidPositionError(*faults)
