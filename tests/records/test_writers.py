"""Other writers' habits, and damage that a reader must not pass over."""

import pytest

from tests.records.test_live import timed
from tests.records.test_sgf import OPENING as SGF_OPENING
from tests.records.test_sgf import sgf
from tests.support import self_play
from tests.support.matches import call
from tests.support.outside import ask_gnubg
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
    refusal,
    results,
    set_pos,
    substance,
)
from tests.support.scribes import as_mat, as_sgf

DANCE = set_pos({25: 1, 6: 2}, {6: 2, 13: 2})


def test_a_gam_of_gnu_backgammon_is_one_game_for_money(api, tmp_path):
    match = self_play.match(3, length=0, games=1)
    (tmp_path / "a.sgf").write_bytes(as_sgf(match))
    ask_gnubg([[f"load match {tmp_path}/a.sgf", f"export game gam {tmp_path}/a.gam"]])
    assert substance(audit(api, (tmp_path / "a.gam").read_bytes())) == substance(
        audit(api, as_sgf(match))
    )


@pytest.mark.parametrize("names", [" Ayla K.      Berk", "; [Site 1]\n Ayla K.  Berk\n; a remark"])
@pytest.mark.parametrize("row", ["  1) 31: 8/5 6/5", f"  1){' ' * 30}31: 8/5 6/5"])
def test_a_gam_may_have_tags_and_either_starter(api, names, row):
    report = audit(api, f"{names}\n{row}\n      Wins 1 point\n")
    assert (report["players"], report["length"], report["score"]) == (
        ["Ayla K.", "Berk"],
        0,
        [1, 0],
    )


def test_names_with_no_scores_serve_for_every_game(api):
    file = mat(passed(0), passed(1)).replace(" : 0", "")
    assert (errors(audit(api, file)), audit(api, file)["score"]) == ([], [1, 1])
    first, second = file.split("Game 2")
    assert errors(audit(api, first + "Game 2" + second.replace("Berk", "Cem"))) == [
        ("names_differ", 2)
    ]


def test_a_name_may_begin_like_a_comment(api):
    report = audit(api, mat(passed(0), passed(1, (1, 0)), names=(";Ayla", "Berk")))
    assert (report["players"], errors(report)) == ([";Ayla", "Berk"], [])


@pytest.mark.parametrize("words", ["(no play)", "(No Move)", "[cannot move]", "(can't move)"])
def test_no_play_may_stand_in_brackets(api, words):
    report = audit(api, mat(game(DANCE, f"66: {words} | 21: 13/10", "21: bar/22")))
    assert (errors(report), notes(report)) == ([], ["position_set"])


@pytest.mark.parametrize("player", [0, 1])
@pytest.mark.parametrize("seed", range(3))
def test_one_numbering_for_both_players_is_read_with_a_note(api, player, seed):
    match = self_play.match(seed, length=3)
    clean = audit(api, as_mat(match))
    for turn in (turn for each in match.games for turn in each.turns if turn.player == player):
        turn.steps = [(25 - origin, 25 - destination) for origin, destination in turn.steps]
    report = audit(api, as_mat(match))
    assert (substance(report), notes(report)) == (substance(clean), ["writers_habit"])


def test_one_play_that_goes_backwards_is_no_other_numbering(api):
    rows = OPENING, "21: 6/8 13/14 | 21: 13/10"
    assert fault(audit(api, mat(game(*rows))))["violation"]["code"] == "wrong_direction"


@pytest.mark.parametrize(
    ("tags", "rules"),
    [
        ({"Beavers": "Off"}, {"beavers": 0}),
        ({"Beavers": "On", "Raccoons": "Off"}, {"beavers": 1}),
        ({"JacobyRule": "On"}, {"jacoby": True}),
    ],
)
def test_a_tag_is_read_in_its_usual_spellings(api, tags, rules):
    assert rules.items() <= audit(api, mat(passed(0), length=0, **tags))["rules"].items()


@pytest.mark.parametrize("answer", ["Drps", "xx"])
def test_a_garbled_answer_to_a_double_is_damage(api, answer):
    found = fault(audit(api, mat(game(OPENING, f"Doubles => 2 | {answer}", "Wins 1 point"))))
    assert (found["code"], found["line"], found["player"]) == ("unreadable_turn", 6, 1)


def test_a_session_that_is_cut_in_a_heading_is_not_complete(api):
    file = mat(passed(0), passed(1, (1, 0)), length=0)
    start = file.index("Game 2")
    for end in range(start + 1, file.index("  1)", start)):
        report = audit(api, file[:end])
        assert (errors(report), report["complete"]) == ([], False), file[start:end]


