"""The legal plays of a roll where blots are hit, in the general generator's order."""

from collections.abc import Sequence

import cython
from cython.cimports.cpython.mem import PyMem_Free, PyMem_Realloc
from cython.cimports.hakem.fast.board import load, play_of
from cython.cimports.hakem.fast.layout import (
    BAR,
    HOME,
    MOST_STEPS,
    OFF,
    Half,
    Leg,
    Moves,
    MovesRef,
    Places,
    Progress,
    ProgressRef,
    highest,
)
from cython.cimports.libc.string import memcmp

from hakem.rules.board.dice import Dice
from hakem.rules.board.moves import Move, Play
from hakem.rules.board.position import Position
from hakem.rules.turn import Turn


@cython.final
@cython.cclass
class Plays:
    def __cinit__(self, turn: Turn) -> None:
        self.high, self.low = turn.roll
        self.dice = _dice(self.high, self.low)
        load(cython.address(self.start), turn.position)
        self.open_points = _open_points(cython.address(self.start))
        _extend(self, cython.address(self.start), BAR, self.high, self.low)
        if not turn.variant.rules.hit_and_run:
            _strike_hit_and_run(self)

    def __dealloc__(self) -> None:
        PyMem_Free(self.found)

    @property
    def dice_to_play(self) -> int:
        return self.found[0].played

    @property
    def count(self) -> int:
        return self.size if self.found[0].played else 0

    def all(self) -> list[Play]:
        return [play_of(self.found + index) for index in range(cython.cast(cython.int, self.count))]

    def listed(self, after: Position) -> Play | None:
        wanted = cython.declare(Progress)
        load(cython.address(wanted), after)
        return _listed(self, cython.address(wanted))

    def quietly_made_by(self, moves: Sequence[Move]) -> Play | None:
        """The listed play that the moves make, by a route that hits only where one of them ends."""
        if len(moves) > self.dice:
            return None
        stated = cython.declare(Moves)
        reached = cython.declare(Progress)
        if not _load_moves(cython.address(stated), moves):
            return None
        if _find_route(self, self.start, stated, self.high, self.low, cython.address(reached)):
            return _listed(self, cython.address(reached))
        return None

    def completion(self, position: Position, dice_left: Dice) -> Play | None:
        """The first listed play that a turn under way can still end in."""
        so_far = cython.declare(Progress)
        load(cython.address(so_far), position)
        so_far.played = max(self.dice - len(dice_left), 0)
        larger, smaller = max(dice_left, default=1), min(dice_left, default=1)
        _dice(larger, smaller)
        index: cython.int = _first_ending(self, cython.address(so_far), larger, smaller)
        return play_of(self.found + index) if index >= 0 else None


def plays_of(turn: Turn) -> Plays:
    return Plays(turn)  # type: ignore[call-arg]  # mypy doesn't know __cinit__


def die_by_die(turn: Turn, moves: Sequence[Move]) -> Play | None:
    """The play as stated, if each move in its turn is made by the smallest die that fits."""
    larger: cython.int = turn.roll.high
    smaller: cython.int = turn.roll.low
    stated = cython.declare(Moves)
    if len(moves) != _dice(larger, smaller) or not _load_moves(cython.address(stated), moves):
        return None
    start = cython.declare(Progress)
    progress = cython.address(start)
    load(progress, turn.position)
    open_points: Places = _open_points(progress)
    for index in range(stated.count):
        move = stated.left[index]
        die: cython.int = smaller if _ends(move, smaller) else larger
        if not (_ends(move, die) and _origins(progress, open_points, die) >> move.origin & 1):
            return None
        _step(progress, move.origin, die)
        larger = smaller = larger + smaller - die
    return play_of(progress)


@cython.cfunc
def _dice(high: cython.int, low: cython.int) -> cython.int:
    """How many a roll gives."""
    if not 1 <= low <= high <= HOME:
        raise ValueError("not a roll")
    return 4 if high == low else 2


