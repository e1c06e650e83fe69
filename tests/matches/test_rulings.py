"""What a director can do: let an illegal play stand, and correct the board."""

from itertools import permutations

import pytest

from tests.support.matches import ACT, MID_GAME, Table, call, opening, play, resign, roll

OPPONENT = "24x2,13x5,8x3,6x5"


def steps_of(event):
    return [tuple(step.values()) for step in event["steps"]]


@pytest.mark.parametrize(
    ("before", "dice", "text", "code", "after"),
    [
        ("8,6/6x2", 31, "8/4 6/5", "too_many_moves", "5,4/6x2"),
        ("8,6/6x2", 31, "8/5 6/4", "wrong_distance", "5,4/6x2"),
        ("8,6/6x2", 31, "8/5", "dice_unused", "6,5/6x2"),
        ("8,6/6x2", 31, "", "dice_unused", "8,6/6x2"),
        ("8,6/16,6", 31, "6/9 8/7", "wrong_direction", "9,7/bar,6"),
        ("bar,8,6/6x2", 31, "8/5 6/5", "bar_first", "bar,5x2/6x2"),
        ("9,6x2/6x2", 62, "6/off 6/4", "not_all_home", "9,4/6x2"),
        ("24/12x2", 65, "24/19", "larger_die_required", "19/12x2"),
        ("24/7x2,6x2", 65, "24/13", "point_blocked", "13/7x2,6x2"),
        ("24/7x2,6x2", 65, "24/18/13", "point_blocked", "13/7x2,6x2"),
        # Written before the move that brings its checker.
        ("13/6x2", 31, "10/5 13/10", "wrong_distance", "5/6x2"),
        # The only open route hits on the way, though the fault lies elsewhere.
        ("24,8/7,6x2", 65, "24/13 8/7", "too_many_moves", "13,7/bar,6x2"),
        # A route that hits nothing is taken where there is one.
        ("24,8/7", 65, "24/13 8/7", "too_many_moves", "13,7/7"),
        ("8/1", 31, "8/bar", "wrong_direction", "bar/1"),
        ("8/bar,1", 31, "8/off", "wrong_distance", None),
    ],
)
def test_an_illegal_play_that_stands_is_applied_as_written(api, before, dice, text, code, after):
    table = Table.mid_game(api, position=before, roll=str(dice))
    refusal = table.refusal(play(0, text))
    assert refusal["code"] == code
    reply = table.do(play(0, text, stands=True))
    assert (reply["violation"], reply["events"][0]["violation"]) == (None, refusal)
    if after:
        table.has(turn=1, phase="roll", position="/".join(after.split("/")[::-1]), turns_played=10)
    else:
        table.has(score=[1, 0], game=2)


def test_its_event_has_steps_to_show_with_no_die_for_a_move_that_had_none(api):
    table = Table.mid_game(api, position="8,6/21,6", roll=[3, 1])
    [event] = table.do(play(0, "8/5 6/4", stands=True))["events"]
    assert steps_of(event) == [(8, 5, 3, False), (6, 4, None, True)]
    assert event["notation"] == "8/5 6/4*"


@pytest.mark.parametrize(
    ("after", "code", "notation"),
    [
        ("6,5/21,6", "dice_unused", "8/5"),
        ("5,4/bar,6", "wrong_distance", "8/5 6/4*"),
        ("5x2/6x2", "unreachable_position", ""),
    ],
)
def test_a_board_that_stands_is_taken_as_given(api, after, code, notation):
    table = Table.mid_game(api, position="8,6/21,6", roll=[3, 1])
    [event] = table.do(call(0, "play", after=after, stands=True))["events"]
    assert (event["violation"]["code"], event["notation"]) == (code, notation)
    assert event["position"] == table.state["position"] == "/".join(after.split("/")[::-1])


@pytest.mark.parametrize(
    ("stated", "code"),
    [
        ({"play": "10/7 6/5"}, "no_checker"),
        ({"play": "24/21 24/23 24/22"}, "too_many_moves"),
        ({"play": "13/12 8/5"}, "point_blocked"),
        ({"after": f"24x2,13x4,12,8x2,6x5,5/{OPPONENT}"}, "point_blocked"),
    ],
)
def test_a_play_that_leaves_no_possible_board_cannot_stand(api, stated, code):
    table = Table(api)
    table.do(opening(3, 1))
    violation = table.refusal(call(0, "play", stands=True, **stated))
    assert violation["code"] == code
    assert "set_position" in violation["message"]


def test_a_ruling_does_not_guess_which_blot_was_hit(api):
    table = Table.mid_game(api, position="24,8/7,6", roll=[6, 5])
    problem = api.problem(ACT, state=table.state, actions=[play(0, "24/13 8/7", stands=True)])
    assert (problem["code"], len(problem["candidates"])) == ("ambiguous_play", 2)


