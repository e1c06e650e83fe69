"""The cube, each game's points, the score lines and the end of the match."""

import pytest

from tests.support.records import (
    OPENING,
    audit,
    errors,
    fault,
    game,
    mat,
    notes,
    passed,
    refusal,
    resigned,
    results,
    set_pos,
)

TAKEN = OPENING, "Doubles => 2 | Takes"
GAMMON = set_pos({1: 1}, {6: 15}), "21: 1/0"


@pytest.mark.parametrize(
    ("rows", "options", "rule"),
    [
        ((*TAKEN, "65: 24/13 | 21: 13/10", "Doubles => 4 | Takes"), {}, "cube_not_owned"),
        (TAKEN, {"CubeLimit": 1}, "cube_not_in_use"),
        ((*TAKEN, "65: 24/13 | Doubles => 4", "Takes"), {"cubelimit": 2}, "cube_at_limit"),
        ((*TAKEN, "65: 24/13 | Doubles => 4", "Takes"), {"length": 2}, "dead_cube"),
        (("Doubles => 2 | Takes", OPENING), {}, "wrong_phase"),
        ((OPENING, "| Doubles => 2", "Takes", "65: 24/13"), {}, "not_your_turn"),
        ((OPENING, "| Doubles => 2", "Takes | 65: 24/13"), {}, "not_your_turn"),
        ((OPENING, "Doubles => 2", "Takes", "65: 24/13"), {}, "not_your_turn"),
        ((OPENING, "Doubles => 2", "65: 24/13 | 21: 13/10"), {}, "not_your_turn"),
        ((OPENING, "| Takes", "65: 24/13", "Wins 2 points"), {}, "not_your_turn"),
        ((OPENING, "Doubles => 2 | Beavers => 4"), {"Beaver": "On"}, "beaver_not_allowed"),
        ((OPENING, "Doubles => 2 | Beavers"), {"length": 0, "Beaver": "Off"}, "beaver_not_allowed"),
    ],
)
def test_an_illegal_cube_action_is_one_finding_that_names_its_rule(api, rows, options, rule):
    found = fault(audit(api, mat(game(*rows), **options)))
    assert (found["code"], found["violation"]["code"]) == ("illegal_cube_action", rule)


def test_a_double_that_was_not_allowed_still_counts(api):
    crawford = game(*TAKEN, "65: 24/13 | Wins 2 points", score=(2, 0))
    report = audit(api, mat(resigned(0, 2), crawford, passed(1, (2, 2)), length=3))
    assert errors(report) == [("illegal_cube_action", 2), ("illegal_cube_action", 3)]
    assert [each["violation"]["code"] for each in report["findings"]] == [
        "crawford_game",
        "dead_cube",
    ]
    assert (report["score"], report["winner"]) == ([2, 3], 1)


@pytest.mark.parametrize("points", [2, 4])
def test_a_misnamed_cube_value_is_one_finding(api, points):
    rows = OPENING, "Doubles => 4 | Takes", f"Wins {points} points"
    assert errors(audit(api, mat(game(*rows)))) == [("illegal_cube_action", 1)]


@pytest.mark.parametrize(
    ("rows", "cube"),
    [
        (("Doubles ==> 2 | Takes",), 2),
        (("Doubles => 2 | Beavers => 4",), 4),
        (("Doubles => 2 | Beavers => 4", "Takes"), 4),
        (("Doubles => 2 | Beavers => 4", "Beavers => 8"), 8),
        (("Doubles => 2 | Beavers => 4", "Raccoons => 8"), 8),
    ],
)
def test_money_play_allows_beavers_and_needs_no_take_after_one(api, rows, cube):
    redouble = f"65: 24/13 | Doubles => {cube * 2}", f"Drops | Wins {cube} points"
    report = audit(api, mat(game(OPENING, *rows, *redouble), length=0))
    assert (report["findings"], results(report)) == ([], [(1, cube, "pass")])


def test_a_double_that_ends_a_game_needs_no_drops(api):
    report = audit(api, mat(game(OPENING, "Doubles => 2", "Wins 1 point")))
    assert (errors(report), results(report)) == ([], [(0, 1, "pass")])


