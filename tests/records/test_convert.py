"""A copy says what its original says: to our audit, to the match routes and to GNU Backgammon."""

import json
import re

import pytest

import hakem
from tests.support import self_play
from tests.support.matches import MID_GAME, Table, call, give_up, opening, play, resign, roll
from tests.support.outside import ask_gnubg
from tests.support.records import (
    CONVERT,
    OPENING,
    REAL,
    audit,
    convert,
    game,
    json_record,
    mat,
    passed,
    real,
    refusal,
    resigned,
    results,
    set_pos,
    substance,
)
from tests.support.scribes import SCRIBES, as_mat, as_xg

FORMATS = ("mat", "sgf", "json")
to_each_format = pytest.mark.parametrize("to", FORMATS)
OPENED = opening(3, 1), play(0, "8/5 6/5")
ON = "21: 13/11 6/5"
CLOSED_BOARD = {6: 2, 5: 2, 4: 2, 3: 2, 2: 2, 1: 2, 13: 3}

# What GNU Backgammon can follow too.
PLAYABLE = {
    "beaver and raccoon": mat(
        game(OPENING, "Doubles => 2 | Beavers => 4", "65: 24/13 | Wins 4 points"),
        game(
            OPENING,
            "Doubles => 2 | Beavers => 4",
            "Raccoons => 8",
            "65: 24/13",
            "Wins 8 points",
            score=(0, 4),
        ),
        game(OPENING, "Doubles => 2 | Beavers => 4", "Drops | Wins 2 points", score=(8, 4)),
        length=0,
    ),
    "nackgammon": mat(game("21: 23/20 | 21: 23/20", "Wins 1 point"), Variation="Nackgammon"),
    "hypergammon": mat(game("65: 24/13 | 65: 24/13", "Wins 2 points"), Variation="Hypergammon"),
    "set position": mat(
        game(set_pos({1: 2}, {6: 15}, -1), "| 21: 6/3", "21: 1/0 1/0", "Wins 4 points")
    ),
    "forfeit": mat(game("Wins 3 points and the match"), length=3),
    "last roll unplayed": mat(game(OPENING, "65: ??? | Wins 2 points")),
    "last game's marker": mat(game(OPENING, "Wins 4016 points", score=(5, 0))),
    "after the crawford game": mat(passed(1, (6, 3))),
    "too many pips": mat(game(OPENING, f"43: 13/9 13/8 | {ON}", "21: 9/7 8/7 | Wins 1 point")),
    "backwards": mat(game(OPENING, f"{ON} | 43: 13/9 8/11", f"{ON} | 21: 11/8", "Wins 1 point")),
    "no move": mat(game(OPENING, f"43: Cannot Move | {ON}", f"{ON} | Wins 1 point")),
    "five moves": mat(game(OPENING, f"44: 13/9(5) | {ON}", "21: 9/7 8/7 | Wins 1 point")),
    "double in the crawford game": mat(resigned(0, 2), passed(1, (2, 0)), length=3),
    "wrong score": mat(passed(0), passed(1, (3, 0))),
}
ODD = {
    "unfinished": mat(game(OPENING), passed(0, (0, 2)), game(score=(1, 2))),
    "no checker": mat(game(OPENING, f"43: 17/10 | {ON}", "Doubles => 2 | Takes", "Wins 2 points")),
    "missing play": mat(game(OPENING, f"43: ??? | {ON}", "Wins 1 point")),
    "opening double": mat(game(f"33: 8/5(2) 6/3(2) | {ON}"), Variation="Backgammon"),
    "closed out": mat(game(set_pos({25: 1}, CLOSED_BOARD), "| 21: 13/10", "| 21: 13/10")),
    "wrong points": mat(passed(0, points=3), resigned(1, 5, (3, 0))),
    "match given up": mat(game(OPENING, "Wins 1 point and the match")),
    "match given up for its points": mat(game(OPENING, "Wins 7 points")),
    "jacoby unsaid": mat(game(set_pos({1: 1}, {6: 15}), "21: 1/0", "Wins 1 point"), length=0),
    "no cube": mat(resigned(0), CubeLimit=1, Crawford="Off"),
    "forfeit action": json_record(*OPENED, *give_up(1), call(0, "forfeit")),
    "tied opening": json_record(opening(2, 2), *OPENED, *give_up(1)),
    "one beaver": json_record(*OPENED, length=0, rules={"beavers": 1, "max_cube": 8}),
    "resumed": json_record(
        play(1, "13/10"),
        score=[6, 2],
        crawford="after",
        game=4,
        turn=1,
        position=MID_GAME,
        roll=[2, 1],
        cube={"value": 2, "owner": 0},
    ),
}


