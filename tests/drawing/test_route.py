"""What the picture's route takes, and what a cache may do with its reply."""

import json
from urllib.parse import parse_qsl

import pytest

from tests.support.boards import START
from tests.support.pictures import BOARD, Picture


def test_every_spelling_of_a_case_has_one_tag_and_another_case_has_another(api):
    def get(query, **headers):
        return api.get(f"{BOARD}?{query}", headers=headers)

    first = get("position=start&roll=31&play=8/5+6/5")
    tag = first.headers["ETag"]
    assert first.headers["Cache-Control"] == "public, max-age=86400"
    for position in (START, "4HPwATDgc/ABMA"):
        again = get(f"position={position}&roll=1-3&play=8-5,6-5", **{"If-None-Match": tag})
        assert (again.status_code, again.data, again.headers["ETag"]) == (304, b"", tag)
    assert get("position=start&roll=31&play=8/4", **{"If-None-Match": tag}).status_code == 200


def test_with_keys_no_shared_cache_may_keep_it(make_api):
    reply = make_api(api_keys=("k",)).get(
        f"{BOARD}?position=start", headers={"Authorization": "Bearer k"}
    )
    assert reply.headers["Cache-Control"] == "private, max-age=86400"


def test_it_takes_an_object_and_a_list_of_steps(api):
    board = json.dumps({"mover": {"points": {"6": 2}}, "opponent": {"bar": 1}})
    picture = Picture(
        api, position=board, roll="[6,2]", play='[{"from":6,"to":0},{"from":6,"to":4}]'
    )
    assert picture.arrows() == ["6/4", "6/off"]


@pytest.mark.parametrize(
    ("query", "code", "pointer"),
    [
        ("", "invalid_request", "/position"),
        ("position=6x16/6", "invalid_position", "/position"),
        ("position=<script>/6", "invalid_position", "/position"),
        ("position=start&roll=71", "invalid_request", "/roll"),
        ("position=start&play=8/5", "invalid_request", "/roll"),
        ("position=start&roll=31&play=<b>", "unreadable_play", "/play"),
        ("position=start&roll=31&steps=8/", "unreadable_play", "/steps"),
        ("position=start&roll=31&play=8/5&steps=8/5", "invalid_request", "/steps"),
        ("position=24,6x14/7,6,2x13&roll=65&play=24/13", "ambiguous_play", "/play"),
        ("position=24,6x14/7,6,2x13&roll=65&steps=24/13", "ambiguous_play", "/steps"),
        ("position=6x15/-&roll=31&play=6/2", "game_over", None),
        ("position=start&cube=3", "invalid_request", "/cube"),
        ("position=start&cube_owner=mover", "invalid_request", "/cube"),
        ("position=start&cube=2&variant=tavla", "invalid_request", "/cube"),
        ("position=start&format=png", "invalid_request", "/format"),
        ("position=start&size=9", "invalid_request", "/size"),
    ],
)
def test_what_cannot_be_drawn_is_a_problem_that_points_at_its_cause(api, query, code, pointer):
    response = api.get(BOARD, query_string=parse_qsl(query))
    assert (response.status_code, response.json["code"]) == (422, code)
    assert [each["pointer"] for each in response.json["errors"]] == [pointer] * bool(pointer)
    assert "ETag" not in response.headers


def test_a_play_may_be_given_as_the_board_after_it(api):
    asked = "/v1/positions/board.svg?position=13,8/6x2&roll=31&format=text&after="
    assert "Legal: 13/12 8/5." in api.get(f"{asked}12,5/6x2").text
    assert "Illegal: 13/11 8/5." in api.get(f"{asked}11,5/6x2").text
    assert api.get(f"{asked}12,5/6x2&play=8/4").json["errors"][0]["code"] == "conflict"
