"""One grammar reads a play, wherever it is sent."""

import pytest

from tests.support import matches
from tests.support.records import OPENING, audit, errors, game, json_record, mat, notes, set_pos

SHUT_OUT = "bar,6x2/6x2,5x2,4x2,3x2,2x2,1x2"
ONE_DIE = "bar/7x2,6x2"


def verdict(api, position, roll, play):
    request = {"position": position, "roll": roll, "play": play}
    return api.send("POST", "/v1/plays/validate", json=request)


@pytest.mark.parametrize("play", ["8/5 6/5?!", "8\N{EM DASH}5 6\N{EN DASH}5", "8/5! 6/5"])
def test_the_routes_and_the_audit_read_a_play_alike(api, play):
    assert verdict(api, "start", "31", play).json["play"]["notation"] == "8/5 6/5"
    report = audit(api, mat(game(OPENING.replace("8/5 6/5", play))))
    assert (errors(report), notes(report)) == ([], [])


@pytest.mark.parametrize("play", ["fan", "Pass", "Cannot Move", "0/0"])
def test_a_word_for_no_play_is_legal_only_where_there_is_none(api, play):
    assert verdict(api, SHUT_OUT, "31", play).json["legal"]
    assert verdict(api, "start", "31", play).json["violation"]["code"] == "dice_unused"
    rows = set_pos({25: 1, 6: 2}, {6: 2, 13: 2}), f"66: {play} | 21: 13/11 13/12"
    report = audit(api, mat(game(*rows)))
    assert (errors(report), notes(report)) == ([], ["position_set"])


def test_a_die_that_cannot_be_played_may_be_written_as_a_pass(api):
    assert verdict(api, ONE_DIE, "61", "Bar/24 Pass").json["legal"]
    rows = set_pos({25: 1}, {7: 2, 6: 2}), "61: Bar/24 Pass | 21: 7/5 7/6"
    report = audit(api, mat(game(*rows)))
    assert (errors(report), notes(report)) == ([], ["position_set"])


def test_a_play_may_begin_with_its_roll_but_with_no_other(api):
    assert verdict(api, "start", "31", "13: 8/5 6/5").json["legal"]
    problem = verdict(api, "start", "31", "42: 8/5 6/5").json
    assert (problem["code"], problem["errors"][0]["pointer"]) == ("unreadable_play", "/play")
    assert "written for 4-2, but the roll is 3-1" in problem["detail"]
    query = {"position": "start", "roll": "31", "play": "42: 8/5 6/5"}
    assert (
        api.send("GET", "/v1/positions/board.svg", query_string=query).json["code"]
        == "unreadable_play"
    )


@pytest.mark.parametrize(("roll", "status", "found"), [("31", 200, []), ("42", 422, [1])])
def test_a_match_and_its_record_hold_a_play_to_its_roll(api, roll, status, found):
    actions = matches.opening(3, 1), matches.play(0, f"{roll}: 8/5 6/5")
    state = api.send("POST", "/v1/matches/start", json={}).json["state"]
    reply = api.send("POST", "/v1/matches/act", json={"state": state, "actions": actions})
    assert reply.status_code == status
    assert errors(audit(api, json_record(*actions))) == [("unreadable_turn", n) for n in found]
