import pytest

import hakem
from tests.support.boards import LARGEST_LIST

PLAYS, VALIDATE = "/v1/batch/plays", "/v1/batch/validate"
OPENING = {"position": "start", "roll": "31"}
LEGAL = OPENING | {"play": "8/5 6/5"}
ODD = [
    *(None, 7, "start", [OPENING], {}),
    {"position": "start"},
    {"position": "6x16/19x2", "roll": "31"},
    {"position": "6x15/-", "roll": "31"},
    OPENING | {"rules": {"jacobi": True}},
    OPENING | {"variant": "tavla", "rules": {"hit_and_run": False}},
    {"position": "4HPwATDgc/ABMA:cIkFAAAAAAAA"},
    {"position": "bar,6x14/6x2,5x2,4x2,3x2,2x2,1x2", "roll": "66"},
]


def singly(api, route, item):
    # The test client sends no body at all for None.
    options = (
        {"data": "null", "content_type": "application/json"} if item is None else {"json": item}
    )
    response = api.send("POST", route, **options)
    is_judged = response.status_code == 200
    return {"result": None, "problem": None} | {"result" if is_judged else "problem": response.json}


def codes(reply):
    return [each["problem"] and each["problem"]["code"] for each in reply["results"]]


@pytest.mark.parametrize("cache_bytes", [0, 2**20])
def test_each_list_is_what_its_own_route_gives(api, make_api, cache_bytes):
    items = [OPENING, *ODD, OPENING]
    reply = make_api(cache_bytes=cache_bytes).answer(PLAYS, requests=items)
    assert reply["results"] == [singly(api, "/v1/plays", item) for item in items]
    assert reply["results"][-1]["result"]["count"] == 16
    assert set(codes(reply)) == {None, "invalid_request", "invalid_position", "game_over"}


def test_each_verdict_is_what_its_own_route_gives(api):
    items = [LEGAL, *ODD, *(OPENING | {"play": play} for play in ("13/12 8/5", "eight", ""))]
    items += [{"position": "24,6x14/7,6,2x13", "roll": "65", "play": "24/13"}]
    items += [{"position": "5,2/6x15", "roll": "64", "after": "-/6x15"}]
    reply = api.answer(VALIDATE, requests=items)
    assert reply["results"] == [singly(api, "/v1/plays/validate", item) for item in items]
    assert {"unreadable_play", "ambiguous_play"} < set(codes(reply))


@pytest.mark.parametrize("route", [PLAYS, VALIDATE])
def test_the_envelope(api, route):
    assert api.answer(route, requests=[]) == {"results": []}
    for sent, pointer, code in [
        ({}, "/requests", "missing_field"),
        ({"requests": OPENING}, "/requests", "invalid_value"),
        ({"requests": [], "variant": "tavla"}, "/variant", "unknown_field"),
    ]:
        [error] = api.problem(route, **sent)["errors"]
        assert (error["pointer"], error["code"]) == (pointer, code)


@pytest.mark.parametrize("route", [PLAYS, VALIDATE])
def test_a_batch_may_have_a_thousand_items(api, route):
    item = {"position": "1/1", "roll": "21"} | ({"play": "1/off"} if route == VALIDATE else {})
    assert codes(api.client.post(route, json={"requests": [item] * 1000}).json) == [None] * 1000
    refused = api.post(route, requests=[item] * 1001)
    assert (refused.status_code, refused.json["code"]) == (413, "too_large")


@pytest.mark.parametrize("route", [PLAYS, VALIDATE])
def test_past_fifty_thousand_plays_each_remaining_item_is_too_large(make_api, route):
    """23 lists of 2,140 make 49,220, so the 24th is the last. A cached list counts too."""
    item = {"position": LARGEST_LIST, "roll": "11"} | ({"play": ""} if route == VALIDATE else {})
    reply = make_api().client.post(route, json={"requests": [item] * 30 + [None]}).json
    assert codes(reply) == [None] * 24 + ["too_large"] * 7


@pytest.mark.parametrize(("most", "answered"), [(1, 1), (32, 2), (33, 3)])
def test_the_limits_are_settings(make_api, most, answered):
    api = make_api(max_batch_plays=most, max_batch_items=4)
    assert codes(api.answer(PLAYS, requests=[OPENING] * 4)).count(None) == answered
    assert api.post(PLAYS, requests=[OPENING] * 5).status_code == 413


def test_items_past_the_time_allowed_are_too_large_and_those_before_are_kept(make_api):
    slow = {"position": "24x5,13x5,8x5/24x15", "roll": "11", "play": "24/20 13/9 8/4 24/21"}
    response = make_api(max_judging_ms=20).client.post(VALIDATE, json={"requests": [slow] * 1000})
    found = codes(response.json)
    answered = found.count(None)
    assert 0 < answered < 1000
    assert found[answered:] == ["too_large"] * (1000 - answered)


def test_a_failure_in_one_item_spoils_no_other(api, monkeypatch, caplog):
    to_json = hakem.Plays.to_json
    monkeypatch.setattr(
        hakem.Plays, "to_json", lambda plays: to_json(plays if plays.roll[1] > 1 else 0)
    )
    reply = api.answer(PLAYS, requests=[OPENING, OPENING | {"roll": "42"}])
    assert codes(reply) == ["internal_error", None]
    assert "Traceback" in caplog.text
