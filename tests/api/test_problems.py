import gzip
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hakem.web import positions

JSON = "application/json"
TURN = {"position": "start", "roll": [3, 1]}
POSTS = ["/v1/plays", "/v1/plays/validate", "/v1/plays/next", "/v1/score", "/v1/positions"]


def raw(api, body, path="/v1/plays", content_type=JSON):
    return api.send("POST", path, data=body, content_type=content_type)


def causes(problem):
    return [(error["pointer"], error["code"]) for error in problem["errors"]]


@pytest.mark.parametrize("path", POSTS)
@pytest.mark.parametrize(
    "body",
    [
        b"",
        b'{"position": "start",',
        b"position=start",
        b'{"position": "start", "roll": "65", "roll": "31"}',
        b'{"position": {"mover": {"points": {"6": 5, "6": 2}}, "opponent": {}}}',
        b'{"position": "\xff"}',
        b'{"position": "\\ud800"}',
        b'{"roll": [NaN, 1]}',
        b'{"roll": [1e999, 1]}',
        b"[" * 100_000 + b"]" * 100_000,
    ],
    ids=lambda body: repr(body[:20]),
)
def test_broken_json(api, path, body):
    response = raw(api, body, path)
    assert (response.status_code, response.json["code"]) == (400, "malformed_json")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le"])
def test_json_as_windows_saves_it(api, encoding):
    body = json.dumps(TURN, indent=2).replace("\n", "\r\n").encode(encoding)
    assert raw(api, body).json["count"] == 16


@pytest.mark.parametrize("content_type", [None, "text/plain", "application/x-www-form-urlencoded"])
def test_a_body_must_be_sent_as_json(api, content_type):
    response = raw(api, json.dumps(TURN), content_type=content_type)
    assert (response.status_code, response.json["code"]) == (415, "unsupported_media_type")


def test_the_body_limit_is_exact(make_api):
    api = make_api(max_body_bytes=100)
    assert raw(api, json.dumps(TURN).ljust(100)).status_code == 200
    response = raw(api, json.dumps(TURN).ljust(101))
    assert (response.status_code, response.json["code"]) == (413, "too_large")


@pytest.mark.parametrize(
    "path", ["/v2/plays", "/v1//plays", "/v1/plays/", "/docs/..", "/docs/x.js"]
)
def test_an_unknown_route(api, path):
    response = api.get(path)
    assert (response.status_code, response.json["code"]) == (404, "not_found")


def test_a_wrong_method_is_told_the_right_ones(api):
    response = api.get("/v1/score")
    assert (response.status_code, response.json["code"]) == (405, "method_not_allowed")
    assert response.headers["Allow"] == "OPTIONS, POST"


@pytest.mark.parametrize(
    ("change", "pointer", "code"),
    [
        ({"dice": [3, 1]}, "/dice", "unknown_field"),
        ({"a/b~": 1}, "/a~1b~0", "unknown_field"),
        ({"rules": {"jacobi": True}}, "/rules/jacobi", "unknown_field"),
        ({"rules": {"jacoby": "yes"}}, "/rules/jacoby", "invalid_value"),
        ({"rules": {"jacoby": 1}}, "/rules/jacoby", "invalid_value"),
        ({"rules": {"max_cube": 100}}, "/rules/max_cube", "invalid_value"),
        ({"rules": []}, "/rules", "invalid_value"),
        ({"variant": "tavla", "rules": {"jacoby": True}}, "/rules/jacoby", "conflict"),
        ({"variant": "chess"}, "/variant", "invalid_value"),
        ({"variant": ["tavla"]}, "/variant", "invalid_value"),
        ({"position": None}, "/position", "invalid_value"),
        ({"position": 7}, "/position", "invalid_value"),
        ({"position": {"mover": {}}}, "/position/opponent", "missing_field"),
        (
            {"position": {"mover": {"bar": -1}, "opponent": {}}},
            "/position/mover/bar",
            "invalid_value",
        ),
        (
            {"position": {"mover": {"points": {"6": 10**30}}, "opponent": {}}},
            "/position/mover/points/6",
            "invalid_value",
        ),
        (
            {"position": {"mover": {"points": {"bar": 1}}, "opponent": {}}},
            "/position/mover/points/bar",
            "invalid_value",
        ),
        ({"roll": None}, "/roll", "missing_field"),
        *(
            ({"roll": roll}, "/roll", "invalid_value")
            for roll in (
                [7, 1],
                [0, 0],
                [3],
                [3, 1, 2],
                [True, 1],
                [3.5, 1],
                ["3", "1"],
                31,
                "31\n",
            )
        ),
        ({"play": {"from": 8, "to": 5}}, "/play", "invalid_value"),
        ({"play": [{"from": 8}]}, "/play/0/to", "missing_field"),
        ({"play": [{"from": 8, "to": 5}, {"from": 26, "to": 5}]}, "/play/1/from", "invalid_value"),
        ({"play": [None]}, "/play/0", "invalid_value"),
        ({"play": [{"from": 8, "to": 5}] * 10_000}, "/play", "invalid_value"),
        ({"after": "start"}, "/after", "conflict"),
        ({"cube": {"value": 3}}, "/cube/value", "invalid_value"),
        ({"cube": {"value": 2**80}}, "/cube/value", "invalid_value"),
        ({"cube": {"value": 2, "owner": 0}}, "/cube/owner", "invalid_value"),
        ({"cube": {"value": 8192}}, "/cube", "conflict"),
        ({"cube": {"value": 2}, "variant": "tavla"}, "/cube", "conflict"),
    ],
)
def test_a_wrong_field_is_pointed_at(api, change, pointer, code):
    problem = api.problem("/v1/plays/validate", **TURN | {"play": "8/5 6/5"} | change)
    assert (problem["code"], causes(problem)) == ("invalid_request", [(pointer, code)])


