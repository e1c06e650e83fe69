"""Each slip in one small game, and what tells it from a foul."""

import pytest

from hakem.records.audit.explain import work
from tests.support.records import (
    OPENING,
    audit,
    convert,
    errors,
    fault,
    game,
    mat,
    passed,
    resigned,
    results,
    set_pos,
)
from tests.support.slip_tally import played

# Each turn moves the checkers that the player's last turn brought, so each shows the one before.
ROWS = (
    "65: 24/13 | 64: 24/14",
    "43: 13/9 13/10 | 52: 14/9 13/11",
    "21: 9/7 10/9 | 61: 9/3 11/10",
    "54: 7/2 9/5 | 21: 3/1 10/9",
)
END = "Wins 1 point"


def changed(**rows):
    """The game with some rows in place of its own, as in `row_2="..."`."""
    lines = (rows.get(f"row_{number}", row) for number, row in enumerate(ROWS, 1))
    return mat(game(*(row for line in lines for row in line.split("\n") if row), END))


def blame(found):
    return found["kind"], found["slip"], found["line"], found["player"]


def test_the_game_as_it_was_played_is_clean(api):
    assert errors(audit(api, changed())) == []


@pytest.mark.parametrize(
    ("rows", "slip", "line", "player"),
    [
        ({"row_2": "43: 13/9 13/11 | 52: 14/9 13/11"}, "wrong_point", 6, 0),
        ({"row_2": "43: 13/9 | 52: 14/9 13/11"}, "missing_move", 6, 0),
        ({"row_3": "61: 9/7 10/9 | 21: 9/3 11/10"}, "swapped_dice", 7, 0),
        (
            {"row_2": "21: 13/9 13/10 | 52: 14/9 13/11", "row_3": "43: 9/7 10/9 | 61: 9/3 11/10"},
            "swapped_dice",
            6,
            0,
        ),
        ({"row_2": "52: 14/9 13/11 | 43: 13/9 13/10"}, "swapped_turns", 6, 0),
        ({"row_1": "64: 24/14 | 65: 24/13"}, "swapped_turns", 5, 0),
        ({"row_3": f"{ROWS[2]}\n{ROWS[2]}"}, "repeated_turn", 8, 0),
        ({"row_3": f"21: 9/7 10/9\n{ROWS[2]}"}, "repeated_turn", 8, 0),
    ],
)
def test_a_typo_is_one_error_at_its_own_line_and_is_mended(api, rows, slip, line, player):
    file = changed(**rows)
    assert blame(fault(audit(api, file))) == ("typo", slip, line, player)
    report = audit(api, file, repair="true")
    assert (fault(report)["repaired"], report["games"][0]["judged"]) == (True, True)
    for to in ("mat", "sgf", "json"):
        assert b"Repaired" in (copy := convert(api, file, to, repair="true"))
        assert played(convert(api, copy, "mat")) == played(changed().encode())


def test_a_row_that_is_there_twice_with_its_number_is_mended_even_if_it_is_legal(api):
    row = "  1) 21: 13/11 6/5                21: 13/11 6/5\n"
    file = mat(game()) + row * 2 + "      Wins 1 point\n"
    assert blame(fault(audit(api, file))) == ("typo", "repeated_turn", 6, None)
    assert convert(api, file, "mat", repair="true").count(b"13/11 6/5") == 2


def test_a_last_row_that_is_there_twice_is_mended_with_its_unplayed_roll(api):
    file = mat(game(*ROWS, *["21: bar/23 24/23 | 41: ???"] * 2, END))
    assert fault(audit(api, file))["slip"] == "repeated_turn"


@pytest.mark.parametrize(
    ("rows", "slip", "line", "player"),
    [
        ({"row_2": "| 52: 14/9 13/11"}, "missing_turn", 6, 0),
        ({"row_2": "43: 13/9 13/10"}, "missing_turn", 6, 1),
        ({"row_2": ""}, "missing_turn", 6, 0),
        ({"row_3": "21: 9/7 10/9 | 21: 9/7 10/9"}, "repeated_turn", 7, 1),
        ({"row_3": "43: 13/9 13/10 | 52: 14/9 13/11"}, "repeated_turn", 7, 1),
    ],
)
def test_no_repair_invents_a_lost_turn(api, rows, slip, line, player):
    report = audit(api, changed(**rows), repair="true")
    assert blame(fault(report)) == ("typo", slip, line, player)
    assert (fault(report)["repaired"], report["games"][0]["judged"]) == (False, False)


