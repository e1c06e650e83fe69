import json

import pytest

from tests.support.boards import LARGEST_LIST, START

XGID_31 = "XGID=-b----E-C---eE---c-e----B-:0:0:1:31:0:0:0:0:10"
SIDE = {"points": {"24": 2, "13": 5, "8": 3, "6": 5}}
CLOSED_OUT = "bar,6x14/6x2,5x2,4x2,3x2,2x2,1x2"


def test_the_contracts_own_example(api):
    reply = api.answer("/v1/plays", position="start", roll=[3, 1], variant="tavla")
    plays = reply.pop("plays")
    assert reply == {
        "variant": "tavla",
        "position": START,
        "position_id": "4HPwATDgc/ABMA",
        "roll": [3, 1],
        "count": 16,
        "position_if_no_play": None,
    }
    assert len(plays) == 16
    assert {
        "notation": "8/5 6/5",
        "steps": [
            {"from": 8, "to": 5, "die": 3, "hit": False},
            {"from": 6, "to": 5, "die": 1, "hit": False},
        ],
        "position": "24x2,13x5,8x3,6x5/24x2,13x5,8x2,6x4,5x2",
        "position_id": "sGfwATDgc/ABMA",
    } in plays


def test_every_spelling_gets_the_same_bytes(api):
    board = {"mover": SIDE, "opponent": SIDE | {"bar": 0, "off": 0, "pinned": []}}
    replies = [
        api.post("/v1/plays", position="start", roll=[3, 1]),
        api.post("/v1/plays", position=START, roll="13", rules={"triple_win": True}),
        api.post("/v1/plays", position=board, roll="3-1", rules={}),
        api.post("/v1/plays", position=XGID_31),
        api.post("/v1/plays", position=XGID_31, roll=None),
        api.get("/v1/plays?position=4HPwATDgc/ABMA&roll=31&variant=backgammon"),
        api.get("/v1/plays", query_string={"position": json.dumps(board), "roll": "[1, 3]"}),
    ]
    assert {reply.status_code for reply in replies} == {200}
    assert len({reply.data for reply in replies}) == 1


def test_the_requests_roll_wins_over_the_ids(api):
    assert api.answer("/v1/plays", position=XGID_31, roll="65")["roll"] == [6, 5]


def test_with_no_play_the_turn_passes(api):
    reply = api.answer("/v1/plays", position=CLOSED_OUT, roll="66")
    assert (reply["count"], reply["plays"]) == (0, [])
    assert reply["position_if_no_play"] == "6x2,5x2,4x2,3x2,2x2,1x2/bar,6x14"


def test_the_largest_list_is_an_ordinary_request(api):
    assert api.answer("/v1/plays", position=LARGEST_LIST, roll="11")["count"] == 2140


def test_rules_in_a_query(api):
    query = "/v1/plays?position=8,1x2/20&roll=32"
    assert api.get(query).json["count"] == 2
    assert api.get(f"{query}&rules[hit_and_run]=false&rules[max_cube]=64").json["count"] == 1


def test_an_unescaped_plus_in_a_query(api):
    assert (
        api.get("/v1/plays?position=sGfwATDgc+RBIA&roll=52").json["position_id"] == "sGfwATDgc+RBIA"
    )


def test_a_get_can_be_cached_and_revalidated(api):
    first = api.get("/v1/plays?position=start&roll=31")
    tag = first.headers["ETag"]
    assert "max-age" in first.headers["Cache-Control"]
    # A proxy that compresses the reply weakens its tag.
    for sent in (tag, f"W/{tag}"):
        again = api.get(
            "/v1/plays?position=4HPwATDgc/ABMA&roll=1-3", headers={"If-None-Match": sent}
        )
        assert (again.status_code, again.data, again.headers["ETag"]) == (304, b"", tag)
    other = api.get("/v1/plays?position=start&roll=32", headers={"If-None-Match": tag})
    assert other.status_code == 200


