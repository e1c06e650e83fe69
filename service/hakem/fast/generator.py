"""Finds the legal plays of a roll in any variant, in the general generator's order.

A set of places is a number with one bit for each place, so `places >> 6 & 1` asks about the
6-point, and `places << die` gives the places from which that die leads into the set.
"""

import cython
from cython.cimports.cpython.mem import PyMem_RawRealloc
from cython.cimports.hakem.fast.board import load, load_game
from cython.cimports.hakem.fast.layout import (
    BAR,
    HEAD,
    HOME,
    MOST_STEPS,
    OFF,
    Half,
    Places,
    SearchRef,
    Stage,
    StageRef,
    highest,
    item,
    lowest,
)
from cython.cimports.libc.string import memcmp, memset

from hakem.rules.board.dice import Roll
from hakem.rules.turn import Turn

_ROLL = cython.declare(type, Roll)


def begin(search: SearchRef, turn: Turn) -> cython.int:
    memset(search, 0, cython.sizeof(search[0]))
    variant, position, roll = item(turn, 0), item(turn, 1), item(turn, 2)
    search.high, search.low = item(roll, 0), item(roll, 1)
    search.dice = dice_of(search.high, search.low)
    if type(roll) is not _ROLL:  # A rung that was handed over may have fewer dice.
        search.dice = max(min(len(roll.dice), search.dice), 1)
    load_game(cython.address(search.game), variant)
    load(cython.address(search.start), position)
    prepare(search)
    return 0


def prepare(search: SearchRef) -> cython.void:
    """Works out where the mover may land, once the search has its game, its board and its dice."""
    closed: Places = search.start.mover.pinned
    occupied: Places = 0
    held: Places = search.start.opponent.held & ~(1 << BAR)
    while held:
        theirs: cython.int = highest(held)
        held ^= 1 << theirs
        point: Places = 1 << (search.game.track[theirs] & 31)
        closed |= point if search.start.opponent.counts[theirs] >= search.game.closed_by else 0
        occupied |= point
    search.open_points = ~closed & (1 << BAR) - 2
    can_capture: cython.bint = search.game.has_bar or search.game.has_pins
    search.blots = occupied & search.open_points if can_capture else 0
    search.size = 0
    search.rank = 0
    mark_their_route(search, cython.address(search.start))


def mark_their_route(search: SearchRef, stage: StageRef) -> cython.void:
    """Only the games with a rule against blocks need this."""
    held: Places = stage.mover.held & ~(1 << BAR)
    while held and (search.game.none_past or search.game.shut_in):
        stage.on_their_route |= 1 << (search.game.track[highest(held)] & 31)
        held ^= 1 << highest(held)


def dice_of(high: cython.int, low: cython.int) -> cython.int:
    """Checks a roll, and says how many dice it gives to play."""
    if not 1 <= low <= high <= HOME:
        raise ValueError("not a roll")
    return 4 if high == low else 2


def origins(search: SearchRef, stage: StageRef, die: cython.int) -> Places:
    """The places from which the die can be played."""
    held: Places = stage.mover.held
    rearmost: cython.int = highest(held)
    found: Places = held & ~stage.mover.pinned & search.open_points << die
    if rearmost == BAR:
        found &= 1 << BAR
    elif rearmost <= HOME and not stage.mover.pinned:
        # A larger die than is needed bears off only the rearmost checker.
        found |= held & 1 << min(die, rearmost)
    if rearmost == HEAD and _must_stay_on_the_head(search, stage):
        found &= ~(1 << HEAD)
    if search.game.none_past and _has_five_of_six(stage.on_their_route):
        found &= ~_blocking_all(search, stage, found, die)
    return found