@pytest.mark.parametrize("write", [as_mat, as_sgf])
@pytest.mark.parametrize("junk", ["\0", "#"])
def test_a_line_that_is_written_over_is_damage_and_spoils_no_other_game(api, write, junk):
    match = self_play.match(1, length=0, games=3)
    lines = write(match, ("Işıl", "Berk")).decode().split("\n")
    turns = [
        at for at, line in enumerate(lines) if line.startswith((";", "  ")) and "Wins" not in line
    ]
    for index in turns[:: len(turns) // 12]:
        file = "\n".join([*lines[:index], junk * len(lines[index]), *lines[index + 1 :]])
        report = audit(api, file)
        assert {code for code, _ in errors(report)} <= {"unreadable_turn"}, lines[index]
        assert (report["score"], report["players"][0]) == (list(match.score), "Işıl")
        # Nothing shows that a comment stands where a game's last row was.
        assert errors(report) or (write, junk) == (as_mat, "#")


@pytest.mark.parametrize("number", [1, 2, 3])
@pytest.mark.parametrize("span", [(0, 999), (0, 30), (20, 50), (45, 999)])
def test_junk_over_an_sgfs_header_is_damage_to_that_game_alone(api, number, span):
    match = self_play.match(1, length=25)
    lines = as_sgf(match).decode().split("\n")
    index = [at for at, line in enumerate(lines) if line.startswith("(")][number - 1]
    line = lines[index]
    lines[index] = line[: span[0]] + "~" * len(line[slice(*span)]) + line[span[1] :]
    report = audit(api, "\n".join(lines))
    assert errors(report) == [("unreadable_turn", number)]
    assert (report["length"], report["players"], report["score"]) == (
        25,
        ["Ayla", "Berk"],
        list(match.score),
    )


def test_an_sgfs_lost_node_accuses_nobody(api):
    lines = as_sgf(self_play.match(1, length=1)).decode().split("\n")
    for index in range(1, len(lines) - 2, 3):
        report = audit(api, "\n".join([*lines[:index], *lines[index + 1 :]]))
        assert "foul" not in [each["kind"] for each in report["findings"]]


@pytest.mark.parametrize(
    ("nodes", "result", "cube"),
    [(";D[];P[]", (0, 1, "pass"), 1), (";D[];T[];W[65xrrm];D[];P[]", (1, 2, "pass"), 2)],
)
def test_the_cube_may_have_properties_of_its_own(api, nodes, result, cube):
    report = audit(api, sgf(SGF_OPENING + nodes))
    assert (errors(report), results(report), report["games"][0]["cube_value"]) == (
        [],
        [result],
        cube,
    )


def test_a_property_that_is_not_understood_is_not_passed_over_in_silence(api):
    assert notes(audit(api, sgf(f"{SGF_OPENING}XY[1]"))) == ["stray_text"]
    assert errors(audit(api, sgf(f"{SGF_OPENING};XY[65xrrm];B[21lo]"))) == [("unreadable_turn", 1)]


def test_a_saved_position_may_have_its_dice_first_and_a_play_after_it(api):
    nodes = ";PL[W]DI[21];CV[2]CO[w];AE[a:x]AW[a][a]AB[s][s];W[21azaz]"
    report = audit(api, sgf(nodes, "RE[W+2]"))
    assert (errors(report), results(report)) == ([], [(0, 2, "bear_off")])


def test_only_an_sgf_states_its_encoding(api):
    file = ("; CA[koi8-r]\n" + mat(passed(0), names=("Сергей Иванов", "Пётр Смирнов"))).encode(
        "cp1251"
    )
    assert audit(api, file)["players"][0] == "Сергей Иванов"
    resaved = sgf(SGF_OPENING, "CA[koi8-r]").replace("Ayla", "Айла")
    assert audit(api, resaved.encode("koi8-r"))["players"][0] == "Айла"
    assert audit(api, resaved.encode())["players"][0] == "Айла"


def test_zeros_with_no_match_around_them_are_still_binary(api):
    assert "binary" in refusal(api, b"ab\0\0\0\0\0cd\1\2")["detail"]


@pytest.mark.parametrize("to", ["mat", "sgf"])
def test_a_copy_of_a_loss_on_time_says_so(api, to):
    assert b"lost on time" in convert(api, timed((999, call(1, "claim_time"))), to)