@cython.cfunc
@cython.exceptval(check=False)
def _open_points(start: ProgressRef) -> Places:
    points: Places = 0
    point: cython.int
    for point in range(1, BAR):
        points |= (start.opponent.counts[BAR - point] < 2) << point
    return points


@cython.cfunc
@cython.inline
@cython.exceptval(check=False)
def _origins(progress: ProgressRef, open_points: Places, die: cython.int) -> Places:
    """The places from which the die can be played."""
    held: Places = progress.mover.held
    rearmost: cython.int = highest(held)
    if rearmost == BAR:
        return open_points << die & 1 << BAR
    origins: Places = held & open_points << die
    if rearmost <= HOME:
        # A larger die than is needed bears off only the rearmost checker.
        origins |= held & 1 << min(die, rearmost)
    return origins


@cython.cfunc
@cython.inline
@cython.exceptval(check=False)
def _step(progress: ProgressRef, origin: cython.int, die: cython.int) -> cython.void:
    """From one of `_origins`, while a die is left."""
    mover, opponent = cython.address(progress.mover), cython.address(progress.opponent)
    destination: cython.int = max(origin - die, OFF)
    mover.counts[origin] -= 1
    mover.counts[destination] += 1
    mover.held ^= (mover.counts[origin] == 0) << origin
    mover.held |= (destination > OFF) << destination
    hit: cython.bint = _has_blot(progress, destination)
    if hit:
        opponent.counts[BAR - destination] = 0
        opponent.counts[BAR] += 1
        opponent.held = opponent.held & ~(1 << BAR - destination) | 1 << BAR
    leg = cython.address(progress.steps[progress.played % MOST_STEPS])
    leg.origin, leg.destination, leg.die, leg.hit = origin, destination, die, hit
    progress.played += 1


@cython.cfunc
@cython.inline
@cython.exceptval(check=False)
def _has_blot(progress: ProgressRef, point: cython.int) -> cython.bint:
    return bool(point > OFF and progress.opponent.counts[BAR - point] == 1)


@cython.cfunc
def _extend(
    plays: Plays, progress: ProgressRef, last: cython.int, larger: cython.int, smaller: cython.int
) -> cython.int:
    """No step starts above the last, which loses no result: the two could be swapped."""
    by_larger: Places = 0
    by_smaller: Places = 0
    if progress.played < plays.dice:
        in_reach: Places = (2 << last) - 1
        by_larger = _origins(progress, plays.open_points, larger) & in_reach
        if smaller != larger:
            by_smaller = _origins(progress, plays.open_points, smaller) & in_reach
    origins: Places = by_larger | by_smaller
    if not origins:
        return _keep(plays, progress)
    further = cython.declare(Progress)
    while origins:
        origin: cython.int = highest(origins)
        origins ^= 1 << origin
        if by_larger >> origin & 1:
            further = progress[0]
            _step(cython.address(further), origin, larger)
            _extend(plays, cython.address(further), origin, smaller, smaller)
        if by_smaller >> origin & 1:
            further = progress[0]
            _step(cython.address(further), origin, smaller)
            _extend(plays, cython.address(further), origin, larger, larger)
    return 0


@cython.cfunc
def _keep(plays: Plays, ending: ProgressRef) -> cython.int:
    """More dice outrank fewer, and where only one is played, the larger outranks."""
    rank: cython.int = ending.steps[0].die if ending.played == 1 else ending.played * HOME
    if rank > plays.rank:
        plays.rank, plays.size = rank, 0
    # With a double, steps from other places always leave another board.
    if rank < plays.rank or (plays.dice == 2 and _index_of(plays, ending) >= 0):
        return 0
    if plays.size == plays.room:
        room: cython.int = 4 * plays.room or 64
        grown = PyMem_Realloc(plays.found, room * cython.sizeof(Progress))
        if grown == cython.NULL:
            raise MemoryError
        plays.found, plays.room = cython.cast(ProgressRef, grown), room
    plays.found[plays.size] = ending[0]
    plays.size += 1
    return 0


