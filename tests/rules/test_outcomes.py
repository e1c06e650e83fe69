"""What can still happen, against a brute force that shares no code with the package."""

import random
from collections import Counter
from functools import cache
from itertools import combinations_with_replacement, product

import pytest

import hakem
from hakem.rules.board.position import Side
from hakem.rules.games import VARIANTS
from hakem.rules.outcomes.race import race_of
from tests.support.outside import real_turns

KINDS = ("single", "gammon", "backgammon")
ROLLS = [*combinations_with_replacement(range(1, 7), 2)]


def sides(most, highest):
    """Each as the points of its checkers in play, from the lowest up."""
    points = range(1, highest + 1)
    return [each for n in range(1, most + 1) for each in combinations_with_replacement(points, n)]


@cache
def after_a_die(side, die):
    found = set()
    for index, point in enumerate(side):
        others = side[:index] + side[index + 1 :]
        if point > die:
            found.add(tuple(sorted((*others, point - die))))
        elif side[-1] <= 6 and point in (die, side[-1]):
            found.add(others)
    return found or {side}


def after_a_roll(side, roll):
    found = set()
    for dice in [roll * 2] if roll[0] == roll[1] else [roll, roll[::-1]]:
        reached = {side}
        for die in dice:
            reached = set().union(*(after_a_die(each, die) for each in reached))
        found |= reached
    return found


@cache
def after_a_turn(side):
    return set().union(*(after_a_roll(side, roll) for roll in ROLLS))


def loss(side, checkers):
    return "single" if len(side) < checkers else "backgammon" if side[-1] > 18 else "gammon"


@cache
def futures(side, checkers):
    """Each way in which the side can stand, with the number of turns after which it does."""
    if not side:
        return {("finished", 0)}
    later = {each for after in after_a_turn(side) for each in futures(after, checkers)}
    return {(loss(side, checkers), 0)} | {(how, turns + 1) for how, turns in later}


@pytest.mark.parametrize(("checkers", "highest"), [(3, 24), (6, 7), (15, 3)])
def test_every_side_of_a_small_race(checkers, highest):
    for side in sides(checkers, highest):
        race = race_of(Side.of({**Counter(side), 0: checkers - len(side)}))
        ways = zip(("finished", *KINDS), race, strict=True)
        assert {(how, n) for how, turns in ways for n in turns} == futures(side, checkers), side


def by_any(plays, opponent):
    ends = {(False, loss(opponent, 3))} if () in plays else set()
    return ends | {(not by, kind) for own in plays if own for by, kind in results(opponent, own)}


@cache
def results(mover, opponent):
    """Of a whole game of hypergammon, each as whether the opponent wins, and how."""
    return by_any(after_a_turn(mover), opponent)


def board_of(mover, opponent, **options):
    text = "/".join(
        ",".join(f"{point}x{n}" for point, n in Counter(side).items()) for side in (mover, opponent)
    )
    return hakem.Board(text, "hypergammon", **options)


def stated(outcomes):
    answers = zip(product((False, True), KINDS), (*outcomes.mover, *outcomes.opponent), strict=True)
    assert None not in (*outcomes.mover, *outcomes.opponent)
    return {result for result, is_possible in answers if is_possible}


def test_hypergammons_races_are_decided_as_playing_them_out_decides_them():
    rng, seen = random.Random(1), set()
    far = rng.sample(sides(3, 22), 150)
    races = [
        *product(sides(3, 6), repeat=2),
        *product(far, sides(3, 2)),
        *product(sides(3, 2), far),
    ]
    for mover, opponent in races:
        seen |= (expected := results(mover, opponent))
        assert stated(board_of(mover, opponent).outcomes()) == expected, (mover, opponent)
    assert len(seen) == 6
    for mover, opponent in rng.sample(races, 1500):
        expected = by_any(after_a_roll(mover, roll := rng.choice(ROLLS)), opponent)
        assert stated(board_of(mover, opponent).outcomes(roll)) == expected
        without = board_of(mover, opponent, rules={"triple_win": False}).outcomes(roll)
        assert stated(without) == {(by, kind.removeprefix("back")) for by, kind in expected}


@pytest.mark.parametrize("variant", VARIANTS)
@pytest.mark.slow
def test_no_game_ends_in_a_way_that_was_ruled_out_and_every_end_is_foreseen(variant):
    rng = random.Random(1)
    for _ in range(12):
        board, said = hakem.Board(variant=variant, rules={"triple_win": True}), []
        while not board.outcome:
            roll = rng.choices(range(1, 7), k=2)
            said.append((board.outcomes(), board.outcomes(roll)))
            plays = board.legal_plays(roll)
            board = rng.choice(plays).board if plays else board.play(roll, "")
        winner, kind, _ = board.outcome
        for back, both in enumerate(reversed(said) if winner else ()):
            side = (back + (winner == "mover")) % 2
            assert False not in [getattr(each[side], kind) for each in both]
            assert back or getattr(both[1][side], kind) is True


@pytest.mark.parametrize(
    ("position", "variant", "roll", "mover", "opponent"),
    [
        ("3,1x3/1x5", "backgammon", None, (True, False, False), (True, False, False)),
        ("2,1/18x2,6x13", "backgammon", None, (False, True, False), (False,) * 3),
        ("start", "backgammon", None, (None,) * 3, (None,) * 3),
        ("start", "tavla", None, (None, None, False), (None, None, False)),
        ("2/bar,6x14", "backgammon", None, (False, False, True), (False,) * 3),
        ("6,5/bar,6x14", "backgammon", "21", (None,) * 3, (None, False, False)),
        ("4,2x14/24,6x14", "plakoto", "21", (None, True, False), (None, False, False)),
        ("13,6/24,6", "plakoto", None, (True, True, False), (None, False, False)),
        ("1/12x15", "fevga", None, (False, True, False), (False,) * 3),
        ("-/6", "backgammon", "21", (True, False, False), (False,) * 3),
    ],
)
def test_the_route_says_what_is_plain(api, position, variant, roll, mover, opponent):
    reply = api.answer("/v1/outcomes", position=position, variant=variant, roll=roll)
    assert [tuple(reply[side][kind] for kind in KINDS) for side in ("mover", "opponent")] == [
        mover,
        opponent,
    ]


def test_every_real_race_is_decided():
    boards = [(hakem.Board(position), roll) for position, roll in real_turns()[::5]]
    races = [(board, roll) for board, roll in boards if not board.to_dict()["contact"]]
    assert len(races) > 500
    assert all(stated(board.outcomes()) >= stated(board.outcomes(roll)) for board, roll in races)
