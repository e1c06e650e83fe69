"""What the IDs of a state hold where GNU Backgammon cannot be asked."""

from base64 import b64decode

import pytest

from tests.support.matches import Table, call, resign

MONEY = {"length": 0, "rules": {"jacoby": True, "beavers": 2}}
OFFERS = [call(1, "double"), call(0, "beaver"), call(1, "raccoon")]


def match_id_bits(reply, first, last):
    bits = int.from_bytes(b64decode(reply["gnu_id"].partition(":")[2]), "little")
    return bits >> first - 1 & (1 << last - first + 1) - 1


@pytest.mark.parametrize(
    ("setup", "actions", "fields"),
    [
        (MONEY, OFFERS[:1], "0:0:-1:D:0:0:3:0:12"),
        (MONEY, OFFERS[:2], "1:1:-1:B:0:0:3:0:12"),
        (MONEY, OFFERS, "2:1:-1:R:0:0:3:0:12"),
        ({"variant": "tavla", "score": [4, 1]}, [], "0:0:-1:00:4:1:0:5:0"),
        ({"roll": [2, 6], "rules": {"max_cube": 64}}, [resign(0)], "0:0:-1:62:0:0:0:7:6"),
    ],
)
def test_the_xgid_has_player_0_at_the_bottom(api, setup, actions, fields):
    table = Table.mid_game(api, turn=1, position="bar,6x2/8,1", **setup)
    assert table.do(*actions)["xgid"] == f"XGID=aA------A----------b------:{fields}"


@pytest.mark.parametrize("player", [0, 1])
def test_the_match_id_says_who_must_answer_a_resignation(api, player):
    reply = Table.mid_game(api).do(resign(player, "gammon"))
    on_roll, to_decide = match_id_bits(reply, 7, 7), match_id_bits(reply, 12, 12)
    assert (on_roll, to_decide, match_id_bits(reply, 14, 15)) == (0, 1 - player, 2)


def test_the_match_id_of_a_forfeited_match_says_that_it_is_over(api):
    assert match_id_bits(Table.mid_game(api).do(call(0, "forfeit")), 9, 11) == 2


def test_a_score_too_high_for_an_id_spoils_no_other_field(api):
    reply = Table.mid_game(api, length=0, score=[70_000, 4]).reply
    assert (match_id_bits(reply, 37, 51), match_id_bits(reply, 52, 66)) == (32767, 4)
    assert reply["xgid"].endswith(":32767:4:0:0:12")
