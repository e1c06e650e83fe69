"""A state is input like any other."""

import copy
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.boards import ROOT
from tests.support.matches import ACT, Table, call, give_up, opening, resign, roll

STATES = json.loads((ROOT / "tests/data/states/version-1.json").read_text())
ABSENT = object()


def altered(name, changes):
    state = copy.deepcopy(STATES[name])
    for path, value in changes.items():
        *parents, field = path.split("/")
        holder = state[parents[0]] if parents else state
        if value is ABSENT:
            del holder[field]
        else:
            holder[field] = value
    return state


def faults(api, state):
    problem = api.problem(ACT, state=state, actions=[])
    assert problem["code"] == "invalid_state"
    return {error["pointer"].removeprefix("/state"): error["code"] for error in problem["errors"]}


@pytest.mark.parametrize(
    ("name", "changes", "field"),
    [
        ("opening_roll", {"phase": "roll"}, "phase"),
        ("opening_roll", {"phase": "over"}, "phase"),
        ("opening_roll", {"turn": 0}, "phase"),
        ("opening_roll", {"winner": 0}, "phase"),
        ("opening_roll", {"roll": [3, 1]}, "turn"),
        ("opening_roll", {"turns_played": 2}, "turn"),
        ("opening_roll", {"position": "8,6/6x2"}, "turn"),
        ("opening_roll", {"cube/owner": 1}, "turn"),
        ("opening_roll", {"cube/value": 4}, "cube"),
        ("opening_roll", {"crawford": "after"}, "crawford"),
        ("roll", {"phase": "play"}, "phase"),
        ("roll", {"phase": "double_offered"}, "phase"),
        ("roll", {"roll": [3, 1]}, "phase"),
        ("roll", {"score": [5, 3]}, "score"),
        ("roll", {"position": "6x15/-"}, "position"),
        ("roll", {"cube": {"value": 2, "owner": 0}}, "cube"),
        ("roll", {"rules/jacoby": True}, "rules/jacoby"),
        ("roll", {"rules/jacoby": True, "length": 0}, "rules/jacoby"),
        ("play", {"roll": None}, "phase"),
        ("play", {"score": [5, 3]}, "crawford"),
        ("play", {"score": [6, 6]}, "crawford"),
        ("play", {"crawford": "before"}, "crawford"),
        ("play", {"cube": {"value": 2, "owner": 0}}, "cube"),
        ("double_offered", {"offer": None}, "phase"),
        ("double_offered", {"offer/player": 0}, "offer"),
        ("double_offered", {"offer/type": "beaver"}, "offer/type"),
        ("double_offered", {"roll": [3, 1]}, "offer"),
        ("double_offered", {"cube/owner": 0}, "offer"),
        ("double_offered", {"score": [3, 9]}, "offer"),
        ("double_offered", {"rules/max_cube": 2}, "offer"),
        ("beaver_offered", {"rules/beavers": 0}, "offer"),
        ("beaver_offered", {"offer/player": 1}, "offer"),
        ("beaver_offered", {"cube/owner": 1}, "offer"),
        ("beaver_offered", {"roll": [3, 1]}, "offer"),
        ("raccoon_offered", {"cube/value": 2}, "offer"),
        ("raccoon_offered", {"cube/value": 64}, "offer"),
        ("resignation_offered", {"offer/redoubles": 1}, "offer"),
        ("resignation_offered", {"position": "6x15/6x14"}, "offer"),
        ("over", {"winner": 1}, "score"),
        ("over", {"score": [5, 3]}, "score"),
        ("over", {"score": [1, 1]}, "position"),
        ("over", {"turn": 0}, "position"),
        ("over", {"roll": [3, 1]}, "roll"),
        ("over_by_forfeit", {"offer": STATES["double_offered"]["offer"]}, "offer"),
    ],
    ids=str,
)
def test_a_state_that_contradicts_itself_is_refused(api, name, changes, field):
    assert faults(api, altered(name, changes)) == {f"/{field}": "conflict"}


