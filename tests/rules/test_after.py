import random

import pytest

from hakem.errors import InvalidPositionError
from hakem.explain.plays import explain
from hakem.notation import native, play_text
from hakem.rules.board.moves import LegalPlay
from hakem.rules.board.position import POINTS
from hakem.rules.turn.judge_board import judge_after
from hakem.rules.turn.plays import LegalPlays
from hakem.rules.turn.steps import shift
from hakem.rules.violation import Mismatch
from tests.support import brute_force
from tests.support.boards import turn, with_rules
from tests.support.table_boards import EVERY_KIND

HOME = "24x2,13x5,8x3,6x5"


def judge(position, roll, after, *variant):
    return judge_after(LegalPlays(turn(position, roll, *variant)), native.read(after))


@pytest.mark.parametrize(
    ("position", "roll", "after", "code", "move"),
    [
        ("start", 31, f"24x2,13x5,8x2,6x5,5/{HOME}", "dice_unused", None),
        ("start", 31, f"{HOME}/{HOME}", "dice_unused", None),
        ("24,1x14/12x2,4x13", 65, "19,1x14/12x2,4x13", "larger_die_required", None),
        ("start", 31, f"24x2,13x5,8x2,6x4,5,4/{HOME}", "wrong_distance", "6/4"),
        ("start", 31, f"24x2,13x5,9,8x3,6x3,5/{HOME}", "wrong_direction", "6/9"),
        ("start", 31, f"24,23,13x5,8x2,6x4,5x2/{HOME}", "too_many_moves", "6/5"),
        ("start", 55, f"24,14,13x3,8x5,6x5/{HOME}", "point_blocked", "24/14"),
        ("start", 31, f"24x2,13x4,12,8x2,6x5,5/{HOME}", "point_blocked", "13/12"),
        ("8,6/20x2,6x2", 31, "5x2/barx2,6x2", "point_blocked", "8/5"),
        ("10/17x2", 52, "3/barx2", "point_blocked", "10/8"),
        ("24/7x2", 65, "13/bar,7", "point_blocked", "24/18"),
        ("5x3/22,6x5", 52, "5x2/bar,6x5", "higher_checker_first", "3/off"),
        ("bar,8,6/6x2", 31, "bar,5x2/6x2", "bar_first", "8/5"),
        ("9,6x2/6x2", 62, "9,4/6x2", "not_all_home", "6/off"),
        ("5x2,2/6x2", 64, "5,1/6x2", "higher_checker_first", "2/off"),
    ],
)
def test_the_moves_are_worked_out_and_their_violation_given(position, roll, after, code, move):
    found = judge(position, roll, after)
    assert (found.code, found.move and play_text.write_move(found.move)) == (code, move)
    assert found.step_index is None


def test_a_blot_on_the_bar_shows_where_a_checker_stopped():
    found = judge("13/20x2,17", 53, "5/bar,20x2")
    assert (found.code, play_text.write_move(found.move)) == ("point_blocked", "8/5")


@pytest.mark.parametrize(
    ("position", "roll", "after", "mismatch", "point"),
    [
        ("24/7,6x2", 65, "13/7,6x2", Mismatch.MISSED_HIT, 18),
        ("24/9,6x2", 65, "13/bar,6x2", Mismatch.FALSE_HIT, 16),
        ("24/9,6x2", 65, "13/8,6x2", Mismatch.OPPONENT_MOVED, None),
        ("24/9x2", 65, "13/bar,9", Mismatch.OPPONENT_MOVED, None),
        ("8,6/20,6x2", 31, "5x2/20,6x2", Mismatch.MISSED_HIT, 5),
        ("start", 31, f"{HOME}/24x2,13x5,8x2,6x4,5x2", Mismatch.OTHER_SIDE, None),
        ("24/6", 65, "13,1/6", Mismatch.CHECKER_RETURNED, None),
        ("start", 31, f"3x15/{HOME}", Mismatch.TOO_DIFFERENT, None),
    ],
)
def test_a_board_that_no_rule_explains(position, roll, after, mismatch, point):
    found = judge(position, roll, after)
    assert (found.code, found.mismatch, found.point) == ("unreachable_position", mismatch, point)


def test_the_last_checker_may_come_off_without_its_hit():
    assert play_text.write(judge("3/23,6x14", 41, "-/23,6x14").steps) == "3/off"


def test_an_unchanged_board_is_legal_when_nothing_can_move():
    closed_out = "bar/6x2,5x2,4x2,3x2,2x2,1x2"
    assert judge(closed_out, 31, closed_out).steps == ()


def test_hitting_and_running_shows_on_the_board():
    assert judge("8,1x2/20", 32, "3,1x2/bar", with_rules(hit_and_run=False)).code == "hit_and_run"


@pytest.mark.parametrize("after", ["6x16/6x15", "6x2/19x2", "-/-"])
def test_a_board_that_cannot_exist_is_not_judged(after):
    with pytest.raises(InvalidPositionError):
        judge("start", 31, after)


@EVERY_KIND
def test_exactly_the_legal_results_are_accepted(turns):
    rng = random.Random(3)
    refused = 0
    for each in turns(250):
        legal = LegalPlays(each)
        rules, runs = brute_force.runs_of(each)
        accepted = rules.accepted(runs)
        results = [play.after for play in legal]
        assert [judge_after(legal, native.read(native.write(after))) for after in results] == list(
            legal
        )
        for _ in range(6):
            after = rng.choice([each.position, *results])
            free = [0, *(point for point in POINTS if not each.variant.opposing(after, point))]
            if places := after.mover.places():
                after, _ = shift(each.variant, after, rng.choice(places), rng.choice(free))
            verdict = judge_after(legal, native.read(native.write(after)))
            assert isinstance(verdict, LegalPlay) == (rules.board_of(after) in accepted)
            if not isinstance(verdict, LegalPlay):
                assert str(explain(verdict, each)).endswith(".")
                refused += 1
    assert refused > 500
