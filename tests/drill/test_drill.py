import pytest

from tests.drill import faults
from tests.drill.callers import Callers
from tests.drill.questions import Question
from tests.support.nginx import CONFIG
from tests.support.servers import eventually

pytestmark = pytest.mark.slow


def test_no_reply_is_wrong_or_lost(tmp_path):
    tallies = dict(faults.run(tmp_path, requests_a_stage=40))
    assert (tallies["in all"]["wrong"], tallies["in all"]["lost"]) == (0, 0)
    assert tallies["restart a replica"]["sent on by nginx"] > 0


def test_the_drill_notices_lost_replies(tmp_path):
    config = CONFIG.replace("error timeout non_idempotent", "off")
    tallies = dict(faults.run(tmp_path, 40, [faults.Drill.restart_a_replica], config))
    assert tallies["in all"]["lost"] > 0


def test_the_drill_notices_a_wrong_reply(server):
    with Callers(server, [Question("/v1/score", b'{"position": "start"}', 200, b"{}")]) as callers:
        eventually(callers.tally)
    assert callers.tally()["wrong"] == callers.tally()["sent"]
