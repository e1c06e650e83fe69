"""States that callers have stored. The samples are never edited: a new format gets a new file."""

import json

import pytest

import hakem
from hakem.rules.match.state import OfferType, Phase
from tests.support.boards import ROOT
from tests.support.live import SEED
from tests.support.matches import ACT, call, give_up, opening, play, roll

SAMPLES = {
    path.stem: json.loads(path.read_text()) for path in (ROOT / "tests/data/states").glob("*.json")
}
GOING_ON = {
    "opening_roll": (
        [opening(1, 1), opening(2, 6)],
        {"turn": 1, "roll": [6, 2], "cube": {"value": 2, "owner": None}},
    ),
    "roll": ([roll(1, 44), play(1, "24/20(2) 13/9(2)")], {"turn": 0, "score": [2, 3], "game": 5}),
    "roll_under_holland": ([call(1, "double")], "holland_rule"),
    "play": (
        [play(1, "bar/20 13/11"), call(0, "resign", kind="single"), call(1, "accept")],
        {"score": [6, 4], "crawford": "after"},
    ),
    "double_offered": ([call(0, "take")], {"turn": 1, "cube": {"value": 4, "owner": 0}}),
    "beaver_offered": ([call(1, "pass")], {"score": [14, 7], "game": 10}),
    "raccoon_offered": ([call(0, "take")], {"turn": 1, "cube": {"value": 8, "owner": 0}}),
    "resignation_offered": ([call(0, "reject")], {"phase": "play", "turn": 0, "roll": [6, 4]}),
    "over": ([opening(3, 1)], "match_over"),
    "over_by_forfeit": ([call(1, "forfeit")], "match_over"),
    "plakoto": ([play(1, "4/1")], {"score": [1, 2], "game": 4, "phase": "opening_roll"}),
    "fevga": ([play(1, "24/21")], "first_checker"),
    "long_nardy": ([play(1, "24/21")], {"position": "24x14,13/24x13,21,18"}),
    # The delay is 10 ms and the reserve was 100 ms. The dice are the manual's verifier's.
    "live_opening_roll": ([{"type": "opening_roll"}], {"roll": [6, 3], "dice": {"rolls": 1}}),
    "live_roll": ([call(0, "roll", at=1110)], {"roll": [6, 3]}),
    "live_play": ([play(0, "8/5 6/5", at=1050)], {"clock": {"reserve_ms": [60, 100]}}),
    "live_paused": (
        [{"type": "resume", "at": 5000}, call(0, "double", at=5016)],
        {"clock": {"reserve_ms": [90, 100], "running": 1}},
    ),
    "live_double": ([call(1, "take", at=1045)], {"clock": {"reserve_ms": [80, 95]}}),
    "live_beaver": ([call(0, "take", at=1141)], "out_of_time"),
    "live_raccoon": ([call(1, "take", at=1056)], {"cube": {"value": 8}, "clock": {"running": 0}}),
    "live_resignation": (
        [call(1, "reject", at=1010), call(0, "double", at=1024)],
        {"clock": {"reserve_ms": [90, 100]}},
    ),
    "live_over_on_time": ([call(0, "roll", at=1200)], "match_over"),
    "certain_concessions": ([call(1, "resign", kind="single")], "not_certain"),
    "tavli_opening_roll": ([*give_up(0)], {"game": 3, "score": [1, 1]}),
    "in_a_break": ([call(0, "roll", at=504)], "in_break"),
    "handed_over": ([play(1, "24/14")], {"turn": 1, "roll": [6, 6], "handed_over": 4}),
    "rejected_offer": ([*give_up(1)], {"score": [9, 0]}),
    "nardy_double": ([call(0, "pass")], {"score": [0, 1]}),
    "nardy_beaver": ([call(1, "take")], {"cube": {"value": 4, "owner": 0}}),
    "nardy_raccoon": ([call(0, "pass")], {"score": [0, 4]}),
    "mother_played_out": ([call(1, "reject"), roll(0, 21)], {"phase": "play"}),
    "tavli_over": ([opening(3, 1)], "match_over"),
}
EACH = [(version, name) for version, states in sorted(SAMPLES.items()) for name in states]


def holds(whole, part):
    """A later release may add fields, but loses and changes none."""
    if not isinstance(part, dict):
        return whole == part
    return all(name in whole and holds(whole[name], value) for name, value in part.items())


@pytest.mark.parametrize("version", [1, 2, 3])
def test_each_format_has_a_sample_of_every_phase_and_offer(version):
    states = SAMPLES[f"version-{version}"].values()
    assert {state["phase"] for state in states} == set(Phase)
    assert {state["offer"]["type"] for state in states if state["offer"]} == set(OfferType)


@pytest.mark.parametrize(("version", "name"), EACH)
def test_a_stored_state_opens_whole_and_its_match_goes_on(api, version, name):
    stored = SAMPLES[version][name]
    assert holds(api.answer(ACT, state=stored, actions=[])["state"], stored)
    actions, expected = GOING_ON[name]
    reply = api.answer(ACT, state=stored, actions=actions, seed=stored.get("dice") and SEED)
    if isinstance(expected, str):
        assert reply["violation"]["code"] == expected
    else:
        assert reply["legal"]
        game = "rotation" if stored.get("rotation") else "variant"
        kept = {field: stored[field] for field in (game, "rules", "length")}
        assert holds(reply["state"], expected | kept)


def test_a_state_whose_whole_numbers_came_back_as_floats_is_the_same_state(api):
    match = hakem.Match(score=[2, 1]).opening_roll(3, 1).play("8/5 6/5").double().take().roll("65")
    state = json.loads(json.dumps(match.to_dict()), parse_int=float)
    actions = [{"type": "play", "player": 1.0, "play": [{"from": 24.0, "to": 13.0}]}]
    reply = api.post("/v1/matches/act", state=state, actions=actions)
    assert (reply.json["state"], ".0" in reply.text) == (match.play("24/13").to_dict(), False)
    assert api.problem("/v1/matches/act", state=state | {"game": 1.5}, actions=[])
