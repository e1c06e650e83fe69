import random
from collections import Counter
from itertools import permutations

import pytest

from hakem.explain.plays import explain
from hakem.fast.path import plainly_legal
from hakem.notation import native, play_text
from hakem.rules.board.moves import LegalPlay, Move
from hakem.rules.turn.plays import LegalPlays
from hakem.rules.turn.verdict import AmbiguousMovesError, judge_moves
from hakem.rules.violation import PlayFault
from tests.support import brute_force
from tests.support.boards import turn, with_rules
from tests.support.paths import require_compiled
from tests.support.table_boards import EVERY_KIND

ON_THE_BAR = "bar,24,13x5,8x3,6x5/24x2,13x5,8x3,6x5"


def judge(position, roll, play, *variant):
    moves = play_text.read(play) if isinstance(play, str) else play
    return judge_moves(LegalPlays(turn(position, roll, *variant)), moves)


def result(*arguments):
    return native.write(judge(*arguments).after)


@pytest.mark.parametrize(
    ("position", "roll", "play", "code", "step_index", "die", "point"),
    [
        ("start", 31, "6/5 10/7", "no_checker", 1, None, 10),
        ("start", 11, "24/23(3) 6/5", "no_checker", 2, None, 24),
        ("start", 31, "bar/22 6/5", "no_checker", 0, None, 25),
        ("3,2/6", 61, "3/off 5/4", "no_checker", 1, None, 5),
        ("start", 31, "9/8 6/9", "wrong_direction", 1, None, None),
        ("start", 31, "6/bar", "wrong_direction", 0, None, None),
        ("start", 31, "8/5 6/4", "wrong_distance", 1, None, None),
        ("start", 31, "13/10 8/5", "wrong_distance", 1, None, None),
        ("start", 31, "8/5 24/20", "wrong_distance", 1, None, None),
        ("start", 31, "8/8", "wrong_distance", 0, None, None),
        ("start", 22, "13/3", "wrong_distance", 0, None, None),
        (ON_THE_BAR, 31, "6/3 bar/22", "wrong_distance", 0, None, None),
        ("start", 31, "24/20 8/5", "too_many_moves", 1, None, None),
        ("start", 22, "13/11(5)", "too_many_moves", 4, None, None),
        ("start", 55, "13/3(2) 8/3(2)", "too_many_moves", 2, None, None),
        (ON_THE_BAR, 31, "8/5 6/5", "bar_first", 0, 3, 25),
        ("barx2,13/6", 31, "bar/21", "bar_first", 0, 1, 25),
        ("start", 31, "8/5 13/12", "point_blocked", 1, 1, 12),
        ("start", 55, "13/8(2) 24/14", "point_blocked", 2, 5, 19),
        ("start", 66, "24/12 13/7(2)", "point_blocked", 0, 6, 12),
        ("9,6x2/6x2", 62, "6/off 6/4", "not_all_home", 0, 6, 9),
        ("9,6x2/6x2", 62, "9/7 6/off", "not_all_home", 1, 6, 7),
        ("5x2,2/6x2", 64, "2/off 5/1", "higher_checker_first", 0, 6, 5),
        ("6,1/6x2", 61, "1/off 6/5", "higher_checker_first", 0, 6, 5),
        ("start", 31, "8/5", "dice_unused", None, 1, None),
        ("start", 44, "8/4(2) 13/9", "dice_unused", None, 4, None),
        ("24,1x14/12x2,7x2", 65, "", "dice_unused", None, 5, None),
        ("24,1x14/12x2,4x13", 65, "24/19", "larger_die_required", None, 6, None),
    ],
)
def test_a_violation_names_the_rule_and_its_facts(
    position, roll, play, code, step_index, die, point
):
    found = judge(position, roll, play)
    assert (found.code, found.step_index, found.die, found.point) == (code, step_index, die, point)


@pytest.mark.parametrize(
    ("position", "roll", "play", "point"),
    [
        (ON_THE_BAR, 63, "8/5 bar/19", 19),
        ("start", 31, "12/9 13/12", 12),
        ("barx2,13x5/10x2", 55, "bar/15(2)", 15),
        ("bar,13x5/10x2", 55, "13/8 bar/15", 15),
        ("7,6x2/21x2", 63, "6/off 7/4", 4),
        ("6,3/20x2", 51, "3/off 6/5", 5),
    ],
)
def test_the_blocked_move_is_blamed_and_not_the_one_that_waits_for_it(position, roll, play, point):
    found = judge(position, roll, play)
    assert (found.code, found.point) == ("point_blocked", point)


def test_a_stated_die_must_make_its_step():
    for move in (Move(8, 5, die=1), Move(8, 5, die=6), Move(8, 4, die=3)):
        assert judge("start", 31, [move]).code == "wrong_distance"


def test_the_example_goes_on_from_what_was_played_where_it_can():
    assert play_text.write(judge("13,8/6", 31, "8/5").example.steps) == "13/12 8/5"
    stranded = judge("24,13,1x13/22x2,11x2,7x2,6x9", 64, "13/9")
    assert play_text.write(stranded.example.steps) == "24/20 13/7"