def step(search: SearchRef, stage: StageRef, origin: cython.int, die: cython.int) -> cython.void:
    """Plays a die. The origin must be one of `origins`, and a die must be left."""
    mover, opponent = cython.address(stage.mover), cython.address(stage.opponent)
    destination: cython.int = max(origin - die, OFF)
    is_left: cython.uint = mover.counts[origin] == 1
    mover.counts[origin] -= 1
    mover.counts[destination] += 1
    mover.held = (mover.held ^ is_left << origin | 1 << destination) & ~(1 << OFF)
    left: Places = is_left << (search.game.track[origin] & 31)
    theirs: cython.int = search.game.track[destination] & 31
    stage.on_their_route = (stage.on_their_route & ~left | 1 << theirs) & (1 << BAR) - 2
    stage.left_the_head += origin == HEAD
    opponent.pinned &= ~left
    hit: cython.bint = False
    if search.blots >> destination & 1:
        if search.game.has_pins:
            opponent.pinned |= 1 << theirs
        elif opponent.counts[theirs]:
            opponent.counts[theirs], hit = 0, True
            opponent.counts[BAR] += 1
            opponent.held = opponent.held & ~(1 << theirs) | 1 << BAR
    leg = cython.address(stage.steps[stage.played & MOST_STEPS - 1])
    leg.origin, leg.destination, leg.die, leg.hit = origin, destination, die, hit
    stage.played += 1


@cython.cfunc
@cython.nogil
@cython.inline
@cython.exceptval(check=False)
def _must_stay_on_the_head(search: SearchRef, stage: StageRef) -> cython.bint:
    mover = cython.address(stage.mover)
    if search.game.first_checker_to:
        leader: cython.int = lowest(mover.held)
        return bool(not mover.counts[OFF] and search.game.first_checker_to < leader < HEAD)
    if not (search.game.head_limit and stage.left_the_head):
        return False
    two_may_leave: cython.bint = search.high == search.low and search.high in (3, 4, 6)
    return bool(not two_may_leave or mover.counts[HEAD] != search.game.checkers - 1)


@cython.cfunc
@cython.nogil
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
@cython.nogil
@cython.exceptval(check=False)
def _blocking_all(
    search: SearchRef, stage: StageRef, candidates: Places, die: cython.int
) -> Places:
    """Those from which the die leaves six points in a row, with no opposing checker past them."""
    found: Places = 0
    further = cython.declare(Stage)
    while candidates and not stage.opponent.counts[OFF]:
        origin: cython.int = highest(candidates)
        candidates ^= 1 << origin
        further = stage[0]
        step(search, cython.address(further), origin, die)
        row: Places = further.on_their_route & (1 << min(lowest(further.opponent.held), BAR)) - 1
        row &= row >> 1
        found |= (row & row >> 2 & row >> 4 != 0) << origin
    return found


@cython.cfunc
@cython.nogil
@cython.inline
@cython.exceptval(check=False)
def _fills_the_quarter(search: SearchRef, ending: StageRef) -> cython.bint:
    return bool(search.game.starting_quarter and ending.mover.held >> HEAD - 5 & 63 == 63)


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _hits_and_runs(search: SearchRef, ending: StageRef) -> cython.bint:
    for leg in ending.steps[: ending.played]:
        if leg.hit and leg.destination <= HOME and not ending.mover.counts[leg.destination]:
            return search.game.bans_hit_and_run
    return False


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _shuts_in(search: SearchRef, ending: StageRef) -> cython.bint:
    stack: cython.int = highest(ending.opponent.held)
    if ending.opponent.counts[stack] < search.game.checkers or stack <= HOME:
        return False
    return bool(search.game.shut_in and ending.on_their_route >> stack - 6 & 63 == 63)


def is_objected_to(search: SearchRef, ending: StageRef) -> cython.bint:
    is_banned: cython.bint = _fills_the_quarter(search, ending)
    return bool(is_banned or _hits_and_runs(search, ending) or _shuts_in(search, ending))


