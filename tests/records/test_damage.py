"""Damage to a file is called damage, and accuses no player."""

import json
import re

import pytest

from tests.support import scribes, self_play
from tests.support.boards import ROOT
from tests.support.outside import ogxm_package
from tests.support.records import OPENING, audit, errors, game, mat, notes, passed

SAMPLES = ROOT / "tests/data/samples"
EXPECTED = json.loads((SAMPLES / "expected.json").read_text("utf-8"))
ROW = re.compile(r" *[0-9]+\)")


@pytest.mark.parametrize("name", EXPECTED)
def test_a_sample_is_read_as_its_writer_meant(api, name):
    if name.endswith(".ogxm"):
        ogxm_package()
    report, expected = audit(api, (SAMPLES / name).read_bytes()), dict(EXPECTED[name])
    codes = [finding["code"] for finding in report["findings"]]
    assert expected.pop("has", None) in [*codes, None]
    assert expected.pop("has_no", None) not in codes
    found = [each for each in report["findings"] if each["severity"] == "error"]
    report |= {"slips": [each["slip"] for each in found], "kinds": [each["kind"] for each in found]}
    assert {key: report[key] for key in expected} == expected


def _keeping_its_number(garbage):
    return lambda row: ROW.match(row)[0] + garbage


DAMAGE = {
    "deleted": lambda row: None,
    "overwritten": lambda row: "#@ kq ~~ zz",
    "garbled": _keeping_its_number(" Ã©#@ kq ~~"),
    "turned to words": _keeping_its_number(" lorem ipsum"),
    "emptied": _keeping_its_number(""),
    "scrambled": lambda row: ROW.match(row)[0] + row[:4:-1],
    "struck out": lambda row: row[:4] + re.sub(r"\S", "x", row[4:]),
}


def rows_of(seed):
    """The lines of a clean match, and which of them are rows with a turn."""
    lines = scribes.as_mat(self_play.match(seed, length=3)).decode().split("\n")
    return lines, [index for index, line in enumerate(lines) if ROW.match(line) and "/" in line]


@pytest.mark.parametrize("damage", DAMAGE)
@pytest.mark.parametrize("seed", [1, 4])
@pytest.mark.slow
def test_no_damaged_row_accuses_a_player(api, seed, damage):
    lines, rows = rows_of(seed)
    assert audit(api, "\n".join(lines))["complete"]
    for index in rows:
        left = DAMAGE[damage](lines[index])
        report = audit(api, "\n".join([*lines[:index], *filter(None, [left]), *lines[index + 1 :]]))
        assert {code for code, _ in errors(report)} <= {"unreadable_turn"}, lines[index]
        # Nothing shows that a game's last row is gone, and some writers leave rows empty.
        if ROW.match(lines[index + 1]) and (damage != "emptied" or errors(report)):
            found = [each for each in report["findings"] if each["code"] == "unreadable_turn"]
            assert (found[0]["line"], report["complete"]) == (index + 1, False), lines[index]


SECOND_CELL = re.compile(r"\) +\S.*?  +(?=[1-6]{2}:|Doubles|Takes|Drops)")


def with_one_half(seed, kept):
    """The match's text once for each row of two cells, with only `kept(start, end)` of that row."""
    lines, _ = rows_of(seed)
    for index, line in enumerate(lines):
        if found := SECOND_CELL.search(line):
            half = kept(line[: found.end()], line[found.end() :])
            yield "\n".join([*lines[:index], half, *lines[index + 1 :]])


@pytest.mark.parametrize("before", ["", "#### "])
@pytest.mark.parametrize("seed", [1, 4])
@pytest.mark.slow
def test_a_row_that_lost_its_start_accuses_nobody_and_changes_no_winner(api, seed, before):
    winners = [each["winner"] for each in audit(api, "\n".join(rows_of(seed)[0]))["games"]]
    files = list(with_one_half(seed, lambda start, end: (before and start[:5] + before) + end))
    assert len(files) > 20
    for file in files:
        report = audit(api, file)
        assert {code for code, _ in errors(report)} <= {"unreadable_turn"}, file
        assert [each["winner"] for each in report["games"]] == winners, file


@pytest.mark.parametrize("seed", [1, 4])
def test_a_row_that_lost_its_second_half_is_never_called_a_foul(api, seed):
    reports = [audit(api, file) for file in with_one_half(seed, lambda start, _: start.rstrip())]
    found = {(each["code"], each["kind"]) for report in reports for each in report["findings"]}
    errors_found = {each for each in found if each[1] != "note"}
    assert {code for code, _ in errors_found} == {"out_of_turn", "illegal_cube_action"}
    assert {kind for _, kind in errors_found} == {"doubt", "typo"}