@pytest.mark.parametrize(
    "path",
    [*STATES["beaver_offered"], "rules/holland", "cube/value", "cube/owner", "offer/redoubles"],
)
def test_no_field_is_guessed(api, path):
    assert faults(api, altered("beaver_offered", {path: ABSENT})) == {f"/{path}": "missing_field"}


@pytest.mark.parametrize(
    ("path", "value", "code"),
    [
        ("version", 0, "invalid_value"),
        ("version", "1", "invalid_value"),
        ("variant", "chess", "invalid_value"),
        ("rules", [], "invalid_value"),
        ("rules/max_cube", 3, "invalid_value"),
        ("score", [1, 2, 3], "invalid_value"),
        ("game", 0, "invalid_value"),
        ("turn", True, "invalid_value"),
        ("turns_played", -1, "invalid_value"),
        ("cube/value", 3, "invalid_value"),
        ("cube/owner", "mover", "invalid_value"),
        ("cube/colour", "red", "unknown_field"),
        ("position", "6x16/6", "too_many_checkers"),
        ("position", "nowhere", "unreadable"),
    ],
)
def test_a_damaged_field_is_pointed_at(api, path, value, code):
    assert faults(api, altered("play", {path: value})) == {f"/{path}": code}


@pytest.mark.parametrize("state", [[], "text", 7])
def test_a_state_is_an_object(api, state):
    assert faults(api, state) == {"": "invalid_value"}


def test_a_newer_format_is_named_and_not_guessed_at(api):
    problem = api.problem(ACT, state={"version": 99, "table": []}, actions=[])
    assert [error["pointer"] for error in problem["errors"]] == ["/state/version"]
    assert "newer release" in problem["detail"]


def unchecked(api, state, *actions):
    """The tests' copy of the spec allows no unknown field."""
    return api.client.post(ACT, json={"state": state, "actions": list(actions)})


def test_fields_from_a_newer_release_pass_through_games_and_refusals(api):
    added = {"clock": {"left": [600, 12.5], "running": None}, "a.b": "ç", "_schema": []}
    state = Table(api).state | added
    state["rules"]["chouette"] = False
    for actions in ([opening(3, 1)], [roll(1, 21)], give_up(0), [call(0, "forfeit")]):
        state = unchecked(api, state, *actions).json["state"]
        assert {name: state[name] for name in added} == added
        assert state["rules"]["chouette"] is False
    assert state["phase"] == "over"


def test_what_was_added_to_an_offer_lasts_as_long_as_the_offer(api):
    state = altered("resignation_offered", {"offer/made_at": 17})
    assert unchecked(api, state, roll(0, 21)).json["state"] == state
    again = unchecked(api, state, call(0, "reject"), resign(1, "gammon")).json["state"]
    assert again["offer"] == STATES["resignation_offered"]["offer"]


@pytest.mark.parametrize("depth", range(250, 258))
def test_an_unknown_field_too_deep_to_send_back_is_refused(api, depth):
    state = STATES["roll"] | {"deep": json.loads("[" * depth + "]" * depth)}
    reply = unchecked(api, state).json
    assert reply.get("state") == state or reply["code"] == "invalid_state"


def _values(field):
    return st.sampled_from([state[field] for state in STATES.values()])


@given(
    base=st.sampled_from(sorted(STATES)),
    grafts=st.lists(
        st.one_of(st.tuples(st.just(field), _values(field)) for field in STATES["roll"]), max_size=3
    ),
)
def test_a_state_made_of_other_states_is_refused_or_can_be_played_on(api, base, grafts):
    state = STATES[base] | dict(grafts)
    response = api.post(ACT, state=state, actions=[])
    if response.status_code != 200:
        assert response.json["code"] == "invalid_state"
        return
    for entry in response.json["allowed"]:
        if entry.keys() == {"player", "type"} and entry["type"] in (
            "take",
            "pass",
            "accept",
            "double",
        ):
            reply = api.answer(ACT, state=state, actions=[entry])
            assert reply["legal"]
            assert api.answer(ACT, state=reply["state"], actions=[])["legal"]
