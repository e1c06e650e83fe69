"""Fills Redis ahead of the requests that would."""

from collections.abc import Iterable, Iterator

from hakem.cache.entry import seal
from hakem.cache.lists import Make
from hakem.cache.policy import key_for
from hakem.cache.shared import SharedCache
from hakem.rules.board.dice import ROLLS
from hakem.rules.turn import Turn
from hakem.rules.turn.plays import LegalPlays
from hakem.rules.variant import Variant


def first_two_turns(variant: Variant) -> Iterator[Turn]:
    first = [Turn(variant, variant.start, roll) for roll in ROLLS]
    yield from first
    results = dict.fromkeys(play.after for turn in first for play in LegalPlays(turn).plays)
    for after in results:
        for roll in ROLLS:
            yield Turn(variant, after.flipped, roll)


def store(shared: SharedCache, turns: Iterable[Turn], make: Make) -> None:
    """In one round trip. Raises RedisError, where a request would only go without."""
    keyed = {key_for(turn): turn for turn in turns}
    shared.write_or_raise({key: seal(key, make(turn)) for key, turn in keyed.items()})