def test_a_violation_carries_its_facts(api):
    verdict = api.answer("/v1/plays/validate", position="start", roll="31", play="8/5 13/12")
    assert verdict["violation"] == {
        "code": "point_blocked",
        "message": "13/12 is not possible: the opponent has five checkers on your 12-point.",
        "step_index": 1,
        "from": 13,
        "to": 12,
        "die": 1,
        "point": 12,
        "reason": None,
        "example_play": None,
        "example_steps": None,
        "player": None,
        "expected": None,
    }


@pytest.mark.parametrize(
    ("position", "roll", "play"), [("start", "31", "8/5"), ("24,1x14/12x2,4x13", "65", "24/19")]
)
def test_the_example_is_a_legal_play(api, position, roll, play):
    request = {"position": position, "roll": roll}
    violation = api.answer("/v1/plays/validate", **request, play=play)["violation"]
    assert violation["example_play"] in violation["message"]
    for form in ("example_play", "example_steps"):
        assert api.answer("/v1/plays/validate", **request, play=violation[form])["legal"]


def test_each_candidate_of_an_ambiguous_play_is_legal(api):
    request = {"position": "24,6x14/7,6,2x13", "roll": "65"}
    candidates = api.problem("/v1/plays/validate", **request, play="24/13")["candidates"]
    assert candidates == ["24/18*/13", "24/19*/13"]
    assert all(
        api.answer("/v1/plays/validate", **request, play=play)["legal"] for play in candidates
    )


@pytest.mark.parametrize("given", [{"play": ""}, {"play": []}, {"after": CLOSED_OUT}])
def test_no_play_is_a_play_without_steps(api, given):
    play = api.answer("/v1/plays/validate", position=CLOSED_OUT, roll="66", **given)["play"]
    assert (play["notation"], play["steps"]) == ("", [])


@pytest.mark.parametrize(
    ("extra", "kind", "points"),
    [
        ({}, "backgammon", 3),
        ({"variant": "tavla"}, "gammon", 2),
        ({"cube": {"value": 4, "owner": "opponent"}}, "backgammon", 12),
        ({"rules": {"jacoby": True}}, "single", 1),
    ],
)
def test_a_winning_play_has_an_outcome(api, extra, kind, points):
    request = {"position": "2/bar,6x14", "roll": "65", **extra}
    expected = {"over": True, "winner": "mover", "kind": kind, "points": points}
    assert api.answer("/v1/plays/validate", **request, play="2/off")["outcome"] == expected
    steps = [{"from": 2, "to": 0}]
    assert api.answer("/v1/plays/next", **request, steps=steps)["outcome"] == expected


def test_the_cube_inside_an_id_counts_unless_the_request_has_one(api):
    request = {"position": "-A-----------------o------:2:1:1:65:0:0:0:0:10", "play": "1/off"}
    assert api.answer("/v1/plays/validate", **request)["outcome"]["points"] == 8
    assert api.answer("/v1/plays/validate", **request, cube={"value": 1})["outcome"]["points"] == 2


def test_a_turn_clicked_out_step_by_step(api):
    request = {"position": "13,8/6", "roll": "31"}
    first = api.answer("/v1/plays/next", **request)
    assert [(step["from"], step["to"]) for step in first["next"]] == [
        (13, 10),
        (13, 12),
        (8, 5),
        (8, 7),
    ]
    assert (first["dice_left"], first["complete"], first["play"]) == ([3, 1], False, None)

    steps = [first["next"][2]]
    second = api.answer("/v1/plays/next", **request, steps=steps)
    assert (second["position_so_far"], second["dice_left"]) == ("13,5/6", [1])

    last = api.answer("/v1/plays/next", **request, steps=[*steps, second["next"][0]])
    assert (last["complete"], last["next"], last["position_so_far"]) == (True, [], "12,5/6")
    assert (last["play"]["notation"], last["play"]["position"]) == ("13/12 8/5", "6/12,5")


def test_a_turn_with_no_play_is_complete_at_once(api):
    reply = api.answer("/v1/plays/next", position=CLOSED_OUT, roll="66", steps=[])
    assert (reply["legal"], reply["complete"], reply["play"]["steps"]) == (True, True, [])
