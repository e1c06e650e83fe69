from hakem.rules.games import FEVGA
from hakem.rules.scoring import Cube, kinds_in_reach, score
from tests.support.boards import position, with_rules
from tests.support.referee import Referee

fevga = Referee(FEVGA)
# The opponent holds the mover's 13 to 18, so nothing gets out of the starting quarter.
WALL = "6x10,5,4,3,2,1"


def test_one_checker_closes_a_point_and_the_sides_start_from_opposite_corners():
    assert fevga.plays("start", 66) == ["24/18"]
    assert fevga.fault("start", 66, "24/12") == ("point_blocked", 0, 12)
    assert fevga.fault("14,9/1", 21, "14/13 9/7") == ("point_blocked", 0, 13)


def test_no_second_checker_leaves_until_the_first_has_passed():
    assert fevga.plays("start", 65) == ["24/13"]
    assert fevga.fault("start", 65, "24/18 24/19") == ("first_checker", 1, 18)
    assert "your first, now on your 18-point" in fevga.says("start", 65, "24/18 24/19")
    assert fevga.board("start", 65, "24x13,19,18/24x15").code == "first_checker"


def test_standing_on_the_opponents_start_is_not_passing_it():
    assert fevga.plays("24x14,13/6x15", 21) == ["24/23 13/11", "13/10"]
    assert fevga.fault("24x14,13/6x15", 21, "13/12 24/22") == ("first_checker", 1, 12)


def test_the_second_checker_may_leave_in_the_turn_in_which_the_first_passes():
    assert fevga.after("24x14,13/24x15", 32, "24/21 13/11") == "24x13,21,11/24x15"


def test_the_first_checkers_closed_point_is_blamed_and_not_the_checker_that_waits():
    assert fevga.fault("24x14,13/24x14,23", 32, "24/21 13/11") == ("point_blocked", 1, 11)


def test_a_journey_that_two_checkers_share_is_accepted_but_written_as_it_must_be_played():
    assert "24/14 24/19 14/9" in fevga.plays("24x14,14/24x15", 55)
    assert fevga.after("24x14,14/24x15", 55, "24/9 24/19") == "24x12,19,14,9/24x15"


def test_a_play_may_not_end_holding_all_of_24_to_19():
    text = "24x10,23,22,21,20,9/24x14,23"
    assert fevga.fault(text, 51, "24/19 9/8") == ("illegal_block", None, 24)
    assert fevga.verdict(text, 51, "24/19 9/8").block == "starting_quarter"
    assert fevga.board(text, 51, "24x9,23,22,21,20,19,8/24x14,23").code == "illegal_block"


def test_all_of_24_to_19_may_be_held_on_the_way():
    assert fevga.follow("24x10,23,22,21,20,9/24x15", 51, "24/19 19/18").play


def test_the_dice_rules_apply_among_the_plays_that_remain():
    # Any 5 fills the 19-point. Only a 4 that empties the 23 lets it be played.
    assert fevga.plays(f"24x10,23,22,21,20,1/{WALL}", 54) == ["24/19 23/19"]


def test_the_smaller_die_is_played_alone_when_every_play_of_the_larger_is_banned():
    text = f"24x9,23x2,22,21,20,1/{WALL}"
    assert fevga.plays(text, 54) == ["24/20"]
    assert fevga.fault(text, 54, "24/19") == ("illegal_block", None, 24)
    assert fevga.fault(text, 54, "24/19 24/20") == ("illegal_block", None, 24)
    assert [step[:2] for step in fevga.follow(text, 54, "").next_steps] == [(24, 20)]


def test_a_roll_whose_every_play_is_banned_passes():
    text = f"24x10,23,22,21,20,1/{WALL}"
    assert fevga.after(text, 65, "") == text
    assert "So this roll has no play" in fevga.says(text, 65, "24/19")
    assert fevga.follow(text, 65, "24/19").violation.code == "illegal_block"


def test_the_opponents_15_may_not_be_shut_in_on_one_point():
    text = "24x9,13,11,10,9,8,7/24x15"
    found = fevga.verdict(text, 61, "13/6")
    assert (found.code, found.block, found.point) == ("illegal_block", "shut_in", 11)
    assert "11, 10, 9, 8, 7 and 6, directly in front" in fevga.says(text, 61, "13/6")
    assert "13/6" not in fevga.plays(text, 61)


def test_a_shut_in_is_counted_round_the_corner():
    assert fevga.fault("24x10,9,4,3,2,1/17x15", 21, "24/23 9/7")[0] == "illegal_block"


def test_six_in_a_row_is_allowed_unless_all_15_stand_right_behind_it():
    assert "13/6" in fevga.plays("24x9,13,11,10,9,8,7/24x14,3", 61)
    assert "14/5" in fevga.plays("24x9,14,10,9,8,7,6/24x15", 54)


def test_a_shut_in_stands_when_every_play_leaves_one():
    plays = fevga.plays("24x9,6,5,4,3,2,1/19x15", 66)
    assert set(plays) == {"24/18(4)", "24/12 24/18(2)", "24/6 24/18", "24/12(2)"}


def test_a_win_scores_as_in_tavla():
    assert score(FEVGA, position("-/24,14,6x13", FEVGA), Cube()) == ("mover", "gammon", 2)
    assert score(FEVGA, position("6x14/-", FEVGA), Cube()) == ("opponent", "single", 1)


def test_a_triple_win_finds_the_winners_home_by_the_track():
    triple = with_rules(FEVGA, triple_win=True)
    assert score(triple, position("-/13,6x14", FEVGA), Cube()).kind == "backgammon"
    assert score(triple, position("-/19,6x14", FEVGA), Cube()).kind == "gammon"
    assert kinds_in_reach(triple, position("3/19,6x14", FEVGA))[-1] == "backgammon"
    assert kinds_in_reach(triple, position("24/11,6x14", FEVGA))[-1] == "gammon"
