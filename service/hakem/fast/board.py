"""Between the rules' values and their C form. A position that comes in is checked here."""

from itertools import product
from typing import Any

import cython
from cython.cimports.cpython.ref import Py_INCREF
from cython.cimports.cpython.tuple import PyTuple_New, PyTuple_SET_ITEM
from cython.cimports.hakem.fast.layout import (
    BAR,
    MOST_CHECKERS,
    OFF,
    PINNED,
    PLACES,
    HalfRef,
    Movement,
    MovementRef,
    Places,
    StageRef,
    highest,
    item,
    named,
)
from cython.cimports.libc.string import memcpy, memset

from hakem.rules.board.moves import LegalPlay, Step
from hakem.rules.board.position import Position, Side
from hakem.rules.board.tracks import FACING
from hakem.rules.variant import HeadRule
from hakem.rules.violation import Block

_NO_PINS = cython.declare(object, Side._field_defaults["pinned"])
# Held in C, as Cython would look each name up in the module at every use.
_SIDE = cython.declare(type, Side)
_POSITION = cython.declare(type, Position)
_PLAY = cython.declare(type, LegalPlay)
_FIRST_CHECKER_TO = cython.declare(
    dict, {HeadRule.FIRST_CHECKER: 11, HeadRule.FIRST_CHECKER_HOME: 6}
)
_HEAD_LIMIT = cython.declare(object, HeadRule.HEAD_LIMIT)
_STARTING_QUARTER = cython.declare(object, Block.STARTING_QUARTER)
_SHUT_IN = cython.declare(object, Block.SHUT_IN)
_NONE_PAST = cython.declare(object, Block.NONE_PAST)
_STEPS = cython.declare(
    list,
    [
        Step(origin, max(origin - die, OFF), die, hit)
        for origin, die, hit in product(range(BAR + 1), range(8), (False, True))
    ],
)
"""Every step, by 16 times the origin, twice the die, and 1 for a hit."""


_last_variant = cython.declare(object, None)
_last_game = cython.declare(Movement)


def load_game(game: MovementRef, variant: Any) -> cython.int:
    """Reading a variant takes a tenth of a list's time, and the next is nearly always the same."""
    global _last_variant, _last_game
    if variant is _last_variant and variant is not None:
        game[0] = _last_game
        return 0
    memset(game, 0, cython.sizeof(game[0]))
    track: bytes = variant.track
    if len(track) != BAR + 1:
        raise ValueError("a track has a number for each of 26 places")
    memcpy(game.track, cython.cast(cython.p_char, track), BAR + 1)
    landing, head_rule = variant.landing, variant.head_rule
    game.checkers, game.closed_by = variant.checkers, landing.closed_by
    game.has_bar, game.has_pins = landing.has_bar, landing.has_pins
    game.has_ids = game.has_bar and not game.has_pins and track == FACING
    game.has_early_finish = variant.early_finish is not None
    game.bans_hit_and_run = not variant.rules.hit_and_run
    game.first_checker_to = _FIRST_CHECKER_TO.get(head_rule, 0)
    game.head_limit = head_rule is _HEAD_LIMIT
    block_rules: tuple[Block, ...] = variant.block_rules
    for block in block_rules:
        game.starting_quarter |= block is _STARTING_QUARTER
        game.shut_in |= block is _SHUT_IN
        game.none_past |= block is _NONE_PAST
    _last_game, _last_variant = game[0], variant
    return 0


def load(stage: StageRef, position: Any) -> cython.int:
    """The start of a turn."""
    memset(stage, 0, cython.sizeof(stage[0]))
    _load_side(cython.address(stage.mover), item(position, 0))
    _load_side(cython.address(stage.opponent), item(position, 1))
    return 0


