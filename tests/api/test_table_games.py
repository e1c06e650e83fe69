"""Plakoto, fevga, long nardy and the vur-kaç ban, on every route."""

import re

import pytest

from hakem.rules.games import VARIANTS
from tests.support.matches import Table, play
from tests.support.records import audit, fault, json_record
from tests.support.table_boards import EACH_TABLE_GAME

PLAYS, VALIDATE, NEXT = "/v1/plays", "/v1/plays/validate", "/v1/plays/next"
NO_RUNNING = {"variant": "tavla", "rules": {"hit_and_run": False}}
FAULTS = [
    ("checker_pinned", {"variant": "plakoto"}, "13p,9/12", "21", [(13, 11), (9, 8)], "11,8/12"),
    (
        "first_checker",
        {"variant": "fevga"},
        "start",
        "65",
        [(24, 18), (24, 19)],
        "24x13,19,18/24x15",
    ),
    (
        "head_limit",
        {"variant": "long_nardy"},
        "start",
        "65",
        [(24, 18), (24, 19)],
        "24x13,19,18/24x15",
    ),
    (
        *("illegal_block", {"variant": "fevga"}, "24x9,11,10,9x2,8,7/24x15", "31"),
        *([(24, 23), (9, 6)], "24x8,23,11,10,9,8,7,6/24x15"),
    ),
    (
        *("illegal_block", {"variant": "long_nardy"}, "24x9,11,10,9x2,8,7/24x15", "31"),
        *([(24, 23), (9, 6)], "24x8,23,11,10,9,8,7,6/24x15"),
    ),
    ("hit_and_run", NO_RUNNING, "8,1x2/20", "32", [(8, 5), (5, 3)], "3,1x2/bar"),
]


@pytest.mark.parametrize(("code", "game", "position", "roll", "moves", "after"), FAULTS)
def test_each_rule_is_named_alike_on_every_route(api, code, game, position, roll, moves, after):
    asked = {"position": position, "roll": roll, **game}
    steps = [{"from": origin, "to": destination} for origin, destination in moves]
    named = api.answer(VALIDATE, **asked, play=steps)["violation"]
    assert named["code"] == code
    assert api.answer(VALIDATE, **asked, after=after)["violation"]["code"] == code
    assert api.answer(NEXT, **asked, steps=steps)["violation"]["code"] == code
    [item] = api.answer("/v1/batch/validate", requests=[asked | {"play": steps}])["results"]
    assert item["result"]["violation"] == named

    named |= {"player": 0, "expected": [{"player": 0, "type": "play"}]}
    table = Table(api, turn=0, **asked)
    assert table.refusal(play(0, steps)) == named
    [event] = table.do(play(0, steps, stands=True))["events"]
    assert event["violation"] == named
    assert event["position"].split("/")[::-1] == after.split("/")
    table.take_turn()

    found = fault(audit(api, json_record(play(0, steps), turn=0, **asked)))
    assert found["code"] == "illegal_play"
    # An audit speaks of the player, and not to them, so only the facts are the same.
    assert found["violation"] | {"message": named["message"]} == named
    assert not re.search(r"\byour?\b", found["violation"]["message"], re.IGNORECASE)


@EACH_TABLE_GAME
def test_a_list_has_no_ids_and_its_results_can_be_sent_straight_back(api, variant):
    reply = api.get(f"{PLAYS}?position=start&roll=65&variant={variant.name}").json
    assert (reply["position"], reply["position_id"]) == ("24x15/24x15", None)
    [item] = api.answer(
        "/v1/batch/plays", requests=[{"position": "start", "roll": "65", "variant": variant.name}]
    )["results"]
    assert item["result"] == reply
    for each in reply["plays"]:
        assert each["position_id"] is None
        report = api.answer("/v1/positions", position=each["position"], variant=variant.name)
        assert report["position"] == each["position"]
        assert {report[name] for name in ("position_id", "match_id", "xgid", "fibs_board")} == {
            None
        }


def test_the_cache_keeps_the_variants_and_the_pins_apart(make_api, redis_server):
    asked = [("start", name) for name in ("longgammon", "plakoto", "fevga", "long_nardy")]
    asked += [("24x14,7p/24x14,18", "plakoto"), ("24x14,7/24x14,18p", "plakoto")]
    first, second = (make_api(redis_url=redis_server.url) for _ in range(2))
    for (position, name), count in zip(asked, [4, 4, 1, 1, 4, 4], strict=True):
        replies = [
            api.post(PLAYS, position=position, roll="66", variant=name)
            for api in (first, first, second)
        ]
        tiers = [reply.headers["Cache-Status"].partition("detail=")[2] for reply in replies]
        assert (tiers, replies[0].json["count"]) == (["", "memory", "redis"], count)
        assert len({reply.data for reply in replies}) == 1