def test_the_last_checker_may_come_off_with_one_die_or_two():
    assert result("3/23,6x14", 41, "3/off") == "-/23,6x14"
    assert result("3/23,6x14", 41, "3/2*/off") == "-/bar,6x14"
    assert result("1/6", 65, [Move(1, 0, die=5)]) == "-/6"


def test_a_play_is_judged_by_its_result():
    # The 6 alone leaves what 3/2/off leaves.
    assert result("3,1/6", 61, "3/off") == "1/6"


def test_a_hit_that_was_not_written_is_not_supplied_to_make_a_play_legal():
    assert judge("3,1/23", 61, "3/off").code == "dice_unused"


def test_a_move_takes_the_route_that_hits_when_the_other_is_closed():
    assert result("24/7,6x2", 65, "24/13") == "13/bar,6x2"


def test_two_routes_that_hit_are_ambiguous():
    with pytest.raises(AmbiguousMovesError) as raised:
        judge("24,6x14/7,6,2x13", 65, "24/13*")
    candidates = [play_text.write(play.steps) for play in raised.value.candidates]
    assert candidates == ["24/18*/13", "24/19*/13"]


def test_hitting_and_running_under_the_ban():
    found = judge("8,1x2/20", 32, "8/5*/3", with_rules(hit_and_run=False))
    assert (found.code, found.point, play_text.write(found.example.steps)) == (
        "hit_and_run",
        5,
        "8/3",
    )


@EVERY_KIND
@pytest.mark.slow
def test_every_listed_play_validates_from_its_text_and_its_steps(turns):
    rng = random.Random(1)
    for each in turns(400):
        legal = LegalPlays(each)
        for play in legal:
            shuffled = rng.sample(play.steps, len(play.steps))
            assert judge_moves(legal, play_text.read(play_text.write(play.steps))) == play
            joined = play_text.write(sorted(play.steps, reverse=True))
            assert judge_moves(legal, play_text.read(joined)) == play
            assert judge_moves(legal, [Move(*step[:3]) for step in shuffled]) == play
            assert judge_moves(legal, [Move(*step[:2]) for step in shuffled]) == play


def _random_steps(rng, each, runs):
    """Usually a run that can be taken, often with a step changed or added."""
    steps = list(rng.choice(runs))
    if rng.random() < 0.6:
        origin = rng.choice([*each.position.mover.places(), rng.randint(1, 25)])
        die = rng.choice([*each.roll, *each.roll, rng.randint(1, 6)])
        steps.insert(0, (origin, max(origin - die, 0), die))
        del steps[rng.randint(1, len(steps)) :]
    rng.shuffle(steps)
    return steps


def _is_about_the_ending(violation):
    codes = ("dice_unused", "larger_die_required", "hit_and_run")
    return violation.code in codes or violation.block in ("starting_quarter", "shut_in")


@EVERY_KIND
def test_nothing_else_validates(turns):
    rng = random.Random(2)
    verdicts = {LegalPlay: 0, PlayFault: 0}
    for each in turns(400):
        legal = LegalPlays(each)
        rules, runs = brute_force.runs_of(each)
        accepted, ordered = rules.accepted(runs), sorted(runs)
        for _ in range(20):
            steps = _random_steps(rng, each, ordered)
            reached = {runs[order] for order in permutations(steps) if order in runs}
            verdict = judge_moves(legal, [Move(*step) for step in steps])
            verdicts[type(verdict)] += 1
            if isinstance(verdict, LegalPlay):
                assert reached & accepted == {rules.board_of(verdict.after)}
            else:
                assert not reached & accepted
                assert _is_about_the_ending(verdict) == bool(reached)
                assert str(explain(verdict, each)).endswith(".")
                if not Counter(die for _, _, die in steps) - Counter(each.roll.dice):
                    # The dice fit, so they are not to be blamed even when they go unstated.
                    bare = judge_moves(legal, [Move(*step[:2]) for step in steps])
                    assert getattr(bare, "code", None) not in ("wrong_distance", "too_many_moves")
                if reached and legal:
                    assert rules.board_of(verdict.example.after) in accepted
    assert min(verdicts.values()) > 1000


@EVERY_KIND
def test_a_play_is_plainly_legal_only_if_the_brute_force_lists_it(turns):
    require_compiled()
    rng, shortcuts = random.Random(1), 0
    for each in turns(300):
        rules, runs = brute_force.runs_of(each)
        for steps in rng.sample(sorted(runs), min(len(runs), 6)):
            moves = [Move(origin, max(to - (rng.random() < 0.1), 0)) for origin, to, _ in steps]
            if play := plainly_legal(each, rng.sample(moves, len(moves))):
                assert rules.board_of(play.after) in rules.listed(runs)
                assert play.after == judge_moves(LegalPlays(each), moves).after
                shortcuts += 1
    assert shortcuts > 50


def test_a_play_that_a_house_rule_strikes_is_not_plainly_legal():
    require_compiled()
    moves = [Move(8, 5), Move(5, 3)]
    assert plainly_legal(turn("8,13/20", 32), moves)
    assert not plainly_legal(turn("8,13/20", 32, with_rules(hit_and_run=False)), moves)
