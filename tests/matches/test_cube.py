"""Doubling in a match: ownership, the dead cube, the limit, Crawford and Holland."""

import pytest

from tests.support.matches import Table, call, give_up, opening, resign, roll

DOUBLE = call(0, "double")


def test_a_take_doubles_the_cube_and_gives_it_to_the_taker(api):
    table = Table.mid_game(api)
    table.do(DOUBLE)
    table.has(phase="double_offered", turn=0, cube={"value": 1, "owner": None})
    assert (table.may(0), table.may(1)) == (set(), {"take", "pass"})
    table.do(call(1, "take"))
    table.has(phase="roll", turn=0, offer=None, cube={"value": 2, "owner": 1})
    assert table.refuses(DOUBLE) == "cube_not_owned"
    table.take_turn()
    events = table.do(call(1, "double"), call(0, "take"))["events"]
    assert [event["cube_value"] for event in events] == [4, 4]
    table.has(turn=1, cube={"value": 4, "owner": 0})


def test_a_pass_gives_the_doubler_the_value_before_the_offer(api):
    table = Table.mid_game(api, cube={"value": 2, "owner": 0})
    assert table.result(DOUBLE, call(1, "pass")) == (0, "single", 2, "pass")
    assert table.reply["results"][0]["cube_value"] == 2
    table.has(score=[2, 0], game=2, phase="opening_roll", cube={"value": 1, "owner": None})


@pytest.mark.parametrize(
    ("action", "code"),
    [
        (call(0, "take"), "not_your_turn"),
        (roll(0, 31), "not_your_turn"),
        (roll(1, 31), "wrong_phase"),
        (call(1, "double"), "wrong_phase"),
        (call(1, "accept"), "wrong_phase"),
        (resign(0), "wrong_phase"),
        (resign(1), "wrong_phase"),
        (call(1, "beaver"), "beaver_not_allowed"),
    ],
)
def test_a_double_must_be_answered_first(api, action, code):
    table = Table.mid_game(api)
    table.do(DOUBLE)
    violation = table.refusal(action)
    assert violation["code"] == code
    assert violation["message"].endswith("Player 1 is to take or pass.")


def test_no_double_after_the_roll(api):
    assert Table.mid_game(api, roll=[3, 1]).refuses(DOUBLE) == "wrong_phase"


def test_no_double_before_the_opening_play_however_the_game_begins(api):
    table = Table(api, rules={"opening": "roll_again", "next_starter": "winner"})
    table.do(opening(6, 1))
    assert table.refuses(DOUBLE) == "wrong_phase"
    table.take_turn()
    table.do(call(1, "double"), call(0, "pass"))
    table.has(game=2, phase="roll", turn=1)
    assert table.refuses(call(1, "double")) == "wrong_phase"


@pytest.mark.parametrize("setup", [{"variant": "tavla"}, {"rules": {"use_cube": False}}])
def test_no_double_without_a_cube(api, setup):
    assert Table.mid_game(api, **setup).refuses(DOUBLE) == "cube_not_in_use"


def test_a_tavla_club_may_use_the_cube(api):
    table = Table.mid_game(api, variant="tavla", rules={"use_cube": True})
    assert table.result(DOUBLE, call(1, "take"), *give_up(1, "gammon"))[2] == 4


@pytest.mark.parametrize(
    ("score", "value", "is_dead"),
    [
        ([4, 0], 2, False),
        ([5, 0], 2, True),
        ([0, 5], 2, False),
        ([2, 0], 4, False),
        ([3, 0], 4, True),
    ],
)
def test_the_cube_is_dead_once_it_already_wins_the_match(api, score, value, is_dead):
    table = Table.mid_game(api, length=7, score=score, cube={"value": value, "owner": 0})
    violation = table.send(DOUBLE)["violation"]
    assert (violation and violation["code"]) == ("dead_cube" if is_dead else None)


def test_the_cube_may_reach_its_limit_but_not_pass_it(api):
    table = Table.mid_game(api, length=0, rules={"max_cube": 8}, cube={"value": 4, "owner": 0})
    table.do(DOUBLE, call(1, "take"))
    table.take_turn()
    assert table.refuses(call(1, "double")) == "cube_at_limit"
    by_default = Table.mid_game(api, length=0, cube={"value": 4096, "owner": 0})
    assert by_default.refuses(DOUBLE) == "cube_at_limit"


def test_the_crawford_game_comes_once(api):
    table = Table(api, length=5)
    seen = []
    for loser, kind in [(1, "backgammon"), (1, "single"), (0, "single"), (0, "backgammon")]:
        table.do(opening(3, 1), *give_up(loser, kind))
        seen.append((table.state["score"], table.state["crawford"]))
    assert seen == [([3, 0], "before"), ([4, 0], "now"), ([4, 1], "after"), ([4, 4], "after")]


@pytest.mark.parametrize("player", [0, 1])
def test_nobody_doubles_in_the_crawford_game(api, player):
    table = Table.mid_game(api, score=[6, 2], crawford="now", turn=player)
    assert table.refuses(call(player, "double")) == "crawford_game"


def test_after_it_the_trailer_may_double_and_the_leaders_cube_is_dead(api):
    table = Table.mid_game(api, score=[6, 2], crawford="after")
    assert table.refuses(DOUBLE) == "dead_cube"
    table.take_turn()
    assert table.may(1) == {"roll", "double"}


@pytest.mark.parametrize("holland", [False, True])
def test_a_one_point_match_is_after_crawford(api, holland):
    table = Table.mid_game(api, length=1, rules={"holland": holland}, turns_played=1)
    table.has(crawford="after")
    assert table.refuses(DOUBLE) == "dead_cube"


def test_without_the_rule_there_is_no_crawford_game(api):
    table = Table(api, length=3, rules={"crawford_rule": False})
    table.do(*give_up(1, "gammon"), opening(3, 1))
    table.has(score=[2, 0], crawford="before")
    table.take_turn()
    assert table.may(1) == {"roll", "double"}


@pytest.mark.parametrize("starter", [0, 1])
def test_under_holland_each_side_first_plays_two_rolls(api, starter):
    table = Table(api, rules={"holland": True}, score=[2, 6], crawford="after")
    table.do(opening(*(2, 1)[:: -1 if starter else 1]))
    table.take_turn()
    for _ in range(3):
        assert table.refuses(call(table.state["turn"], "double")) == "holland_rule"
        table.take_turn()
    if starter == 1:
        assert table.refuses(call(1, "double")) == "dead_cube"
        table.take_turn()
    table.do(DOUBLE)


def test_holland_does_not_apply_before_the_crawford_game(api):
    assert "double" in Table.mid_game(api, rules={"holland": True}, turns_played=1).may(0)
