"""Matches of plakoto, fevga and long nardy."""

import pytest

from tests.support.matches import ACT, START, Table, call, opening, play, resign, roll
from tests.support.table_boards import EACH_TABLE_GAME

MOTHER = {"variant": "plakoto", "turn": 1, "position": "4,2x14/24,6x14", "roll": "21"}
DRAW = MOTHER | {"position": "24p,4,2x13/24,6x13,1"}


@EACH_TABLE_GAME
def test_a_match_opens_as_in_tavla_and_has_no_ids(api, variant):
    table = Table(api, variant=variant.name)
    table.do(opening(2, 5))
    table.has(length=5, turn=1, phase="roll", position="24x15/24x15")
    assert (table.reply["xgid"], table.reply["gnu_id"]) == (None, None)
    assert table.refuses(call(1, "double")) == "cube_not_in_use"
    assert table.kinds(0) == ["single", "gammon"]
    table.do(roll(1, 65), play(1, "24/13"))
    assert [side["points"] for side in table.reply["board"]] == [{"24": 15}, {"24": 14, "13": 1}]


def test_the_mother_wins_two_points_and_the_winner_starts(api):
    table = Table(api, **MOTHER)
    assert table.result(play(1, "4/1")) == (1, "gammon", 2, "mother")
    assert [side["pinned"] for side in table.reply["results"][0]["board"]] == [[24], []]
    table.has(score=[0, 2], game=2, turn=1, phase="roll", position="24x15/24x15")


def test_a_match_won_by_the_mother_keeps_a_state_that_opens(api):
    table = Table(api, **MOTHER, length=2)
    table.do(play(1, "4/1"))
    table.has(winner=1, phase="over")
    assert table.refuses(opening(3, 1)) == "match_over"


def test_after_a_draw_the_score_stays_and_an_opening_roll_follows(api):
    table = Table(api, **DRAW, score=[1, 3], game=4)
    assert table.result(play(1, "4/1")) == (None, "draw", 0, "mother")
    table.has(score=[1, 3], game=5, turn=None, phase="opening_roll", winner=None)


def test_a_drawn_crawford_game_is_the_crawford_game_all_the_same(api):
    rules = {"use_cube": True, "crawford_rule": True}
    table = Table(api, **DRAW, rules=rules, score=[4, 0], crawford="now")
    table.do(play(1, "4/1"))
    table.has(score=[4, 0], crawford="after")
    problem = api.problem(START, variant="plakoto", rules=rules, score=[4, 0])
    assert problem["errors"][0]["pointer"] == "/crawford"
    Table(api, variant="fevga", rules=rules, score=[4, 0]).has(crawford="now")


def test_a_draw_cannot_be_resigned(api):
    problem = api.problem(ACT, state=Table(api, **DRAW).state, actions=[resign(0, "draw")])
    assert problem["errors"][0]["pointer"] == "/actions/0/kind"


@pytest.mark.parametrize("over", ["2x14,1/24p,6x14", "24p,2x13,1/24p,6x13,1"])
def test_no_game_goes_on_from_a_board_that_the_mother_has_ended(api, over):
    state = Table(api, **MOTHER).state
    assert api.problem(START, **MOTHER | {"position": over})["code"] == "game_over"
    correction = call(0, "set_position", position=over)
    assert api.problem(ACT, state=state, actions=[correction])["code"] == "game_over"
    assert api.problem(ACT, state=state | {"position": over}, actions=[])["code"] == "invalid_state"


@pytest.mark.parametrize(
    ("variant", "position", "text"),
    [
        ("plakoto", "13,9/6", "13/bar"),
        ("fevga", "13,9/6", "13/bar"),
        ("plakoto", "13,10p/15", "13/10"),
        ("long_nardy", "13,9/22", "13/10"),
    ],
)
def test_a_play_cannot_stand_on_a_board_that_the_variant_has_no_room_for(
    api, variant, position, text
):
    table = Table(api, variant=variant, turn=0, position=position, roll="31")
    assert "Not even a ruling" in table.refusal(play(0, text, stands=True))["message"]


def test_a_play_that_stands_makes_and_frees_pins(api):
    table = Table(api, variant="plakoto", turn=0, position="13,10/20,15p", roll="21")
    table.do(play(0, "10/5", stands=True))
    table.has(position="20p,15/13,5")


def test_a_play_that_stands_may_pass_over_its_own_pinned_checker(api):
    table = Table(api, variant="plakoto", turn=0, position="13,10p/15", roll="31")
    table.do(play(0, "13/10/9", stands=True))
    table.has(position="15/10p,9")
