"""Files as people really saved them, against a replay that was made elsewhere."""

import pytest

import hakem
from tests.support.records import (
    EXPECTED,
    NO_REAL_FILES,
    REAL,
    audit,
    errors,
    notes,
    real,
    results,
)


def report_of(api, name):
    return audit(api, (REAL / name).read_bytes())


@real()
def test_a_real_file_meets_what_is_expected(api, name):
    report, expected = report_of(api, name), dict(EXPECTED[name])
    del expected["source"]
    games = report["games"]
    found = {
        "length": report["length"],
        "games": len(games),
        "verdict": report["verdict"],
        "winners": [game["winner"] for game in games],
        "points": [
            points and game["points"]
            for game, points in zip(games, expected.get("points", ()), strict=False)
        ],
        "illegal_in": sorted({game for code, game in errors(report) if code == "illegal_play"}),
    }
    assert {key: found[key] for key in expected} == expected
    assert all(game["judged"] for game in games)


@real("classic-2140.mat", "classic-2142.mat")
def test_a_last_play_that_is_repeated_in_the_losers_column_accuses_nobody(api, name):
    report = report_of(api, name)
    assert (errors(report), notes(report)) == ([], ["writers_habit"])


@real("classic-2153.mat")
def test_a_last_game_that_its_file_gives_to_the_loser_is_a_wrong_winner(api, name):
    assert errors(report_of(api, name)) == [("wrong_winner", 11)]


@real()
@pytest.mark.slow
def test_a_real_file_replays_to_its_reports_score_and_is_copied_to_each_format(name):
    replay = hakem.replay(REAL / name)
    results = [frame.score for frame in replay if frame.type == "result"]
    assert results[-1] == replay.report.score
    for to in ("mat", "sgf", "json"):
        copy = hakem.audit(hakem.convert(REAL / name, to))
        assert (copy.verdict, copy.score) == (replay.report.verdict, replay.report.score)


@NO_REAL_FILES
def test_one_match_reads_alike_in_each_format(api):
    for names in (
        ("xg-2170.xg", "gnubg-2168.mat", "gnubg-2169.sgf"),
        ("xgmat-2172.mat", "xgtxt-2174.txt", "gnubg-2173.sgf"),
    ):
        first, *others = (results(report_of(api, name)) for name in names)
        assert others == [first, first]
