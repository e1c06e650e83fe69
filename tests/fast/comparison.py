"""`make compare`: many more lists than the tests try, against gnubg-nn and the general code."""

import argparse
import random
import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from itertools import combinations, product

import gnubg_nn

from hakem.fast import path as fast
from hakem.notation import native
from hakem.notation.positions import ids_hold
from hakem.rules.board.dice import ROLLS
from hakem.rules.board.tracks import FACING, SAME_WAY
from hakem.rules.games import BACKGAMMON, FEVGA, LONG_NARDY, PLAKOTO, TAVLA, VARIANTS
from hakem.rules.turn import Turn
from hakem.rules.variant import HeadRule
from hakem.rules.violation import Block
from tests.support import answers
from tests.support.boards import KINDS, with_rules
from tests.support.gnubg_nn_oracle import counts
from tests.support.paths import general_path
from tests.support.table_boards import BY_VARIANT

_PART = 5_000
BAN = replace(with_rules(TAVLA, hit_and_run=False), name="tavla_with_the_ban")
OTHER_GAMES = {each.name: each for each in (*BY_VARIANT, BAN)}
MIXES = [
    replace(BAN, track=track, landing=game.landing, head_rule=head_rule, block_rules=block_rules)
    for track, game, head_rule in product(
        (FACING, SAME_WAY), (BACKGAMMON, PLAKOTO, FEVGA), (None, *HeadRule)
    )
    for block_rules in (*combinations(Block, 1), (), tuple(Block))
]
"""Variants that nobody plays, from every kind of data that a variant can have."""


def played(variant, rng):
    """The turns of random games, without end."""
    while True:
        position = variant.start
        for _ in range(300):
            if variant.finish(position):
                break
            yield (turn := Turn(variant, position, rng.choice(ROLLS)))
            plays = fast.legal_plays(turn)
            position = (rng.choice(plays).after if plays else position).flipped


MOVES_AS = {"mahbusa": PLAKOTO, "tapa": PLAKOTO, "sport_nardy": LONG_NARDY}


def turns(variant, rng, count):
    """Half from games, and half made to meet the variant's own rules."""
    kinds, games = BY_VARIANT.get(MOVES_AS.get(variant.name, variant), KINDS), played(variant, rng)
    for number in range(count):
        if number % 2 and variant.checkers == 15:
            yield Turn(variant, rng.choice(kinds)(rng), rng.choice(ROLLS))
        else:
            yield next(games)


def differs_from_general(turn):
    compiled = answers.play_list(turn)
    if fast.read_position(native.write(turn.position), turn.variant) != turn.position:
        return True
    with general_path():
        return compiled != answers.play_list(turn)


def _key(position):
    return gnubg_nn.key_of_board([*map(list, counts(position))])


def differs_from_gnubg(turn):
    theirs = set(gnubg_nn.moves([*map(list, counts(turn.position))], *turn.roll))
    ours = [_key(play.after) for play in fast.legal_plays(turn)]
    return sorted(ours) != sorted(theirs - {_key(turn.position)})


def _part(job):
    name, seed, count = job
    rng = random.Random(f"{name} {seed}")
    if name in OTHER_GAMES:
        variant, differs = OTHER_GAMES[name], differs_from_general
    else:
        with_hitting = [*filter(ids_hold, VARIANTS.values())]
        variant, differs = with_hitting[seed % len(with_hitting)], differs_from_gnubg
    found = [*filter(differs, turns(variant, rng, count))]
    for each in found[:3]:
        print(f"{variant.name} {native.write(each.position)} {each.roll}", flush=True)
    return Counter({(name, "lists"): count, (name, "differ"): len(found)})


def main():
    parser = argparse.ArgumentParser(prog="make compare ARGS=")
    parser.add_argument("--gnubg", type=int, default=10_000_000, help="Lists against gnubg-nn.")
    parser.add_argument("--general", type=int, default=1_000_000, help="Of each other game.")
    parser.add_argument("--processes", type=int)
    asked = parser.parse_args()
    if not fast.IS_BUILT:
        parser.error("the fast path is not compiled")
    sizes = {"gnubg-nn": asked.gnubg} | dict.fromkeys(OTHER_GAMES, asked.general)
    differences = 0
    with ProcessPoolExecutor(asked.processes) as pool:
        for name, size in sizes.items():
            starts = enumerate(range(0, size, _PART))
            jobs = [(name, seed, min(_PART, size - start)) for seed, start in starts]
            total = sum(pool.map(_part, jobs), Counter())
            print(f"{name}: {total[name, 'lists']:,} lists, {total[name, 'differ']} differ")
            differences += total[name, "differ"]
    sys.exit(bool(differences))


if __name__ == "__main__":
    main()