@cython.cfunc
@cython.exceptval(check=False)
def _index_of(plays: Plays, wanted: ProgressRef) -> cython.int:
    """Of the ending with the same board, or -1."""
    index: cython.int
    for index in range(plays.size):
        found = plays.found + index
        is_alike: cython.bint = found.mover.held == wanted.mover.held
        if is_alike and memcmp(found, wanted, 2 * cython.sizeof(Half)) == 0:
            return index
    return -1


@cython.cfunc
def _listed(plays: Plays, wanted: ProgressRef) -> Play | None:
    index: cython.int = _index_of(plays, wanted)
    return play_of(plays.found + index) if index >= 0 else None


@cython.cfunc
@cython.exceptval(check=False)
def _first_ending(
    plays: Plays, progress: ProgressRef, larger: cython.int, smaller: cython.int
) -> cython.int:
    """Its index, or -1. Steps are tried from the bar down, and the larger die first."""
    if progress.played >= plays.found[0].played or not progress.mover.held:
        return _index_of(plays, progress)
    further = cython.declare(Progress)
    origin: cython.int
    for origin in range(BAR, OFF, -1):
        for choice in range(1 + (larger != smaller)):
            die: cython.int = smaller if choice else larger
            if _origins(progress, plays.open_points, die) >> origin & 1:
                further = progress[0]
                _step(cython.address(further), origin, die)
                other: cython.int = larger + smaller - die
                index: cython.int = _first_ending(plays, cython.address(further), other, other)
                if index >= 0:
                    return index
    return -1


@cython.cfunc
@cython.exceptval(check=False)
def _strike_hit_and_run(plays: Plays) -> cython.void:
    kept: cython.int = 0
    for index in range(plays.size):
        ending = plays.found + index
        runs: cython.bint = False
        for leg in ending.steps[: ending.played]:
            runs |= leg.hit and leg.destination <= HOME and not ending.mover.counts[leg.destination]
        if not runs:
            plays.found[kept] = ending[0]
            kept += 1
    # Where every play breaks the ban, all of them stand.
    plays.size = kept or plays.size


@cython.cfunc
def _load_moves(stated: MovesRef, moves: Sequence[Move]) -> cython.bint:
    """False for what no dice could allow."""
    stated.count = stated.destinations = 0
    origin: cython.int
    destination: cython.int
    for origin, destination, die in moves:
        if stated.count == MOST_STEPS or not OFF <= destination < origin <= BAR:
            return False
        stated.left[stated.count] = Leg(origin, destination, die or 0, False)
        stated.destinations |= 1 << destination
        stated.count += 1
    return True


@cython.cfunc
@cython.exceptval(check=False)
def _ends(move: Leg, die: cython.int) -> cython.bint:
    """Whether this die makes all that is left of a move. A die of 0 is one that is not named."""
    return bool(max(move.origin - die, OFF) == move.destination and move.die in (0, die))


@cython.cfunc
@cython.exceptval(check=False)
def _find_route(
    plays: Plays,
    progress: Progress,
    stated: Moves,
    larger: cython.int,
    smaller: cython.int,
    reached: ProgressRef,
) -> cython.bint:
    is_done: cython.bint = True
    for index in range(stated.count):
        move = stated.left[index]
        if move.origin == move.destination:
            continue
        is_done = False
        for choice in range(1 + (larger != smaller)):
            die: cython.int = smaller if choice else larger
            stop: cython.int = max(move.origin - die, OFF)
            goes_on: cython.bint = stop > move.destination and not move.die
            if progress.played == plays.dice or not (goes_on or _ends(move, die)):
                continue
            if not _origins(cython.address(progress), plays.open_points, die) >> move.origin & 1:
                continue
            if _has_blot(cython.address(progress), stop) and not stated.destinations >> stop & 1:
                continue
            further, rest, other = progress, stated, larger + smaller - die
            _step(cython.address(further), move.origin, die)
            rest.left[index].origin = stop
            if _find_route(plays, further, rest, other, other, reached):
                return True
    if is_done:
        reached[0] = progress
    return is_done