def test_a_last_row_that_lost_its_start_is_damage(api):
    file = mat(passed(0), length=1, Crawford="Off")
    file = re.sub(r"  2\).*Drops\n  3\)", "Drops\n    ", file)
    assert errors(audit(api, file)) == [("unreadable_turn", 1)]


def test_a_turn_lost_before_a_roll_with_no_play_leaves_the_board_in_doubt(api):
    # The lost turn brought a checker to the 18-point.
    rows = OPENING, "65: 24/13", "21: | 65: 13/7 18/13"
    assert errors(audit(api, mat(game(*rows)))) == [("out_of_turn", 1)]


def test_a_garbled_first_turn_is_not_taken_for_a_later_typo(api):
    # The lost turn was 24/20 13/11, and the blot on the 20-point is then hit.
    rows = "#### | 31: 8/5* 6/5", "51: bar/24 13/8 | 21: 13/11 6/5", "61: 13/7 8/7 | 21: 11/8"
    assert errors(audit(api, mat(game(*rows)))) == [("unreadable_turn", 1)]


@pytest.mark.parametrize("seed", [1, 4])
def test_a_file_cut_at_any_row_is_incomplete_and_accuses_nobody(api, seed):
    lines, rows = rows_of(seed)
    for index in rows[:-1]:
        for kept in ("", lines[index][: 5 + index % 40], lines[index] + "\n"):
            report = audit(api, "\n".join([*lines[:index], kept]))
            assert (errors(report), report["complete"]) == ([], False), kept


def test_a_wiped_game_is_unreadable_and_the_next_score_is_believed(api):
    report = audit(api, mat(passed(0), game(score=(1, 0)), passed(1, (1, 2)), length=7))
    assert (errors(report), report["score"]) == ([("unreadable_turn", 2)], [1, 3])
    assert not report["complete"]


def test_a_foul_before_the_damage_and_one_in_the_next_game_are_still_found(api):
    first = game("31: 8/4 6/5 | 42: 8/4 6/4", "#@ 9~", "65: 2/1 | Wins 1 point")
    report = audit(api, mat(first, game("31: 13/12 8/5", score=(0, 1))))
    assert errors(report) == [("illegal_play", 1), ("unreadable_turn", 1), ("illegal_play", 2)]


@pytest.mark.parametrize(
    ("file", "is_complete"),
    [
        (mat(passed(0), length=1, Crawford="Off"), True),
        (mat(passed(0), length=0), True),
        (mat(passed(0), game(OPENING, score=(1, 0)), length=0), False),
        (mat(passed(0), length=3), False),
        (mat(game("31: 8/4 6/5", "Wins 1 point"), length=1), True),
        (mat(game("31: 9/6 6/5 | 42: 8/4 6/4", "Wins 1 point"), length=1), False),
    ],
)
def test_a_report_is_complete_if_play_is_finished_and_all_was_judged(api, file, is_complete):
    assert audit(api, file)["complete"] == is_complete


@pytest.mark.parametrize("mark", ["\ufeff", "\u200b", "\u200e", "\u2060", "\x1a"])
def test_an_invisible_character_before_every_line_changes_nothing(api, mark):
    file = mat(passed(0), passed(1, (1, 0)))
    assert audit(api, re.sub("(?m)^", mark, file)) | {"encoding": 0} == audit(api, file) | {
        "encoding": 0
    }


def test_a_file_that_fits_nackgammon_alone_is_judged_so_unless_it_names_its_variant(api):
    rows = game("43: 23/20 24/20 | 21: 23/21 23/22", "Wins 1 point")
    report = audit(api, mat(rows))
    assert (report["variant"], errors(report)) == ("nackgammon", [])
    assert notes(report) == ["variant_assumed"]
    for named in (
        audit(api, mat(rows, Variation="Backgammon")),
        audit(api, mat(rows), variant="backgammon"),
    ):
        assert errors(named) == [("illegal_play", 1)]


def test_one_slip_does_not_hide_that_a_match_is_nackgammon(api):
    first_rows = ["43: 23/20 24/19 | 21: 23/21 23/22"] + ["43: 23/20 24/20 | 21: 23/21 23/22"] * 2
    games = [game(row, "Wins 1 point", score=(n, 0)) for n, row in enumerate(first_rows)]
    report = audit(api, mat(*games))
    assert (report["variant"], errors(report)) == ("nackgammon", [("illegal_play", 1)])
