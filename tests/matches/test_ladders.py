"""Gülbahar's ladders, case by case."""

import pickle

import pytest

import hakem
from tests.support.live import CLOCK, DICE, SEED, LiveTable
from tests.support.matches import ACT, START, call, give_up, play, roll

RESUME = {"type": "resume"}
HANDS_OVER = {"ladder_rest": "opponent"}
# Two 5s bring player 0's checker to 13. The opponent's 20 is player 0's 8, and stops the third.
SHORT = "23,1x14/24x14,20"


def table_at(api, position="start", turns_played=6, **setup):
    return LiveTable(
        api, variant="gulbahar", turn=0, position=position, turns_played=turns_played, **setup
    )


@pytest.mark.parametrize(("turns_played", "turn", "dice"), [(5, 1, None), (6, 0, [2, 2])])
def test_a_double_is_a_ladder_from_each_players_fourth_roll(api, turns_played, turn, dice):
    table = table_at(api, turns_played=turns_played)
    [_, event] = table.do(roll(0, 11), play(0, "24/23(4)"))["events"]
    table.has(turn=turn, roll=dice, turns_played=6, version=3, handed_over=None)
    assert event["position"] == "24x15/24x11,23x4"


def test_a_ladder_ends_with_the_sixes_and_is_one_turn(api):
    table = table_at(api, rules={"use_cube": True})
    table.do(roll(0, 55), play(0, "24/19(4)"))
    assert table.refuses(call(0, "double")) == "wrong_phase"
    assert table.refuses(roll(1, 21)) == "not_your_turn"
    table.do(play(0, "24/18(4)"))
    table.has(turn=1, phase="roll", turns_played=7)


def test_the_rest_of_a_short_rung_is_lost(api):
    table = table_at(api, SHORT)
    table.do(roll(0, 55), play(0, "23/13"))
    table.has(turn=1, phase="roll", turns_played=7)


@pytest.fixture
def handed(api):
    table = table_at(api, SHORT, rules=HANDS_OVER)
    table.do(roll(0, 55), play(0, "23/13"))
    return table


def test_the_opponent_plays_the_rest_and_the_higher_rungs_and_then_rolls(handed):
    handed.has(turn=1, roll=[5, 5], handed_over=2, turns_played=6)
    assert handed.refuses(play(1, "24/19(3)")) == "too_many_moves"
    assert handed.refuses(play(1, "24/19")) == "dice_unused"
    handed.do(play(1, "55: 24/19(2)"))
    handed.has(turn=1, roll=[6, 6], handed_over=4, turns_played=6)
    handed.do(play(1, "24/18(4)"))
    handed.has(turn=1, phase="roll", handed_over=None, turns_played=7)


def test_the_play_routes_give_just_the_dice_that_were_handed_over(api, handed):
    state = handed.state
    alone = {"variant": "gulbahar", "position": state["position"], "roll": "55"}
    for request, dice in ((alone, 4), ({"state": state}, 2), (alone, 4)):
        assert {len(each["steps"]) for each in api.answer("/v1/plays", **request)["plays"]} == {
            dice
        }
        assert api.answer("/v1/plays/tree", **request)["nodes"][0]["dice_left"] == [5] * dice
        assert api.answer("/v1/plays/next", **request, steps=[])["dice_left"] == [5] * dice
    assert api.answer("/v1/plays/validate", state=state, play="24/14")["legal"]
    assert handed.reply["play_count"] == api.answer("/v1/plays", state=state)["count"]


def test_the_library_keeps_the_dice_that_were_handed_over(handed):
    match = pickle.loads(pickle.dumps(hakem.Match.from_dict(handed.state)))
    assert (match.dice, match.handed_over) == ((5, 5), 2)
    assert match.board.legal_plays(match.dice) == match.legal_plays()
    whole = hakem.Board(str(match.board), "gulbahar", HANDS_OVER).legal_plays("55")
    assert whole != match.legal_plays()
    with pytest.raises(hakem.IllegalPlayError, match="only two of the 5s"):
        match.play(whole[0])
    with pytest.raises(hakem.HakemError, match="handed over"):
        hakem.Match(position=match.board, turns_played=6)
    assert match.board.svg(play="24/14").startswith("<svg")


def test_a_rung_with_no_play_is_handed_over_whole_and_nothing_comes_back(api):
    table = table_at(api, "23,1x14/24,6x14", rules=HANDS_OVER)
    table.do(roll(0, 55), auto=["no_play"])
    table.has(turn=1, roll=[5, 5], handed_over=4)
    table.do(play(1, "24/4"), play(1, "6/off(4)"))
    table.has(turn=1, phase="roll")


def test_the_last_checker_ends_the_game_within_a_ladder(api):
    table = table_at(api, "1x5/24x15", rules=HANDS_OVER)
    assert table.result(roll(0, 11), play(0, "1/off(4)"), play(0, "1/off")) == (
        0,
        "gammon",
        2,
        "bear_off",
    )


def test_a_period_runs_on_while_one_player_goes_on(api):
    table = table_at(api, SHORT, rules=HANDS_OVER, clock=CLOCK)
    table.do(RESUME, roll(0, 55), at=0)
    table.do(play(0, "23/13"), at=30)
    assert table.clock == ([80, 100], 1, 140)
    table.do(play(1, "24/19(2)"), at=38)
    table.do(play(1, "24/18(4)"), at=46)
    assert table.clock == ([80, 100], 1, 140)
    assert hakem.audit(table.record()).verdict == "clean"


