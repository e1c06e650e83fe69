"""SGF's own ways of saying things."""

import pytest

from tests.support.records import audit, errors, fault, notes, results

OPENING = ";W[31hefe];B[42qusu]"


def sgf(nodes, root="RU[Crawford]", length=7):
    return f"(;FF[4]GM[6]MI[bs:0][game:0][length:{length}][ws:0]PB[Berk]PW[Ayla]{root}\n{nodes})"


def test_white_is_player_0_and_steps_come_in_any_order(api):
    report = audit(api, sgf(";B[65glag]\n;W[13fehe]\n;B[21lp]\n;W[21mk]"))
    assert (report["format"], report["players"]) == ("sgf", ["Ayla", "Berk"])
    first = report["findings"][0]
    assert (first["player"], first["turn"], first["line"], first["play_text"]) == (1, 3, 4, "13/9")


@pytest.mark.parametrize(
    ("root", "nodes", "result"),
    [
        ("RE[W+2R]", "", (0, 2, "resignation")),
        ("RE[B+2Resign]", "", (1, 2, "resignation")),
        ("RE[W+2Resign]", ";B[resign:2];W[accept]", (0, 2, "resignation")),
        ("", ";B[resign:2];W[accept]", (0, 2, "resignation")),
        ("", ";B[resign:1];W[reject];W[65xrrm]", (None, None, "unfinished")),
        ("RE[B+1R]", ";PL[W]DI[65]", (1, 1, "resignation")),
        ("RE[B+R]", ";W[65]", (1, 1, "resignation")),
        ("RE[W+1]", ";W[double];B[drop]", (0, 1, "pass")),
        ("RE[W+F]", "", (0, 0, "forfeit")),
        ("", "", (None, None, "unfinished")),
    ],
)
def test_how_a_game_ends(api, root, nodes, result):
    report = audit(api, sgf(OPENING + nodes, root))
    assert (errors(report), results(report)) == ([], [result])


def test_a_result_for_the_wrong_player_is_an_error(api):
    report = audit(api, sgf(f"{OPENING};W[double];B[drop]", "RE[B+1]"))
    assert (errors(report), results(report)) == ([("wrong_winner", 1)], [(0, 1, "pass")])


@pytest.mark.parametrize(
    ("nodes", "cube"),
    [(";W[double];B[double];W[take]", 4), (";W[double];B[double];W[double];B[take]", 8)],
)
def test_a_second_double_is_a_beaver(api, nodes, cube):
    report = audit(api, sgf(OPENING + nodes, f"RE[W+{cube}R]", length=0))
    assert (report["findings"], report["games"][0]["cube_value"]) == ([], cube)


@pytest.mark.parametrize("owner", ["CP[b]", "CO[B]"])
def test_a_set_up_has_a_board_a_cube_a_turn_and_dice(api, owner):
    set_up = f";AE[a:x]AW[a][a]AB[s][s][y];CV[2]{owner};PL[W]DI[21]"
    report = audit(api, sgf(f"{set_up};W[21azaz]", "RE[W+2]"))
    assert (errors(report), notes(report)) == ([], ["position_set"])
    assert results(report) == [(0, 2, "bear_off")]


def test_dice_and_then_a_board_are_a_play(api):
    white, black = "[x][x][m][m][m][m][m][h][h][f][f][f][f][f][d]", "[a][a][l][l][l][l][l][q][q][q]"
    board = f"AE[a:y]AW{white}AB{black}{'[s]' * 5}"
    assert audit(api, sgf(f";PL[W]DI[31];PL[B]{board};B[42qusu]"))["verdict"] == "clean"
    found = fault(audit(api, sgf(f";PL[W]DI[21];PL[B]{board};B[42qusu]")))
    assert (found["code"], found["play_text"]) == ("illegal_play", "8/4")


def test_a_cube_value_in_the_root_is_an_automatic_double(api):
    report = audit(api, sgf(OPENING, "CV[2]RE[W+2R]", length=0))
    assert (errors(report), report["games"][0]["cube_value"]) == ([], 2)
    assert errors(audit(api, sgf(OPENING, "CV[2]RE[W+2R]"))) == [("illegal_cube_action", 1)]


@pytest.mark.parametrize(
    ("rules", "variant", "fields"),
    [
        ("Crawford:Nackgammon", "nackgammon", {"crawford_rule": True}),
        ("Hypergammon3", "hypergammon", {"crawford_rule": False}),
        ("NoCube:Crawford:Jacoby", "backgammon", {"use_cube": False, "jacoby": False}),
    ],
)
def test_ru_sets_the_rules(api, rules, variant, fields):
    report = audit(api, sgf("", f"RU[{rules}]"))
    assert (report["variant"], {name: report["rules"][name] for name in fields}) == (
        variant,
        fields,
    )


def test_a_first_game_that_says_it_is_the_crawford_game_is_believed(api):
    doubled = sgf(";W[31hefe];B[double]").replace("ws:0", "ws:6")
    assert errors(audit(api, doubled)) == []
    found = fault(audit(api, doubled.replace("Crawford", "Crawford:CrawfordGame")))
    assert found["violation"]["code"] == "crawford_game"


def test_analysis_comments_and_variations_are_passed_over(api):
    nodes = ";W[31hefe]A[0][hefe E 0.5]C[7 point match\nGame 1\n(;B[99\\]]\n(;B[42qusu])(;B[66zz])"
    report = audit(api, sgf(nodes).replace("(;FF", "( \n;FF").replace("Ayla", "A\\]y\\\nla\\\\"))
    assert (errors(report), report["players"][0]) == ([], "A]yla\\")


def test_a_declared_character_set_is_used(api):
    file = sgf(OPENING, "CA[windows-1251]").replace("Ayla", "Айла").encode("cp1251")
    assert audit(api, file)["players"][0] == "Айла"


@pytest.mark.parametrize(
    "node", ["W[71mf]", "W[31h]", "W[31ze]", "W[dubble]", "W[]", "CV[3]", "AE[a]", "AW[6]", "DI[9]"]
)
def test_a_node_that_cannot_be_read_is_a_finding(api, node):
    found = fault(audit(api, sgf(f"{OPENING}\n;{node}")))
    assert (found["code"], found["line"]) == ("unreadable_turn", 3)
