"""A person types the true turn, and gets the corrected file."""

import json

import pytest
from click.testing import CliRunner

import hakem
from hakem.cli import main
from tests.records.test_blame import ROWS, changed
from tests.records.test_live import timed
from tests.support.matches import opening, play, roll
from tests.support.records import (
    OPENING,
    audit,
    convert,
    errors,
    fault,
    game,
    json_record,
    mat,
    notes,
    refusal,
    set_pos,
)
from tests.support.slip_tally import played

THIRD, FOURTH, FIFTH = "43: 13/9 13/10", "52: 14/9 13/11", "21: 9/7 10/9"


def query(fixes):
    return {f"fix[1.{turn}]": text for turn, text in fixes.items()}


@pytest.mark.parametrize(
    ("file", "fixes"),
    [
        (changed(row_2=f"53: 13/9 13/10 | {FOURTH}"), {3: THIRD}),
        (changed(row_2=f"4x: 13/9 13/ | {FOURTH}"), {3: THIRD}),
        (changed(row_2=f"| {FOURTH}"), {3: f"{THIRD}; {FOURTH}"}),
        (changed(row_2=THIRD), {3: f"{THIRD};{FOURTH}"}),
        (changed(row_2=""), {3: f"{THIRD}; {FOURTH}; {FIFTH}"}),
        (changed().replace(f"  2) {THIRD:27} {FOURTH}\n", ""), {3: f"{THIRD}; {FOURTH}; {FIFTH}"}),
        (changed(row_2="#@ ~~"), {3: f"{THIRD}; {FOURTH}"}),
        (changed(row_1="| 64: 24/14"), {1: "65: 24/13; 64: 24/14"}),
        (changed(row_2=f"{FOURTH} | {THIRD}"), {3: THIRD, 4: FOURTH}),
        (
            changed(row_2=f"{ROWS[1]}\n{ROWS[1]}", row_3="66: 9/7 10/9 | 61: 9/3 11/10"),
            {5: "", 6: "", 7: FIFTH},
        ),
        (
            changed(row_2=f"| {FOURTH}", row_3="66: 9/7 10/9 | 61: 9/3 11/10"),
            {3: f"{THIRD}; {FOURTH}", 4: FIFTH},
        ),
    ],
    ids=range(11),
)
def test_a_fix_gives_the_match_as_it_was_played(api, file, fixes):
    report = audit(api, file, **query(fixes))
    assert (errors(report), notes(report)) == ([], ["fixed"] * len(fixes))
    assert [each["turn"] for each in report["findings"][:-1]] == sorted(fixes)
    for to in ("mat", "sgf", "json"):
        copy = convert(api, file, to, **query(fixes))
        assert played(convert(api, copy, "mat")) == played(changed().encode())
        assert copy.count(b"The file had") == len(fixes)


def test_a_suggestion_can_be_accepted_as_it_is_given():
    file = changed(row_2=f"43: 13/9 13/11 | {FOURTH}").encode()
    found = hakem.audit(file).findings[0]
    best = found.suggestions[0]
    fixes = {(found.game, found.turn): "{}{}: {}".format(*best.roll, best.play)}
    assert hakem.audit(file, fixes=fixes).verdict == "clean"
    assert hakem.replay(file, fixes=fixes)[2].findings == (0,)
    assert b"; Fixed by hand. The file had '43: 13/9 13/11'." in hakem.convert(
        file, "mat", fixes=fixes
    )


def test_a_fix_is_judged_like_any_turn(api):
    found = fault(audit(api, changed(), **query({3: "43: 13/9 13/12"})))
    assert (found["code"], found["turn"], found["play_text"]) == ("illegal_play", 3, "13/9 13/12")


def test_a_lost_double_can_be_put_back(api):
    file = mat(game(OPENING, "65: 24/13 | Wins 6 points"))
    assert errors(audit(api, file, **query({3: "Doubles => 2; Takes; 65: 24/13"}))) == []


def test_a_player_who_is_shut_out_is_not_due(api):
    closed = {6: 2, 5: 2, 4: 2, 3: 2, 2: 2, 1: 2, 13: 3}
    file = mat(game(set_pos({25: 1, 6: 2}, closed), "| 21: 13/10", "| 21: 13/5"))
    assert errors(audit(api, file, **query({2: "21: 13/10"}))) == []


@pytest.mark.parametrize("text", ["31: 8/5 6/5", "41: 8/4 6/5"])
def test_a_json_records_turn_is_fixed_with_its_roll(api, text):
    file = json_record(opening(1, 3), play(1, "8/4 6/5"), roll(0, 21), play(0, "13/10"))
    copy = json.loads(convert(api, file, "json", **query({1: text})))
    assert [copy["actions"][0]["dice"], copy["actions"][1]["play"]] == [[1, int(text[0])], text[4:]]
    assert errors(audit(api, json.dumps(copy))) == []