@pytest.mark.parametrize(
    ("rows", "points", "recorded"),
    [
        ((*GAMMON, "Wins 1 point"), 2, 1),
        ((*GAMMON, "Wins 3 points"), 2, 3),
        ((OPENING, "Doubles => 2 | Drops", "Wins 2 points"), 1, 2),
        ((OPENING, "Wins 4 points"), 4, 4),
        ((*TAKEN, "Wins 3 points"), 3, 3),
        ((set_pos({1: 2}, {6: 14}), "| 21: 6/3", "Wins 2 points"), 2, 2),
        ((set_pos({1: 2}, {6: 15}), "| 21: 6/3", "Wins 3 points"), 3, 3),
    ],
)
def test_impossible_points_are_an_error(api, rows, points, recorded):
    report = audit(api, mat(game(*rows)))
    assert errors(report) == [("wrong_points", 1)]
    assert (report["games"][0]["points"], report["games"][0]["recorded_points"]) == (
        points,
        recorded,
    )


@pytest.mark.parametrize(
    "ending",
    [
        ("| Wins 2 points",),
        ("Resigns | Wins 2 points",),
        ("Resign gammon | Wins 2 point",),
        ("| Resigned Game", "| Wins 2 point(s)"),
        ("Losses 2 point", "| Wins 2 point"),
        ("Losses 2 point",),
        ("Resigns",),
        ("| WINS 2 POINTS",),
    ],
)
def test_a_resignation_is_read_with_or_without_a_marker(api, ending):
    report = audit(api, mat(game(OPENING, *ending), passed(0, (0, 2))))
    assert (errors(report), notes(report)) == ([], [])
    assert results(report)[0] == (1, 2, "resignation")


@pytest.mark.parametrize(
    ("rows", "recorded", "points"),
    [
        (GAMMON, 1, 2),
        (GAMMON, 7, 2),
        ((OPENING,), 7, 1),
        ((OPENING,), 4016, 1),
        (("| 42: 8/4 6/4", "31: 8/5 6/5 | Doubles => 2", "Takes"), 1, 2),
    ],
)
def test_odd_points_in_the_last_game_are_a_note(api, rows, recorded, points):
    report = audit(api, mat(game(*rows, f"Wins {recorded} point and the match", score=(6, 3))))
    assert (errors(report), notes(report)[-1]) == ([], "last_game_points")
    assert (report["winner"], report["score"]) == (0, [6 + points, 3])
    assert report["games"][0]["recorded_points"] == recorded


def test_points_that_reach_the_length_are_wrong_if_the_match_goes_on(api):
    report = audit(api, mat(passed(0, points=7), passed(1, (1, 0))))
    assert errors(report) == [("wrong_points", 1)]


@pytest.mark.parametrize(
    ("rows", "result"),
    [
        (("| Losses 7 point", "Wins 7 point and the match"), (0, 7, "forfeit")),
        ((OPENING, "Wins 7 point and the match"), (0, 7, "resignation")),
        ((OPENING, "Resigned Match", "Wins 1 point"), (0, 1, "resignation")),
        ((OPENING, "| Resigns the match"), (0, 0, "forfeit")),
    ],
)
def test_a_whole_match_may_be_given_up(api, rows, result):
    report = audit(api, mat(game(*rows)))
    assert (errors(report), results(report), report["winner"]) == ([], [result], 0)


def test_the_board_decides_against_a_win_in_the_wrong_column(api):
    misplaced = game(GAMMON[0], "21: 1/0 | Wins 2 points")
    report = audit(api, mat(misplaced, passed(0, (2, 0))))
    assert (errors(report), results(report)[0]) == ([], (0, 2, "bear_off"))
    assert errors(audit(api, mat(misplaced, passed(0, (0, 2))))) == [("wrong_winner", 1)]


