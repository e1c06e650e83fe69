"""Tawla 31's own rules, and those of the games that differ from another only in a rule field."""

import pytest

import hakem
from hakem import arrays


def board(position="start", **fields):
    return hakem.Board(position, "tawla31", **fields)


def test_no_second_checker_leaves_until_the_first_is_home():
    assert [str(play.board) for play in board().legal_plays("66")] == ["24x15/24x13,18,6"]
    violation = board("24x14,9/24x15").judge("21", "9/7 24/23").violation
    assert (violation.code, "has reached your home" in violation.message) == ("first_checker", True)
    assert board("24x14,8/24x15").judge("21", "24/23 8/6").legal


def test_one_checker_closes_a_point_and_six_in_a_row_are_allowed():
    assert board("24x14,13/24x14,15").judge("31", "13/10 10/9").violation.code == "point_blocked"
    assert board("24x8,9,8,6,5,4,3,2/24x15").judge("21", "9/7 24/23").legal


@pytest.mark.parametrize(("loser", "points"), [("24x15", 15), ("6x14", 14), ("1", 1)])
def test_each_checker_that_the_loser_has_left_scores(loser, points):
    assert board(f"-/{loser}").outcome[1:] == ("single", points)
    assert arrays.outcomes([board(f"{loser}/-").array()], "tawla31")[1].tolist() == [-points]
    with_a_cube = {
        "rules": {"use_cube": True, "triple_win": True},
        "cube": {"value": 4, "owner": "mover"},
    }
    assert board(f"-/{loser}", **with_a_cube).outcome[1:] == ("single", 4 * points)


def test_a_resignation_or_a_pass_costs_the_checkers_that_are_left():
    match = hakem.Match("tawla31", rules={"use_cube": True}, turn=0, position="6x15/3x9")
    assert match.length == 31
    assert match.resign(player=0).accept().score == (0, 15)
    assert match.resign(player=1).accept().score == (9, 0)
    assert match.double().pass_().score == (9, 0)
    with pytest.raises(hakem.IllegalActionError, match="every win is a single"):
        match.resign("gammon")
    assert match.board.outcomes().opponent == (True, False, False)


def test_certain_concessions_are_refused():
    with pytest.raises(hakem.HakemError, match="concessions"):
        hakem.Match("tawla31", rules={"concessions": "certain"})


def test_a_mother_that_is_played_out_ends_nothing_but_two_are_still_a_draw():
    rules = {"mother": "played_out"}
    assert hakem.Board("24p,6x14/1,2x14", "mahbusa").outcome.points == 2
    assert hakem.Board("24p,6x14/1,2x14", "mahbusa", rules).outcome is None
    assert hakem.Board("24p,6x13,1/24p,6x13,1", "tapa", rules).outcome.kind == "draw"


def test_sport_nardy_plays_the_opening_dice_and_has_a_cube():
    match = hakem.Match("sport_nardy").opening_roll(6, 5).play("24/13").double().take()
    assert (match.length, match.cube.value) == (7, 2)
    ended = match.resign("gammon", player=0).accept()
    assert (ended.score, ended.phase) == ((0, 4), "opening_roll")
    assert hakem.Match("sport_nardy", score=[6, 0]).crawford == "now"
    assert hakem.Board("-/18x15", "sport_nardy").outcome.points == 2