def test_a_ruling_excuses_only_the_moves(api):
    table = Table.mid_game(api)
    assert table.refuses(play(0, "8/5 6/5", stands=True)) == "wrong_phase"
    table.do(roll(0, 31))
    assert table.refuses(play(1, "8/5 6/5", stands=True)) == "not_your_turn"
    assert table.do(play(0, "8/5 6/5", stands=True))["events"][0]["violation"] is None


@pytest.mark.parametrize("player", [0, 1])
@pytest.mark.parametrize("pending", [[], [roll(0, 31)], [call(0, "double")], [resign(1)]])
def test_a_correction_sets_the_board_and_the_turn_and_keeps_the_rest(api, player, pending):
    cube = {"value": 2, "owner": 0}
    table = Table.mid_game(api, score=[1, 2], cube=cube)
    table.do(*pending, call(player, "set_position", position="8,6/6x2"))
    table.has(phase="roll", turn=player, position="8,6/6x2", roll=None, offer=None)
    table.has(score=[1, 2], cube=cube, turns_played=9)
    assert table.reply["board"][player]["points"] == {"8": 1, "6": 1}


def test_a_game_set_up_in_the_middle_needs_no_opening(api):
    table = Table(api)
    table.do(call(1, "set_position", position=MID_GAME), call(1, "double"))


def test_a_correction_takes_the_cube_and_roll_of_an_id_unless_given_a_cube(api):
    xgid = "XGID=-b----E-C--AeD---bAdb---A-:2:-1:1:52:0:0:0:7:10"
    table = Table(api)
    table.do(call(1, "set_position", position=xgid))
    table.has(phase="play", turn=1, roll=[5, 2], cube={"value": 4, "owner": 0})
    table.do(call(1, "set_position", position=xgid, cube={"value": 1, "owner": None}))
    table.has(cube={"value": 1, "owner": None})


@pytest.mark.parametrize(
    ("setup", "cube", "code"),
    [
        ({"variant": "tavla"}, (2, 0), "cube_not_in_use"),
        ({"score": [6, 0]}, (2, 0), "crawford_game"),
        ({"rules": {"max_cube": 4}}, (8, 0), "cube_at_limit"),
        ({}, (1, 0), "impossible_cube"),
        ({}, (2, None), "impossible_cube"),
        ({"length": 0, "rules": {"automatic_doubles": 1}}, (4, None), "impossible_cube"),
    ],
)
def test_a_correction_cannot_set_a_cube_that_the_rules_forbid(api, setup, cube, code):
    stated = dict(zip(("value", "owner"), cube, strict=True))
    assert (
        Table(api, **setup).refuses(call(0, "set_position", position=MID_GAME, cube=stated)) == code
    )


def test_a_short_play_that_stands_keeps_the_order_in_which_it_can_be_played(api):
    table = Table.mid_game(api, position="8,7/21", roll=[4, 4])
    [event] = table.do(play(0, "8/off 7/3", stands=True))["events"]
    assert steps_of(event) == [(8, 4, 4, True), (7, 3, 4, False), (4, 0, 4, False)]


def test_a_board_stands_even_if_the_route_to_it_is_in_doubt(api):
    table = Table.mid_game(api, position="24,8/7,6", roll=[6, 5])
    table.do(call(0, "play", after="13,7/7,6", stands=True))
    table.has(position="7,6/13,7")


@pytest.mark.parametrize(
    ("before", "dice", "moves", "after"),
    [
        ("24,13/15", "31", ["13/9", "24/21"], "15/21,9"),
        ("24,8/20,18", "31", ["8/4", "24/21"], "20,18/21,4"),
        ("24,13/15,13,4,2", "31", ["13/9", "24/20"], "15,13,4,2/20,9"),
        ("24,8/7,6x2", "65", ["24/13", "8/7"], "bar,6x2/13,7"),
        ("8,6/1", "31", ["6/9", "9/7", "8/5"], "1/7,5"),
    ],
)
def test_the_order_of_writing_makes_no_difference_and_no_hit_is_guessed(
    api, before, dice, moves, after
):
    table = Table.mid_game(api, position=before, roll=dice)
    for order in permutations(moves):
        assert table.send(play(0, " ".join(order), stands=True))["state"]["position"] == after


def test_the_text_of_a_play_that_stood_keeps_its_fault(api):
    table = Table.mid_game(api, roll=[3, 1])
    assert table.do(play(0, "13/12/9", stands=True))["events"][0]["notation"] == "13/12 12/9"


@pytest.mark.parametrize("after", ["1/6,4", "5x2/-"], ids=["other side", "opponent finished"])
def test_a_board_that_no_play_of_the_movers_could_leave_cannot_stand(api, after):
    table = Table.mid_game(api, position="8,6/1", roll=[3, 1])
    assert table.refuses(call(0, "play", after=after, stands=True)) == "unreachable_position"