def test_later_games_are_judged_at_the_score_that_the_players_used(api):
    report = audit(api, mat(passed(0), passed(1, (6, 0)), passed(1, (6, 1))))
    assert errors(report) == [("wrong_score", 2), ("illegal_cube_action", 2)]
    assert [each["crawford"] for each in report["games"]] == ["before", "now", "after"]
    assert (report["findings"][0]["line"], report["score"]) == (10, [6, 2])


def test_a_missing_game_is_one_finding_and_may_have_been_the_crawford_game(api):
    report = audit(api, mat(passed(0), passed(1, (6, 1))).replace("Game 2", "Game 5"))
    assert errors(report) == [("wrong_score", 5)]
    assert "Game 2 is not in the record" in report["findings"][0]["message"]


@pytest.mark.parametrize("score", [(6, 3), (6, 0)])
def test_a_match_that_starts_at_match_point_has_the_benefit_of_the_doubt(api, score):
    report = audit(api, mat(passed(1, score)))
    assert (errors(report), report["games"][0]["crawford"]) == ([], "after")
    report = audit(api, mat(resigned(1, score=score), passed(1, (6, score[1] + 1))))
    assert [each["crawford"] for each in report["games"]] == ["now", "after"]


def test_the_crawford_tag_and_the_query_switch_the_rule(api):
    games = resigned(0, 2), passed(1, (2, 0))
    off = mat(*games, length=3, CRAWFORD="off")
    assert errors(audit(api, off)) == []
    assert errors(audit(api, off, rules={"crawford_rule": True})) == [("illegal_cube_action", 2)]
    assert errors(audit(api, mat(*games, length=3), rules={"crawford_rule": False})) == []


@pytest.mark.parametrize(
    ("options", "recorded", "found"),
    [
        ({"length": 0, "Jacoby": "On"}, 1, []),
        ({"length": 0, "Jacoby": "On"}, 2, ["wrong_points"]),
        ({"length": 0, "Jacoby": "Off"}, 1, ["wrong_points"]),
        ({"length": 0}, 2, []),
        ({"length": 0}, 1, ["jacoby_assumed"]),
        ({"length": 0}, 3, ["wrong_points"]),
        ({"length": 7, "Jacoby": "On"}, 2, []),
        ({"length": 16, "Site": "BackgammonGalaxy"}, 1, ["jacoby_assumed"]),
        ({"length": 7, "Site": "BackgammonGalaxy"}, 1, ["wrong_points"]),
        ({"length": 16}, 1, ["wrong_points"]),
    ],
)
def test_an_undoubled_gammon_and_the_jacoby_rule(api, options, recorded, found):
    report = audit(api, mat(game(*GAMMON, f"Wins {recorded} point"), **options))
    codes = {each["code"] for each in report["findings"]}
    assert codes - {"position_set", "unfinished"} == set(found)


def test_the_variant_in_the_query_brings_its_rules(api):
    backgammon = game(set_pos({1: 1}, {25: 1, 6: 14}), "21: 1/0", "Wins 2 points")
    file = mat(backgammon, Crawford="On", CubeLimit=1024)
    assert errors(audit(api, file)) == [("wrong_points", 1)]
    report = audit(api, file, variant="tavla")
    assert (errors(report), report["variant"]) == ([], "tavla")
    assert (report["rules"]["use_cube"], report["rules"]["crawford_rule"]) == (False, False)


def test_a_rule_in_the_query_that_needs_a_cube_is_refused_without_one(api):
    problem = refusal(api, mat(resigned(0), length=0, CubeLimit=1), rules={"jacoby": True})
    assert (problem["code"], problem["errors"][0]["pointer"]) == (
        "invalid_request",
        "/rules/jacoby",
    )


def test_games_after_the_match_is_won_are_one_finding(api):
    report = audit(api, mat(resigned(0, 3), passed(0, (3, 0)), passed(1, (4, 0)), length=3))
    assert (errors(report), report["winner"]) == ([("wrong_match_end", 2)], 0)


def test_a_match_that_is_claimed_too_early_is_an_error(api):
    report = audit(api, mat(game(*GAMMON, "Wins 2 points and the match")))
    assert (errors(report), report["winner"]) == ([("wrong_match_end", 1)], None)


