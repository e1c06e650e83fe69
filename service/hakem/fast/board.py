"""Between the rules' values and their C form. A position that comes in is checked here."""

from typing import Any

import cython
from cython.cimports.hakem.fast.layout import BAR, MOST_CHECKERS, OFF, HalfRef, ProgressRef
from cython.cimports.libc.string import memset

from hakem.rules.board.moves import Play, Step
from hakem.rules.board.position import Position, Side

_NO_PINS: frozenset[int] = frozenset()
# A NamedTuple's own constructor is Python, and several would cost more than the whole list.
_as = tuple.__new__


def load(progress: ProgressRef, position: Any) -> cython.int:
    """The start of a turn."""
    memset(progress, 0, cython.sizeof(progress[0]))
    _load_side(cython.address(progress.mover), position.mover.checkers)
    _load_side(cython.address(progress.opponent), position.opponent.checkers)
    return 0


@cython.cfunc
def _load_side(side: HalfRef, checkers: bytes) -> cython.void:
    if len(checkers) != BAR + 1:
        raise ValueError("a side has a count for each of 26 places")
    total: cython.int = 0
    held: cython.uint = 0
    place: cython.int
    for place in range(BAR + 1):
        count: cython.uchar = checkers[place]
        side.counts[place] = count
        held |= (count > 0) << place
        total += count
    if total > MOST_CHECKERS:
        raise ValueError("a side has too many checkers")
    side.held = held & ~(1 << OFF)


def position_of(progress: ProgressRef) -> Any:
    mover = _as(Side, (progress.mover.counts[: BAR + 1], _NO_PINS))
    opponent = _as(Side, (progress.opponent.counts[: BAR + 1], _NO_PINS))
    return _as(Position, (mover, opponent))


def play_of(progress: ProgressRef) -> Any:
    steps = []
    for index in range(progress.played):
        leg = progress.steps[index]
        steps.append(_as(Step, (leg.origin, leg.destination, leg.die, leg.hit != 0)))
    return _as(Play, (tuple(steps), position_of(progress)))
