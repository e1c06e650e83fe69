"""The example's server, with two clients who cheat when they can and check the dice afterwards."""

import json
import random
import subprocess
from contextlib import closing

import pytest
import requests

import hakem
from tests.support.boards import ROOT
from tests.support.live import verify
from tests.support.servers import BIN, eventually, free_port, is_listening

pytestmark = pytest.mark.slow


def cheats(player):
    yield {"type": "play", "player": player, "play": "24/off 13/off", "stands": True}
    yield {"type": "forfeit", "player": 1 - player}
    yield {"type": "roll", "player": player, "roll": "66"}
    yield {"type": "award", "player": player, "points": 5}


def play_a_match(session, url):
    def table(player, action=None):
        headers = {"X-Token": seats[player]["token"]}
        method = "POST" if action else "GET"
        return session.request(method, f"{url}/table", json=action, headers=headers).json()

    commitment, rng = session.get(f"{url}/commitment").json()["commitment"], random.Random(1)
    assert session.post(f"{url}/join", json="x" * 65).status_code == 422
    seats = [session.post(f"{url}/join", json=word).json() for word in ("şeş", "beş")]
    assert session.get(f"{url}/table").status_code == 401
    for player in (0, 1):
        assert {table(player, each)["code"] for each in cheats(player)} == {"not_permitted"}
    player, seen = 0, table(0)
    while not seen["record"]:
        if seen["plays"]:
            assert 0 < seen["ms_left"] <= 612_000
            action = {"type": "play", "player": player, "play": rng.choice(seen["plays"])}
            seen = table(player, action)
        else:
            seen = table(player := 1 - player)
    return commitment, seen


def test_two_clients_play_a_clocked_match_to_5_with_dice_that_they_can_verify():
    port = free_port()
    command = [BIN / "flask", "--app", "examples/tavla_server", "run", "--port", str(port)]
    with subprocess.Popen(command, cwd=ROOT, stderr=subprocess.DEVNULL) as server:
        try:
            eventually(lambda: is_listening(port))
            with closing(requests.Session()) as session:
                commitment, seen = play_a_match(session, f"http://127.0.0.1:{port}")
        finally:
            server.terminate()
    record = seen["record"]
    report = hakem.audit(json.dumps(record).encode())
    assert (report.verdict, report.complete, report.dice) == ("clean", True, "verified")
    assert max(report.score) == max(seen["score"]) >= 5
    rolled = [each for each in record["actions"] if each["type"] in ("opening_roll", "roll")]
    for number, event in enumerate(rolled):
        due = verify(record["seed"], commitment, ["şeş", "beş"], number)
        assert sorted(event.get("dice") or event["roll"]) == sorted(due)
