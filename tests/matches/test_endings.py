"""Bearing off, resigning and forfeiting."""

import pytest

from tests.support.boards import START
from tests.support.matches import Table, call, give_up, opening, play, resign, roll

ALL_KINDS = ["single", "gammon", "backgammon"]


@pytest.mark.parametrize("winner", [0, 1])
@pytest.mark.parametrize(
    ("loser", "setup", "kind", "points"),
    [
        ("6x14", {}, "single", 1),
        ("18,6x14", {}, "gammon", 2),
        ("19,6x14", {}, "backgammon", 3),
        ("bar,6x14", {"cube": {"value": 2, "owner": 0}}, "backgammon", 6),
        ("6x15", {"variant": "tavla"}, "gammon", 2),
        ("bar,6x14", {"variant": "tavla"}, "gammon", 2),
        ("bar,6x14", {"variant": "tavla", "rules": {"triple_win": True}}, "backgammon", 3),
    ],
)
def test_the_last_checker_ends_the_game(api, winner, loser, setup, kind, points):
    table = Table.mid_game(api, turn=winner, position=f"1/{loser}", roll=[2, 1], **setup)
    assert table.result(play(winner, "1/off")) == (winner, kind, points, "bear_off")
    assert table.reply["results"][0]["board"][winner]["off"] == 15
    assert table.state["score"][winner] == sum(table.state["score"]) == points
    table.has(game=2, position=START, turns_played=0, roll=None)


def test_a_score_is_not_cut_to_the_length_and_nothing_follows_it(api):
    table = Table.mid_game(
        api, length=3, score=[1, 1], position="1/6x15", cube={"value": 2, "owner": 1}
    )
    table.do(roll(0, 21), play(0, "1/off"))
    table.has(phase="over", winner=0, score=[5, 1], game=1, position="6x15/-", turn=1)
    assert table.reply["allowed"] == []
    correction = call(0, "set_position", position="start")
    for action in (opening(3, 1), roll(0, 31), resign(1), call(1, "forfeit"), correction):
        assert table.refuses(action) == "match_over"


def test_tavla_is_first_to_five_with_no_crawford_game(api):
    table = Table(api, variant="tavla")
    table.do(*give_up(0, "gammon"), *give_up(0, "gammon"))
    table.has(score=[0, 4], crawford="before", phase="roll", turn=1)
    table.do(*give_up(0))
    table.has(score=[0, 5], phase="over", winner=1, game=3)


@pytest.mark.parametrize("player", [0, 1])
@pytest.mark.parametrize("actions", [[], [opening(3, 1)], [opening(3, 1), play(0, "8/5 6/5")]])
def test_after_a_rejected_resignation_play_goes_on_where_it_was(api, player, actions):
    table = Table(api)
    before = table.do(*actions)["state"]
    table.do(resign(player, "gammon"))
    table.has(phase="resignation_offered", turn=before["turn"], roll=before["roll"])
    assert (table.may(player), table.may(1 - player)) == (set(), {"accept", "reject"})
    assert table.refuses(call(player, "accept")) == "not_your_turn"
    assert table.refuses(resign(1 - player)) == "wrong_phase"
    after = table.do(call(1 - player, "reject"))["state"]
    assert after.pop("rejected")["kinds"][player] == "gammon"
    assert after == before


@pytest.mark.parametrize(("kind", "points"), list(zip(ALL_KINDS, [2, 4, 6], strict=True)))
def test_an_accepted_resignation_counts_with_the_cube(api, kind, points):
    table = Table.mid_game(api, cube={"value": 2, "owner": 1})
    assert table.result(*give_up(1, kind)) == (0, kind, points, "resignation")


@pytest.mark.parametrize("resigner", [0, 1])
@pytest.mark.parametrize("on_roll", [True, False])
@pytest.mark.parametrize(
    ("own", "opposing", "variant", "most"),
    [
        ("bar,6x13", "24,6x14", "backgammon", 1),
        ("18,6x14", "6x15", "backgammon", 2),
        ("19,6x14", "1x15", "backgammon", 3),
        ("bar,6x14", "1x15", "backgammon", 3),
        ("6x15", "20,6x14", "backgammon", 3),
        ("6x15", "bar,6x14", "backgammon", 3),
        ("6x15", "18,6x14", "backgammon", 2),
        ("bar,6x14", "6x15", "tavla", 2),
        ("24,23", "6x3", "hypergammon", 1),
    ],
)
def test_only_a_kind_that_can_still_be_lost_may_be_offered(
    api, resigner, on_roll, own, opposing, variant, most
):
    turn, sides = (resigner, (own, opposing)) if on_roll else (1 - resigner, (opposing, own))
    table = Table.mid_game(api, variant=variant, turn=turn, position="/".join(sides))
    assert table.kinds(resigner) == ALL_KINDS[:most]
    for kind in ALL_KINDS[most:]:
        assert table.refuses(resign(resigner, kind)) == "impossible_resignation"
    table.do(resign(resigner, ALL_KINDS[most - 1]))


@pytest.mark.parametrize("length", [7, 0])
@pytest.mark.parametrize("loser", [0, 1])
@pytest.mark.parametrize("pending", [[], [roll(0, 31)], [call(0, "double")], [resign(0)]])
def test_a_forfeit_ends_the_match_at_once_and_leaves_the_score(api, length, loser, pending):
    table = Table.mid_game(api, length=length, score=[5, 2])
    assert table.result(*pending, call(loser, "forfeit")) == (1 - loser, None, 0, "forfeit")
    table.has(phase="over", winner=1 - loser, score=[5, 2], offer=None, roll=None)
    assert table.refuses(roll(0, 31)) == "match_over"
