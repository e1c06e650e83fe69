import pytest

from hakem.errors import HakemError
from hakem.rules.games import PLAKOTO
from hakem.rules.scoring import Cube, score
from tests.support.boards import position, turn, with_rules
from tests.support.referee import Referee

plakoto = Referee(PLAKOTO)


def scored(text, variant=PLAKOTO, cube=1):
    return score(variant, position(text, variant), Cube(cube))


def test_landing_on_a_blot_pins_it_and_hits_nothing():
    assert plakoto.results("13/17,6", 32) == ["8/17p,6"]
    assert plakoto.plays("13/17,6", 32) == ["13/8"]


def test_touching_down_on_a_blot_and_moving_on_leaves_it_free():
    assert plakoto.results("13/15,14", 32) == ["8/15,14"]
    assert plakoto.after("13/15,14", 32, "13/8") == "8/15,14"


def test_two_checkers_close_a_point():
    assert plakoto.fault("13,9/15x2", 31, "13/10 9/8") == ("point_blocked", 0, 10)


def test_a_pinned_checker_cannot_move():
    assert plakoto.plays("13p,9/12", 21) == ["9/6"]
    assert plakoto.fault("13p,9/12", 21, "9/7 13/12") == ("checker_pinned", 1, 13)
    assert "your checker on your 13-point is pinned" in plakoto.says("13p,9/12", 21, "13/10")


def test_a_player_whose_only_checker_is_pinned_passes():
    assert plakoto.plays("13p/12", 21) == []


def test_the_pinning_side_may_add_checkers():
    assert plakoto.after("13,10/15p", 21, "13/10") == "10x2/15p"


def test_the_pinned_side_may_not_land_there_even_under_one_checker():
    assert plakoto.fault("13,10p/15", 31, "13/10/9") == ("point_blocked", 0, 10)
    assert "pins your checker on your 10-point" in plakoto.says("13,10p/15", 31, "13/10/9")
    assert plakoto.after("13,10p/15", 31, "13/9") == "10p,9/15"


def test_a_checker_is_free_once_the_last_one_on_top_leaves():
    assert plakoto.after("10x2/15p", 21, "10/7") == "10,7/15p"
    assert plakoto.after("10x2/15p", 21, "10/8 10/9") == "9,8/15"


def test_a_player_with_a_pinned_checker_may_not_bear_off():
    assert plakoto.plays("5p,3x2/20", 65) == []
    assert plakoto.fault("5p,3x2/20", 31, "3/off 3/2") == ("checker_pinned", 0, 5)
    assert plakoto.fault("5p,3x2/20", 65, "3/off(2)") == ("checker_pinned", 0, 5)
    assert "may not bear off while" in plakoto.says("5p,3x2/20", 31, "3/off 3/2")


def test_the_pinning_side_may_bear_off():
    assert plakoto.after("5,3/20p", 53, "5/off 3/off") == "-/20"


def test_pinning_the_mother_wins_a_gammon():
    assert scored("20x14,1/24p,6x14") == ("mover", "gammon", 2)
    assert scored("24p,6x14/20x14,1") == ("opponent", "gammon", 2)
    with pytest.raises(HakemError, match="the opponent pins the mother"):
        turn("24p,6x14/20x14,1", 31, PLAKOTO)


def test_the_mother_is_no_win_until_the_winners_own_24_is_empty():
    assert scored("24,20x13,1/24p,6x14") is None
    assert scored(plakoto.after("24,20x13,1/24p,6x14", 21, "24/21")) == ("mover", "gammon", 2)


def test_both_mothers_pinned_is_a_draw():
    assert scored("24p,6x13,1/24p,6x13,1") == (None, "draw", 0)


def test_the_mother_counts_at_the_end_of_the_turn_so_the_other_die_is_still_played():
    assert plakoto.fault("9,4/24,6x14", 32, "4/1") == ("dice_unused", None, None)
    assert plakoto.results("2/24,6x14", 11) == ["-/24,6x14"]


def test_the_mother_is_a_gammon_under_any_house_rule_and_is_multiplied_by_the_cube():
    with_all = with_rules(PLAKOTO, triple_win=True, use_cube=True)
    assert scored("20x14,1/24p,6x14", with_all, cube=2) == ("mover", "gammon", 4)
    assert scored("24p,1/24p,1", with_all, cube=2) == (None, "draw", 0)


@pytest.mark.parametrize(
    ("before", "roll", "after", "code"),
    [
        ("13p,9/12", 21, "12,7/12", "checker_pinned"),
        ("5p,3x2/20", 31, "5p,2/20", "checker_pinned"),
        ("13,9/15x2", 31, "10,8/15x2", "point_blocked"),
        ("13,9/15x2", 31, "10,8/15x2p", "point_blocked"),
        ("13,10p,9/15", 31, "10x2p,8/15", "point_blocked"),
        ("13/17,6", 32, "8p/17,6", "wrong_pin"),
        ("13/17,6", 32, "8/16,6", "opponent_moved"),
    ],
)
def test_the_board_after_a_play_shows_its_fault(before, roll, after, code):
    found = plakoto.board(before, roll, after)
    assert code in (found.code, found.mismatch)
