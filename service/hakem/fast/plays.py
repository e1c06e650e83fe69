"""The generator's list as a Python object, and the play in it that stated moves make."""

from collections.abc import Sequence
from typing import Any, SupportsIndex

import cython
from cython.cimports.cpython.mem import PyMem_RawFree
from cython.cimports.cpython.number import PyNumber_AsSsize_t
from cython.cimports.hakem.fast.board import (
    load,
    load_game,
    play_of,
    position_of,
    steps_of,
    write_row,
)
from cython.cimports.hakem.fast.generator import (
    begin,
    dice_of,
    generate,
    index_of,
    is_objected_to,
    mark_their_route,
    origins,
    step,
)
from cython.cimports.hakem.fast.layout import (
    BAR,
    HEAD,
    HOME,
    MOST_STEPS,
    OFF,
    ROW,
    Leg,
    Movement,
    Moves,
    MovesRef,
    Search,
    SearchRef,
    Stage,
    StageRef,
    blank,
    item,
    named,
)

from hakem.rules.board.dice import Roll
from hakem.rules.board.moves import LegalPlay, Move, Progress, Step
from hakem.rules.board.position import Position
from hakem.rules.turn import Turn
from hakem.rules.variant import Variant

_TURN = cython.declare(type, Turn)


@cython.cclass
class CompiledPlays:
    """Its methods answer as those of `LegalPlays` do."""

    def __cinit__(self, turn: Turn) -> None:
        self.turn = turn
        begin(cython.address(self.search), turn)
        generate(cython.address(self.search))
        if self.search.is_out_of_memory:
            raise MemoryError

    def __init__(self, turn: Turn) -> None:
        """`__cinit__` has done it all, so that no list can be met half made."""

    def __dealloc__(self) -> None:
        PyMem_RawFree(self.search.found)

    @property
    def dice_to_play(self) -> int:
        return self.search.found[0].played

    def __len__(self) -> int:
        return self.search.size if self.search.found[0].played else 0

    def __bool__(self) -> bool:
        return bool(self.search.found[0].played)

    def __getitem__(self, index: SupportsIndex) -> LegalPlay:
        at: cython.Py_ssize_t = PyNumber_AsSsize_t(index, IndexError)
        if not (self.search.found[0].played and -self.search.size <= at < self.search.size):
            raise IndexError("list index out of range")
        return play_of(self.search.found + at % self.search.size)

    def listed(self, after: Position) -> LegalPlay | None:
        wanted = cython.declare(Stage)
        load(cython.address(wanted), after)
        return _listed(cython.address(self.search), cython.address(wanted))

    def quietly_made_by(self, moves: Sequence[Move]) -> LegalPlay | None:
        """The listed play that the moves make, by a route that hits only where one of them ends."""
        search = cython.address(self.search)
        stated = cython.declare(Moves)
        end = cython.declare(Stage)
        if len(moves) > search.dice or not _load_moves(cython.address(stated), moves):
            return None
        if _find_route(search, search.start, stated, search.high, search.low, cython.address(end)):
            return _listed(search, cython.address(end))
        return None

    def completion(self, progress: Progress) -> LegalPlay | None:
        search = cython.address(self.search)
        so_far = cython.declare(Stage)
        position, dice_left, steps = progress
        load(cython.address(so_far), position)
        mark_their_route(search, cython.address(so_far))
        so_far.played = max(search.dice - len(dice_left), 0)
        so_far.left_the_head = [each.origin for each in steps].count(HEAD)
        larger, smaller = max(dice_left, default=1), min(dice_left, default=1)
        dice_of(larger, smaller)
        index: cython.int = _first_ending(search, cython.address(so_far), larger, smaller)
        return play_of(search.found + index) if index >= 0 else None


@cython.cclass
class PlayFields:
    """What the library's `Play` holds. With these in C, a list's plays are made in one call."""

    def __init__(self, before: Any, turn: Turn, steps: tuple[Step, ...], is_listed: bool) -> None:
        self._before = before
        self._turn = turn
        self.steps = steps
        self._is_listed = is_listed


def turn_of(variant: Variant, position: Position, roll: Roll) -> Turn:
    """Makes a `Turn`. Its own slow check is made only where the game may be over."""
    game = cython.declare(Movement)
    load_game(cython.address(game), variant)
    mover: bytes = item(item(position, 0), 0)
    opponent: bytes = item(item(position, 1), 0)
    if game.has_early_finish or game.checkers in (mover[OFF], opponent[OFF]):
        return Turn(variant, position, roll)
    return named(_TURN, (variant, position, roll))


