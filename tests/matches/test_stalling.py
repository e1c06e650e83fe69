"""No way to win off the board. Each delay is 10 ms and each reserve 100 ms."""

import orjson
import pytest

import hakem
from tests.support.live import CLOCK, DICE, LiveTable
from tests.support.matches import ACT, START, call, give_up, opening, play, resign, roll

RESUME = {"type": "resume"}
WITH_A_BREAK = CLOCK | {"break_ms": 500}


def audit(record):
    return hakem.audit(orjson.dumps(record))


def broken_rules(record):
    return [
        each["violation"]["code"]
        for each in audit(record).to_dict()["findings"]
        if each["severity"] == "error"
    ]


@pytest.fixture
def lost(api):
    """Player 0 is about to win a mars, and with it the match."""
    table = LiveTable(
        api, variant="tavla", score=[3, 3], turn=0, position="6,5,4/13x15", roll="66", clock=CLOCK
    )
    table.do(RESUME, at=0)
    return table


def test_a_rejected_offer_is_not_made_again_so_the_winner_can_play(lost):
    lost.do(resign(1), call(0, "reject"), at=5)
    assert (lost.state["version"], lost.kinds(1)) == (2, ["gammon"])
    assert lost.refuses(resign(1), at=6) == "offer_repeated"
    [result] = lost.do(play(0, "6/off 5/off 4/off"), at=7)["results"]
    assert (result["winner"], result["points"], lost.state["winner"]) == (0, 2, 0)


def test_each_player_may_raise_an_offer_but_not_lower_it(api):
    table = LiveTable.mid_game(api, clock=CLOCK)
    table.do(RESUME, resign(0, "gammon"), call(1, "reject"), at=0)
    assert (table.kinds(0), table.kinds(1)) == (["backgammon"], ["single", "gammon", "backgammon"])
    table.do(resign(1), call(0, "reject"), resign(0, "backgammon"), call(1, "reject"), at=0)
    assert {"player": 0, "type": "resign"} not in [
        {"player": each["player"], "type": each["type"]} for each in table.reply["allowed"]
    ]
    for kind in ("single", "gammon", "backgammon"):
        assert table.refuses(resign(0, kind), at=0) == "offer_repeated"
    assert table.refuses(resign(1), at=0) == "offer_repeated"


def test_only_a_play_allows_the_offer_again(api):
    table = LiveTable.mid_game(api, clock=CLOCK)
    table.do(
        RESUME, resign(0), call(1, "reject"), call(0, "double"), call(1, "take"), roll(0, 31), at=0
    )
    assert table.refuses(resign(0), at=0) == "offer_repeated"
    table.do(play(0, "8/5 6/5"), at=0)
    assert "rejected" not in table.state
    assert table.do(resign(0), at=0)["state"]["phase"] == "resignation_offered"


def test_without_a_clock_only_a_seat_is_limited(api):
    table = LiveTable.mid_game(api)
    table.do(resign(0), as_player=0)
    table.do(call(1, "reject"))
    assert table.state["version"] == 1
    assert table.refuses(resign(0), as_player=0) == "offer_repeated"
    assert table.send(resign(0))["legal"]


def test_an_offer_that_an_older_release_has_played_past_no_longer_counts(api):
    table = LiveTable.mid_game(api)
    passed_on = table.do(resign(0), call(1, "reject"))["state"]["rejected"]
    table.take_turn()
    state = table.state | {"rejected": passed_on}
    assert api.answer(ACT, state=state, actions=[resign(0)], as_player=0)["legal"]


@pytest.mark.parametrize("setup", [{}, {"variant": "tavla"}])
def test_an_offer_between_games_runs_the_answerers_clock(api, setup):
    table = LiveTable(api, clock=CLOCK, **setup)
    table.do(resign(0), at=0)
    assert table.clock == ([100, 100], 1, 110)
    table.do(call(1, "reject"), at=30)
    assert table.clock == ([100, 80], None, None)
    table.do(resign(1), call(0, "accept"), resign(0), at=1000)
    assert table.clock == ([100, 80], 1, 1090)
    [result] = table.do(at=1091, auto=["claim_time"])["results"]
    assert (result["winner"], result["ended_by"]) == (0, "time")
    assert (audit(table.record()).verdict, audit(table.record()).winner) == ("clean", 0)


def test_the_flag_falls_by_itself_only_after_the_deadline(lost):
    assert lost.do(at=110, auto=["claim_time"])["events"] == []
    [event] = lost.do(at=111, auto=["claim_time", "forced"], as_player=0)["events"]
    assert event == {"type": "claim_time", "player": 1, "game": 1, "at": 111, "auto": True}
    assert lost.state["winner"] == 1


