"""Whose game it was, and the conditions that a file leaves unsaid."""

import pytest

from tests.records.test_sgf import OPENING as SGF_OPENING
from tests.records.test_sgf import sgf
from tests.support.records import (
    OPENING,
    audit,
    convert,
    errors,
    fault,
    game,
    mat,
    notes,
    passed,
    resigned,
    results,
    set_pos,
)

DOUBLE_FIRST = "55: 13/3(2) | 31: 8/5 6/5"


def renamed(left, right, *later, names=("Ayla Işık", "Berk")):
    first, second = mat(passed(0), *later, names=names).split("Game 2")
    second = second.replace(f"{names[0]} :", "\0").replace(f"{names[1]} :", f"{right} :")
    return f"{first}Game 2{second.replace(chr(0), f'{left} :')}"


@pytest.mark.parametrize("names", [("AYLA IŞIK", "berk"), ("Ayla", "Be"), ("Ayla I.", "Berk K")])
def test_another_case_or_a_name_that_is_cut_short_is_the_same_name(api, names):
    assert errors(audit(api, renamed(*names, passed(1, (1, 0))))) == []


def test_another_name_is_one_error_however_many_games_have_it(api):
    found = fault(audit(api, renamed("Ayla", "Cem", passed(1, (1, 0)), passed(1, (1, 1)))))
    assert (found["code"], found["game"], found["kind"]) == ("names_differ", 2, "score")


@pytest.mark.parametrize("names", [("Ayla", "Berk"), ("Ali", "Alican")])
def test_names_are_followed_if_the_scores_change_places_with_them(api, names):
    report = audit(api, renamed(*names[::-1], passed(0, (0, 1)), names=names))
    assert (errors(report), report["score"]) == ([], [1, 1])


def test_names_that_change_places_alone_are_an_error(api):
    report = audit(api, renamed("Berk", "Ayla Işık", passed(0, (1, 0))))
    assert (errors(report), report["score"]) == ([("names_differ", 2)], [2, 0])


def test_an_sgfs_players_may_change_colours(api):
    second = sgf(SGF_OPENING, "RE[W+1R]").replace("bs:0][game:0", "bs:1][game:1")
    second = second.replace("PB[Berk]PW[Ayla]", "PB[Ayla]PW[Berk]")
    report = audit(api, sgf(SGF_OPENING, "RE[W+1R]") + second)
    assert (errors(report), report["score"]) == ([], [1, 1])


@pytest.mark.parametrize("ending", [("Resigns", "Wins 1 point"), ("| Resigns 1", "| Wins 1 point")])
def test_a_win_for_the_player_who_resigns_is_a_wrong_winner(api, ending):
    assert errors(audit(api, mat(game(OPENING, *ending)))) == [("wrong_winner", 1)]


@pytest.mark.parametrize("result", ["| Wins 1 point", "Losses 1 point"])
@pytest.mark.parametrize("to", ["mat", "sgf", "json"])
def test_a_report_is_never_clean_with_a_winner_that_its_file_denies(api, result, to):
    file = mat(game(OPENING, "Doubles => 2 | Drops", result))
    for report in (audit(api, file), audit(api, convert(api, file, to))):
        assert (errors(report), results(report)) == ([("wrong_winner", 1)], [(0, 1, "pass")])


def test_a_match_that_only_the_other_player_could_have_won_is_not_taken_as_given_up(api):
    report = audit(api, mat(game(OPENING, "Wins 1 point and the match", score=(2, 5)), length=6))
    assert (fault(report)["slip"], report["winner"]) == ("swapped_columns", None)


def test_untagged_tavla_is_told_by_a_game_that_opens_with_a_double(api):
    report = audit(api, mat(resigned(0), game(DOUBLE_FIRST, "Wins 2 points", score=(1, 0))))
    assert (report["variant"], errors(report), notes(report)) == ("tavla", [], ["variant_assumed"])


def test_without_such_a_game_it_is_not_tavla(api):
    backgammon = game(set_pos({1: 1}, {25: 1, 6: 14}), "21: 1/0", "Wins 2 points")
    assert errors(audit(api, mat(backgammon))) == [("wrong_points", 1)]


@pytest.mark.parametrize(
    "said", [{"tags": {"Variation": "Backgammon"}}, {"query": {"variant": "backgammon"}}]
)
def test_what_is_stated_is_never_overruled(api, said):
    report = audit(api, mat(game(DOUBLE_FIRST), **said.get("tags", {})), **said.get("query", {}))
    assert (report["variant"], errors(report)) == ("backgammon", [("illegal_action", 1)])


@pytest.mark.parametrize(("others", "variant"), [(1, "tavla"), (2, "backgammon")])
def test_other_conditions_must_halve_the_faults(api, others, variant):
    slips = [game("31: 8/4 6/4", "Wins 1 point", score=(1 + n, 0)) for n in range(others)]
    assert audit(api, mat(game(DOUBLE_FIRST, "Wins 1 point"), *slips))["variant"] == variant


def test_conditions_that_lose_the_board_at_once_have_not_fewer_faults(api):
    # Nackgammon has two checkers on Berk's 23-point, where 6/2 lands.
    rows = "41: 6/2 6/5 | Doubles => 4", "Takes | 31: 8/4 6/4", "21: 13/10 | 21: 13/5"
    assert audit(api, mat(game(*rows)))["variant"] == "backgammon"


def test_nackgammon_and_the_jacoby_rule_may_both_be_unsaid(api):
    rows = "43: 23/20 24/20", set_pos({6: 15}, {1: 1}), "| 21: 1/0", "| Wins 1 point"
    report = audit(api, mat(game(*rows), length=0))
    assert (report["variant"], report["rules"]["jacoby"], errors(report)) == (
        "nackgammon",
        True,
        [],
    )


@pytest.mark.parametrize(
    ("query", "has_cube"),
    [({}, True), ({"variant": "tavla"}, False), ({"rules": {"use_cube": False}}, False)],
)
def test_a_cube_limit_shows_a_cube_unless_the_caller_says_otherwise(api, query, has_cube):
    report = audit(api, mat(passed(0), Variation="Tavla", CubeLimit=64), **query)
    assert (report["rules"]["use_cube"], report["verdict"] == "clean") == (has_cube, has_cube)


def two_games(first_rules, second_rules, second_nodes, result):
    first = sgf(SGF_OPENING, f"{first_rules}RE[W+1R]", length=0)
    second = sgf(second_nodes, f"{second_rules}RE[{result}]", length=0)
    return first + second.replace("game:0", "game:1").replace("ws:0", "ws:1")


GAMMON = ";AE[a:y]AW[a]AB" + "[s]" * 15 + ";W[21az]"
DOUBLED = ";W[31hefe];B[double];W[drop]"


@pytest.mark.parametrize(
    ("file", "found"),
    [
        (two_games("RU[Jacoby]", "", GAMMON, "W+2"), []),
        (two_games("", "RU[Jacoby]", GAMMON, "W+1"), []),
        (two_games("", "RU[NoCube]", DOUBLED, "B+1"), [("illegal_cube_action", 2)]),
        (two_games("", "RU[Nackgammon]", ";W[21wt]", "W+1R"), []),
    ],
    ids=["jacoby off", "jacoby on", "cube off", "nackgammon"],
)
def test_an_sgfs_rules_belong_to_their_own_game(api, file, found):
    assert errors(audit(api, file)) == found
    assert errors(audit(api, convert(api, file, "sgf"))) == found
