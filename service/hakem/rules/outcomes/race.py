"""How a race can go for one side, counted in its own turns.

With no contact the sides don't meet, every die can be played, and any roll may come. So each thing
can happen after any number of turns from its fewest, with 6-6, to its most.
"""

from functools import lru_cache
from typing import NamedTuple

from hakem.rules.board.position import HOME, OFF, Side

_THEIR_HOME = 19
"""Its lowest point, where the sides face each other. On other tracks a race is past it."""
_NEVER = range(0)


class Race(NamedTuple):
    """After how many turns the side can stand so."""

    finishing: range
    some_off: range
    """But not all."""
    none_off: range
    """And none in the other side's home."""
    left_behind: range
    """None off, and a checker still in the other side's home."""


@lru_cache(maxsize=64)
def race_of(side: Side) -> Race:
    counts = [(point, side.checkers[point]) for point in side.places()]
    checkers = sum(count for _, count in counts)
    sixes_to_get_home = sum((point - 1) // HOME * count for point, count in counts)
    twos = sum((point - 1) // 2 * count for point, count in counts)
    on_even = sum(count for point, count in counts if point % 2 == 0)
    with_none_off, in_all = _slowest(twos, on_even, checkers)
    finishing = range(_turns_for(sixes_to_get_home + checkers), in_all + 1)
    if side.checkers[OFF]:
        return Race(finishing, range(in_all), _NEVER, _NEVER)
    behind = sum(side.checkers[_THEIR_HOME:])
    # The checker that stays behind gives up the twos that would take it from there to the 1-point.
    staying, _ = _slowest(twos - _THEIR_HOME // 2, on_even, checkers) if behind else (-1, 0)
    return Race(
        finishing,
        range(_turns_for(sixes_to_get_home + 1), in_all),
        range(_turns_for(behind), with_none_off + 1),
        range(staying + 1),
    )


def _turns_for(dice: int) -> int:
    return (dice + 3) // 4


def _slowest(twos: int, on_even: int, checkers: int) -> tuple[int, int]:
    """The most turns with no checker borne off, and the most to bear all off.

    The slowest way is to pile them on the 1-point with 2-1. `twos` is how many 2s that can take,
    and each checker `on_even` points also takes a 1. If only 1s are left, 1-1 still bears none off.
    """
    # Two 1s can take the place of a 2.
    piling = min(twos, (2 * twos + on_even) // 3)
    spare_ones = on_even - piling
    twos -= piling + max(1 - spare_ones, 0) // 2
    on_two = spare_ones if spare_ones >= 0 else spare_ones % 2
    if twos:
        # One checker is left on 3, and a turn takes it off.
        return piling, piling + 1 + checkers // 2
    # A turn then moves one checker from 2 to 1 and bears off one. After that it bears off two.
    clearing = (on_two + 1) // 2
    return piling + on_two // 4, piling + clearing + (checkers - clearing + 1) // 2