def generate(search: SearchRef) -> cython.void:
    """Fills `search.found`, unless it sets `search.is_out_of_memory`."""
    _keep(search, cython.address(search.start), True)
    _extend(search, cython.address(search.start), search.high, search.low, 0, True)
    if search.game.bans_hit_and_run:
        _strike(search, False)
    if search.game.shut_in:
        _strike(search, True)


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _extend(
    search: SearchRef,
    stage: StageRef,
    larger: cython.int,
    smaller: cython.int,
    done: Places,
    is_descending: cython.bint,
) -> cython.void:
    """Tries each next step, keeps it as an ending, and goes on from it while a die is left.

    `done` has the origins above the last step's that could have been played before it. Those two
    steps have been tried in the other order, which leaves the same board.
    """
    by_larger: Places = origins(search, stage, larger)
    by_smaller: Places = by_larger if smaller == larger else origins(search, stage, smaller)
    last: cython.int = stage.steps[stage.played - 1].origin if stage.played else BAR
    further = cython.declare(Stage)
    choices: cython.int = 1 if larger == smaller else 2
    choice: cython.int
    left: Places = (by_larger | by_smaller) & ~done
    while left:
        origin: cython.int = highest(left)
        left ^= 1 << origin
        descends: cython.bint = is_descending and origin <= last
        for choice in range(choices):
            if not (by_smaller if choice else by_larger) >> origin & 1:
                continue
            further = stage[0]
            step(search, cython.address(further), origin, smaller if choice else larger)
            may_end: cython.bint = further.played * HOME >= search.rank
            if may_end and not _fills_the_quarter(search, cython.address(further)):
                ending = cython.address(further)
                _keep(
                    search, ending, descends and (search.high == search.low or _are_apart(ending))
                )
            if further.played < search.dice:
                other: cython.int = larger if choice else smaller
                above: Places = (by_larger if choice else by_smaller) >> origin + 1 << origin + 1
                _extend(search, cython.address(further), other, other, above, descends)


@cython.cfunc
@cython.nogil
@cython.inline
@cython.exceptval(check=False)
def _are_apart(ending: StageRef) -> cython.bint:
    """Says whether two checkers left two points, so that the other order of dice differs."""
    first, second = ending.steps[0], ending.steps[1]
    is_another: cython.bint = second.origin != first.origin and second.origin != first.destination
    return bool(is_another and first.destination != OFF and second.destination != OFF)


@cython.cfunc
@cython.nogil
@cython.inline
@cython.exceptval(check=False)
def _keep(search: SearchRef, ending: StageRef, is_new: cython.bint) -> cython.void:
    """Adds an ending, unless its board is there already, or a better ending outranks it.

    More dice outrank fewer, and where only one is played, the larger outranks. The caller says
    `is_new` where no earlier ending can have this board, which saves looking for it.
    """
    rank: cython.int = ending.steps[0].die if ending.played == 1 else ending.played * HOME
    if rank > search.rank:
        search.rank, search.size = rank, 0
    if rank < search.rank or not (is_new or index_of(search, ending) < 0):
        return
    if search.size == search.room:
        room: cython.int = 4 * search.room or 64
        grown = PyMem_RawRealloc(search.found, room * cython.sizeof(Stage))
        if grown == cython.NULL:
            search.is_out_of_memory = True
            return
        search.found, search.room = cython.cast(StageRef, grown), room
    search.found[search.size] = ending[0]
    search.size += 1


def index_of(search: SearchRef, wanted: StageRef) -> cython.int:
    """Finds the ending with the same board, or gives -1."""
    index: cython.int
    for index in range(search.size):
        if is_same_board(search.found + index, wanted):
            return index
    return -1


def is_same_board(one: StageRef, other: StageRef) -> cython.bint:
    is_alike: cython.bint = one.mover.held == other.mover.held
    return bool(is_alike and memcmp(one, other, 2 * cython.sizeof(Half)) == 0)


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _strike(search: SearchRef, for_shutting_in: cython.bint) -> cython.void:
    """Takes out the plays that shut the opponent in, or else those that hit and run."""
    kept: cython.int = 0
    for index in range(search.size):
        ending = search.found + index
        if not (_shuts_in(search, ending) if for_shutting_in else _hits_and_runs(search, ending)):
            search.found[kept] = ending[0]
            kept += 1
    # Where every play breaks the rule, all of them stand.
    search.size = kept or search.size
