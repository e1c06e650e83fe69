"""The opening roll, turn order, and who starts later games."""

import pytest

from tests.support.boards import START
from tests.support.matches import Table, call, give_up, opening, play, roll


@pytest.mark.parametrize(
    ("variant", "length"), [("backgammon", 7), ("hypergammon", 7), ("tavla", 5), ("portes", 5)]
)
def test_a_match_starts_at_the_opening_roll_with_its_variants_length(api, variant, length):
    table = Table(api, variant=variant)
    table.has(length=length, score=[0, 0], game=1, phase="opening_roll", turn=None, winner=None)
    assert {"player": None, "type": "opening_roll"} in table.reply["allowed"]
    assert table.may(0) == table.may(1) == set()


@pytest.mark.parametrize(("dice", "starter"), [((5, 2), 0), ((2, 5), 1)])
def test_in_backgammon_the_higher_die_plays_both(api, dice, starter):
    table = Table(api)
    table.do(opening(*dice))
    table.has(phase="play", turn=starter, roll=[5, 2], position=START)
    assert table.refuses(roll(starter, 66)) == "wrong_phase"


@pytest.mark.parametrize("variant", ["backgammon", "tavla"])
def test_a_tie_is_rolled_again(api, variant):
    table = Table(api, variant=variant)
    before = table.state
    assert table.do(opening(4, 4), opening(1, 1))["state"] == before


def test_in_tavla_the_higher_die_rolls_again_and_may_get_a_double(api):
    table = Table(api, variant="tavla")
    table.do(opening(1, 6))
    table.has(phase="roll", turn=1, roll=None)
    assert table.refuses(play(1, "13/7 8/7")) == "wrong_phase"
    table.do(roll(1, 66), play(1, "24/18(2) 13/7(2)"))
    table.has(phase="roll", turn=0, turns_played=1)


@pytest.mark.parametrize("winner", [0, 1])
def test_in_tavla_the_last_winner_starts(api, winner):
    table = Table(api, variant="tavla")
    table.do(opening(6, 1), *give_up(1 - winner))
    table.has(game=2, phase="roll", turn=winner, position=START, turns_played=0)
    assert table.refuses(opening(3, 1)) == "wrong_phase"
    assert table.refuses(roll(1 - winner, 31)) == "not_your_turn"


def test_a_club_may_mix_the_rule_fields(api):
    table = Table(
        api, variant="tavla", rules={"opening": "play_dice", "next_starter": "opening_roll"}
    )
    assert table.do(opening(3, 1))["state"]["roll"] == [3, 1]
    table.do(*give_up(0))
    table.has(game=2, phase="opening_roll", turn=None)

    table = Table(api, rules={"next_starter": "winner"})
    table.do(opening(3, 1), *give_up(0))
    table.has(game=2, phase="roll", turn=1)


def test_the_position_follows_the_mover_and_the_board_never_flips(api):
    table = Table(api)
    table.do(opening(3, 1), play(0, "8/5 6/5"))
    table.has(turn=1, position="24x2,13x5,8x3,6x5/24x2,13x5,8x2,6x4,5x2")
    first = {"24": 2, "13": 5, "8": 2, "6": 4, "5": 2}
    assert table.reply["board"][0] == {"points": first, "bar": 0, "off": 0, "pinned": []}
    table.do(roll(1, 65), play(1, "24/13"))
    table.has(turn=0, position="24x2,13x5,8x2,6x4,5x2/24,13x6,8x3,6x5", turns_played=2)
    assert [side["points"] for side in table.reply["board"]] == [
        first,
        {"24": 1, "13": 6, "8": 3, "6": 5},
    ]


@pytest.mark.parametrize(
    ("action", "code"),
    [
        (roll(1, 31), "not_your_turn"),
        (play(1, ""), "not_your_turn"),
        (call(1, "double"), "not_your_turn"),
        (call(1, "take"), "not_your_turn"),
        (play(0, "8/5 6/5"), "wrong_phase"),
        (call(0, "take"), "wrong_phase"),
        (call(0, "beaver"), "wrong_phase"),
        (call(0, "accept"), "wrong_phase"),
        (opening(3, 1), "wrong_phase"),
    ],
)
def test_the_wrong_player_is_named_before_the_wrong_phase(api, action, code):
    violation = Table.mid_game(api).refusal(action)
    assert violation["code"] == code
    assert violation["message"].endswith("Player 0 is to roll or double.")


@pytest.mark.parametrize("action", [roll(0, 31), play(1, ""), call(0, "double"), call(1, "double")])
def test_before_the_opening_roll_it_is_nobodys_turn(api, action):
    assert Table(api).refuses(action) == "wrong_phase"


def test_a_turn_with_no_legal_play_is_still_played(api):
    table = Table.mid_game(api, position="bar,6x14/6x2,5x2,4x2,3x2,2x2,1x2")
    table.do(roll(0, 43))
    table.has(phase="play", turn=0)
    violation = table.refusal(roll(1, 21))
    assert violation["code"] == "not_your_turn"
    assert "empty play" in violation["message"]
    [event] = table.do(play(0, ""))["events"]
    assert (event["steps"], event["violation"]) == ([], None)
    table.has(phase="roll", turn=1, turns_played=10)


def test_an_illegal_play_is_refused_as_validate_refuses_it(api):
    setup = {"position": "8,1x2/20", "roll": [3, 2], "rules": {"hit_and_run": False}}
    alone = api.answer("/v1/plays/validate", **setup, play="8/5*/3")["violation"]
    assert alone["code"] == "hit_and_run"
    in_a_match = {"player": 0, "expected": [{"player": 0, "type": "play"}]}
    assert Table.mid_game(api, **setup).refusal(play(0, "8/5*/3")) == alone | in_a_match
