"""Between the rules' values and their C form. A position that comes in is checked here."""

from itertools import product
from typing import Any

import cython
from cython.cimports.hakem.fast.layout import (
    BAR,
    MOST_CHECKERS,
    OFF,
    Game,
    GameRef,
    HalfRef,
    ProgressRef,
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
_FIRST_CHECKER = cython.declare(object, HeadRule.FIRST_CHECKER)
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


_last_variant = cython.declare(object, None)
_last_game = cython.declare(Game)


def load_game(game: GameRef, variant: Any) -> cython.int:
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
    game.bans_hit_and_run = not variant.rules.hit_and_run
    game.first_checker, game.head_limit = head_rule is _FIRST_CHECKER, head_rule is _HEAD_LIMIT
    block_rules: tuple[Block, ...] = variant.block_rules
    for block in block_rules:
        game.starting_quarter |= block is _STARTING_QUARTER
        game.shut_in |= block is _SHUT_IN
        game.none_past |= block is _NONE_PAST
    _last_game, _last_variant = game[0], variant
    return 0


def load(progress: ProgressRef, position: Any) -> cython.int:
    """The start of a turn."""
    memset(progress, 0, cython.sizeof(progress[0]))
    _load_side(cython.address(progress.mover), item(position, 0))
    _load_side(cython.address(progress.opponent), item(position, 1))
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
        held |= (count > 0) << place
        total += count
    if total > MOST_CHECKERS:
        raise ValueError("a side has too many checkers")
    side.held = held & ~(1 << OFF)
    if (pinned := item(stated, 1)) is not _NO_PINS:
        for place in pinned:
            side.pinned |= 1 << place if OFF <= place <= BAR else 1


def position_of(progress: ProgressRef) -> Any:
    mover, opponent = cython.address(progress.mover), cython.address(progress.opponent)
    return named(_POSITION, (_side_of(mover), _side_of(opponent)))


@cython.cfunc
def _side_of(side: HalfRef) -> Any:
    pinned = _NO_PINS
    if side.pinned:
        pinned = frozenset([place for place in range(BAR) if side.pinned >> place & 1])
    return named(_SIDE, (side.counts[: BAR + 1], pinned))


def play_of(progress: ProgressRef) -> Any:
    steps = []
    for index in range(progress.played):
        leg = progress.steps[index]
        steps.append(_STEPS[16 * leg.origin + 2 * leg.die + leg.hit])
    return named(_PLAY, (tuple(steps), position_of(progress)))
