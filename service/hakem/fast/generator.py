"""The legal plays of a roll in any variant, in the general generator's order."""

import cython
from cython.cimports.cpython.mem import PyMem_Realloc
from cython.cimports.hakem.fast.board import load, load_game
from cython.cimports.hakem.fast.layout import (
    BAR,
    HEAD,
    HOME,
    MOST_STEPS,
    OFF,
    Half,
    Places,
    Progress,
    ProgressRef,
    SearchRef,
    highest,
    item,
    lowest,
)
from cython.cimports.libc.string import memcmp, memset

from hakem.rules.board.position import Position
from hakem.rules.turn import Turn


def begin(search: SearchRef, turn: Turn) -> cython.int:
    memset(search, 0, cython.sizeof(search[0]))
    variant, position, roll = item(turn, 0), item(turn, 1), item(turn, 2)
    search.high, search.low = item(roll, 0), item(roll, 1)
    search.dice = dice_of(search.high, search.low)
    load_game(cython.address(search.game), variant)
    resume(search, cython.address(search.start), position)
    closed: Places = search.start.mover.pinned
    held: Places = search.start.opponent.held & ~(1 << BAR)
    while held:
        theirs: cython.int = highest(held)
        held ^= 1 << theirs
        point: Places = 1 << (search.game.track[theirs] & 31)
        closed |= point if search.start.opponent.counts[theirs] >= search.game.closed_by else 0
        search.blots |= point
    search.open_points = ~closed & (1 << BAR) - 2
    search.blots &= search.open_points if search.game.has_bar or search.game.has_pins else 0
    return 0


def resume(search: SearchRef, progress: ProgressRef, position: Position) -> cython.int:
    """Loads a board of this turn."""
    load(progress, position)
    held: Places = progress.mover.held & ~(1 << BAR)
    while held and (search.game.none_past or search.game.shut_in):
        progress.on_their_route |= 1 << (search.game.track[highest(held)] & 31)
        held ^= 1 << highest(held)
    return 0


def dice_of(high: cython.int, low: cython.int) -> cython.int:
    """How many a roll gives."""
    if not 1 <= low <= high <= HOME:
        raise ValueError("not a roll")
    return 4 if high == low else 2


def origins(search: SearchRef, progress: ProgressRef, die: cython.int) -> Places:
    """The places from which the die can be played."""
    held: Places = progress.mover.held
    rearmost: cython.int = highest(held)
    found: Places = held & ~progress.mover.pinned & search.open_points << die
    if rearmost == BAR:
        found &= 1 << BAR
    elif rearmost <= HOME and not progress.mover.pinned:
        # A larger die than is needed bears off only the rearmost checker.
        found |= held & 1 << min(die, rearmost)
    if rearmost == HEAD and _must_stay_on_the_head(search, progress):
        found &= ~(1 << HEAD)
    if search.game.none_past and _has_five_of_six(progress.on_their_route):
        found &= ~_blocking_all(search, progress, found, die)
    return found


def step(
    search: SearchRef, progress: ProgressRef, origin: cython.int, die: cython.int
) -> cython.void:
    """From one of `origins`, while a die is left."""
    mover, opponent = cython.address(progress.mover), cython.address(progress.opponent)
    destination: cython.int = max(origin - die, OFF)
    is_left: cython.uint = mover.counts[origin] == 1
    mover.counts[origin] -= 1
    mover.counts[destination] += 1
    mover.held = (mover.held ^ is_left << origin | 1 << destination) & ~(1 << OFF)
    left: Places = is_left << (search.game.track[origin] & 31)
    theirs: cython.int = search.game.track[destination] & 31
    progress.on_their_route = (progress.on_their_route & ~left | 1 << theirs) & (1 << BAR) - 2
    progress.left_the_head += origin == HEAD
    opponent.pinned &= ~left
    hit: cython.bint = False
    if search.blots >> destination & 1:
        if search.game.has_pins:
            opponent.pinned |= 1 << theirs
        elif opponent.counts[theirs]:
            opponent.counts[theirs], hit = 0, True
            opponent.counts[BAR] += 1
            opponent.held = opponent.held & ~(1 << theirs) | 1 << BAR
    leg = cython.address(progress.steps[progress.played & MOST_STEPS - 1])
    leg.origin, leg.destination, leg.die, leg.hit = origin, destination, die, hit
    progress.played += 1


@cython.cfunc
@cython.inline
@cython.exceptval(check=False)
def _must_stay_on_the_head(search: SearchRef, progress: ProgressRef) -> cython.bint:
    mover = cython.address(progress.mover)
    if search.game.first_checker:
        return bool(not mover.counts[OFF] and 11 < lowest(mover.held) < HEAD)
    if not (search.game.head_limit and progress.left_the_head):
        return False
    two_may_leave: cython.bint = search.dice == 4 and search.high in (3, 4, 6)
    return bool(not two_may_leave or mover.counts[HEAD] != search.game.checkers - 1)


@cython.cfunc
@cython.inline
@cython.exceptval(check=False)
def _has_five_of_six(points: Places) -> cython.bint:
    """Whether one more point could make six in a row."""
    two: Places = points & points >> 1
    four: Places = two & two >> 2
    three: Places = two & points >> 2
    around_a_gap: Places = four & points >> 5 | points & four >> 2 | three & two >> 4
    return bool(four & points >> 4 | around_a_gap | two & three >> 3)