@pytest.mark.parametrize(
    ("games", "last", "score"),
    [
        ([game(OPENING)], (None, None, "unfinished"), [0, 0]),
        ([game(OPENING, "65: ???")], (None, None, "unfinished"), [0, 0]),
        ([passed(0)], (0, 1, "pass"), [1, 0]),
        ([passed(0), game(score=(1, 0))], (None, None, "unfinished"), [1, 0]),
    ],
)
def test_an_unfinished_record_is_a_note(api, games, last, score):
    report = audit(api, mat(*games))
    assert [(each["severity"], each["code"]) for each in report["findings"]] == [
        ("note", "unfinished")
    ]
    assert (results(report)[-1], report["score"], report["winner"]) == (last, score, None)


def test_after_a_game_with_no_result_one_players_score_may_rise(api):
    assert errors(audit(api, mat(game(OPENING), passed(0, (0, 2))))) == []
    assert errors(audit(api, mat(game(OPENING), passed(0, (1, 2))))) == [("wrong_score", 2)]


def test_a_heading_after_the_last_game_is_no_game(api):
    report = audit(api, mat(resigned(0, 3), game(score=(3, 0)), length=3))
    assert (report["findings"], len(report["games"])) == ([], 1)


def test_gnu_backgammon_writes_a_jacoby_gammon_in_full_but_scores_it_1(api):
    games = [game(*GAMMON, "Wins 2 points", score=(points, 0)) for points in range(2)]
    report = audit(api, mat(*games, length=0))
    assert (errors(report), report["score"], report["rules"]["jacoby"]) == ([], [2, 0], True)
    assert errors(audit(api, mat(*games, length=0, Jacoby="Off"))) == [("wrong_score", 2)]
    assert errors(audit(api, mat(*games, length=0, Jacoby="On")))[0] == ("wrong_points", 1)


@pytest.mark.parametrize(
    ("rows", "stray"),
    [
        (("Resigns | Accepts", "| Wins 1 point"), []),
        (("Resigns | Rejects", "65: 24/13 | Wins 1 point"), ["stray_text"]),
        (("Resigned Game",), []),
        (("| Resigned Game",), []),
    ],
)
def test_a_resignations_answer_and_its_column_mislead_nobody(api, rows, stray):
    report = audit(api, mat(game(OPENING, *rows), passed(0, (0, 1))))
    assert (errors(report), notes(report), results(report)[0]) == ([], stray, (1, 1, "resignation"))


@pytest.mark.parametrize(
    ("row", "owner"), [("65: 24/18", "opponent"), ("65: 24/13 | 21: 13/12", "mover")]
)
def test_a_finding_has_the_cube_from_its_players_side(api, row, owner):
    assert fault(audit(api, mat(game(*TAKEN, row))))["cube"] == {"value": 2, "owner": owner}


def test_a_finding_has_no_cube_where_none_is_in_use(api):
    assert fault(audit(api, mat(game(OPENING, "65: 24/18"), CubeLimit=1)))["cube"] is None


def test_no_number_of_illegal_doubles_takes_the_cube_past_the_highest_that_there_is(api):
    rows = OPENING, *["Doubles | Takes"] * 70, "Doubles | Drops"
    report = audit(api, mat(game(*rows), length=0))
    assert set(errors(report)) == {("illegal_cube_action", 1)}
    assert [(each["cube_value"], each["points"]) for each in report["games"]] == [(32768, 32768)]


@pytest.mark.parametrize(
    ("rows", "position"),
    [
        ((*GAMMON, "Wins 1 point"), "-/6x15"),
        ((set_pos({6: 15}, {1: 1}), "| 21: 1/0", "| Wins 1 point"), "-/6x15"),
        ((set_pos({6: 2}, {1: 3}), "21: 6/3", "| Wins 2 points"), "1x3/6,3"),
    ],
)
def test_wrong_points_come_with_the_last_board_from_the_winners_side(api, rows, position):
    found = fault(audit(api, mat(game(*rows))))
    assert (found["code"], found["position"]) == ("wrong_points", position)