def test_a_lost_first_turn_belongs_to_its_player_although_it_shows_later(api):
    found = fault(audit(api, mat(game("| 64: 24/14", "21: 9/7 10/9 | 21: 14/11", END))))
    assert (*blame(found), found["violation"]) == ("typo", "missing_turn", 5, 0, None)
    assert "line 6" in found["message"]


def test_a_slip_that_leaves_a_legal_play_is_found_from_what_follows(api):
    # 5/off 3/2 was played. By itself, 5/off takes both dice.
    rows = set_pos({5: 1, 3: 1, 1: 3}, {6: 9}), "61: 5/0 | 21: 6/3", "21: 2/0 1/0 | 21: 6/3", END
    found = fault(audit(api, mat(game(*rows))))
    assert (found["kind"], found["line"]) == ("typo", 6)


@pytest.mark.parametrize("roll", ["53", "44"])
def test_a_wrong_die_is_a_doubt_and_is_never_mended(api, roll):
    found = fault(audit(api, changed(row_2=f"{roll}: 13/9 13/10 | 52: 14/9 13/11"), repair="true"))
    assert (*blame(found), found["repaired"]) == ("doubt", "wrong_die", 6, 0, False)


def test_a_doubt_about_a_die_does_not_keep_a_later_typo_from_being_mended(api):
    file = changed(row_1="62: 24/13 | 64: 24/14", row_3="21: 9/6 10/9 | 61: 9/3 11/10")
    found = audit(api, file, repair="true")["findings"][:2]
    assert [(each["slip"], each["repaired"]) for each in found] == [
        ("wrong_die", False),
        ("wrong_point", True),
    ]


FOUL = {"row_2": "62: 13/9 13/10 | 52: 14/9 13/11"}


def test_a_play_that_no_slip_explains_is_a_foul_if_the_game_goes_on_from_it(api):
    assert blame(fault(audit(api, changed(**FOUL)))) == ("foul", None, 6, 0)


def test_it_is_a_doubt_if_the_game_does_not(api):
    file = changed(row_2="11: 13/4 13/3 | 52: 14/9 13/11")
    findings = audit(api, file)["findings"]
    assert blame(findings[0]) == ("doubt", None, 6, 0)
    assert {each["kind"] for each in findings} == {"doubt", "note"}


def test_it_is_a_doubt_if_it_needs_a_later_turn_to_be_faulty_too(api):
    file = changed(**FOUL, row_4="54: 7/2 9/5 | 21: 17/15 10/9")
    assert {each["kind"] for each in audit(api, file)["findings"]} == {"doubt", "note"}


def test_it_is_a_doubt_if_the_search_runs_out_of_work(api, monkeypatch):
    monkeypatch.setattr(work, "_FOR_A_FAULT", 10)
    assert fault(audit(api, changed(**FOUL)))["kind"] == "doubt"


def test_it_is_a_doubt_after_an_earlier_doubt_about_the_board(api):
    rows = OPENING, "43: 13/9 13/8 | 21: 13/10", "21: 8/4 8/3 | 21: 10/7", END
    assert [each["kind"] for each in audit(api, mat(game(*rows)))["findings"][:2]] == ["doubt"] * 2


def test_a_later_typo_does_not_hide_a_foul(api):
    found = audit(api, changed(**FOUL, row_4="54: 7/2 9/5 | 21: 3/1 10/5"))["findings"][:2]
    assert [(each["kind"], each["line"]) for each in found] == [("foul", 6), ("doubt", 8)]


def test_cells_that_make_no_sense_are_one_doubt(api):
    rows = OPENING, "Takes | Takes", "| 21: 13/10", "| 21: 10/7", END
    assert fault(audit(api, mat(game(*rows))))["kind"] == "doubt"


