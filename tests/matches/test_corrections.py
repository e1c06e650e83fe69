"""A director corrects the score and the clock."""

import orjson
import pytest

import hakem
from tests.support.live import CLOCK, LiveTable
from tests.support.matches import call, give_up, opening, play, resign, roll

PAUSE, RESUME = {"type": "pause"}, {"type": "resume"}


def set_score(first, second, **fields):
    return {"type": "set_score", "score": [first, second], **fields}


def set_clock(*reserves):
    return {"type": "set_clock", "reserve_ms": list(reserves)}


def check_the_record(table, note):
    """The record and its copy are clean, and end as the match did."""
    file = orjson.dumps(table.record(version=3))
    copy = hakem.convert(file, "json")
    assert orjson.loads(copy)["version"] == 3
    for each in (file, copy):
        report = hakem.audit(each)
        assert (report.verdict, list(report.score), report.winner) == (
            "clean",
            table.state["score"],
            table.state["winner"],
        )
        assert note in {finding.code for finding in report.findings}
        hakem.replay(each)


def test_a_score_is_corrected_in_a_game_that_goes_on(api):
    table = LiveTable(api, length=7)
    before = table.do(opening(3, 1), resign(1))["state"]
    assert table.do(set_score(3, 2))["state"] == before | {"score": [3, 2]}
    table.do(call(0, "accept"), opening(3, 1), *give_up(0))
    table.has(score=[4, 3], game=3, version=1)
    check_the_record(table, "score_set")


@pytest.mark.parametrize(
    ("action", "crawford"),
    [
        (set_score(6, 0), "now"),
        (set_score(6, 6), "after"),
        (set_score(5, 5), "before"),
        (set_score(6, 2, crawford="now"), "now"),
        (set_score(6, 2, crawford="after"), "after"),
    ],
)
def test_the_crawford_game_follows_from_the_score_or_is_stated(api, action, crawford):
    table = LiveTable(api, length=7, score=[0, 6])
    table.do(action, opening(3, 1), play(0, "8/5 6/5"))
    table.has(crawford=crawford)
    check_the_record(table, "score_set")


@pytest.mark.parametrize(
    ("action", "field"),
    [
        (set_score(6, 2), "crawford"),
        (set_score(2, 2, crawford="now"), "crawford"),
        (set_score(7, 7), "score"),
        (set_score(-1, 0), "score/0"),
    ],
)
def test_a_score_that_cannot_be_is_refused(api, action, field):
    assert LiveTable(api, length=7).problem(action) == [f"/actions/0/{field}"]


def test_a_game_with_a_doubled_cube_does_not_become_the_crawford_game(api):
    table = LiveTable.mid_game(api, length=7, cube={"value": 2, "owner": 0})
    assert table.problem(set_score(6, 0))


@pytest.mark.parametrize("actions", [[], [opening(3, 1)], [opening(3, 1), *give_up(0)]])
def test_a_corrected_score_ends_the_match(api, actions):
    table = LiveTable(api, length=3, clock=CLOCK)
    table.do(*actions, set_score(3, 1), at=0)
    table.has(phase="over", winner=0)
    assert table.do()["deadline"] is None
    check_the_record(table, "score_set")


@pytest.mark.parametrize(("score", "winner"), [((1, 1), None), ((3, 2), 0), ((1, 4), 1)])
def test_a_match_that_a_wrong_score_has_ended_is_corrected(api, score, winner):
    table = LiveTable(api, length=3, clock=CLOCK)
    table.do(opening(3, 1), *give_up(1, "backgammon"), set_score(*score), at=0)
    table.has(winner=winner, score=list(score))
    if winner is None:
        table.do(opening(3, 1), *give_up(0, "gammon"), at=5)
        table.has(winner=1, game=2)
    table.do()
    check_the_record(table, "score_set")


def test_reserves_are_corrected_only_in_a_pause(api):
    table = LiveTable(api, clock=CLOCK)
    table.do(opening(3, 1), at=0)
    assert table.refuses(set_clock(60, 90), at=1) == "wrong_phase"
    table.do(PAUSE, set_clock(60, 90), at=50)
    table.do(RESUME, at=1000)
    assert (table.clock, table.state["version"]) == (([60, 90], 0, 1060), 2)
    table.do(play(0, "8/5 6/5"), roll(1, 31), at=1060)
    assert table.clock == ([0, 90], 1, 1160)
    check_the_record(table, "clock_set")
    assert LiveTable(api).refuses(set_clock(1, 1)) == "wrong_phase"


@pytest.mark.parametrize("action", [set_score(1, 0), set_clock(5, 5)])
def test_a_correction_is_not_a_seats_and_needs_a_record_of_version_3(api, action):
    table = LiveTable(api, clock=CLOCK)
    table.do(PAUSE, at=0)
    assert action["type"] not in {each["type"] for each in table.reply["allowed"]}
    assert table.refuses(action, at=0, as_player=0) == "not_permitted"
    table.do(action, at=0)
    with pytest.raises(hakem.HakemError, match="Must be 3"):
        hakem.audit(orjson.dumps(table.record()))


@pytest.mark.parametrize("to", ["mat", "sgf"])
def test_a_format_that_cannot_hold_a_corrected_score_says_so(api, to):
    table = LiveTable(api)
    table.do(opening(3, 1), set_score(1, 1), *give_up(0))
    with pytest.raises(hakem.HakemError, match="cannot hold the corrected score"):
        hakem.convert(orjson.dumps(table.record(version=3)), to)


def test_the_time_that_a_server_was_down_costs_nobody_anything():
    saved = hakem.Match(clock=CLOCK).opening_roll(3, 1, at=0).to_dict()
    match = hakem.Match.from_dict(saved).pause(at=4).resume(at=9000)
    assert match.deadline == 9000 + 6 + 100


def test_the_library_corrects_both():
    match = (
        hakem.Match(clock=CLOCK).pause(at=0).set_score([6, 1], "after", at=0).set_clock(70, at=0)
    )
    assert (match.score, match.crawford) == ((6, 1), "after")
    assert match.to_dict()["clock"]["reserve_ms"] == [70, 70]