def illegal_plays(report):
    found = [each for each in report["findings"] if each["code"] == "illegal_play"]
    return [(each["game"], each["turn"], each["position"]) for each in found]


def assert_copies(api, file, to):
    original, copy = audit(api, file), audit(api, convert(api, file, to))
    assert (copy["format"], substance(copy)) == (to, substance(original))
    assert copy["rules"] == original["rules"]


@to_each_format
@pytest.mark.parametrize("name", PLAYABLE | ODD)
def test_a_copy_audits_as_its_original(api, name, to):
    assert_copies(api, (PLAYABLE | ODD)[name], to)


@to_each_format
@pytest.mark.parametrize("source", SCRIBES)
def test_a_seeded_match_is_copied_from_each_format(api, source, to):
    assert_copies(api, SCRIBES[source](self_play.match(2, length=3)), to)


@to_each_format
@real(
    *("xg-2170.xg", "gammonview.mat", "choue-1.txt", "classic-2093.txt", "xgmat-setpos.mat"),
    *("galaxy-0087.txt", "galaxy-0637.txt", "galaxy-1346.txt", "gnubg-beaver-raccoon.sgf"),
)
@pytest.mark.slow
def test_a_real_file_is_copied(api, name, to):
    assert_copies(api, (REAL / name).read_bytes(), to)


@to_each_format
def test_a_copy_keeps_a_lost_cell_although_only_a_text_can_show_whose_it_is(api, to):
    file = mat(game(OPENING, ON, "43: 24/20 24/21 | Wins 1 point"))
    copy = audit(api, convert(api, file, to))
    found = [each for each in copy["findings"] if each["severity"] == "error"]
    assert [(e["code"], e["player"]) for e in found] == [("out_of_turn", 0 if to == "json" else 1)]


def test_the_json_of_a_clean_record_replays_on_the_match_routes(api):
    for seed in range(3):
        match = self_play.match(seed)
        record = json.loads(convert(api, as_mat(match), "json"))
        assert list(record) == ["version", "players", "setup", "actions"]
        reply = Table(api, **record["setup"]).do(*record["actions"])
        assert reply["state"]["score"] == list(match.score)


@pytest.mark.parametrize("ruling", [{}, {"stands": True}])
def test_a_copy_says_that_a_play_stands_only_if_a_director_did(api, ruling):
    file = json_record(opening(3, 1), play(0, "8/4 6/5", **ruling), roll(1, 21), play(1, "13/10"))
    copy = convert(api, file, "json")
    assert json.loads(copy)["actions"][1] == play(0, "8/4 6/5", **ruling)
    assert audit(api, copy)["findings"][0]["ruled"] == bool(ruling)
    assert b"stands" not in convert(api, PLAYABLE["backwards"], "json")


@pytest.mark.parametrize("to", ["mat", "sgf"])
@pytest.mark.slow
def test_gnu_backgammon_imports_the_same_games_and_score(api, tmp_path, to):
    files = [*PLAYABLE.values(), *(as_xg(self_play.match(seed)) for seed in range(4))]
    groups = []
    for index, file in enumerate(files):
        (tmp_path / f"{index}.{to}").write_bytes(convert(api, file, to))
        groups.append(
            [
                "set jacoby off",
                f"{'import mat' if to == 'mat' else 'load match'} {tmp_path}/{index}.{to}",
                "show score",
                f"save match {tmp_path}/{index}-saved.sgf",
            ]
        )
    for index, (file, printed) in enumerate(zip(files, ask_gnubg(groups), strict=True)):
        ours = audit(api, file)
        shown = re.findall(r"after (\d+) games?\) is: Ayla (\d+), Berk (\d+)", printed)[-1]
        assert list(map(int, shown)) == [len(ours["games"]), *ours["score"]], file
        assert not re.search("WARNING|Unrecognised|follow a double", printed), file
        saved = audit(api, (tmp_path / f"{index}-saved.sgf").read_bytes())
        assert [each[:2] for each in results(saved)] == [each[:2] for each in results(ours)], file
        # It takes a first game at match point for the Crawford game, so cube faults may differ.
        assert illegal_plays(saved) == illegal_plays(ours), file


@pytest.mark.parametrize(
    ("file", "formats", "named"),
    [
        (json_record(variant="longgammon"), "mat sgf", "the variant longgammon"),
        (json_record(*OPENED, resign(0), call(1, "reject")), "mat sgf", "resignation"),
        (json_record(*OPENED, play(1, "13/10")), "mat sgf", "a play with no roll"),
        (json_record(roll(0, 31), OPENED[1]), "mat sgf", "the illegal_action in game 1"),
        (json_record(), "mat sgf", "a record with no game"),
        (json_record(*OPENED, players=["x" * 2000, "y"]), "mat", "LeftName"),
        (mat(game(OPENING, "43: 13/x")), "mat sgf json", "unreadable_turn on line 6"),
        (mat(game(OPENING, "Doubles => 4 | Takes")), "sgf json", "illegal_cube_action in game 1"),
    ],
    ids=lambda value: value[:40],
)
def test_what_a_format_cannot_hold_is_refused_by_name(api, file, formats, named):
    for to in FORMATS:
        if to not in formats:
            assert_copies(api, file, to)
            continue
        [error] = refusal(api, file, to=to)["errors"]
        assert (error["pointer"], error["code"]) == ("/to", "cannot_hold")
        assert named in error["message"]


