"""Works on many boards at once, as the rows of an array, without the interpreter's lock."""

from typing import Any

import cython
from cython.cimports.cpython.buffer import (
    PyBUF_SIMPLE,
    PyBUF_WRITABLE,
    PyBuffer_Release,
    PyObject_GetBuffer,
)
from cython.cimports.cpython.mem import PyMem_RawFree
from cython.cimports.hakem.fast.board import is_possible, load_game, write_row
from cython.cimports.hakem.fast.generator import generate, prepare
from cython.cimports.hakem.fast.layout import (
    BAR,
    HOME,
    OFF,
    PINNED,
    PLACES,
    ROW,
    HalfRef,
    Movement,
    MovementRef,
    Places,
    Search,
    SearchRef,
    Stage,
    StageRef,
)
from cython.cimports.libc.string import memcpy, memset

from hakem.fast import rows
from hakem.rules.variant import Scoring, Variant

_IMPOSSIBLE = cython.declare(cython.schar, rows.IMPOSSIBLE)
_UNDECIDED = cython.declare(cython.schar, rows.UNDECIDED)


@cython.cclass
class _Memory:
    """The bytes of an array. The array cannot be freed or resized while this lasts."""

    view = cython.declare(cython.Py_buffer)
    start = cython.declare(cython.p_schar)
    size = cython.declare(cython.Py_ssize_t)

    def __cinit__(self, array: Any, is_written: bool = False) -> None:
        flags: cython.int = PyBUF_WRITABLE if is_written else PyBUF_SIMPLE
        PyObject_GetBuffer(array, cython.address(self.view), flags)
        self.start = cython.cast(cython.p_schar, self.view.buf)
        self.size = self.view.len

    def __init__(self, array: Any, is_written: bool = False) -> None:
        """`__cinit__` has done it all."""

    def __dealloc__(self) -> None:
        PyBuffer_Release(cython.address(self.view))


def score(variant: Variant, boards: Any, points: Any) -> None:
    """Writes the mover's points for each board, or one of the marks in `rows`."""
    given, written = _Memory(boards), _Memory(points, True)
    if given.size != written.size * ROW:
        raise ValueError("each board needs one place for its points")
    game = cython.declare(Movement)
    load_game(cython.address(game), variant)
    gammon: cython.int = 1 if variant.rules.jacoby else 2
    backgammon: cython.int = 3 if gammon == 2 and variant.rules.triple_win else gammon
    by_checkers: cython.bint = variant.scoring is Scoring.BY_CHECKERS
    early = variant.early_finish
    may_always_end: cython.bint = False
    ending_pins: Places = 0
    if early and early.needs_a_pin_on is None:
        may_always_end = True
    elif early and early.needs_a_pin_on:
        ending_pins = 1 << early.needs_a_pin_on

    board = cython.declare(Stage)
    stage = cython.address(board)
    row: cython.Py_ssize_t
    with cython.nogil:
        for row in range(written.size):
            _load_row(stage, given.start + row * ROW)
            if not is_possible(stage, cython.address(game)):
                written.start[row] = _IMPOSSIBLE
            elif not board.mover.held:
                loser = cython.address(board.opponent)
                written.start[row] = _lost(
                    loser, cython.address(game), gammon, backgammon, by_checkers
                )
            elif not board.opponent.held:
                loser = cython.address(board.mover)
                written.start[row] = -_lost(
                    loser, cython.address(game), gammon, backgammon, by_checkers
                )
            elif may_always_end or (board.mover.pinned | board.opponent.pinned) & ending_pins:
                written.start[row] = _UNDECIDED
            else:
                written.start[row] = 0


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _lost(
    loser: HalfRef,
    game: MovementRef,
    gammon: cython.int,
    backgammon: cython.int,
    by_checkers: cython.bint,
) -> cython.int:
    """Gives the points that a side has lost, once the other side is off."""
    if by_checkers:
        return game.checkers - loser.counts[OFF]
    if loser.counts[OFF]:
        return 1
    point: cython.int
    for point in range(1, HOME + 1):
        if loser.counts[game.track[point] & 31]:
            return backgammon
    return backgammon if loser.counts[BAR] else gammon


def list_plays(
    variant: Variant, boards: Any, rolls: Any, after: Any, offsets: Any, first: cython.Py_ssize_t
) -> int:
    """Lists the turns from `first` on, until `after` is full. Gives the first that is not listed.

    `offsets` has 64-bit numbers, and `offsets[first]` says where in `after` to begin.
    """
    given, dice = _Memory(boards), _Memory(rolls)
    written, ends = _Memory(after, True), _Memory(offsets, True)
    count: cython.Py_ssize_t = given.size // ROW
    if dice.size != 2 * count or ends.size != 8 * (count + 1) or not 0 <= first <= count:
        raise ValueError("each board needs a roll and an offset")
    offset = cython.cast(cython.p_longlong, ends.start)
    room: cython.longlong = written.size // ROW
    used: cython.longlong = offset[first]
    if not 0 <= used <= room:
        raise ValueError("the first offset is outside the array")

    held = cython.declare(Search)
    search = cython.address(held)
    memset(search, 0, cython.sizeof(Search))
    load_game(cython.address(search.game), variant)
    row: cython.Py_ssize_t = first
    index: cython.int
    with cython.nogil:
        while row < count:
            plays: cython.int = _generate_row(search, given.start + row * ROW, dice.start + 2 * row)
            if search.is_out_of_memory or used + plays > room:
                break
            for index in range(plays):
                write_row(written.start + (used + index) * ROW, search.found + index)
            used += plays
            row += 1
            offset[row] = used
    PyMem_RawFree(search.found)
    if search.is_out_of_memory:
        raise MemoryError
    return row


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _generate_row(search: SearchRef, board: cython.p_schar, dice: cython.p_schar) -> cython.int:
    """Gives the number of plays. The caller has checked the row, but a thread may change it."""
    first: cython.int = dice[0]
    second: cython.int = dice[1]
    if not (1 <= first <= HOME and 1 <= second <= HOME):
        return 0
    search.high, search.low = max(first, second), min(first, second)
    search.dice = 4 if first == second else 2
    _load_row(cython.address(search.start), board)
    if not is_possible(cython.address(search.start), cython.address(search.game)):
        return 0
    prepare(search)
    generate(search)
    return search.size if search.size and search.found[0].played else 0


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _load_row(stage: StageRef, row: cython.p_schar) -> cython.void:
    memset(stage, 0, cython.sizeof(Stage))
    _load_side(cython.address(stage.mover), row)
    _load_side(cython.address(stage.opponent), row + PLACES)


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _load_side(side: HalfRef, counts: cython.p_schar) -> cython.void:
    """Any other number below 0 becomes a count that is far too high, and so is refused."""
    memcpy(side.counts, counts, PLACES)
    place: cython.int
    for place in range(PLACES):
        if counts[place] == PINNED:
            side.counts[place] = 1
            side.pinned |= 1 << place