@cython.cfunc
@cython.exceptval(check=False)
def _blocking_all(
    search: SearchRef, progress: ProgressRef, candidates: Places, die: cython.int
) -> Places:
    """Those from which the die leaves six points in a row, with no opposing checker past them."""
    found: Places = 0
    further = cython.declare(Progress)
    while candidates and not progress.opponent.counts[OFF]:
        origin: cython.int = highest(candidates)
        candidates ^= 1 << origin
        further = progress[0]
        step(search, cython.address(further), origin, die)
        row: Places = further.on_their_route & (1 << min(lowest(further.opponent.held), BAR)) - 1
        row &= row >> 1
        found |= (row & row >> 2 & row >> 4 != 0) << origin
    return found


@cython.cfunc
@cython.inline
@cython.exceptval(check=False)
def _fills_the_quarter(search: SearchRef, ending: ProgressRef) -> cython.bint:
    return bool(search.game.starting_quarter and ending.mover.held >> HEAD - 5 & 63 == 63)


@cython.cfunc
@cython.exceptval(check=False)
def _hits_and_runs(search: SearchRef, ending: ProgressRef) -> cython.bint:
    for leg in ending.steps[: ending.played]:
        if leg.hit and leg.destination <= HOME and not ending.mover.counts[leg.destination]:
            return search.game.bans_hit_and_run
    return False


@cython.cfunc
@cython.exceptval(check=False)
def _shuts_in(search: SearchRef, ending: ProgressRef) -> cython.bint:
    stack: cython.int = highest(ending.opponent.held)
    if ending.opponent.counts[stack] < search.game.checkers or stack <= HOME:
        return False
    return bool(search.game.shut_in and ending.on_their_route >> stack - 6 & 63 == 63)


def is_objected_to(search: SearchRef, ending: ProgressRef) -> cython.bint:
    is_banned: cython.bint = _fills_the_quarter(search, ending)
    return bool(is_banned or _hits_and_runs(search, ending) or _shuts_in(search, ending))


def generate(search: SearchRef) -> cython.int:
    _keep(search, cython.address(search.start), True)
    _extend(search, cython.address(search.start), search.high, search.low, 0, True)
    if search.game.bans_hit_and_run:
        _strike(search, False)
    if search.game.shut_in:
        _strike(search, True)
    return 0


@cython.cfunc
def _extend(
    search: SearchRef,
    progress: ProgressRef,
    larger: cython.int,
    smaller: cython.int,
    done: Places,
    is_descending: cython.bint,
) -> cython.int:
    """A step is `done` if it starts above the last one, and could have been played before it.

    Those two have been tried in the other order. Where steps don't commute, some others remain.
    """
    by_larger: Places = origins(search, progress, larger)
    by_smaller: Places = by_larger if smaller == larger else origins(search, progress, smaller)
    last: cython.int = progress.steps[progress.played - 1].origin if progress.played else BAR
    further = cython.declare(Progress)
    choices: cython.int = 1 + (larger != smaller)
    choice: cython.int
    left: Places = (by_larger | by_smaller) & ~done
    while left:
        origin: cython.int = highest(left)
        left ^= 1 << origin
        descends: cython.bint = is_descending and origin <= last
        for choice in range(choices):
            if not (by_smaller if choice else by_larger) >> origin & 1:
                continue
            further = progress[0]
            step(search, cython.address(further), origin, smaller if choice else larger)
            may_end: cython.bint = further.played * HOME >= search.rank
            if may_end and not _fills_the_quarter(search, cython.address(further)):
                ending = cython.address(further)
                _keep(search, ending, descends and (search.dice == 4 or _are_apart(ending)))
            if further.played < search.dice:
                other: cython.int = larger if choice else smaller
                above: Places = (by_larger if choice else by_smaller) >> origin + 1 << origin + 1
                _extend(search, cython.address(further), other, other, above, descends)
    return 0


@cython.cfunc
@cython.inline
@cython.exceptval(check=False)
def _are_apart(ending: ProgressRef) -> cython.bint:
    """Two checkers from two points, which the dice the other way round would put elsewhere."""
    first, second = ending.steps[0], ending.steps[1]
    is_another: cython.bint = second.origin != first.origin and second.origin != first.destination
    return bool(is_another and first.destination != OFF and second.destination != OFF)


@cython.cfunc
@cython.inline
def _keep(search: SearchRef, ending: ProgressRef, is_new: cython.bint) -> cython.int:
    """More dice outrank fewer, and where only one is played, the larger outranks.

    Steps in descending order leave a new board if they are a double's, or are apart.
    """
    rank: cython.int = ending.steps[0].die if ending.played == 1 else ending.played * HOME
    if rank > search.rank:
        search.rank, search.size = rank, 0
    if rank < search.rank or not (is_new or index_of(search, ending) < 0):
        return 0
    if search.size == search.room:
        room: cython.int = 4 * search.room or 64
        grown = PyMem_Realloc(search.found, room * cython.sizeof(Progress))
        if grown == cython.NULL:
            raise MemoryError
        search.found, search.room = cython.cast(ProgressRef, grown), room
    search.found[search.size] = ending[0]
    search.size += 1
    return 0


def index_of(search: SearchRef, wanted: ProgressRef) -> cython.int:
    """Of the ending with the same board, or -1."""
    index: cython.int
    for index in range(search.size):
        found = search.found + index
        is_alike: cython.bint = found.mover.held == wanted.mover.held
        if is_alike and memcmp(found, wanted, 2 * cython.sizeof(Half)) == 0:
            return index
    return -1


@cython.cfunc
@cython.exceptval(check=False)
def _strike(search: SearchRef, for_shutting_in: cython.bint) -> cython.void:
    kept: cython.int = 0
    for index in range(search.size):
        ending = search.found + index
        if not (_shuts_in(search, ending) if for_shutting_in else _hits_and_runs(search, ending)):
            search.found[kept] = ending[0]
            kept += 1
    # Where every play breaks the rule, all of them stand.
    search.size = kept or search.size
