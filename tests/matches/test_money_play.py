"""Jacoby, beavers, raccoons and automatic doubles."""

import pytest

from tests.support.matches import Table, call, give_up, opening, play, roll

LAST_CHECKER = "1/bar,6x14"
CALLS = [call(0, "double"), call(1, "beaver"), call(0, "raccoon"), call(1, "beaver")]


def money(api, position=None, **rules):
    return Table.mid_game(api, length=0, rules=rules, **{"position": position} if position else {})


def test_no_score_ends_a_session_or_kills_its_cube(api):
    table = Table.mid_game(api, length=0, score=[500, 3])
    table.do(call(0, "double"), call(1, "pass"))
    table.has(score=[501, 3], phase="opening_roll", crawford="before", winner=None)


@pytest.mark.parametrize(
    ("cube_actions", "expected"),
    [([], ("single", 1)), ([call(0, "double"), call(1, "take")], ("backgammon", 6))],
)
@pytest.mark.parametrize("ending", [(roll(0, 21), play(0, "1/off")), give_up(1, "backgammon")])
def test_under_jacoby_only_a_taken_double_lets_gammons_count(api, cube_actions, expected, ending):
    table = money(api, LAST_CHECKER, jacoby=True)
    assert table.result(*cube_actions, *ending)[1:3] == expected


@pytest.mark.parametrize(("offers", "value"), [(2, 4), (3, 8), (4, 16)])
def test_after_redoubles_the_cube_stays_with_the_player_who_beavered(api, offers, value):
    table = money(api, beavers=3)
    table.do(*CALLS[:offers])
    table.has(phase="double_offered", turn=0)
    assert table.state["offer"]["type"] == CALLS[offers - 1]["type"]
    assert table.reply["events"][-1]["cube_value"] == value
    table.do(call(offers % 2, "take"))
    table.has(phase="roll", turn=0, cube={"value": value, "owner": 1})


@pytest.mark.parametrize(("offers", "winner", "points"), [(2, 1, 2), (3, 0, 4), (4, 1, 8)])
def test_each_redouble_can_be_passed(api, offers, winner, points):
    table = money(api, beavers=3, jacoby=True)
    assert table.result(*CALLS[:offers], call(1 - winner, "pass")) == (
        winner,
        "single",
        points,
        "pass",
    )


@pytest.mark.parametrize("beavers", [0, 1, 2])
def test_beavers_counts_the_immediate_redoubles(api, beavers):
    table = money(api, beavers=beavers)
    table.do(*CALLS[: beavers + 1])
    assert table.refuses(CALLS[beavers + 1]) == "beaver_not_allowed"


def test_the_count_starts_again_with_each_double(api):
    table = money(api, beavers=1)
    table.do(*CALLS[:2], call(0, "take"))
    table.take_turn()
    table.do(call(1, "double"), call(0, "beaver"), call(1, "take"))
    table.has(turn=1, cube={"value": 16, "owner": 0})


def test_a_beaver_and_a_raccoon_are_not_each_other(api):
    table = money(api, beavers=3)
    table.do(CALLS[0])
    assert table.refuses(call(1, "raccoon")) == "beaver_not_allowed"
    table.do(CALLS[1])
    assert table.refuses(call(0, "beaver")) == "beaver_not_allowed"
    assert table.may(0) == {"take", "pass", "raccoon"}


def test_a_redouble_may_not_pass_the_cube_limit(api):
    table = money(api, beavers=3, max_cube=4)
    table.do(*CALLS[:2])
    assert table.refuses(CALLS[2]) == "cube_at_limit"


@pytest.mark.parametrize(
    ("rules", "values"),
    [
        ({}, [1, 1, 1]),
        ({"automatic_doubles": 2}, [2, 4, 4]),
        ({"automatic_doubles": 5, "max_cube": 2}, [2, 2, 2]),
    ],
)
def test_each_tie_doubles_the_centred_cube_up_to_the_limits(api, rules, values):
    table = Table(api, length=0, rules=rules)
    for _game in range(2):
        table.has(cube={"value": 1, "owner": None})
        for value in values:
            table.do(opening(3, 3))
            table.has(cube={"value": value, "owner": None})
        assert table.result(opening(3, 1), *give_up(0))[2] == values[-1]


def test_an_automatic_double_does_not_lift_jacoby(api):
    table = Table(api, length=0, rules={"automatic_doubles": 1, "jacoby": True})
    assert table.result(opening(2, 2), opening(3, 1), *give_up(0, "gammon"))[1:3] == ("single", 2)
