"""Short ways to state a turn, and seeded positions of the kinds where engines go wrong."""

import json
import random
from collections import Counter
from dataclasses import replace
from pathlib import Path

from hakem.notation import positions
from hakem.rules.board.dice import ROLLS, Roll
from hakem.rules.board.position import BAR, OFF, Position, Side
from hakem.rules.board.setup import check
from hakem.rules.games import BACKGAMMON
from hakem.rules.turn import Turn

ROOT = Path(__file__).parents[2]
CASES = json.loads((ROOT / "tests/data/cases.json").read_text())
START = "24x2,13x5,8x3,6x5/24x2,13x5,8x3,6x5"
LARGEST_LIST = "AACAQaWUUkoBAA"


def position(text, variant=BACKGAMMON):
    return check(positions.read(text, variant).setup, variant)


def with_rules(variant=BACKGAMMON, **rules):
    return replace(variant, rules=replace(variant.rules, **rules))


def turn(text, roll, variant=BACKGAMMON):
    return Turn(variant, position(text, variant), Roll.of(*divmod(roll, 10)))


def _side(places):
    return Side.of({**Counter(places), OFF: 15 - len(places)})


def _position(rng, own, points_made, blots, anywhere):
    """The opponent makes points and leaves blots among `anywhere`, in the mover's numbering."""
    free = [point for point in anywhere if point not in own]
    rng.shuffle(free)
    theirs = (free[:points_made] * 2 + free[points_made : points_made + blots])[:15]
    return Position(_side(own), _side([BAR - point for point in theirs] or [BAR]))


def blocked(rng):
    """A few checkers behind many points, so that dice often cannot be played."""
    runners = [rng.randint(7, BAR) for _ in range(rng.randint(1, 3))]
    own = runners + [rng.randint(1, 3)] * rng.randint(0, 10)
    ahead = range(max(1, max(runners) - 13), max(runners))
    return _position(rng, own, rng.randint(4, 7), rng.randint(0, 2), ahead)


def bearing_off(rng):
    """At most one straggler, with the opponent still in the mover's home."""
    own = [rng.randint(1, 6) for _ in range(rng.choice([1, 1, 2, 2, 3, 4, 6, 10]))]
    own += [rng.randint(7, 12)] * (rng.random() < 0.3)
    return _position(rng, own, rng.randint(0, 3), rng.randint(0, 3), range(1, 8))


def on_the_bar(rng):
    own = [BAR] * rng.randint(1, 3) + [rng.randint(1, 24) for _ in range(rng.randint(0, 4))]
    return _position(rng, own, rng.randint(1, 6), rng.randint(0, 3), range(15, 25))


def scattered(rng):
    own = rng.choices(rng.sample(range(1, BAR + 1), rng.randint(1, 6)), k=rng.randint(1, 15))
    return _position(rng, own, rng.randint(0, 5), rng.randint(0, 5), range(1, BAR))


KINDS = [blocked, bearing_off, on_the_bar, scattered]


def seeded_turns(kind, count, variant=BACKGAMMON):
    rng = random.Random(f"{kind.__name__} {count}")
    return [Turn(variant, kind(rng), rng.choice(ROLLS)) for _ in range(count)]
