"""How a race can go for one side, counted in its own turns.

With no contact the sides don't meet, every die can be played, and any roll may come. So each thing
can happen after any number of turns from its fewest, with 6-6, to its most.
"""

from functools import lru_cache
from typing import NamedTuple

from hakem.rules.board.position import HOME, OFF, Side

_THEIR_HOME = 19
"""The lowest point of the opponent's home on a facing track. On other tracks a race is past it."""
_DICE_IN_A_DOUBLE = 4
_NEVER = range(0)


class Race(NamedTuple):
    """For each state that a side can be in, the numbers of turns after which it can be so."""

    finishing: range
    """The side bears off its last checker."""
    some_off: range
    """Some checkers are off, but not all."""
    none_off: range
    """No checker is off, and none is in the other side's home."""
    left_behind: range
    """No checker is off, and one is still in the other side's home."""


@lru_cache(maxsize=64)
def race_of(side: Side) -> Race:
    counts = [(point, side.checkers[point]) for point in side.places()]
    checkers = sum(count for _, count in counts)
    sixes_to_get_home = sum((point - 1) // HOME * count for point, count in counts)
    twos = sum((point - 1) // 2 * count for point, count in counts)
    on_even = sum(count for point, count in counts if point % 2 == 0)
    most_with_none_off, most_turns = _slowest(twos, on_even, checkers)
    finishing = range(_fewest_turns(sixes_to_get_home + checkers), most_turns + 1)
    if side.checkers[OFF]:
        return Race(finishing, some_off=range(most_turns), none_off=_NEVER, left_behind=_NEVER)
    behind = sum(side.checkers[_THEIR_HOME:])
    left_behind = _NEVER
    if behind:
        # The checker that stays behind gives up the twos that would take it to the 1-point.
        most_turns_behind, _ = _slowest(twos - _THEIR_HOME // 2, on_even, checkers)
        left_behind = range(most_turns_behind + 1)
    return Race(
        finishing=finishing,
        some_off=range(_fewest_turns(sixes_to_get_home + 1), most_turns),
        none_off=range(_fewest_turns(behind), most_with_none_off + 1),
        left_behind=left_behind,
    )


def _fewest_turns(dice: int) -> int:
    """Returns how many turns it takes to play so many dice, if every roll is a double."""
    return (dice + _DICE_IN_A_DOUBLE - 1) // _DICE_IN_A_DOUBLE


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
