"""The compiled generator against the general one, in every game and under every mix of rules."""

import random
from itertools import islice

import pytest

from hakem.fast import path as fast
from hakem.notation import native
from hakem.records.audit.replay.readings import readings
from hakem.rules.board.moves import Move
from hakem.rules.games import VARIANTS
from hakem.rules.turn.plays import stages
from tests.fast.comparison import BAN, MIXES, differs_from_general, played, turns
from tests.support import answers
from tests.support.boards import LARGEST_LIST, turn
from tests.support.paths import agreed, require_compiled
from tests.support.table_boards import EACH_TABLE_GAME

EACH_GAME = pytest.mark.parametrize("variant", [*VARIANTS.values(), BAN], ids=lambda v: v.name)


@pytest.fixture
def count(request):
    require_compiled()
    return request.config.getoption("turns")


@EACH_GAME
def test_lists(variant, count):
    assert not [*filter(differs_from_general, turns(variant, random.Random(1), 6 * count))]


@pytest.mark.slow
def test_lists_under_any_mix_of_rules(count):
    for seed, variant in enumerate(MIXES):
        some = islice(played(variant, random.Random(seed)), 0, 2 * count, 4)
        assert not [*filter(differs_from_general, some)]


@pytest.mark.parametrize(
    ("variant", "position"),
    [
        ("backgammon", LARGEST_LIST),
        ("plakoto", "24,23,22,20,19,17,16,14,11,10,8,7,5,4,2/4,7,10,12,13,16,19,22"),
        ("fevga", "24x3,23,22,21,20,18,17,16,15,14,13,2/7x15"),
        ("long_nardy", "24x3,23,21,20,19,17,11,10,9,7,6,5,3/24x15"),
    ],
)
def test_the_widest_doubles(variant, position):
    require_compiled()
    assert not differs_from_general(turn(position, 11, VARIANTS[variant]))


@EACH_GAME
@pytest.mark.slow
def test_verdicts_and_next_steps(variant, count):
    rng, cases, boards, under_way = random.Random(1), [], [], []
    for each in turns(variant, rng, count // 2):
        for stage in stages(variant, each.start):
            progress = rng.choice(stage)
            moves = [Move(*step[:2]) for step in progress.steps]
            cases += [(each, moves), (each, rng.sample(moves, len(moves)))]
            boards.append((each, native.write(progress.position)))
            under_way.append((each, progress))

    def asked(each, **fields):
        name, rules = variant.name.replace(BAN.name, "tavla"), variant.rules
        turn = {"position": native.write(each.position), "roll": [*each.roll], "variant": name}
        return turn | {"rules": {"hit_and_run": rules.hit_and_run}} | fields

    steps = [(each, [{"from": m[0], "to": m[1]} for m in moves]) for each, moves in cases]
    verdicts = agreed(answers.validate_play, [asked(each, play=play) for each, play in steps])
    assert {True, False} <= {each.get("legal") for each in verdicts}
    agreed(answers.validate_play, [asked(each, after=after) for each, after in boards])
    agreed(answers.next_steps, [asked(each, steps=play) for each, play in steps[::3]])
    agreed(lambda case: readings(*case, needs_stars=False), cases)
    agreed(lambda case: fast.legal_plays(case[0]).completion(case[1]), under_way)


@EACH_TABLE_GAME
def test_positions_with_a_wrong_pin_or_point(variant, count):
    rng, texts = random.Random(1), []
    for each in turns(variant, rng, 5 * count):
        text = native.write(each.position)
        at = rng.randrange(len(text) + 1)
        put = rng.choice(["p", "p", "", "1", "x2", ",bar", "pp", ",12", ",13p"])
        texts.append(text[:at] + put + text[at + rng.randrange(2) :])
    requests = [{"position": text, "variant": variant.name} for text in [*texts, LARGEST_LIST]]
    assert {"errors" in each for each in agreed(answers.describe_position, requests)} == {0, 1}
