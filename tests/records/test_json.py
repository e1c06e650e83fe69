"""The JSON record: a log of the match routes, judged as strictly as they judge."""

import json

import pytest

from tests.support.boards import ROOT
from tests.support.matches import MID_GAME, call, give_up, opening, play, resign, roll
from tests.support.records import audit, errors, fault, json_record, refusal, results

OPENED = opening(3, 1), play(0, "8/5 6/5")
STORED = json.loads((ROOT / "tests/data/records/version-1.json").read_text("utf-8"))


def test_a_game_of_tavla_is_audited_by_its_rules(api):
    first = opening(1, 3), roll(1, 55), play(1, "13/3(2)"), *give_up(1, "gammon")
    second = roll(0, 31), play(0, "8/5 6/5"), call(1, "forfeit")
    report = audit(api, json_record(*first, *second, variant="tavla"))
    assert (report["format"], report["variant"], report["length"]) == ("json", "tavla", 5)
    assert results(report) == [(0, 2, "resignation"), (0, 0, "forfeit")]
    assert (errors(report), report["score"], report["winner"]) == ([], [2, 0], 0)
    assert errors(audit(api, json_record(*first, variant="tavla"), variant="backgammon"))


@pytest.mark.parametrize("stands", [{}, {"stands": True}])
def test_an_illegal_play_is_reported_even_if_a_director_let_it_stand(api, stands):
    actions = opening(3, 1), play(0, "8/4 6/5", **stands), roll(1, 21), play(1, "13/10")
    found = fault(audit(api, json_record(*actions, roll(0, 21), play(0, "4/2 5/4"))))
    assert (found["code"], found["action_index"], found["line"]) == ("illegal_play", 1, None)


def test_a_refused_play_that_was_made_again_does_not_stand(api):
    actions = opening(3, 1), play(0, "8/4 6/5"), play(0, "8/5 6/5"), roll(1, 21), play(1, "13/10")
    assert errors(audit(api, json_record(*actions, roll(0, 21), play(0, "5/3 5/4")))) == [
        ("illegal_play", 1)
    ]


@pytest.mark.parametrize(
    ("stray", "code", "rule"),
    [
        (roll(0, 21), "out_of_turn", "not_your_turn"),
        (play(1, "13/10"), "illegal_action", "wrong_phase"),
        (opening(2, 1), "illegal_action", "wrong_phase"),
        (call(1, "accept"), "illegal_action", "wrong_phase"),
        (call(1, "pass"), "illegal_cube_action", "wrong_phase"),
        (call(0, "double"), "illegal_cube_action", "not_your_turn"),
    ],
)
def test_an_action_that_was_refused_is_one_finding(api, stray, code, rule):
    report = audit(api, json_record(*OPENED, stray, roll(1, 21), play(1, "13/10"), *give_up(1)))
    found = fault(report)
    assert (found["code"], found["violation"]["code"], found["action_index"]) == (code, rule, 2)
    assert results(report) == [(0, 1, "resignation")]


def test_no_habit_excuses_a_gap(api):
    closed_out = {"turn": 0, "position": "bar/6x2,5x2,4x2,3x2,2x2,1x2"}
    skipped = json_record(roll(0, 21), roll(1, 21), play(1, "6/4 6/5"), **closed_out)
    assert errors(audit(api, skipped)) == [("missing_play", 1)]
    assert errors(audit(api, json_record(roll(0, 31), OPENED[1]))) == [("illegal_action", 1)]


def test_an_impossible_resignation_is_a_finding(api):
    report = audit(api, json_record(*give_up(1, "gammon"), turn=0, position="6/6"))
    assert fault(report)["violation"]["code"] == "impossible_resignation"


def test_actions_after_the_match_are_one_finding(api):
    report = audit(api, json_record(*OPENED, *give_up(1), *OPENED, length=1))
    found = fault(report)
    assert (found["code"], found["violation"]["code"]) == ("wrong_match_end", "match_over")
    assert (len(report["games"]), report["winner"]) == (1, 0)


def test_a_resumed_match_starts_where_its_setup_says(api):
    setup = {"score": [6, 2], "crawford": "now", "game": 6, "turn": 1, "position": MID_GAME}
    found = fault(audit(api, json_record(call(1, "double"), **setup, turns_played=9)))
    assert (found["game"], found["turn"], found["violation"]["code"]) == (6, 10, "crawford_game")


def test_after_a_lost_result_nobody_is_accused_by_the_score(api):
    unknown = opening(3, 1), play(0, "9/5"), roll(1, 21), play(1, "2/off")
    won, doubled = (*OPENED, *give_up(1, "gammon")), (*OPENED, call(1, "double"), call(0, "pass"))
    report = audit(api, json_record(*unknown, *won, *doubled, length=3))
    assert errors(report) == [("illegal_play", 1)]
    assert [ended_by for *_, ended_by in results(report)] == ["unfinished", "resignation", "pass"]


@pytest.mark.parametrize(
    ("change", "pointer"),
    [
        ({"version": 99, "moves": []}, "/version"),
        ({"players": ["Ayla"]}, "/players"),
        ({"setup": {"length": -1}}, "/setup/length"),
        ({"setup": None}, "/setup"),
        ({"actions": {}}, "/actions"),
        ({"actions": [resign(0), play(0, "eight to five")]}, "/actions/1/play"),
        ({"action": []}, "/action"),
        ({"score_sheet": []}, "/score_sheet"),
        (
            {"score_sheet": [{"first_action": 0, "number": 2, "score_before": [0, 0]}]},
            "/score_sheet/0",
        ),
    ],
)
def test_a_record_that_cannot_be_read_is_refused_with_a_pointer(api, change, pointer):
    problem = refusal(api, json.dumps(json.loads(json_record()) | change))
    assert (problem["code"], problem["errors"][0]["pointer"]) == ("unreadable_record", pointer)


@pytest.mark.parametrize(
    ("name", "score", "found"),
    [
        ("every_action", [12, 2], []),
        ("resumed_tavla", [5, 3], [("illegal_play", 7)]),
        ("score_sheet", [7, 4], [("wrong_points", 1), ("wrong_score", 3)]),
    ],
)
def test_records_stored_as_version_1_still_open(api, name, score, found):
    report = audit(api, json.dumps(STORED[name]))
    assert (report["score"], errors(report)) == (score, found)


@pytest.mark.parametrize(
    ("last", "result"), [((resign(1),), (0, 1, "resignation")), ((), (None, None, "unfinished"))]
)
def test_a_game_that_lacks_its_end_is_one_finding_and_spoils_no_other(api, last, result):
    report = audit(api, json_record(*OPENED, *last, *OPENED, *give_up(0)))
    assert errors(report) == [("illegal_action", 1)]
    assert results(report) == [result, (1, 1, "resignation")]


def test_a_slip_before_a_corrected_board_excuses_nothing_after_it(api):
    corrected = call(0, "set_position", position="24x2,13x5,8x3,6x5/24x2,13x5,8x3,6x3,4x2")
    actions = opening(6, 5), play(0, "24/18"), corrected, roll(0, 31), play(0, "24/21 6/5")
    findings = audit(api, json_record(*actions))["findings"]
    broken = [each["violation"]["code"] for each in findings if each["violation"]]
    assert broken == ["dice_unused", "point_blocked"]
