"""One reply serves both seats, and carries the tree."""

import pytest

from hakem.rules.games import VARIANTS
from tests.support.live import CLOCK, DICE, LiveTable
from tests.support.matches import ACT, START, call, resign


@pytest.mark.parametrize("variant", VARIANTS)
def test_the_tree_is_that_of_the_roll_that_waits(api, variant):
    assert api.answer(START, variant=variant, include=["tree"])["tree"] is None
    reply = api.answer(START, variant=variant, turn=1, roll="22", include=["tree"])
    assert reply["tree"] == api.answer("/v1/plays/tree", state=reply["state"])
    assert reply["tree"]["nodes"][0]["dice_left"] == [2, 2, 2, 2]
    assert "seats" not in reply


def test_each_seat_is_what_that_player_may_send(api):
    table = LiveTable.mid_game(api, dice=DICE, clock=CLOCK)
    for action in ({"type": "resume"}, resign(1), call(0, "reject"), call(0, "double")):
        seats = table.do(action, at=0, include=["seats"])["seats"]
        assert seats == [table.send(at=0, as_player=seat)["allowed"] for seat in (0, 1)]
        assert seats[0] != seats[1]
    late = table.send(at=500, as_player=1, include=["seats"])
    assert late["seats"] == [[{"player": 0, "type": "claim_time"}], []]


def test_nothing_is_included_unasked_and_an_unknown_name_is_refused(api):
    reply = api.answer(START)
    assert not {"tree", "seats"} & reply.keys()
    problem = api.problem(ACT, state=reply["state"], actions=[], include=["plays"])
    assert [each["pointer"] for each in problem["errors"]] == ["/include/0"]