def test_committed_dice_are_drawn_once_for_a_ladder():
    setup = {"variant": "gulbahar", "length": 2, "dice": DICE, "rules": HANDS_OVER}
    match, events = hakem.Match(**setup), []
    options = {"seed": SEED, "auto": ["roll", "no_play", "forced"]}
    match = match.act(**options)
    while match.winner is None:
        events += match.events
        match = match.play(match.legal_plays()[0], as_player=match.turn, **options)
    events += match.events
    types = [event["type"] for event in events]
    assert types.count("play") > types.count("roll")
    record = {"version": 3, "players": ["A", "B"], "setup": setup, "actions": events, "seed": SEED}
    assert (hakem.audit(record).findings, hakem.audit(record).dice) == ((), "verified")


def test_what_a_ladder_could_change_is_not_known():
    """With usual doubles, the mover could not catch up. A ladder bears all of them off at once."""
    race = "1x15/1"
    assert hakem.Board(race, "fevga").outcomes().mover.single is False
    assert hakem.Board(race, "gulbahar").outcomes("11").mover == (None, False, False)


def test_a_resumed_game_must_say_how_many_turns_it_has_had(api):
    [error] = api.problem(START, variant="gulbahar", turn=0, position=SHORT)["errors"]
    assert (error["pointer"], error["code"]) == ("/turns_played", "missing_field")


@pytest.mark.parametrize("change", [{"roll": [5, 4]}, {"turns_played": 2}, {"variant": "fevga"}])
def test_only_a_rung_can_have_been_handed_over(api, handed, change):
    problem = api.problem(ACT, state=handed.state | change, actions=[])
    assert [error["pointer"] for error in problem["errors"]] == ["/state/handed_over"]


def record_of(*actions, position="start", **rules):
    setup = {
        "variant": "gulbahar",
        "turn": 0,
        "position": position,
        "turns_played": 6,
        "rules": rules,
    }
    return {"version": 3, "players": ["A", "B"], "setup": setup, "actions": actions}


def errors_in(record, **options):
    findings = hakem.audit(record, **options).findings
    return [(each.code, each.player, each.turn) for each in findings if each.severity == "error"]


REST = [roll(1, 21), play(1, "24/21"), *give_up(1)]


def test_a_player_who_stops_a_ladder_early_is_the_one_who_is_named():
    assert errors_in(record_of(roll(0, 55), play(0, "24/19(4)"), *REST)) == [("missing_play", 0, 7)]
    skipped = record_of(roll(0, 55), play(0, "23/13"), *REST, position=SHORT, **HANDS_OVER)
    assert errors_in(skipped) == [("missing_play", 1, 7)]


def test_a_rung_that_is_refused_and_made_again_is_one_fault():
    rungs = [play(0, "24/19(3)"), play(0, "24/19(4)"), play(0, "24/18(4)")]
    assert errors_in(record_of(roll(0, 55), *rungs, *REST)) == [("illegal_play", 0, 7)]


def test_a_ladder_goes_on_after_a_rung_that_a_director_let_stand(api):
    table = table_at(api)
    table.do(roll(0, 55), play(0, "24/19(3)", stands=True), play(0, "24/18(4)"), *REST)
    assert errors_in(table.record()) == [("illegal_play", 0, 7)]
    assert hakem.audit(table.record()).games[0].judged


def test_a_mistyped_rung_is_repaired_or_fixed_by_its_double():
    rungs = [play(0, "24/19(3) 24/17"), play(0, "19/13(4)")]
    record = record_of(roll(0, 55), *rungs, *REST)
    assert errors_in(record) == errors_in(record, repair=True) == [("illegal_play", 0, 7)]
    assert hakem.audit(hakem.convert(record, "json", repair=True)).verdict == "clean"
    assert errors_in(record, fixes={(1, 7): "55: 24/19(4)"}) == []
    with pytest.raises(hakem.HakemError, match="own double"):
        hakem.audit(record, fixes={(1, 7): "44: 24/20(4)"})


def test_a_replay_has_a_frame_for_each_rung(handed):
    handed.do(play(1, "24/19(2)"), play(1, "24/18(4)"), roll(1, 21), play(1, "24/21"))
    frames = list(hakem.replay(handed.record()))
    assert [(each.turn, each.player, each.roll, each.handed_over) for each in frames] == [
        (7, 0, (5, 5), None),
        (7, 1, (5, 5), 2),
        (7, 1, (6, 6), 4),
        (8, 1, (2, 1), None),
    ]
    assert all(frame.play in frame.before.legal_plays() for frame in frames)


def test_a_text_file_cannot_hold_a_ladder():
    with pytest.raises(hakem.HakemError, match="cannot hold the variant gulbahar"):
        hakem.convert(record_of(roll(0, 21), play(0, "24/21")), "mat")
    with pytest.raises(hakem.UnreadableRecordError, match="gulbahar"):
        hakem.audit(b"1 point match\nGame 1\nA : 0  B : 0\n1) 21: 24/21", variant="gulbahar")