def make_each(plays: CompiledPlays, kind: type, before: Any) -> list[Any]:
    """Makes an instance of `kind`, a subclass of `PlayFields`, for each play of the list."""
    made = []
    index: cython.int
    for index in range(len(plays)):
        play: PlayFields = blank(kind, ())
        play._before = before
        play._turn = plays.turn
        play.steps = steps_of(plays.search.found + index)
        play._is_listed = True
        made.append(play)
    return made


def rows(plays: CompiledPlays) -> bytearray:
    """Gives the board after each play, as the rows of an array."""
    count: cython.int = len(plays)
    written = bytearray(count * ROW)
    start: cython.p_char = written
    index: cython.int
    for index in range(count):
        write_row(cython.cast(cython.p_schar, start) + index * ROW, plays.search.found + index)
    return written


def position_after(turn: Turn, steps: Sequence[Step]) -> Position:
    """Plays the steps of a legal play."""
    held = cython.declare(Search)
    search = cython.address(held)
    begin(search, turn)
    for each in steps:
        origin: cython.int = item(each, 0)
        die: cython.int = item(each, 2)
        if not (OFF < origin <= BAR and 0 < die <= HOME and search.start.mover.counts[origin]):
            raise ValueError("not the steps of a play")
        step(search, cython.address(search.start), origin, die)
    return position_of(cython.address(search.start))


def die_by_die(turn: Turn, moves: Sequence[Move]) -> LegalPlay | None:
    """The play as stated, if each move in its turn is made by the smallest die that fits."""
    held = cython.declare(Search)
    stated = cython.declare(Moves)
    search = cython.address(held)
    begin(search, turn)
    if len(moves) != search.dice or not _load_moves(cython.address(stated), moves):
        return None
    larger, smaller, progress = search.high, search.low, cython.address(search.start)
    for index in range(stated.count):
        move = stated.left[index]
        die: cython.int = smaller if _ends(move, smaller) else larger
        if not (_ends(move, die) and origins(search, progress, die) >> move.origin & 1):
            return None
        step(search, progress, move.origin, die)
        larger = smaller = larger + smaller - die
    return None if is_objected_to(search, progress) else play_of(progress)


@cython.cfunc
def _listed(search: SearchRef, wanted: StageRef) -> LegalPlay | None:
    index: cython.int = index_of(search, wanted)
    return play_of(search.found + index) if index >= 0 else None


@cython.cfunc
@cython.exceptval(check=False)
def _first_ending(
    search: SearchRef, progress: StageRef, larger: cython.int, smaller: cython.int
) -> cython.int:
    """Its index, or -1. Steps are tried from the bar down, and the larger die first."""
    if progress.played >= search.found[0].played or not progress.mover.held:
        return index_of(search, progress)
    further = cython.declare(Stage)
    choices: cython.int = 1 if larger == smaller else 2
    choice: cython.int
    by_larger, by_smaller = origins(search, progress, larger), origins(search, progress, smaller)
    origin: cython.int
    for origin in range(BAR, OFF, -1):
        for choice in range(choices):
            if (by_smaller if choice else by_larger) >> origin & 1:
                further = progress[0]
                step(search, cython.address(further), origin, smaller if choice else larger)
                other: cython.int = larger if choice else smaller
                index: cython.int = _first_ending(search, cython.address(further), other, other)
                if index >= 0:
                    return index
    return -1


@cython.cfunc
def _load_moves(stated: MovesRef, moves: Sequence[Move]) -> cython.bint:
    """False for what no dice could allow."""
    stated.count = stated.destinations = 0
    origin: cython.int
    destination: cython.int
    for move in moves:
        origin, destination, die = item(move, 0), item(move, 1), item(move, 2)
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
    search: SearchRef,
    progress: Stage,
    stated: Moves,
    larger: cython.int,
    smaller: cython.int,
    reached: StageRef,
) -> cython.bint:
    is_done: cython.bint = True
    choices: cython.int = 1 if larger == smaller else 2
    choice: cython.int
    for index in range(stated.count):
        move = stated.left[index]
        if move.origin == move.destination:
            continue
        is_done = False
        for choice in range(choices):
            die: cython.int = smaller if choice else larger
            stop: cython.int = max(move.origin - die, OFF)
            goes_on: cython.bint = stop > move.destination and not move.die
            if progress.played == search.dice or not (goes_on or _ends(move, die)):
                continue
            if not origins(search, cython.address(progress), die) >> move.origin & 1:
                continue
            further, rest, other = progress, stated, larger + smaller - die
            step(search, cython.address(further), move.origin, die)
            hits: cython.bint = further.opponent.counts[BAR] > progress.opponent.counts[BAR]
            if hits and not stated.destinations >> stop & 1:
                continue
            rest.left[index].origin = stop
            if _find_route(search, further, rest, other, other, reached):
                return True
    if is_done:
        reached[0] = progress
    return is_done
