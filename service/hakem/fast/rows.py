"""A board as a row of an array, and the batch calls as the general code answers them."""

from array import array
from collections.abc import Sequence
from typing import Any

from hakem.rules.board.dice import Roll
from hakem.rules.board.position import BAR, OFF, POINTS, Position, Side
from hakem.rules.board.setup import Setup, SideSetup, find_faults, lay_out
from hakem.rules.scoring import Cube
from hakem.rules.scoring import score as score_of
from hakem.rules.turn import Turn
from hakem.rules.turn.plays import LegalPlays
from hakem.rules.variant import Variant

PLACES = BAR + 1
PINNED = -1
"""In an array, a point with a pinned checker holds this."""

IMPOSSIBLE = -128
"""`score` writes this in place of the points of a board that cannot exist."""
UNDECIDED = 127
"""It writes this for a board that the caller must score, as when plakoto's mother is pinned."""


def row_of(position: Position) -> bytearray:
    return _counts_of(position.mover) + _counts_of(position.opponent)


def _counts_of(side: Side) -> bytearray:
    counts = array("b", side.checkers)
    for point in side.pinned:
        counts[point] = PINNED
    return bytearray(counts)


def side_setup(counts: Sequence[int]) -> SideSetup:
    """Reads 26 counts, of which none is below 0 but for a point's `PINNED`."""
    return SideSetup(
        points={point: abs(counts[point]) for point in POINTS if counts[point]},
        bar=counts[BAR],
        off=counts[OFF],
        pinned=frozenset(point for point in POINTS if counts[point] == PINNED),
    )


def has_an_impossible_count(counts: Sequence[int]) -> bool:
    return min(counts) < PINNED or counts[OFF] < 0 or counts[BAR] < 0


def position_in(board: Any, variant: Variant) -> Position | None:
    """Reads one board of an array, or gives None if it cannot exist."""
    mover, opponent = board.tolist()
    if has_an_impossible_count(mover) or has_an_impossible_count(opponent):
        return None
    setup = Setup(side_setup(mover), side_setup(opponent))
    return None if find_faults(setup, variant) else lay_out(setup, variant)


def movers_points(variant: Variant, position: Position) -> int | None:
    """Gives None while the game goes on, and a number below 0 for a loss."""
    outcome = score_of(variant, position, Cube())
    if outcome is None:
        return None
    return outcome.points if outcome.winner == "mover" else -outcome.points


def score(variant: Variant, boards: Any, points: Any) -> None:
    """Marks each of the boards as IMPOSSIBLE or UNDECIDED, in `points`."""
    for row, board in enumerate(boards):
        points[row] = UNDECIDED if position_in(board, variant) else IMPOSSIBLE


def list_plays(
    variant: Variant, boards: Any, rolls: Any, after: Any, offsets: Any, first: int
) -> int:
    """Lists the turns from row `first` on, and gives the row to go on from once `after` is full.

    `boards` (n, 2, 26) and `rolls` (n, 2) have been checked. The board after each play, seen from
    the next player, is written to `after`. Where each turn's boards end is written to `offsets`.
    """
    for row in range(first, len(boards)):
        position = position_in(boards[row], variant)
        assert position
        plays = LegalPlays(Turn(variant, position, Roll.of(*rolls[row].tolist())))
        if offsets[row] + len(plays) > len(after):
            return row
        for index, play in enumerate(plays, offsets[row]):
            after[index].flat = array("b", row_of(play.after.flipped))
        offsets[row + 1] = offsets[row] + len(plays)
    return len(boards)
