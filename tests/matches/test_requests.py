"""How a list of actions is read, applied and limited."""

import pytest

from tests.support.boards import LARGEST_LIST
from tests.support.matches import ACT, Table, call, give_up, opening, play, roll

FIRST = opening(3, 1)


def test_actions_apply_up_to_the_first_illegal_one(api):
    table = Table(api)
    good = [*give_up(1), FIRST, play(0, "8/5 6/5")]
    reply = table.send(*good, roll(0, 21), roll(1, 21))
    assert (reply["violation"]["code"], reply["action_index"]) == ("not_your_turn", 4)
    assert [(event["game"], event["type"]) for event in reply["events"]] == [
        (1, "resign"),
        (1, "accept"),
        (2, "opening_roll"),
        (2, "play"),
    ]
    assert reply | {"legal": True, "violation": None, "action_index": None} == table.do(*good)


def test_no_actions_describes_the_state(api):
    table = Table.mid_game(api)
    assert table.send() == table.reply


def test_an_allowed_entry_is_the_beginning_of_its_action(api):
    table = Table(api)
    table.do(table.reply["allowed"][0] | {"dice": [3, 1]})


@pytest.mark.parametrize(
    "stated",
    [{"play": "24/13"}, {"play": [{"from": 24, "to": 13}]}, {"after": "13,8/bar,6x2"}],
)
def test_a_plays_event_has_its_steps_and_hits_however_it_was_given(api, stated):
    table = Table.mid_game(api, turn=1, position="24,8/7,6x2", roll=[6, 5])
    assert table.do(call(1, "play", **stated))["events"] == [
        {
            "type": "play",
            "player": 1,
            "game": 1,
            "roll": [6, 5],
            "notation": "24/18*/13",
            "steps": [
                {"from": 24, "to": 18, "die": 6, "hit": True},
                {"from": 18, "to": 13, "die": 5, "hit": False},
            ],
            "position": "bar,6x2/13,8",
            "violation": None,
        }
    ]


@pytest.mark.parametrize(
    ("action", "code", "pointer"),
    [
        ("double", "invalid_request", ""),
        (None, "invalid_request", ""),
        ({"player": 0}, "invalid_request", "/type"),
        (call(0, "drop"), "invalid_request", "/type"),
        (call(0, ["take"]), "invalid_request", "/type"),
        ({"type": "take"}, "invalid_request", "/player"),
        (call(2, "take"), "invalid_request", "/player"),
        (call(True, "take"), "invalid_request", "/player"),
        (call(0, "double", stands=True), "invalid_request", "/stands"),
        (FIRST | {"player": 0}, "invalid_request", "/player"),
        (opening(0, 3), "invalid_request", "/dice/0"),
        (roll(0, 71), "invalid_request", "/roll"),
        (call(0, "resign"), "invalid_request", "/kind"),
        (call(0, "play"), "invalid_request", "/play"),
        (play(0, "", after="start"), "invalid_request", "/after"),
        (play(0, "eight to five"), "unreadable_play", "/play"),
        (call(0, "play", after="6x16/6"), "invalid_position", "/after"),
        (call(0, "set_position", position="6x2/19x2"), "invalid_position", "/position"),
        (call(0, "set_position", position="-/6x2"), "game_over", "/position"),
    ],
    ids=str,
)
@pytest.mark.parametrize("before", [FIRST, call(0, "take")], ids=["legal", "illegal"])
def test_an_unreadable_action_is_pointed_at_whatever_came_before(
    api, before, action, code, pointer
):
    problem = api.problem(ACT, state=Table(api).state, actions=[before, action])
    assert problem["code"] == code
    assert [error["pointer"] for error in problem["errors"]] == [f"/actions/1{pointer}"]


@pytest.mark.parametrize(
    ("stated", "code"),
    [({"play": "24/13"}, "ambiguous_play"), ({"after": "2,1x2/24x2,23x2"}, "invalid_position")],
)
def test_so_is_one_that_only_the_board_shows_to_be_unreadable(api, stated, code):
    state = Table.mid_game(api, position="24,6x14/7,6,2x13").state
    problem = api.problem(ACT, state=state, actions=[roll(0, 65), call(0, "play", **stated)])
    assert problem["code"] == code
    assert {error["pointer"] for error in problem["errors"]} == {f"/actions/1/{next(iter(stated))}"}


@pytest.mark.parametrize("fields", [{}, {"actions": {}}, {"actions": None}])
def test_actions_are_a_list(api, fields):
    problem = api.problem(ACT, state=Table(api).state, **fields)
    assert (problem["code"], problem["errors"][0]["pointer"]) == ("invalid_request", "/actions")


def test_the_number_of_actions_is_limited(api, make_api):
    state, tie = Table(api).state, opening(2, 2)
    assert api.post(ACT, state=state, actions=[tie] * 5001).json["code"] == "too_large"
    assert (
        len(api.client.post(ACT, json={"state": state, "actions": [tie] * 5000}).json["events"])
        == 5000
    )
    assert make_api(max_actions=2).post(ACT, state=state, actions=[tie] * 3).status_code == 413


def test_so_is_the_work_that_they_cause(make_api):
    api = make_api(max_judging_ms=1)
    costly = [call(0, "set_position", position=LARGEST_LIST), roll(0, 11), play(0, "", stands=True)]
    response = api.post(ACT, state=Table(api).state, actions=costly * 1000)
    assert (response.status_code, response.json["code"]) == (413, "too_large")