def test_in_a_live_match_only_a_play_can_be_fixed(api):
    file = timed((5, play(0, "8/4 6/5")))
    copy = json.loads(convert(api, file, "json", **query({1: "31: 8/5 6/5"})))
    assert (copy["actions"][1]["at"], copy["actions"][1]["play"]) == (5, "8/5 6/5")
    assert "only a play" in refusal(api, file, **query({1: "41: 8/4 6/5"}))["detail"]


@pytest.mark.parametrize(
    ("name", "text", "pointer", "cause"),
    [
        ("fix[2.1]", THIRD, "/fix/2.1", "no game 2"),
        ("fix[1.9]", THIRD, "/fix/1.9", "from 1 to 8"),
        ("fix[1]", THIRD, "/fix/1", "by its game and turn"),
        ("fix", THIRD, "/fix", "by its game and turn"),
        ("fix[1.3]", "13/9 13/10", "/fix/1.3", "A turn is written like"),
        ("fix[1.3]", "73: 13/6 13/10", "/fix/1.3", "A die shows"),
        ("fix[1.3]", "Wins 1 point", "/fix/1.3", "A turn is written like"),
        ("fix[1.3]", "x" * 1001, "/fix/1.3", "at most 1000"),
    ],
    ids=range(8),
)
def test_a_fix_that_cannot_be_applied_is_refused_with_its_cause(api, name, text, pointer, cause):
    [error] = refusal(api, changed(), **{name: text})["errors"]
    assert (error["pointer"], cause in error["message"]) == (pointer, True)


@pytest.mark.parametrize("fixes", [{3: THIRD}, {(1, 3): None}, [THIRD], {(0, 1): THIRD}])
def test_the_library_refuses_what_is_no_fix(fixes):
    with pytest.raises(hakem.HakemError, match="fix"):
        hakem.audit(changed().encode(), fixes=fixes)


def test_the_command_takes_fixes_for_one_file(tmp_path):
    (path := tmp_path / "a.mat").write_text(changed(row_2=f"53: 13/9 13/10 | {FOURTH}"))
    (tmp_path / "b.mat").write_text(changed())

    def run(*words):
        return CliRunner().invoke(main, list(map(str, words)))

    assert run("audit", path, "--fix", f"1.3={THIRD}").exit_code == 0
    assert "Fixed by hand" in run("convert", path, "--to=mat", "--fix", f"1.3={THIRD}").output
    assert "one match file" in run("audit", tmp_path, "--fix", f"1.3={THIRD}").output
    assert "GAME.TURN=TEXT" in run("audit", path, "--fix", "1.3").output


DOUBLED = "31: 8/5 6/5 | 42: 8/4 6/4", "Doubles => 2 | Takes", "65: 24/13 | Wins 2 points"


def copy_of(rows, fixes=None):
    copy = hakem.convert(mat(game(*rows)).encode(), "mat", fixes=fixes).decode()
    return [line.split() for line in copy.splitlines() if not line.startswith(";")]


@pytest.mark.parametrize(
    ("row", "text"),
    [
        ("Doubles => 4 | Takes", "Doubles => 2"),
        ("Doubles => 4 | Takes", "Doubles; Takes; 65: 24/13"),
        ("Doubles => 2 | Drops", "Doubles; Takes"),
        (None, "Doubles; Takes"),
    ],
)
def test_typed_cube_actions_take_the_place_of_those_before_the_turn(row, text):
    rows = [each for each in (DOUBLED[0], row, DOUBLED[2]) if each]
    assert copy_of(rows, {(1, 3): text}) == copy_of(DOUBLED)


def test_a_double_that_ends_a_game_can_be_fixed():
    first, last = DOUBLED[0], "Wins 1 point"
    fixed = copy_of([first, "Doubles => 4 | Drops", last], {(1, 3): "Doubles => 2"})
    assert fixed == copy_of([first, "Doubles => 2 | Drops", last])


@pytest.mark.parametrize(
    "fixes",
    [
        {(1, 2): "42: 8/4 6/4; 65: 24/13; 21: 13/11 6/5"},
        {(1, 3): "65: 24/13; 21: 13/11 6/5; 43: 13/9 13/10"},
    ],
)
def test_a_missing_row_can_be_typed_from_either_side(fixes):
    file = mat(game(DOUBLED[0], "65: 24/13 | 21: 13/11 6/5", "43: 13/9 13/10 | Wins 1 point"))
    lost = "\n".join(line for line in file.split("\n") if "24/13" not in line).encode()
    assert hakem.audit(lost).verdict == "irregular"
    assert hakem.audit(lost, fixes=fixes).games == hakem.audit(file.encode()).games
    assert hakem.audit(lost, fixes=fixes).verdict == "clean"
