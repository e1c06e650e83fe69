"""Between the rules' values and their C form. A position that comes in is checked here."""

from typing import Any

import cython
from cython.cimports.hakem.fast.layout import BAR, MOST_CHECKERS, OFF, GameRef, HalfRef, ProgressRef
from cython.cimports.libc.string import memcpy, memset

from hakem.rules.board.moves import Play, Step
from hakem.rules.board.position import Position, Side
from hakem.rules.board.tracks import FACING
from hakem.rules.variant import HeadRule
from hakem.rules.violation import Block

_NO_PINS = cython.declare(object, frozenset())
# A NamedTuple's own constructor is Python, and several would cost more than the whole list.
_as = cython.declare(object, tuple.__new__)


def load_game(game: GameRef, variant: Any) -> cython.int:
    memset(game, 0, cython.sizeof(game[0]))
    track: bytes = variant.track
    if len(track) != BAR + 1:
        raise ValueError("a track has a number for each of 26 places")
    memcpy(game.track, cython.cast(cython.p_char, track), BAR + 1)
    landing, head_rule = variant.landing, variant.head_rule
    game.checkers, game.closed_by = variant.checkers, landing.closed_by
    game.has_bar, game.has_pins = landing.has_bar, landing.has_pins
    game.has_ids = game.has_bar and not game.has_pins and track == FACING
    game.bans_hit_and_run = not variant.rules.hit_and_run
    if head_rule is not None:
        game.first_checker = head_rule is HeadRule.FIRST_CHECKER
        game.head_limit = head_rule is HeadRule.HEAD_LIMIT
    for block in variant.block_rules:
        game.starting_quarter |= block is Block.STARTING_QUARTER
        game.shut_in |= block is Block.SHUT_IN
        game.none_past |= block is Block.NONE_PAST
    return 0


def load(progress: ProgressRef, position: Any) -> cython.int:
    """The start of a turn."""
    memset(progress, 0, cython.sizeof(progress[0]))
    _load_side(cython.address(progress.mover), position.mover)
    _load_side(cython.address(progress.opponent), position.opponent)
    return 0


@cython.cfunc
def _load_side(side: HalfRef, stated: Any) -> cython.void:
    checkers: bytes = stated.checkers
    if len(checkers) != BAR + 1:
        raise ValueError("a side has a count for each of 26 places")
    counts: cython.p_uchar = checkers
    total: cython.int = 0
    held: cython.uint = 0
    place: cython.int
    for place in range(BAR + 1):
        count: cython.uchar = counts[place]
        side.counts[place] = count
        held |= (count > 0) << place
        total += count
    if total > MOST_CHECKERS:
        raise ValueError("a side has too many checkers")
    side.held = held & ~(1 << OFF)
    if pinned := stated.pinned:
        for place in pinned:
            side.pinned |= 1 << place if OFF <= place <= BAR else 1


def position_of(progress: ProgressRef) -> Any:
    mover, opponent = cython.address(progress.mover), cython.address(progress.opponent)
    return _as(Position, (_side_of(mover), _side_of(opponent)))


@cython.cfunc
def _side_of(side: HalfRef) -> Any:
    pinned = _NO_PINS
    if side.pinned:
        pinned = frozenset([place for place in range(BAR) if side.pinned >> place & 1])
    return _as(Side, (side.counts[: BAR + 1], pinned))


def play_of(progress: ProgressRef) -> Any:
    steps = []
    for index in range(progress.played):
        leg = progress.steps[index]
        steps.append(_as(Step, (leg.origin, leg.destination, leg.die, leg.hit != 0)))
    return _as(Play, (tuple(steps), position_of(progress)))