def test_a_pin_goes_into_the_object_form_and_comes_back(api):
    report = api.answer("/v1/positions", position="7P,24x14/18x2,24x13", variant="plakoto")
    assert (report["position"], report["contact"]) == ("24x14,7p/24x13,18x2", True)
    assert [side["pinned"] for side in report["board"].values()] == [[7], []]
    assert api.answer("/v1/positions", position=report["board"], variant="plakoto") == report


@pytest.mark.parametrize(
    ("variant", "position", "codes"),
    [
        ("plakoto", "bar,24x14/24x15", ["no_bar"]),
        ("fevga", "24x15/bar,24x14", ["no_bar"]),
        ("long_nardy", "bar,7p/24x15", ["no_bar", "impossible_pin"]),
        ("fevga", "7p/19", ["impossible_pin", "shared_point"]),
        ("plakoto", "7p/17", ["impossible_pin"]),
        ("plakoto", "7x2p/18", ["impossible_pin"]),
        ("plakoto", "7p/18p", ["impossible_pin", "impossible_pin"]),
        (
            "plakoto",
            {"mover": {"points": {"8": 1}, "pinned": [7]}, "opponent": {"points": {"18": 1}}},
            ["impossible_pin"],
        ),
        ("plakoto", "30p/18", ["no_such_point"]),
        ("plakoto", "7/18x2", ["shared_point"]),
        ("fevga", "12/24", ["shared_point"]),
        ("long_nardy", "13/1", ["shared_point"]),
    ],
)
def test_a_position_is_checked_by_its_variant(api, variant, position, codes):
    problem = api.problem("/v1/positions", position=position, variant=variant)
    assert (problem["code"], [each["code"] for each in problem["errors"]]) == (
        "invalid_position",
        codes,
    )


def test_sides_that_would_collide_in_backgammon_do_not_in_fevga(api):
    assert api.answer("/v1/positions", position="7/18", variant="fevga")["position"] == "7/18"


@EACH_TABLE_GAME
@pytest.mark.parametrize(
    ("form", "name"), [("position_id", "Position ID"), ("xgid", "XGID"), ("fibs_board", "FIBS")]
)
def test_a_notation_that_cannot_hold_the_variant_is_refused_by_name(api, variant, form, name):
    text = api.answer("/v1/positions", position="24x15/24x15")[form]
    asked = {"variant": variant.name, "roll": "31"}
    for problem in (
        api.problem(PLAYS, position=text, **asked),
        api.problem(VALIDATE, position="start", after=text, **asked),
        api.problem("/v1/matches/start", position=text, turn=0, **asked),
    ):
        [error] = problem["errors"]
        assert (problem["code"], error["code"]) == ("invalid_position", "wrong_notation")
        assert name in error["message"]
        assert f"cannot hold {variant.name}" in error["message"]


@pytest.mark.parametrize(
    ("before", "after"),
    [("13/17,6", "8/17,6"), ("13/17,6", "8/17p,6p"), ("20,13/17x2", "20p,8/17x2")],
)
def test_a_board_with_a_pin_unmarked_or_made_up_is_not_judged(api, before, after):
    asked = {"variant": "plakoto", "position": before, "roll": "32", "after": after}
    assert api.problem(VALIDATE, **asked)["code"] == "invalid_position"


@pytest.mark.parametrize(
    ("position", "after", "outcome"),
    [
        ("4,2x14/24,6x14", "2x14,1/24p,6x14", ("mover", "gammon", 2)),
        ("24p,4,2x13/24,6x13,1", "24p,2x13,1/24p,6x13,1", (None, "draw", 0)),
    ],
)
def test_the_mother_ends_the_game_on_every_route(api, position, after, outcome):
    expected = {"over": True, **dict(zip(("winner", "kind", "points"), outcome, strict=True))}
    asked = {"variant": "plakoto", "position": position, "roll": "21"}
    assert api.answer(VALIDATE, **asked, play="4/1")["outcome"] == expected
    assert api.answer(NEXT, **asked, steps=[{"from": 4, "to": 1}])["outcome"] == expected
    assert api.answer("/v1/score", variant="plakoto", position=after) == expected
    assert api.problem(PLAYS, **asked | {"position": after})["code"] == "game_over"


def test_a_client_can_tell_each_variants_track_and_landing_rule(api):
    variants = {each["name"]: each for each in api.get("/v1/variants").json["variants"]}
    assert list(variants) == list(VARIANTS)
    facing, same_way = [*range(24, 0, -1)], [*range(13, 25), *range(1, 13)]
    for name, landing, track in [
        ("tavla", "hit", facing),
        ("plakoto", "pin", facing),
        ("fevga", "block", same_way),
        ("long_nardy", "block", same_way),
    ]:
        assert (variants[name]["landing"], variants[name]["track"]) == (landing, track)
        assert variants[name]["rules"] == variants["tavla"]["rules"]
