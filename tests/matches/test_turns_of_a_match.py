"""The play routes with a match's state, whole moves, concessions, awards and notes."""

import pytest

from hakem.notation import native
from tests.support import brute_force
from tests.support.live import LiveTable
from tests.support.matches import ACT, call, opening, play, resign, roll
from tests.support.table_boards import EVERY_KIND

CERTAIN = {"concessions": "certain"}


def test_a_state_stands_for_the_position_roll_variant_rules_and_cube(api):
    stated = {"position": "8,1x2/20", "roll": "32", "rules": {"hit_and_run": False}}
    table = LiveTable(api, turn=1, **stated)
    assert table.reply["play_count"] == 1
    for path, more in {"": {}, "/validate": {"play": "8/5*/3"}, "/next": {"steps": "8/6"}}.items():
        by_state = api.answer(f"/v1/plays{path}", state=table.state, **more)
        assert by_state == api.answer(f"/v1/plays{path}", **stated, **more)
    last = LiveTable(api, turn=1, position="1/6x15", roll="21", cube={"value": 4, "owner": 0}).state
    assert api.answer("/v1/plays/validate", state=last, play="1/off")["outcome"]["points"] == 8
    assert api.answer("/v1/outcomes", state=last)["mover"]["gammon"]


def test_a_state_that_has_no_turn_to_judge_is_a_problem(api):
    def pointers(**fields):
        return [each["pointer"] for each in api.problem("/v1/plays", **fields)["errors"]]

    table = LiveTable(api)
    assert pointers(state=table.state) == ["/state/roll"]
    assert pointers(state=table.state, position="start", roll="31") == ["/position", "/roll"]
    assert "/state/turn" in pointers(state={"version": 1})
    table.do(call(0, "forfeit"))
    assert api.problem("/v1/plays", state=table.state)["code"] == "game_over"


@EVERY_KIND
def test_moves_are_the_journeys_that_the_brute_force_can_finish(api, turns):
    for each in turns(25):
        rules, runs = brute_force.runs_of(each)
        accepted, longest, expected = rules.accepted(runs), rules.longest(runs), set()
        for steps, board in runs.items():
            is_whole = len(steps) == longest or not rules.own(board)
            for count in range(1, len(steps) + 1) if is_whole and board in accepted else ():
                if all(steps[at][0] == steps[at - 1][1] for at in range(1, count)):
                    expected.add((steps[0][0], steps[count - 1][1]))
        asked = {"position": native.write(each.position), "roll": [*each.roll]}
        asked |= {"variant": each.variant.name, "rules": each.variant.rules.to_dict()}
        moves = api.answer("/v1/plays/next", **asked)["moves"]
        assert [(move["from"], move["to"]) for move in moves] == sorted(expected, reverse=True)


@pytest.mark.parametrize(
    ("position", "setup", "kinds"),
    [
        ("2,1/18x2,6x13", {}, ["gammon"]),
        ("2,1/18x2,6x13", {"length": 0, "rules": CERTAIN | {"jacoby": True}}, ["single", "gammon"]),
        ("3,1x3/1x5", {}, []),
        ("3,1x3/1x5", {"roll": "43"}, ["single"]),
        ("24x2,13x5,8x3,6x5/24x2,13x5,8x3,6x5", {}, []),
    ],
)
def test_under_certain_concessions_only_the_one_result_may_be_resigned(api, position, setup, kinds):
    table = LiveTable(api, turn=0, position=position, **{"rules": CERTAIN} | setup)
    listed = [(e["player"], e["kinds"]) for e in table.reply["allowed"] if e["type"] == "resign"]
    assert (table.state["version"], listed) == (2, [(1, kinds)] if kinds else [])
    assert table.refuses(resign(0)) == "not_certain"
    for kind in ("single", "gammon"):
        assert table.send(resign(1, kind))["legal"] == (kind in kinds)


@pytest.mark.parametrize(
    ("setup", "points", "after"),
    [
        ({}, 2, {"score": [0, 2], "crawford": "before", "game": 1}),
        ({}, 6, {"score": [0, 6], "crawford": "now"}),
        ({"score": [6, 0]}, 1, {"score": [6, 1], "crawford": "now"}),
        ({"score": [6, 0]}, 6, {"score": [6, 6], "crawford": "after"}),
        ({"score": [6, 1], "crawford": "after"}, 1, {"crawford": "after"}),
        ({"score": [6, 0]}, 9, {"score": [6, 9], "winner": 1, "phase": "over"}),
        ({"variant": "tavla", "turn": 0}, 4, {"score": [0, 4], "turn": 0, "crawford": "before"}),
    ],
)
def test_an_award_moves_the_score_and_what_follows_from_it(api, setup, points, after):
    table = LiveTable(api, **setup)
    assert "award" not in str(table.reply["allowed"])
    [event] = table.do(call(1, "award", points=points, note="Late <b>"))["events"]
    assert (event["points"], event["note"]) == (points, "Late <b>")
    table.has(version=1, **after)
    assert table.send()["state"] == table.state


def test_an_award_waits_for_the_end_of_the_game_and_a_note_has_a_limit(api):
    table = LiveTable(api)
    table.do(opening(3, 1) | {"note": "ş" * 500})
    assert table.refuses(call(1, "award", points=1)) == "wrong_phase"
    table.do(play(0, "8/5 6/5"))
    assert table.refuses(call(1, "award", points=1)) == "wrong_phase"
    too_long = roll(1, 21) | {"note": "x" * 501}
    assert api.problem(ACT, state=table.state, actions=[too_long])
