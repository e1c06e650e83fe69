"""Says what key a list of legal plays has, and which lists are worth a place in each cache."""

from dataclasses import astuple
from functools import lru_cache
from hashlib import blake2b

from hakem.fast import path as fast
from hakem.rules.board.dice import ROLLS, handed_over
from hakem.rules.rule_fields import Rules
from hakem.rules.turn import Turn
from hakem.rules.turn.steps import obstacle
from hakem.rules.variant import Variant

FORMAT_VERSION = 1
"""Goes up whenever the bytes of any list change, so that releases never read each other's."""

PLAYS, TREE = "plays", "plays:tree"
"""Keys begin alike, so that a Redis user needs rights for one pattern only."""

_MOST_MOVED_IN_AN_OPENING = 4
"""So many checkers have left their starting points after a usual first turn of each player."""
_PLACES_FOR_A_LONG_LIST = 7
"""A double that can be played from so many places has a list that is slow to make."""


def key_for(turn: Turn, kind: str = PLAYS) -> str:
    variant, roll = turn.variant, turn.roll
    fewer_dice = f"x{left}" if (left := handed_over(roll)) else ""
    return (
        f"hakem:{kind}:{FORMAT_VERSION}:{variant.name}:{_digest(variant.rules)}:"
        f"{fast.write_position(turn.position)}:{roll.high}{roll.low}{fewer_dice}"
    )


@lru_cache(maxsize=256)
def _digest(rules: Rules) -> str:
    return blake2b(",".join(map(str, astuple(rules))).encode(), digest_size=8).hexdigest()


def belongs_in_memory(turn: Turn) -> bool:
    """With the compiled generator, only a long list is made more slowly than it is found."""
    return fast.generator_in_use() is fast.Generator.GENERAL or _is_a_double_with_many_places(turn)


def _is_a_double_with_many_places(turn: Turn) -> bool:
    return turn.roll.is_double and len(turn.position.mover.places()) >= _PLACES_FOR_A_LONG_LIST


def belongs_in_redis(turn: Turn) -> bool:
    return is_opening(turn) or likely_has_a_long_list(turn)


def is_opening(turn: Turn) -> bool:
    """Says whether few checkers have moved yet. Nearly all turns that recur are such turns."""
    moved = 0
    starting_points = _occupied(turn.variant.start.mover.checkers)
    for side in turn.position:
        for place, at_start in starting_points:
            moved += max(at_start - side.checkers[place], 0)
    return moved <= _MOST_MOVED_IN_AN_OPENING


@lru_cache(maxsize=32)
def _occupied(start: bytes) -> list[tuple[int, int]]:
    return [(place, count) for place, count in enumerate(start) if count]


def likely_has_a_long_list(turn: Turn) -> bool:
    """This is a guess, made before generating. Such a list costs so much that a rare hit pays."""
    if not _is_a_double_with_many_places(turn):
        return False
    variant, position, roll = turn
    no_step_yet = turn.start
    free = [
        place
        for place in position.mover.places()
        if not obstacle(variant, no_step_yet, place, roll.high)
    ]
    return len(free) >= _PLACES_FOR_A_LONG_LIST


def first_two_turns(variant: Variant) -> list[Turn]:
    """Lists the turns that `hakem warm` stores."""
    first = [Turn(variant, variant.start, roll) for roll in ROLLS]
    results = dict.fromkeys(play.after for turn in first for play in fast.legal_plays(turn))
    return first + [Turn(variant, after.flipped, roll) for after in results for roll in ROLLS]
