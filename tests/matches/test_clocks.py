"""Each delay is 10 ms and each reserve 100 ms, so the sums can be followed by eye."""

import pytest

from tests.support import answers
from tests.support.live import CLOCK, LiveTable
from tests.support.matches import ACT, START, call, give_up, opening, play, resign, roll

PAUSE, RESUME = {"type": "pause"}, {"type": "resume"}


@pytest.fixture
def table(api):
    """Player 1's period began at 1,000, with both reserves whole."""
    table = LiveTable(api, length=0, rules={"beavers": 2}, clock=CLOCK)
    table.do(opening(3, 1), play(0, "8/5 6/5"), at=1000)
    return table


def test_a_period_covers_roll_and_play_and_costs_what_it_took_beyond_the_delay(api):
    table = LiveTable(api, clock=CLOCK)
    assert (table.state["version"], table.clock) == (2, ([100, 100], None, None))
    table.do(opening(2, 2), at=-500)
    assert table.clock == ([100, 100], None, None)
    table.do(opening(3, 1), at=0)
    assert table.clock == ([100, 100], 0, 110)
    table.do(play(0, "8/5 6/5"), at=4)
    table.do(roll(1, 42), at=20)
    assert table.clock == ([100, 100], 1, 114)
    table.do(play(1, "8/4 6/4", at=44))
    assert table.clock == ([100, 70], 0, 154)


def test_each_cube_action_begins_a_period(table):
    for action, at, clock in [
        (call(1, "double"), 1015, ([100, 95], 0, 1125)),
        (call(0, "beaver"), 1045, ([80, 95], 1, 1150)),
        (call(1, "raccoon"), 1050, ([80, 95], 0, 1140)),
        (call(0, "take"), 1061, ([79, 95], 1, 1166)),
    ]:
        table.do(action, at=at)
        assert table.clock == clock


def test_a_rejection_continues_the_suspended_period_with_what_was_left_of_its_delay(table):
    table.do(resign(1), at=1004)
    assert table.clock == ([100, 100], 0, 1114)
    table.do(call(0, "reject"), at=1034)
    assert table.clock == ([80, 100], 1, 1034 + 6 + 100)


def test_a_player_who_answers_on_their_own_turn_cannot_spend_the_reserve_twice(table):
    table.do(resign(0), at=1090)
    assert table.clock == ([100, 100], 1, 1090 + 10 + 20)
    table.do(call(1, "reject"), at=1105)
    assert table.clock == ([100, 95], 1, 1105 + 15)


def test_the_reserve_lasts_for_the_match_and_nothing_runs_between_games(api):
    table = LiveTable(api, variant="tavla", clock=CLOCK)
    table.do(opening(1, 2), at=0)
    table.do(resign(1, "single"), at=30)
    table.do(call(0, "accept"), at=45)
    assert (table.state["turn"], table.clock) == (0, ([95, 80], None, None))
    table.do(roll(0, 31), at=9000)
    assert table.clock == ([95, 80], 0, 9105)


def test_a_pause_stops_the_period_and_every_player(table):
    table.do(PAUSE, at=1004)
    assert table.clock == ([100, 100], None, None)
    for action in (roll(1, 21), resign(0), call(0, "forfeit"), call(0, "claim_time")):
        assert table.refuses(action, at=5000) == "clock_paused"
    assert table.refuses(PAUSE, at=5000) == "wrong_phase"
    assert {each["type"] for each in table.reply["allowed"]} == {"resume", "set_position"}
    table.do(RESUME, at=5000)
    assert table.clock == ([100, 100], 1, 5106)
    assert table.refuses(RESUME, at=5000) == "wrong_phase"


def test_a_resumed_match_begins_paused(api):
    table = LiveTable(api, turn=1, position="6,5/6", clock=CLOCK)
    assert table.refuses(roll(1, 21), at=0) == "clock_paused"
    table.do(RESUME, at=7)
    assert table.clock == ([100, 100], 1, 117)
    between_games = LiveTable(api, score=[1, 2], clock=CLOCK)
    assert between_games.state["clock"]["paused"]
    between_games.do(opening(3, 1), at=7)
    assert between_games.clock == ([100, 100], 0, 117)


def test_a_win_on_time_needs_the_deadline_to_have_passed(table):
    assert table.send(roll(1, 21), at=1110)["legal"]
    assert table.refuses(call(0, "claim_time"), at=1110) == "time_remains"
    assert table.refuses(call(1, "claim_time"), at=1111) == "out_of_time"
    late = table.send(roll(1, 21), at=1111)
    assert late["violation"]["code"] == "out_of_time"
    assert late["violation"]["expected"] == [{"player": 0, "type": "claim_time"}]
    assert table.send(at=1111, as_player=0)["allowed"] == late["violation"]["expected"]
    [result] = table.do(call(0, "claim_time"), at=1111)["results"]
    assert (result["winner"], result["ended_by"], result["points"]) == (0, "time", 0)
    assert (table.state["winner"], table.clock) == (0, ([100, 0], None, None))


def test_a_correction_begins_a_period_only_if_the_turn_changes(table):
    table.do(call(1, "set_position", position="6,5/6"), at=1050)
    assert table.clock == ([100, 100], 1, 1110)
    table.do(call(0, "set_position", position="6,5/6"), at=1060)
    assert table.clock == ([100, 50], 0, 1170)


def test_a_time_that_is_missing_or_goes_back_is_a_problem(table):
    assert table.problem(roll(1, 21)) == table.problem(roll(1, 21), at=999) == ["/at"]
    late, early = roll(1, 21) | {"at": 1005}, play(1, "13/10", at=1004)
    assert table.problem(late, early, at=1005) == ["/actions/1/at"]


@pytest.mark.parametrize(
    ("setup", "reserve"),
    [({"length": 7}, 840_000), ({"length": 7, "score": [2, 3]}, 540_000), ({"length": 1}, 120_000)],
)
def test_the_standard_clock(api, setup, reserve):
    clock = api.answer(START, clock="standard", **setup)["state"]["clock"]
    assert (clock["delay_ms"], clock["reserve_ms"]) == (12_000, [reserve] * 2)


@pytest.mark.parametrize(
    "clock", ["standard", "fast", 7, {"delay_ms": 1}, CLOCK | {"delay_ms": -1}]
)
def test_a_clock_that_makes_no_sense_is_refused(api, clock):
    assert api.problem(START, length=0, clock=clock)["errors"][0]["pointer"].startswith("/clock")


@pytest.mark.parametrize(
    "change",
    [{"running": 0}, {"period_ms": None}, {"suspended_ms": 3}, {"last_at": None}, {"paused": True}],
)
def test_a_clock_that_contradicts_its_match_is_refused(api, table, change):
    state = table.state | {"clock": table.state["clock"] | change}
    assert api.problem(ACT, state=state, actions=[])["code"] == "invalid_state"


def test_a_match_with_no_clock_has_none_of_this(api):
    table = LiveTable(api)
    for action in (PAUSE, RESUME, call(0, "claim_time")):
        assert table.refuses(action) == "wrong_phase"
    own = {"clock": "the caller's own", "dice": [1]}
    after = answers.act({"state": table.state | own, "actions": [*give_up(0)], "at": 5})
    assert (after["state"]["version"], after["deadline"]) == (1, None)
    assert own.items() <= after["state"].items()
