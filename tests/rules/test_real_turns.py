"""Turns from real matches, through the same code that answers /v1/plays."""

import orjson

from tests.support import answers, gnubg_nn_oracle
from tests.support.outside import real_turns


def test_every_real_turn_has_the_results_of_gnubg_nn():
    turns = real_turns()
    assert len(turns) == 20_000
    for position_id, roll in turns:
        question = answers.turn_to_list({"position": position_id, "roll": roll})
        reply = orjson.loads(answers.play_list(question))
        found = [gnubg_nn_oracle.board_of(play["position_id"])[::-1] for play in reply["plays"]]
        expected = gnubg_nn_oracle.results(gnubg_nn_oracle.board_of(position_id), map(int, roll))
        assert sorted(found) == sorted(expected), (position_id, roll)
        assert reply["position_id"] == position_id