def test_all_wrong_fields_are_reported_together_up_to_a_limit(api):
    problem = api.problem("/v1/plays", roll="99", x=1)
    assert [pointer for pointer, _ in causes(problem)] == ["/position", "/roll", "/x"]
    step = {f"x{number}": 0 for number in range(20)}
    assert len(api.problem("/v1/plays/next", **TURN, steps=[step] * 16)["errors"]) == 200
    flood = {f"x{number}": 0 for number in range(5000)}
    assert causes(api.problem("/v1/plays", **TURN, **flood)) == [("", "unknown_field")]


@pytest.mark.parametrize("depth", [100, 900, 990, 1020, 1030])
def test_nesting_around_the_parsers_limits(api, depth):
    body = '{"roll": "31", "position": ' + '{"mover":' * depth + "1" + "}" * (depth + 1)
    assert raw(api, body).json["code"] in ("malformed_json", "invalid_request")


@pytest.mark.parametrize("body", ["[]", "null", "3", '"start"'])
def test_the_body_must_be_an_object(api, body):
    assert causes(raw(api, body).json) == [("", "invalid_value")]


def test_a_play_or_a_board_is_required(api):
    assert causes(api.problem("/v1/plays/validate", **TURN)) == [("/play", "missing_field")]


def test_an_impossible_board_after_is_pointed_at(api):
    problem = api.problem("/v1/plays/validate", **TURN, after="6x16/6")
    assert (problem["code"], causes(problem)) == (
        "invalid_position",
        [("/after", "too_many_checkers")],
    )


def test_a_huge_repeat_count(api):
    problem = api.problem("/v1/plays/validate", **TURN, play="8/5(999999999999)")
    assert (problem["code"], causes(problem)) == ("unreadable_play", [("/play", "unreadable_play")])


@pytest.mark.parametrize("path", POSTS[:3])
def test_a_finished_game_has_no_plays(api, path):
    extra = {"play": ""} if path.endswith("validate") else {}
    assert api.problem(path, position="6x3/-", roll="31", **extra)["code"] == "game_over"


@pytest.mark.parametrize(
    ("query", "pointer", "code"),
    [
        ("&dice=31", "/dice", "unknown_field"),
        ("&roll=42", "/roll", "conflict"),
        ("&rules[hit_n_run]=false", "/rules/hit_n_run", "unknown_field"),
        ("&rules[hit_and_run]=no", "/rules/hit_and_run", "invalid_value"),
        ("&rules=x", "/rules", "invalid_value"),
        ("&variant={", "/variant", "invalid_value"),
    ],
)
def test_a_query_is_as_strict_as_a_body(api, query, pointer, code):
    assert causes(api.get(f"/v1/plays?position=start&roll=31{query}").json) == [(pointer, code)]


def test_a_query_on_a_post_is_not_ignored(api):
    assert causes(api.problem("/v1/plays?variant=tavla", **TURN)) == [("/variant", "unknown_field")]


def test_a_fault_of_ours_is_logged_and_not_shown(api, monkeypatch, caplog):
    monkeypatch.setattr(positions.hakem, "variants", lambda: {}["secret"])
    response = api.get("/v1/variants")
    assert (response.status_code, response.json["code"]) == (500, "internal_error")
    assert "secret" in caplog.text
    assert "secret" not in response.text


NAMES = st.sampled_from(
    [
        *("position", "roll", "play", "after", "steps", "cube", "rules", "variant", "_schema"),
        *("mover", "opponent", "points", "bar", "off", "pinned", "6", "24"),
        *("from", "to", "die", "hit", "value", "owner", "jacoby", "max_cube", "opening"),
    ]
)
ANY_JSON = st.recursive(
    st.none() | st.booleans() | st.integers(-1, 26) | st.floats(-1e30, 1e30) | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(NAMES, inner, max_size=3),
    max_leaves=8,
)


@settings(max_examples=600)
@given(st.sampled_from(POSTS), st.dictionaries(NAMES, ANY_JSON, max_size=2))
def test_no_document_causes_a_500(api, path, changes):
    assert api.send("POST", path, json=TURN | changes).status_code in (200, 422)


@pytest.mark.parametrize("path", ["/v1/plays", "/v1/records/audit"])
def test_a_packed_body_is_refused_as_such(api, path):
    headers = {"Content-Type": "application/json", "Content-Encoding": "gzip"}
    response = api.send("POST", path, data=gzip.compress(b"{}"), headers=headers)
    assert (response.status_code, response.headers["Accept-Encoding"]) == (415, "identity")
    del headers["Content-Encoding"]
    assert "gzip" in api.send("POST", path, data=gzip.compress(b"{}"), headers=headers).text