@pytest.mark.parametrize(
    ("rows", "kind", "slip"),
    [
        (("Doubles => 4 | Takes", "65: 24/13 | Wins 2 points"), "typo", "wrong_cube_value"),
        (("Doubles => 4 | Drops", END), "typo", "wrong_cube_value"),
        (("Doubles => 3 | Takes", "65: 24/13 | Wins 4 points"), "typo", "wrong_cube_value"),
        (("Doubles => 4 | Takes", "65: 24/13 | Doubles => 4"), "typo", "wrong_cube_value"),
        (("Doubles => 4 | Takes", "65: 24/13 | Wins 4 points"), "doubt", "wrong_cube_value"),
        (
            ("65: 24/13 | 21: 13/10", "Doubles => 4 | Drops", "Wins 2 points"),
            "doubt",
            "missing_double",
        ),
        (("65: 24/13 | 21: 13/10", "Wins 4 points"), "score", "missing_double"),
        (("| Takes", "65: 24/13 | Wins 2 points"), "typo", "missing_turn"),
        (("Doubles => 2", "65: 24/13 | Wins 2 points"), "doubt", "missing_turn"),
        (("Takes | Doubles => 2", "65: 24/13 | Wins 2 points"), "typo", "swapped_turns"),
        (("Doubles => 2 | Takes",) * 2 + ("65: 24/13 | Wins 2 points",), "typo", "repeated_turn"),
    ],
)
def test_a_slip_about_the_cube_is_no_foul(api, rows, kind, slip):
    found = fault(audit(api, mat(game(OPENING, *rows), length=11)))
    assert (found["kind"], found["slip"]) == (kind, slip)


@pytest.mark.parametrize(("value", "points", "kind"), [(4, 2, "typo"), (4, 4, "doubt")])
def test_a_last_games_points_may_show_a_wrong_cube_value(api, value, points, kind):
    rows = OPENING, set_pos({1: 1}, {6: 1}), "| 21: 6/3", f"Doubles => {value} | Takes", "21: 1/0"
    file = mat(game(*rows, f"Wins {points} points", score=(5, 0)))
    assert fault(audit(api, file))["kind"] == kind


def test_but_they_never_make_it_a_foul(api):
    rows = OPENING, "Doubles => 2 | Takes", set_pos({6: 1}, {1: 1}, 1), "21: 6/3 | Doubles => 2"
    file = mat(game(*rows, "Takes | 21: 1/0", "| Wins 2 points", score=(0, 5)), length=7)
    file = file.replace("Berk : 5", "Berk : 4").replace("Wins 2", "Wins 3")
    assert fault(audit(api, file))["kind"] != "foul"


def test_a_result_before_a_last_roll_in_one_row_may_be_a_swap(api):
    report = audit(api, mat(game(OPENING, "Wins 1 point | 65: ???"), length=1), repair="true")
    assert (fault(report)["kind"], fault(report)["slip"]) == ("doubt", "swapped_turns")


DEAD_CUBE = "| 42: 8/4 6/4", "Doubles => 2 | Takes", "31: 8/5 6/5"


@pytest.mark.parametrize(
    ("result", "next_score", "kind"),
    [("| Wins 2 points", (6, 3), "doubt"), ("| Wins 2 points", (8, 1), "typo")],
)
def test_a_dead_cube_may_only_be_a_game_in_the_wrong_columns(api, result, next_score, kind):
    games = game(*DEAD_CUBE, result, score=(6, 1)), game(OPENING, score=next_score)
    found = audit(api, mat(*games))["findings"][0]
    assert (found["kind"], found["slip"]) == (kind, "swapped_columns")


def test_it_is_a_foul_if_the_pass_and_the_next_score_show_the_columns_to_be_right(api):
    first = game(
        "| 42: 8/4 6/4",
        "Doubles => 2 | Takes",
        "31: 8/5 6/5 | Doubles => 4",
        "Drops | Wins 2 points",
        score=(6, 1),
    )
    found = fault(audit(api, mat(first, game(OPENING, score=(6, 3)))))
    assert (found["kind"], found["violation"]["code"]) == ("foul", "dead_cube")


@pytest.mark.parametrize(
    ("games", "slip", "score"),
    [
        ((passed(0), resigned(1, score=(3, 0)), resigned(1, score=(1, 1))), "wrong_score", [1, 2]),
        ((resigned(0, score=(2, 0)), resigned(1, score=(1, 0))), "wrong_score", [1, 1]),
        ((resigned(0, 3), resigned(0, 2, score=(2, 0))), "wrong_score", [5, 0]),
        (
            (passed(0), resigned(1, score=(0, 1)), resigned(1, score=(0, 2))),
            "swapped_columns",
            [0, 3],
        ),
        ((passed(0), resigned(1, score=(2, 0)), resigned(1, score=(2, 1))), None, [2, 2]),
    ],
)
def test_a_score_line_is_mended_only_if_what_follows_contradicts_it_too(api, games, slip, score):
    file = mat(*games, length=5)
    report = audit(api, file, repair="true")
    found = fault(report)
    assert (found["code"], found["kind"], found["slip"]) == ("wrong_score", "score", slip)
    assert (found["repaired"], report["score"]) == (slip == "wrong_score", score)
    copy = convert(api, file, "mat", repair="true")
    assert (
        (audit(api, copy)["verdict"] == "clean") == (b"The file had" in copy) == found["repaired"]
    )


