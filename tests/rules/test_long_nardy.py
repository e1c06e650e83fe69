import pytest

from hakem.rules.games import LONG_NARDY
from hakem.rules.scoring import Cube, score
from tests.support.boards import position
from tests.support.referee import Referee

nardy = Referee(LONG_NARDY)
FIVE_IN_A_ROW = "24x9,13,11,10,9,8,7"


def test_one_checker_a_turn_leaves_the_head():
    assert nardy.plays("start", 65) == ["24/13"]
    assert nardy.fault("start", 65, "24/18 24/19") == ("head_limit", 1, 24)
    assert "only one checker a turn" in nardy.says("start", 65, "24/18 24/19")
    assert nardy.board("start", 65, "24x13,19,18/24x15").code == "head_limit"


def test_a_second_checker_need_not_wait_for_the_first():
    assert nardy.after("24x14,18/24x15", 21, "24/21") == "24x13,21,18/24x15"


@pytest.mark.parametrize(
    ("roll", "plays"), [(66, ["24/18(2)"]), (44, ["24/16(2)"]), (33, ["24/15 24/21", "24/18(2)"])]
)
def test_a_first_66_44_or_33_lets_two_leave(roll, plays):
    assert sorted(nardy.plays("start", roll)) == plays


def test_but_never_three():
    assert nardy.fault("start", 66, "24/18(3)") == ("head_limit", 2, 24)
    assert "only two checkers" in nardy.says("start", 66, "24/18(3)")


def test_the_other_doubles_let_only_one_leave_even_if_it_is_stopped():
    assert nardy.plays("start", 55) == ["24/4"]
    assert nardy.plays("24x15/24x14,2", 55) == ["24/19"]


def test_two_leave_only_while_all_15_are_on_the_head():
    assert nardy.fault("24x14,1/24x15", 66, "24/18(2)") == ("head_limit", 1, 24)


def test_six_in_a_row_needs_an_opposing_checker_past_them():
    found = nardy.verdict(f"{FIVE_IN_A_ROW}/24x15", 61, "13/6")
    assert (found.code, found.block, found.point) == ("illegal_block", "none_past", 11)
    assert nardy.after(f"{FIVE_IN_A_ROW}/24x14,17", 61, "13/6") == "24x9,11,10,9,8,7,6/24x14,17"


def test_a_checker_that_is_borne_off_is_past_them():
    assert "13/6" in nardy.plays(f"{FIVE_IN_A_ROW}/24x14", 61)


def test_a_row_is_counted_along_the_opponents_route():
    # My 1 and my 24 are neighbours for them, while my 13 and my 12 are the two ends.
    assert nardy.fault("24x10,9,4,3,2,1/24x15", 21, "24/23 9/7")[0] == "illegal_block"
    assert "17/14" in nardy.plays("17,15,13,12,11,10/20x15", 21)


def test_a_block_may_not_be_made_and_broken_within_a_turn():
    text = "24x9,11,10,9x2,8,7/24x15"
    assert nardy.fault(text, 33, "9/3 24/18") == ("illegal_block", 0, 11)
    assert "touching down on your 6-point leaves six" in nardy.says(text, 33, "9/3 24/18")
    assert nardy.follow(text, 31, "9/6 6/5").violation.step_index == 0


def test_a_move_goes_round_a_block_that_it_would_make_on_the_way():
    text = "24x9,11,10,9x2,8,7/24x15"
    assert [step.destination for step in nardy.verdict(text, 31, "9/5").steps] == [8, 5]


def test_a_move_with_a_block_one_way_and_a_closed_point_the_other_names_both():
    said = nardy.says("24x9,13,11,10,9,8,6/24x15", 61, "13/6")
    assert "touching down on your 7-point leaves six points in a row" in said
    assert "The other way round, the opponent holds your 12-point" in said


def test_a_point_may_be_opened_first_so_that_no_block_is_made():
    text = "24x8,14,13,10,9,8,7,6/24x15"
    assert nardy.after(text, 33, "14/8 13/7") == "24x8,10,9,8x2,7x2,6/24x15"
    assert "14/8 13/10 10/7" in nardy.plays(text, 33)


def test_a_block_that_is_already_there_must_be_broken_by_the_first_step():
    text = "24x9,11,10,9,8,7,6/24x15"
    assert nardy.follow(text, 21, "24/22").violation.code == "illegal_block"
    assert nardy.follow(text, 21, "6/5 24/22").play


def test_the_first_to_bear_off_wins_with_no_last_roll_for_the_other():
    assert score(LONG_NARDY, position("1/-", LONG_NARDY), Cube()) == ("opponent", "single", 1)
