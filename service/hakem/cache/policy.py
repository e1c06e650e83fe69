"""Says what a list is filed under, and which lists are worth a place in each cache."""

from dataclasses import astuple
from functools import lru_cache
from hashlib import blake2b

from hakem.fast import path as fast
from hakem.rules.board.dice import ROLLS
from hakem.rules.rule_fields import Rules
from hakem.rules.turn import Turn
from hakem.rules.turn.steps import obstacle
from hakem.rules.variant import Variant

FORMAT_VERSION = 1
"""Goes up whenever the bytes of any list change, so that releases never read each other's."""

PLAYS, TREE = "plays", "tree"

_OPENING_MOVED = 4
_FREE_TO_MOVE = 7


def key_for(turn: Turn, kind: str = PLAYS) -> str:
    variant, roll = turn.variant, turn.roll
    return (
        f"hakem:{kind}:{FORMAT_VERSION}:{variant.name}:{_digest(variant.rules)}:"
        f"{fast.write_position(turn.position)}:{roll.high}{roll.low}"
    )


@lru_cache(maxsize=256)
def _digest(rules: Rules) -> str:
    return blake2b(",".join(map(str, astuple(rules))).encode(), digest_size=8).hexdigest()


def worth_keeping(turn: Turn) -> bool:
    """The compiled generator makes a usual list sooner than the memory cache finds it."""
    return fast.generator_in_use() is fast.Generator.GENERAL or _may_have_a_long_list(turn)


def _may_have_a_long_list(turn: Turn) -> bool:
    return turn.roll.is_double and len(turn.position.mover.places()) >= _FREE_TO_MOVE


def worth_sharing(turn: Turn) -> bool:
    return is_opening(turn) or has_long_list(turn)


def is_opening(turn: Turn) -> bool:
    """Nearly all the turns that recur in real matches are this close to the start."""
    moved, start = 0, _occupied(turn.variant.start.mover.checkers)
    for checkers, _ in turn.position:
        for place, at_start in start:
            if checkers[place] < at_start:
                moved += at_start - checkers[place]
        if moved > _OPENING_MOVED:
            return False
    return True


@lru_cache(maxsize=32)
def _occupied(start: bytes) -> list[tuple[int, int]]:
    return [(place, count) for place, count in enumerate(start) if count]


def has_long_list(turn: Turn) -> bool:
    """This is a guess, made before generating. Such a list costs so much that a rare hit pays."""
    if not _may_have_a_long_list(turn):
        return False
    variant, position, roll = turn
    start = turn.start
    free = [
        place for place in position.mover.places() if not obstacle(variant, start, place, roll.high)
    ]
    return len(free) >= _FREE_TO_MOVE


def first_two_turns(variant: Variant) -> list[Turn]:
    """Lists the turns that `hakem warm` stores."""
    first = [Turn(variant, variant.start, roll) for roll in ROLLS]
    results = dict.fromkeys(play.after for turn in first for play in fast.legal_plays(turn))
    return first + [Turn(variant, after.flipped, roll) for after in results for roll in ROLLS]