def test_no_double_is_held_to_a_score_that_nothing_bears_out(api):
    assert errors(audit(api, mat(passed(0), passed(1, (6, 0))))) == [("wrong_score", 2)]


def crawford_game(*rows):
    return mat(resigned(0, 2), game(OPENING, *rows, score=(2, 0)), length=3)


@pytest.mark.parametrize(("points", "hangs"), [(1, False), (2, False), (4, True)])
def test_after_an_illegal_double_the_points_may_be_with_its_cube_or_without(api, points, hangs):
    rows = "65: 24/13 | Doubles => 2", "Takes | 21: 13/10", f"| Wins {points} points"
    report = audit(api, crawford_game(*rows))
    found = fault(report)
    assert (found["kind"], results(report)[1][:2]) == ("foul", (1, points))
    both = (4, "2 points") if points == 4 else (2, "1 point")
    assert "worth {} points with this double, and {} without".format(*both) in found["message"]
    assert ("win the match" in found["message"]) == hangs


def test_the_same_holds_for_a_game_that_is_played_out(api):
    rows = set_pos({6: 1}, {1: 1}), "21: 6/3 | Doubles => 2", "Takes | 21: 1/0", "| Wins 1 point"
    report = audit(api, crawford_game(*rows))
    assert (errors(report), report["score"]) == ([("illegal_cube_action", 2)], [2, 1])


def test_each_double_of_a_crawford_game_is_a_foul(api):
    rows = "65: 24/13 | Doubles => 2", "Takes | 21: 13/10", "Doubles => 4 | Takes"
    found = audit(api, crawford_game(*rows))["findings"][:2]
    assert [each["kind"] for each in found] == ["foul", "foul"]


def test_a_redouble_that_is_passed_may_come_after_a_lost_row(api):
    rows = OPENING, "Doubles => 2 | Takes", "65: 24/13 | Doubles => 4", "Doubles => 8 | Drops"
    found = fault(audit(api, mat(game(*rows, "Wins 4 points"), length=11)))
    assert (found["kind"], found["slip"]) == ("doubt", "missing_turn")


def test_a_play_with_two_wrong_points_is_no_typo_and_is_not_mended(api):
    found = fault(audit(api, changed(row_2="43: 13/8 13/11 | 52: 14/9 13/11"), repair="true"))
    assert (found["kind"], found["slip"], found["repaired"]) == ("doubt", None, False)
    assert found["suggestions"][0]["play"] == "13/10 13/9"


def test_a_move_that_goes_nowhere_is_never_passed_over(api):
    rows = set_pos({2: 1, 1: 1}, {6: 9}), "21: 2/0 1/1", END
    assert fault(audit(api, mat(game(*rows))))["violation"]["code"] == "wrong_distance"


def test_no_play_is_a_foul_on_a_board_that_an_earlier_doubt_has_left(api):
    # The row in which Ayla entered is lost, and more than that is wrong in her next play.
    rows = set_pos({25: 1, 13: 4}, {6: 9}), "21: 13/11 13/12 | 21: 6/3", "43: 13/9 13/10 | 21: 6/3"
    report = audit(api, mat(game(*rows, "65: 12/6 11/6 | 21: 6/3", END)))
    assert {each["kind"] for each in report["findings"]} <= {"doubt", "typo", "note"}
    assert report["verdict"] == "irregular"


def test_names_and_scores_that_change_places_without_the_turns_differ(api):
    file = mat(passed(0), passed(0, score=(0, 1)), passed(1, score=(2, 0)))
    head, _, rest = file.partition("Game 2")
    rest = rest.replace("Berk", "Other", 1).replace("Ayla", "Berk", 1).replace("Other", "Ayla")
    report = audit(api, f"{head}Game 2{rest}")
    assert (errors(report), report["score"]) == ([("names_differ", 2)], [2, 1])
