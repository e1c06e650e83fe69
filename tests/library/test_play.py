"""Boards and matches, as a program uses them."""

import random

import numpy as np
import pytest

import hakem
from hakem.rules.games import VARIANTS

MADE = "24x2,13x5,8x2,6x4,5x2"
START = "24x2,13x5,8x3,6x5"


@pytest.mark.parametrize("roll", ["31", "1-3", (3, 1), [1, 3], np.array([3, 1]), (np.int8(3), 1)])
@pytest.mark.parametrize(
    "play",
    ["8/5 6/5", [(8, 5), (6, 5)], np.array([[6, 5], [8, 5]]), [{"from": 8, "to": 5}, (6, 5, 1)]],
)
def test_each_way_to_give_a_roll_and_a_play(roll, play):
    assert str(hakem.Board().play(roll, play)) == f"{START}/{MADE}"
    assert play in hakem.Board().legal_plays(roll)


def test_the_board_after_a_play_is_given_from_the_same_side():
    assert str(hakem.Board().judge("31", after=f"{MADE}/{START}").play) == "8/5 6/5"
    assert not hakem.Board().judge("31", after=hakem.Board(f"{START}/{MADE}"))


def test_plays_are_a_sequence():
    plays = hakem.Board().legal_plays("65")
    assert len(plays) == len(set(plays)) == 7
    assert [plays[index] for index in range(-7, 7)] == [*plays, *plays]
    assert plays[1:6:2] == [*plays][1:6:2] == [*reversed(plays)][5:0:-2]
    assert plays.index(plays[np.int64(3)]) == 3
    assert not any(each in plays for each in ("8/5 6/5", "24/18", "", "eight", None, 7))
    for index in (7, -8, 2**70):
        with pytest.raises(IndexError):
            plays[index]


def test_a_play_from_another_board_is_judged_by_its_steps():
    [blocked] = hakem.Board("24/6").legal_plays("55")
    assert hakem.Board().judge("55", blocked).violation.code == "point_blocked"
    with pytest.raises(hakem.IllegalPlayError):
        hakem.Match(turn=0, roll="55").play(blocked)
    with pytest.raises(hakem.IllegalPlayError):
        hakem.Match(turn=0, roll="55").play(hakem.Board().legal_plays("31")[0])


def test_a_roll_that_cannot_be_played_passes():
    board = hakem.Board("bar/6x2")
    assert not board.legal_plays("66")
    assert str(board.play("66", "")) == "6x2/bar"


def test_the_cube_goes_with_the_board_and_counts_in_the_outcome():
    board = hakem.Board("1/6x15", cube={"value": 4, "owner": "mover"})
    assert board.judge("21", "1/off").outcome == ("mover", "gammon", 8)
    assert board.play("21", "1/off").outcome == ("opponent", "gammon", 8)
    assert board.legal_plays("21")[0].board.outcome == ("opponent", "gammon", 8)


def test_a_notebook_is_given_the_picture():
    assert hakem.Board()._repr_svg_().startswith("<svg")


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_match_in_the_library_goes_as_it_does_over_http(api, variant):
    dice, match = random.Random(1), hakem.Match(variant, 1)
    state, actions = match.to_dict(), []
    while match.winner is None:
        roll = dice.choices(range(1, 7), k=2)
        if match.phase == "opening_roll":
            match, action = match.opening_roll(*roll), {"type": "opening_roll", "dice": roll}
        elif match.phase == "roll":
            match, action = match.roll(*roll), {"type": "roll", "player": match.turn, "roll": roll}
        else:
            plays = match.legal_plays()
            assert [each.to_dict() for each in plays] == plays.to_dict()["plays"]
            play = dice.choice(plays) if plays else ""
            match, action = match.play(play), {"type": "play", "player": match.turn}
            action["play"] = str(play)
        actions.append(action)
    assert api.answer("/v1/matches/act", state=state, actions=actions)["state"] == match.to_dict()


def test_the_cube_is_turned_by_whoever_is_due():
    match = hakem.Match(length=0, rules={"beavers": 2}).opening_roll(3, 1).play("8/5 6/5")
    match = match.double().beaver().raccoon().take()
    assert (match.cube, match.turn) == ((8, 0), 1)
    match = match.roll("42").play("8/4 6/4").resign().reject().double().pass_()
    assert (match.score, match.result.ended_by) == ((8, 0), "pass")


def test_a_violation_in_a_match_says_who_broke_it_and_what_was_expected():
    match = hakem.Match().opening_roll(3, 1).play("8/5 6/5").double()
    with pytest.raises(hakem.IllegalActionError) as raised:
        match.act({"type": "roll", "player": 1, "roll": "31"})
    violation = raised.value.violation
    assert (violation.player, violation.expected) == (1, ((0, "take"), (0, "pass")))


def test_count_and_index_take_what_in_takes():
    plays = hakem.Board().legal_plays("31")
    assert (plays.count("6/5 8/5"), plays.count("8/4 6/5")) == (1, 0)
    assert str(plays[plays.index("6/5 8/5")]) == "8/5 6/5"
    assert [plays.index(each) for each in plays] == list(range(16))
    with pytest.raises(ValueError, match="8/4 6/5"):
        plays.index("8/4 6/5")


def test_a_seat_gives_up_for_itself_whoever_is_due():
    match = hakem.Match(length=3).opening_roll(3, 1)
    assert match.forfeit(as_player=1).winner == 0
    assert match.resign(as_player=1).accept(as_player=0).score == (1, 0)


def test_a_board_of_another_game_does_not_begin_a_match_of_backgammon():
    board = hakem.Board(variant="nackgammon")
    assert hakem.Match("nackgammon", position=board, turn=0).board.variant == "nackgammon"
    assert hakem.Match(position=board, turn=0).board.variant == "nackgammon"