@cython.cfunc
def _load_side(side: HalfRef, stated: Any) -> cython.void:
    checkers: bytes = item(stated, 0)
    if len(checkers) != BAR + 1:
        raise ValueError("a side has a count for each of 26 places")
    counts: cython.p_uchar = checkers
    total: cython.int = 0
    held: cython.uint = 0
    place: cython.int
    for place in range(BAR + 1):
        count: cython.uchar = counts[place]
        side.counts[place] = count
        if count:
            held |= 1 << place
        total += count
    if total > MOST_CHECKERS:
        raise ValueError("a side has too many checkers")
    side.held = held & ~(1 << OFF)
    if (pinned := item(stated, 1)) is not _NO_PINS:
        for place in pinned:
            side.pinned |= 1 << place if OFF <= place <= BAR else 1


def is_possible(stage: StageRef, game: MovementRef) -> cython.bint:
    """Says whether these counts and pins can exist. It also fills in which places are held."""
    mover, opponent = cython.address(stage.mover), cython.address(stage.opponent)
    if not (_is_possible_side(mover, game) and _is_possible_side(opponent, game)):
        return False
    shared: Places = mover.held & _across(opponent.held, game)
    they_are_pinned: Places = _across(opponent.pinned, game)
    # Each point that the sides share has just one of them pinned, and no other point has a pin.
    if shared != mover.pinned | they_are_pinned or mover.pinned & they_are_pinned:
        return False
    return bool(mover.held | opponent.held)


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _is_possible_side(side: HalfRef, game: MovementRef) -> cython.bint:
    total: cython.int = side.counts[OFF]
    held: Places = 0
    place: cython.int
    for place in range(1, BAR + 1):
        total += side.counts[place]
        held |= cython.cast(Places, side.counts[place] != 0) << place
    side.held = held
    if total != game.checkers or (side.counts[BAR] and not game.has_bar):
        return False
    pinned: Places = side.pinned
    while pinned:
        place = highest(pinned)
        pinned ^= 1 << place
        if not (game.has_pins and OFF < place < BAR and side.counts[place] == 1):
            return False
    return True


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _across(places: Places, game: MovementRef) -> Places:
    """The same points in the other side's numbering."""
    points: Places = 0
    places &= ~(1 << BAR)
    while places:
        points |= 1 << (game.track[highest(places)] & 31)
        places ^= 1 << highest(places)
    return points


def write_row(row: cython.p_schar, ending: StageRef) -> cython.void:
    """Writes the board that a play leaves as an array's row, seen from the opponent."""
    _write_side(row, cython.address(ending.opponent))
    _write_side(row + PLACES, cython.address(ending.mover))


@cython.cfunc
@cython.nogil
@cython.inline
@cython.exceptval(check=False)
def _write_side(counts: cython.p_schar, side: HalfRef) -> cython.void:
    memcpy(counts, side.counts, PLACES)
    pinned: Places = side.pinned & (1 << PLACES) - 1
    while pinned:
        counts[highest(pinned)] = PINNED
        pinned ^= 1 << highest(pinned)


def position_of(stage: StageRef) -> Any:
    mover, opponent = cython.address(stage.mover), cython.address(stage.opponent)
    return named(_POSITION, (_side_of(mover), _side_of(opponent)))


@cython.cfunc
def _side_of(side: HalfRef) -> Any:
    pinned = _NO_PINS
    if side.pinned:
        pinned = frozenset([place for place in range(BAR) if side.pinned >> place & 1])
    return named(_SIDE, (side.counts[: BAR + 1], pinned))


def steps_of(stage: StageRef) -> tuple[Step, ...]:
    steps = PyTuple_New(stage.played)
    for index in range(stage.played):
        leg = stage.steps[index]
        step = _STEPS[16 * leg.origin + 2 * leg.die + leg.hit]
        Py_INCREF(step)  # The tuple takes over a reference.
        PyTuple_SET_ITEM(steps, index, step)
    return steps


def play_of(stage: StageRef) -> Any:
    return named(_PLAY, (steps_of(stage), position_of(stage)))