@to_each_format
@pytest.mark.parametrize("rules", [{"hit_and_run": False}, {"holland": True}])
def test_house_rules_are_kept(api, rules, to):
    assert_copies(api, json_record(*OPENED, rules=rules), to)


def test_an_automatic_double_is_kept_in_sgf(api):
    rules = {"automatic_doubles": 1}
    file = json_record(opening(2, 2), *OPENED, *give_up(1), length=0, rules=rules)
    assert audit(api, file)["score"] == [2, 0]
    assert_copies(api, file, "sgf")


def test_a_text_file_is_written_as_tavla_when_the_query_says_so(api):
    file = mat(game(f"33: 8/5(2) 6/3(2) | {ON}", "Wins 2 points"), resigned(1, score=(2, 0)))
    copy = convert(api, file, "json", variant="tavla")
    assert substance(audit(api, copy)) == substance(audit(api, file, variant="tavla"))
    record = json.loads(copy)
    assert Table(api, **record["setup"]).do(*record["actions"])["state"]["score"] == [2, 1]


AWKWARD_NAMES = [
    *(
        "a]b[c\\",
        'x"]\n; [Crawford "Off',
        "Ayla : 9",
        "\r\n Game 2\n",
        "; Set Pos=",
        "",
        " x ",
        "?",
    ),
    *(
        "Ayla,1723",
        "31: 8/5 Wins 2 points",
        "\x1b[2J\0\u202e",
        "<b>İ😀</b>",
        "%41",
        "x" * 300,
        "(;B[",
    ),
]


@to_each_format
def test_names_stay_text(api, tmp_path, to):
    groups = []
    for index, name in enumerate(AWKWARD_NAMES):
        file = json_record(
            *OPENED, roll(1, 21), play(1, "13/10"), *give_up(1), players=[name, name[::-1]]
        )
        assert_copies(api, file, to)
        copy = convert(api, file, to)
        assert to == "json" or copy.decode().replace("\n", "").isprintable()
        (tmp_path / str(index)).write_bytes(copy)
        groups.append(
            [f"{'import mat' if to == 'mat' else 'load match'} {tmp_path}/{index}", "show score"]
        )
    for printed in ask_gnubg(groups) if to != "json" else ():
        assert re.search(r"after 1 game\) is: .* 1, .* 0 \(match to 7", printed), printed


def test_the_occasion_is_carried_through_every_format(api):
    file = mat(resigned(0), Event='The "Cup" [2]', Site="İzmir", EventDate="2026.01.13", Round=3)
    for to in ("sgf", "json", "mat", "json"):
        file = convert(api, file, to)
    details = {"site": "İzmir", "event": 'The "Cup" [2]', "round": "3", "date": "2026-01-13"}
    assert json.loads(file)["details"] == details


@pytest.mark.parametrize(
    ("to", "media_type"),
    [("mat", "text/plain"), ("sgf", "application/x-go-sgf"), ("json", "application/json")],
)
def test_a_copy_comes_as_a_download(api, to, media_type):
    response = api.send("POST", f"{CONVERT}?to={to}", data=mat(resigned(0)))
    assert (response.mimetype, response.headers["X-Content-Type-Options"]) == (
        media_type,
        "nosniff",
    )
    assert response.headers["Content-Disposition"] == f'attachment; filename="match.{to}"'


@pytest.mark.parametrize("to", ["mat", "sgf"])
def test_a_cube_that_may_not_be_turned_still_has_its_jacoby_rule(to):
    match = hakem.Match(length=0, rules={"jacoby": True, "max_cube": 1})
    actions = [
        {"type": "set_position", "player": 0, "position": "1/13x15"},
        {"type": "roll", "player": 0, "roll": "21"},
        {"type": "play", "player": 0, "play": "1/off"},
    ]
    assert match.act(actions).score == (1, 0)
    setup = {"length": 0, "rules": {"jacoby": True, "max_cube": 1}}
    record = {"version": 1, "players": ["A", "B"], "setup": setup, "actions": actions}
    copy = hakem.audit(hakem.convert(record, to))
    assert (copy.verdict, copy.score, copy.rules) == ("clean", (1, 0), match.rules)
