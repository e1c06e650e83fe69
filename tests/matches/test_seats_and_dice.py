"""What a player's own device may send, dice from a seed, and what the referee does by itself."""

from collections import Counter
from hashlib import sha256

import pytest

from hakem.rules.live.dice import CommittedDice
from tests.support.live import CLOCK, DICE, SEED, LiveTable, dice_of
from tests.support.matches import START, call, give_up, opening, play, resign, roll

OPEN, EVERYTHING = {"type": "opening_roll"}, ["no_play", "forced", "roll"]
MID_GAME = {"turn": 0, "position": "13,8/13,8"}


def test_a_seed_is_fresh_and_is_not_stored(api):
    first, second = (api.send("POST", "/v1/dice/seed") for _ in range(2))
    assert first.headers["Cache-Control"] == "no-store"
    assert sha256(bytes.fromhex(first.json["seed"])).hexdigest() == first.json["commitment"]
    assert len({first.json["seed"], second.json["seed"]}) == 2


@pytest.mark.parametrize("given", [None, ["", ""], ["Ayla", "şeş beş"], ["x" * 64, "ş" * 32]])
def test_dice_are_those_of_the_manuals_verifier_and_every_roll_uses_one_number(api, given):
    table = LiveTable(api, length=0, dice=DICE | {"contributions": given})
    for _ in range(12):
        table.do(auto=["roll"])
        table.take_turn()
        table.do(call(table.state["turn"], "roll"), *give_up(0))
    rolled = [each for each in table.events if each["type"] in ("opening_roll", "roll")]
    assert table.state["dice"]["rolls"] == len(rolled) >= 24
    for number, event in enumerate(rolled):
        due = dice_of(number, given)
        assert event.get("dice") == due or event["roll"] == sorted(due, reverse=True)
    assert SEED not in str(table.reply)


def test_bytes_that_would_favour_low_faces_are_skipped():
    seed = bytes.fromhex(SEED)
    rolls = [CommittedDice(DICE["commitment"], None, n).next_two(seed) for n in range(3000)]
    assert [*map(list, rolls)] == [*map(dice_of, range(3000))]
    assert min(Counter(rolls).values()) > 50


def test_stated_dice_must_be_the_seeds_and_the_refusal_does_not_say_which_those_are(api):
    table, (first, second) = LiveTable(api, dice=DICE), dice_of(0)
    wrong = table.send(opening(first % 6 + 1, second))["violation"]
    assert wrong["code"] == "dice_mismatch"
    assert not any(map(str.isdigit, wrong["message"]))
    assert table.do(opening(first, second))["state"]["dice"]["rolls"] == 1


def test_a_seed_that_is_missing_or_wrong_is_a_problem(api):
    table = LiveTable(api, dice=DICE)
    for seed in ({}, {"seed": SEED[::-1]}, {"seed": SEED + "0"}):
        assert table.problem(OPEN, **seed) == table.problem(auto=["roll"], **seed) == ["/seed"]
    assert table.send(resign(0), seed=None)["legal"]
    assert LiveTable(api).problem(seed=SEED) == ["/seed"]
    assert LiveTable(api).problem(OPEN) == ["/actions/0/dice"]
    assert api.problem(START, dice=DICE | {"contributions": ["ş" * 33, ""]})


@pytest.mark.parametrize(
    "action",
    [
        *(call(1, "forfeit"), resign(1), call(1, "claim_time")),
        call(0, "set_position", position="1/6"),
        play(0, "13/off 8/off", stands=True),
        *(call(0, "award", points=1), {"type": "pause"}, {"type": "resume"}),
        *(roll(0, 66), opening(6, 1), call(0, "roll", at=1), call(0, "double", at=-9)),
    ],
    ids=str,
)
def test_a_device_may_not_act_for_another_or_say_what_the_dice_or_the_clock_show(api, action):
    table = LiveTable(api, dice=DICE, clock=CLOCK, **MID_GAME)
    table.do({"type": "resume"}, at=0)
    assert table.refuses(action, as_player=0, at=1) == "not_permitted"
    assert table.send(action, as_player=0, at=1)["violation"]["player"] == 0


def test_allowed_lists_only_what_that_player_may_send(api):
    def allowed(table, seat):
        return [each["type"] for each in table.send(as_player=seat)["allowed"]]

    committed = LiveTable(api, dice=DICE, **MID_GAME)
    assert allowed(committed, 0) == ["roll", "double", "resign", "forfeit"]
    assert allowed(committed, 1) == ["resign", "forfeit"]
    assert allowed(LiveTable(api, **MID_GAME), 0) == ["double", "resign", "forfeit"]


def test_a_player_cannot_see_a_roll_without_using_it_up(api):
    """A problem applies nothing, and this one would say what was rolled."""
    table, other = LiveTable(api, dice=DICE, **MID_GAME), "11" if dice_of(0) != [1, 1] else "22"
    reply = table.send(call(0, "roll"), play(0, f"{other}: 13/12"), as_player=0)
    assert (reply["violation"]["code"], reply["action_index"]) == ("not_permitted", 1)
    assert reply["state"]["dice"]["rolls"] == 1


@pytest.mark.parametrize(
    ("position", "auto", "done"),
    [
        ("bar/6x2", ["no_play"], [""]),
        ("bar/6x2", ["forced", "roll"], []),
        ("6,5/13", ["forced"], ["6/off 5/off"]),
        ("6,5/13", ["no_play"], []),
        ("24,13/13", EVERYTHING, []),
    ],
)
def test_auto_makes_a_play_only_where_there_is_no_choice(api, position, auto, done):
    table = LiveTable(api, turn=0, position=position)
    reply = table.do(roll(0, 66), auto=auto)
    assert [(each["notation"], each["auto"]) for each in reply["events"][1:]] == [
        (text, True) for text in done
    ]
    assert (reply["play_count"] is None) == bool(done)


def test_auto_rolls_only_for_a_player_who_may_not_double(api):
    assert LiveTable(api, dice=DICE, **MID_GAME).do(auto=["roll"])["events"] == []
    theirs = LiveTable(api, dice=DICE, cube={"value": 2, "owner": 1}, **MID_GAME)
    assert [each["type"] for each in theirs.do(auto=["roll"])["events"]] == ["roll"]


def test_auto_stops_when_neither_player_can_ever_move(api):
    closed = "bar,6x2,5x2,4x2,3x2,2x2,1x2"
    table = LiveTable(api, variant="tavla", dice=DICE, turn=0, position=f"{closed}/{closed}")
    assert len(table.do(auto=EVERYTHING)["events"]) == 200


def test_auto_does_not_act_for_a_player_who_is_late(api):
    table = LiveTable(api, clock=CLOCK, turn=0, position="bar/6x2", roll="66")
    assert table.do(auto=EVERYTHING, at=0)["events"] == []
    table.do({"type": "resume"}, at=0)
    assert table.send(auto=EVERYTHING, at=111)["events"] == []
    assert table.send(auto=EVERYTHING, at=110)["events"][0]["at"] == 110
