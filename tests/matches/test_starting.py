"""Set-ups that are refused, and matches that are resumed."""

import pytest

from tests.support.matches import MID_GAME, START, Table, call, play

RESUMABLE = ("variant", "rules", "length", "score", "crawford", "game")
RESUMABLE += ("turn", "position", "roll", "cube", "turns_played")


def faults(api, **setup):
    problem = api.problem(START, **setup)
    return problem["code"], [(error["pointer"], error["code"]) for error in problem["errors"]]


@pytest.mark.parametrize(
    ("setup", "pointer"),
    [
        ({"rules": {"jacoby": True}}, "/rules/jacoby"),
        ({"length": 1, "rules": {"beavers": 1}}, "/rules/beavers"),
        ({"rules": {"automatic_doubles": 1}}, "/rules/automatic_doubles"),
        ({"variant": "tavla", "length": 0, "rules": {"jacoby": True}}, "/rules/jacoby"),
        ({"length": 0, "rules": {"holland": True}}, "/rules/holland"),
        ({"rules": {"holland": True, "crawford_rule": False}}, "/rules/holland"),
        ({"rules": {"holland": True, "use_cube": False}}, "/rules/holland"),
        ({"score": [7, 0]}, "/score"),
        ({"variant": "tavla", "score": [2, 9]}, "/score"),
        ({"score": [3, 2], "crawford": "now"}, "/crawford"),
        ({"score": [3, 2], "crawford": "after"}, "/crawford"),
        ({"score": [6, 2], "crawford": "before"}, "/crawford"),
        ({"score": [6, 6], "crawford": "now"}, "/crawford"),
        ({"length": 1, "crawford": "now"}, "/crawford"),
        ({"length": 0, "crawford": "after"}, "/crawford"),
        ({"variant": "tavla", "score": [4, 0], "crawford": "now"}, "/crawford"),
        ({"position": MID_GAME}, "/turn"),
        ({"roll": [3, 1]}, "/turn"),
        ({"turns_played": 3}, "/turn"),
        ({"cube": {"value": 2, "owner": 0}}, "/turn"),
        ({"turn": 0, "cube": {"value": 2, "owner": None}}, "/cube"),
        ({"turn": 0, "cube": {"value": 1, "owner": 1}}, "/cube"),
        ({"turn": 0, "cube": {"value": 8192, "owner": 1}}, "/cube"),
        ({"turn": 0, "cube": {"value": 2, "owner": 1}, "variant": "tavla"}, "/cube"),
        (
            {"turn": 0, "cube": {"value": 2, "owner": 1}, "score": [6, 1], "crawford": "now"},
            "/cube",
        ),
    ],
    ids=str,
)
def test_what_makes_no_sense_is_refused_by_name(api, setup, pointer):
    assert faults(api, **setup) == ("invalid_request", [(pointer, "conflict")])


@pytest.mark.parametrize(
    ("name", "value"),
    [("length", -1), ("length", "7"), ("score", [1]), ("game", 0), ("turn", 2), ("turn", True)],
)
def test_a_wrong_value_is_pointed_at(api, name, value):
    assert faults(api, **{name: value}) == ("invalid_request", [(f"/{name}", "invalid_value")])


def test_a_resumed_position_must_be_possible_and_unfinished(api):
    assert faults(api, turn=0, position="6x16/6")[0] == "invalid_position"
    assert faults(api, turn=0, position="6x15/-") == ("game_over", [("/position", "game_over")])


@pytest.mark.parametrize(
    ("setup", "crawford"),
    [
        ({"score": [5, 5]}, "before"),
        ({"score": [6, 6]}, "after"),
        ({"score": [0, 6]}, "now"),
        ({"score": [0, 6], "crawford": "after"}, "after"),
        ({"score": [6, 3], "crawford": "now"}, "now"),
        ({"score": [4, 3], "variant": "tavla"}, "before"),
        ({"score": [6, 3], "length": 0}, "before"),
    ],
)
def test_the_crawford_game_follows_from_the_score_where_it_can(api, setup, crawford):
    Table(api, **setup).has(crawford=crawford, score=setup["score"], phase="opening_roll")


@pytest.mark.parametrize("score", [[6, 1], [5, 6]])
def test_where_it_cannot_it_is_asked_for(api, score):
    assert faults(api, score=score) == ("invalid_request", [("/crawford", "missing_field")])


def test_the_turns_played_are_asked_for_only_where_holland_counts_them(api):
    setup = {"score": [2, 6], "crawford": "after", "turn": 0, "position": MID_GAME}
    assert "double" in Table(api, **setup).may(0)
    assert faults(api, **setup, rules={"holland": True})[1] == [("/turns_played", "missing_field")]


def test_a_game_resumed_at_its_start_has_yet_to_have_its_opening_play(api):
    assert Table(api, turn=1).may(1) == {"roll"}
    assert Table(api, turn=1, turns_played=8).may(1) == {"roll", "double"}


def test_a_game_is_resumed_from_an_id_with_its_roll_and_cube(api):
    table = Table(api, turn=1, position="XGID=-b----E-C--AeD---bAdb---A-:1:1:1:52:0:0:0:7:10")
    table.has(phase="play", roll=[5, 2], cube={"value": 2, "owner": 1})


def test_the_fields_of_a_state_resume_it(api):
    table = Table(api, length=0, rules={"automatic_doubles": 1}, score=[3, 9], game=6)
    for action in (
        {"type": "opening_roll", "dice": [2, 2]},
        {"type": "opening_roll", "dice": [1, 3]},
        play(1, "8/5 6/5"),
        (call(0, "double"), call(1, "take")),
    ):
        table.do(*action if isinstance(action, tuple) else [action])
        assert Table(api, **{name: table.state[name] for name in RESUMABLE}).state == table.state


def test_a_cube_that_was_taken_shows_that_the_opening_play_is_past(api):
    assert Table(api, turn=1, cube={"value": 2, "owner": 1}).may(1) == {"roll", "double"}


def test_an_ids_cube_on_1_is_centred_whoever_it_says_may_double(api):
    table = Table(api, turn=0, position="XGID=-b----E-C--AeD---bAdb---A-:0:1:1:00:0:0:0:7:10")
    table.has(cube={"value": 1, "owner": None})