@pytest.mark.parametrize(
    ("position", "rules", "kind", "points"),
    [
        ("13x15/2,1", {}, "gammon", 16),
        ("20,13x14/2,1", {}, "backgammon", 24),
        ("20,13x14/2,1", {"triple_win": False}, "gammon", 16),
        ("6x14/2,1", {}, "single", 8),
        ("1/6x15", {}, "single", 8),
    ],
)
def test_a_seat_that_leaves_a_money_game_pays_the_most_that_it_could_cost(
    api, position, rules, kind, points
):
    cube = {"value": 8, "owner": 0}
    table = LiveTable(api, length=0, rules=rules, turn=0, position=position, cube=cube)
    first = table.state
    assert table.send(call(0, "forfeit"))["state"]["score"] == [0, 0]
    [result] = table.do(call(0, "forfeit"), as_player=0)["results"]
    assert (result["kind"], result["points"], result["ended_by"]) == (kind, points, "forfeit")
    table.has(score=[0, points], winner=1, version=1)
    assert table.events[0]["concedes_game"] is True
    assert api.answer(ACT, state=first, actions=table.events)["state"] == table.state
    copy = orjson.loads(hakem.convert(orjson.dumps(table.record(version=3)), "json"))
    assert copy["version"] == 3
    for record in (table.record(), table.record(version=3), copy):
        assert (audit(record).verdict, audit(record).score) == ("clean", (0, points))


def test_a_seat_cannot_say_that_it_concedes_nothing(api):
    table = LiveTable.mid_game(api, length=0)
    table.do(call(1, "forfeit", concedes_game=False), as_player=1)
    table.has(score=[3, 0])


@pytest.mark.parametrize("setup", [{"length": 0}, {"length": 7, "turn": 0, "roll": "31"}])
def test_other_forfeits_change_no_score(api, setup):
    table = LiveTable(api, **setup)
    assert table.refuses(call(0, "forfeit", concedes_game=True)) == "wrong_phase"
    [event] = table.do(call(0, "forfeit"), as_player=0)["events"]
    assert ("concedes_game" in event, table.state["score"]) == (False, [0, 0])


@pytest.mark.parametrize(
    ("variant", "first"), [("backgammon", {"type": "opening_roll"}), ("tavla", call(0, "roll"))]
)
def test_nobody_rolls_in_the_break_after_a_game(api, variant, first):
    table = LiveTable(api, variant=variant, dice=DICE, clock=WITH_A_BREAK)
    assert table.do(at=0, auto=["roll"])["resumes_at"] is None
    table.do(*give_up(1), at=5, auto=["roll"])
    assert (table.state["version"], table.reply["resumes_at"], table.state["roll"]) == (
        3,
        505,
        None,
    )
    assert table.refuses(first, at=504) == "in_break"
    waiting = table.do(at=504, auto=["roll"])
    assert waiting["events"] == []
    assert first["type"] not in {each["type"] for each in waiting["allowed"]}
    table.do(at=505, auto=["roll"])
    assert (table.state["phase"], table.reply["resumes_at"], table.reply["deadline"]) == (
        "play",
        None,
        615,
    )
    assert audit(table.record()).verdict == "clean"
    copy = orjson.loads(hakem.convert(orjson.dumps(table.record()), "json"))
    assert (copy["version"], copy["setup"]["clock"]["break_ms"]) == (3, 500)


def test_an_offer_in_a_break_costs_the_answerer_none_of_the_rest(api):
    table = LiveTable(api, clock=WITH_A_BREAK)
    table.do(*give_up(1), resign(1), at=0)
    assert table.clock == ([100, 100], 0, 610)
    table.do(call(0, "reject"), at=530)
    assert table.clock == ([80, 100], None, None)


def test_a_break_of_no_time_needs_no_new_version(api):
    assert api.answer(START, clock=CLOCK | {"break_ms": 0}) == api.answer(START, clock=CLOCK)


def record_of(version, *actions, clock=CLOCK):
    return {
        "version": version,
        "players": ["A", "B"],
        "setup": {"clock": clock},
        "actions": actions,
    }


def test_an_audit_finds_a_repeated_offer_only_in_version_3():
    offer = [resign(0) | {"at": 0}, call(1, "reject", at=0)]
    actions = [opening(3, 1) | {"at": 0}, *offer, *offer]
    assert broken_rules(record_of(2, *actions)) == []
    assert broken_rules(record_of(3, *actions)) == ["offer_repeated"]


def test_an_audit_times_an_offer_between_games_only_in_version_3():
    actions = [
        resign(0) | {"at": 0},
        call(1, "reject", at=5000),
        opening(1, 3) | {"at": 5000},
        play(1, "8/5 6/5", at=5100),
    ]
    assert broken_rules(record_of(2, *actions)) == []
    assert broken_rules(record_of(3, *actions))[0] == "out_of_time"


def test_an_audit_finds_a_roll_in_a_break():
    actions = [each | {"at": 0} for each in (opening(3, 1), *give_up(0), opening(3, 1))]
    assert broken_rules(record_of(3, *actions, clock=WITH_A_BREAK)) == ["in_break"]
    with pytest.raises(hakem.HakemError, match="Must be 3"):
        audit(record_of(2, *actions, clock=WITH_A_BREAK))
