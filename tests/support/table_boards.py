"""Seeded turns of every game, dwelling on each one's own rules."""

import random
from collections import Counter
from functools import cache, partial

import pytest

from hakem.rules.board.dice import ROLLS
from hakem.rules.board.position import OFF, Position, Side
from hakem.rules.games import FEVGA, GULBAHAR, LONG_NARDY, PLAKOTO, TAWLA31
from hakem.rules.turn import Turn
from hakem.rules.turn.plays import LegalPlays
from tests.support.boards import KINDS, bearing_off, seeded_turns, with_rules

TABLE_GAMES = (PLAKOTO, FEVGA, LONG_NARDY)
EACH_TABLE_GAME = pytest.mark.parametrize("variant", TABLE_GAMES, ids=lambda each: each.name)


def _side(places, pinned=()):
    return Side.of({**Counter(places), OFF: 15 - len(places)}, frozenset(pinned))


def _all_15(rng, places):
    return places + [rng.choice(places)] * (15 - len(places))


def _pins(rng, points):
    """Each point is the mover's, the opponent's, or one's on top of the other's lone checker."""
    own, theirs, own_pinned, their_pinned = [], [], [], []
    for point in points:
        bottom, top = rng.choice(["m ", "m ", "t ", "t ", "mt", "tm", "tm"])
        stack = bottom + (top if top != " " else bottom) * rng.randint(top != " ", 2)
        own += [point] * stack.count("m")
        theirs += [25 - point] * stack.count("t")
        own_pinned += [point] * stack.startswith("mt")
        their_pinned += [25 - point] * stack.startswith("tm")
    if not (0 < len(own) <= 15 and 0 < len(theirs) <= 15):
        return _pins(rng, points)
    board = Position(_side(own, own_pinned), _side(theirs, their_pinned))
    return _pins(rng, points) if PLAKOTO.finish(board) else board


def pins_about(rng):
    highest = rng.randint(12, 24)
    return _pins(rng, rng.sample(range(highest - 11, highest + 1), 7))


def pins_at_home(rng):
    return _pins(rng, rng.sample(range(1, 8), rng.randint(2, 6)))


def _same_way(rng, own, candidates, points):
    """The opponent's 15 stand on a few of the candidates, which are in their own numbering."""
    free = [point for point in candidates if (point + 11) % 24 + 1 not in own]
    return Position(_side(own), _side(_all_15(rng, rng.sample(free, min(points, len(free))))))


def _row(first):
    """Six points from the opponent's `first` on, in the mover's numbering."""
    return [(theirs + 11) % 24 + 1 for theirs in range(first, first - 6, -1)]


def _nearly(rng, row, taken=()):
    """Four to six of the row's points, and a few checkers close behind them."""
    own = rng.sample(row, rng.choice([4, 5, 5, 5, 6]))
    spares = [min(rng.choice(row) + rng.randint(0, 6), 24) for _ in range(rng.randint(0, 2))]
    return own + [point for point in spares if point not in taken]


def leaving_the_head(rng):
    away = rng.choices(range(9, 24), k=rng.choice([0, 1, 1, 1, 2]))
    return _same_way(rng, away + [24] * (15 - len(away)), range(1, 25), rng.randint(1, 6))


def filling_the_quarter(rng):
    own = [*_nearly(rng, range(19, 25)), 24, rng.choice([1, 1, 5])]
    return _same_way(rng, own, range(1, 7), rng.choice([3, 5, 6, 6]))


def before_a_stack(rng):
    if rng.random() < 0.15:
        # A full home that is slow to open, with the stack just outside.
        return _same_way(rng, [*range(1, 7), 6, 5, rng.randint(14, 24)], [19], 1)
    stack = rng.randint(7, 24)
    own = _nearly(rng, _row(stack - 1), taken=[(stack + 11) % 24 + 1])
    return _same_way(rng, own, [stack], 1)


def building_a_wall(rng):
    first = rng.randint(6, 22)
    own = _nearly(rng, _row(first))
    behind = range(first + 1, 25) if rng.random() < 0.8 else range(1, 25)
    has_room = any((point + 11) % 24 + 1 not in own for point in behind)
    return _same_way(rng, own, behind, rng.randint(1, 3)) if has_room else building_a_wall(rng)


def coming_home(rng):
    own = rng.choices(range(1, 8), k=rng.randint(1, 8))
    return _same_way(rng, own, range(11, 21), rng.randint(1, 4))


def _facing(rng, own):
    free = [25 - point for point in range(1, 25) if point not in own]
    return Position(_side(own), _side(_all_15(rng, rng.sample(free, rng.randint(1, 9)))))


def nearing_home(rng):
    away = rng.choices(range(4, 16), k=rng.choice([1, 1, 1, 2]))
    return _facing(rng, away + [24] * (15 - len(away)))


def passing_blocks(rng):
    return _facing(rng, rng.choices(range(1, rng.choice([8, 25])), k=rng.randint(1, 6)))


@cache
def game(variant, seed):
    """The turns of a whole game of random plays, each with the play that was made, if any."""
    rng, position, turns = random.Random(seed), variant.start, []
    while not variant.finish(position):
        turn = Turn(variant, position, rng.choice(ROLLS))
        play = rng.choice(list(LegalPlays(turn)) or [None])
        turns.append((turn, play))
        position = (play.after if play else position).flipped
    return turns


BY_VARIANT = {
    PLAKOTO: [pins_about, pins_at_home],
    FEVGA: [leaving_the_head, filling_the_quarter, before_a_stack, coming_home],
    LONG_NARDY: [leaving_the_head, building_a_wall, coming_home],
    TAWLA31: [nearing_home, passing_blocks],
    GULBAHAR: [leaving_the_head, coming_home],
}
TURNS = {
    **{kind.__name__: partial(seeded_turns, kind) for kind in KINDS},
    "no hit and run": partial(seeded_turns, bearing_off, variant=with_rules(hit_and_run=False)),
    **{
        f"{variant.name} {kind.__name__}": partial(seeded_turns, kind, variant=variant)
        for variant, kinds in BY_VARIANT.items()
        for kind in kinds
    },
}
_QUICK = {
    KINDS[0].__name__,
    "bearing_off",
    "no hit and run",
    *(f"{variant.name} {kinds[0].__name__}" for variant, kinds in BY_VARIANT.items()),
}
EVERY_KIND = pytest.mark.parametrize(
    "turns",
    [
        pytest.param(turns, id=name, marks=() if name in _QUICK else pytest.mark.slow)
        for name, turns in TURNS.items()
    ],
)
"""Gives a test `turns`, which makes so many seeded turns."""
