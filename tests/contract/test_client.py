"""A client that is generated from openapi.yaml, used as an integrator would use it."""

import importlib
import io
import json
import random
import sys

import pytest

from tests.support import self_play
from tests.support.boards import ROOT
from tests.support.spec import SPEC


class Generated:
    """Each operation as a method, and the models as attributes."""

    def __init__(self, client):
        self.client = client
        self.models = importlib.import_module("hakem_client.models")
        self.File = importlib.import_module("hakem_client.types").File

    def __getattr__(self, name):
        for item in SPEC["paths"].values():
            for operation in item.values():
                if operation["operationId"] == name:
                    module = importlib.import_module(
                        f"hakem_client.api.{operation['tags'][0]}.{name}"
                    )
                    return lambda **fields: module.sync(client=self.client, **fields)
        return getattr(self.models, name)


@pytest.fixture
def hakem(generated_client, server, monkeypatch):
    monkeypatch.syspath_prepend(generated_client)
    package = importlib.import_module("hakem_client")
    with package.Client(base_url=server, raise_on_unexpected_status=True) as client:
        yield Generated(client)
    for name in [name for name in sys.modules if name.startswith("hakem_client")]:
        del sys.modules[name]


def counts(side):
    """As the oracle holds a side."""
    return (*(side.points.to_dict().get(str(point), 0) for point in range(1, 25)), side.bar)


def test_a_whole_tavla_match_agrees_with_the_oracle_and_audits_as_clean(hakem):
    rng, tavla, actions = random.Random(7), hakem.VariantName.TAVLA, []
    setup = hakem.StartRequest(variant=tavla)
    reply = hakem.start_match(body=setup)

    def act(action):
        actions.append(action)
        answered = hakem.act_in_match(body=hakem.ActRequest(state=reply.state, actions=[action]))
        assert answered.legal, answered.violation
        return answered

    reply = act(hakem.OpeningRollAction(dice=[4, 4]))
    reply = act(hakem.OpeningRollAction(dice=[2, 5]))
    score, player = [0, 0], 1
    while max(score) < 5:
        assert (reply.state.phase, reply.state.turn, reply.state.score) == ("roll", player, score)
        dice = rng.choices(range(1, 7), k=2)
        reply = act(hakem.RollAction(player=player, roll=dice))
        state, board = reply.state, (counts(reply.board[1 - player]), counts(reply.board[player]))
        listed = hakem.get_plays(position=state.position, roll="{}{}".format(*dice), variant=tavla)
        possible = self_play.legal_plays(board, dice)
        assert max(listed.count, 1) == len(possible)

        text = rng.choice(listed.plays).notation if listed.plays else ""
        reply = act(hakem.PlayAction(player=player, play=text))
        sides = reply.results[0].board if reply.results else reply.board
        theirs, own = counts(sides[1 - player]), counts(sides[player])
        assert (theirs, own) in possible
        if any(own):
            player = 1 - player
        else:
            score[player] += 2 if sum(theirs) == 15 else 1
    assert (reply.state.phase, reply.state.score, reply.state.winner) == ("over", score, player)

    record = hakem.JsonRecord(version=1, players=["Ayla", "Berk"], setup=setup, actions=actions)
    report = hakem.audit_record(body=hakem.File(io.BytesIO(json.dumps(record.to_dict()).encode())))
    assert (report.verdict, report.score, report.findings) == ("clean", score, [])
    assert len(report.games) >= 3


def test_a_violation_and_a_problem_come_as_models(hakem):
    turn = {"position": "start", "roll": [3, 1]}
    violation = hakem.validate_play(body=hakem.ValidateRequest(**turn, play="13/12")).violation
    assert (violation.code, violation.from_, violation.to) == ("point_blocked", 13, 12)
    problem = hakem.list_plays(body=hakem.PlaysRequest(position="6x16/6", roll="31"))
    assert isinstance(problem, hakem.Problem)
    assert [(each.pointer, each.code) for each in problem.errors] == [
        ("/position", "too_many_checkers")
    ]


def test_a_part_of_one_reply_can_go_into_the_next_request(hakem):
    turn = {"position": "13,8/6x2", "roll": "31"}
    step = hakem.next_steps(body=hakem.NextRequest(**turn)).next_[0]
    assert hakem.next_steps(body=hakem.NextRequest(**turn, steps=[step])).dice_left == [1]
    described = hakem.describe_position(body=hakem.PositionRequest(position="6x15/-"))
    board = hakem.BoardInput.from_dict(described.board.to_dict())
    assert hakem.score_game(body=hakem.ScoreRequest(position=board)).points == 2


def test_a_state_keeps_what_a_newer_release_put_in_it(hakem):
    state = hakem.start_match(body=hakem.StartRequest()).state.to_dict()
    state["stake"], state["rules"]["gul_bara"] = [90, 85], True
    forfeit = hakem.CallAction(type_=hakem.CallActionType.FORFEIT, player=1)
    request = hakem.ActRequest(state=hakem.MatchState.from_dict(state), actions=[forfeit])
    after = hakem.act_in_match(body=request).state
    assert (after.winner, after["stake"], after.rules["gul_bara"]) == (0, [90, 85], True)


def test_batches_files_and_pictures(hakem):
    turns = [hakem.PlaysRequest(position="start", roll=dice) for dice in ("31", None)]
    first, second = hakem.list_plays_in_batch(body=hakem.BatchPlaysRequest(requests=turns)).results
    assert (first.result.count, second.problem.code) == (16, "invalid_request")

    def final():
        return hakem.File(io.BytesIO((ROOT / "docs/examples/final.mat").read_bytes()), "final.mat")

    found = hakem.audit_record(body=hakem.AuditRecordFilesBody(file=final())).findings
    assert [each.violation.code for each in found] == ["wrong_distance", "crawford_game"]
    assert hakem.convert_record(body=final(), to=hakem.ConvertRecordTo.SGF).startswith("(;FF[4]")

    turn = {"position": "8,1x2/20", "roll": "32", "play": "8/5*/3", "cube": 2}
    picture = hakem.draw_board(**turn, ruleshit_and_run=False)
    assert (picture[:4], "Illegal: hit and run" in picture) == ("<svg", True)
    assert len(hakem.list_variants().variants) == 14
