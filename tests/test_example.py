"""The example's server, with two clients who cheat when they can and check the dice afterwards."""

import json
import random
import subprocess
from concurrent.futures import ThreadPoolExecutor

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


def any_play(tree, rng):
    node, steps = tree["nodes"][0], []
    while not node["complete"]:
        steps.append(rng.choice(node["next"]))
        node = tree["nodes"][steps[-1]["node"]]
    return [{name: step[name] for name in ("from", "to", "die")} for step in steps]


def play_as(seat, url):
    """Returns the last reply, and how many requests the match took."""
    headers, rng = {"X-Token": seat["token"]}, random.Random(1)
    seen, sent = requests.get(url, headers=headers).json(), 1
    while not seen["record"]:
        assert 0 < seen["ms_left"] <= 612_000
        action = {"type": "play", "player": seat["player"], "play": any_play(seen["tree"], rng)}
        seen, sent = requests.post(url, json=action, headers=headers).json(), sent + 1
    return seen, sent


def play_a_match(url):
    commitment = requests.get(f"{url}/commitment").json()["commitment"]
    assert requests.post(f"{url}/join", json="x" * 65).status_code == 422
    assert requests.post(f"{url}/join", data="[" * 2000 + "]" * 2000).status_code == 400
    seats = [requests.post(f"{url}/join", json=word).json() for word in ("şeş", "beş")]
    table = f"{url}/table"
    assert requests.get(table).status_code == 401
    for seat in seats:
        headers = {"X-Token": seat["token"]}
        for action in cheats(seat["player"]):
            assert (
                requests.post(table, json=action, headers=headers).json()["code"] == "not_permitted"
            )
        for depth, status in [(2000, 400), (1000, 422)]:
            deep = '{"type": "play", "player": 0, "play": ' + "[" * depth + "]" * depth + "}"
            assert requests.post(table, data=deep, headers=headers).status_code == status
    with ThreadPoolExecutor() as threads:
        (seen, first), (_, second) = threads.map(play_as, seats, [table, table])
    plays = [each for each in seen["record"]["actions"] if each["type"] == "play"]
    assert first + second == 2 + sum("auto" not in each for each in plays)
    return commitment, seen


def test_two_clients_play_a_clocked_match_to_5_with_dice_that_they_can_verify():
    port = free_port()
    command = [BIN / "flask", "--app", "examples/tavla_server", "run", "--port", str(port)]
    with subprocess.Popen(command, cwd=ROOT, stderr=subprocess.DEVNULL) as server:
        try:
            eventually(lambda: is_listening(port))
            commitment, seen = play_a_match(f"http://127.0.0.1:{port}")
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
