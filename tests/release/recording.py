"""Records a release's public names, and its replies to seeded requests. It uses nothing private.

PYTHONPATH=OLD_CHECKOUT/service:. python -m tests.release.recording
"""

import base64
import copy
import hashlib
import io
import json
import lzma
import random
import re
import zipfile
from pathlib import Path

from tests.release import names
from tests.support import scribes, self_play

FILE = Path(__file__).parent.parent / "data/released-replies.jsonl.xz"
WORDING = ("message", "detail", "description", "version")
HEADERS = ("Content-Type", "Allow", "Cache-Control", "Content-Disposition")
ODD_VALUES = [None, True, 0, -1, 2, 99, 1.5, "", "x", "31", "start", [], [1], [3, 1], {}, {"a": 1}]
CALLS = ["double", "take", "pass", "beaver", "raccoon", "accept", "reject"]


def send(client, request):
    """The reply, without what may be reworded."""
    options = dict(request)
    if "data" in options:
        options["data"] = base64.b64decode(options["data"])
    response = client.open(options.pop("path"), **options)
    body = _without_wording(response.json) if response.is_json else _digest(response.text)
    headers = {name: response.headers.get(name) for name in HEADERS}
    return response, {"status": response.status_code, "headers": headers, "body": body}


def _digest(text):
    text = re.sub("<desc.*?</desc>|Illegal.*", "", text, flags=0 if "<svg" in text else re.DOTALL)
    return hashlib.sha256(text.encode()).hexdigest()[:16]


def _without_wording(value):
    if isinstance(value, list):
        return [_without_wording(each) for each in value]
    if not isinstance(value, dict):
        return value
    return {
        name: _digest(json.dumps(each)) if name == "plays" else _without_wording(each)
        for name, each in value.items()
        if not (name in WORDING and isinstance(each, str))
    }


class Recorder:
    def __init__(self, client):
        self.client, self.rng, self.lines = client, random.Random(16), []

    def ask(self, method, path, **options):
        request = {"method": method, "path": path, **options}
        response, reply = send(self.client, request)
        self.lines.append(json.dumps({"request": request, "reply": reply}))
        return response.json

    def post(self, path, document):
        """Now and then also with one field spoilt."""
        if self.rng.random() < 0.25:
            self.ask("POST", path, json=self.spoilt(document))
        return self.ask("POST", path, json=document)

    def spoilt(self, document):
        rng = self.rng
        parent = document = copy.deepcopy(document)
        while True:
            key = rng.choice([*parent, "other"] if isinstance(parent, dict) else range(len(parent)))
            inner = None if key == "other" else parent[key]
            if not (inner and isinstance(inner, dict | list) and rng.random() < 0.8):
                break
            parent = inner
        parent[key] = rng.choice(ODD_VALUES)
        if rng.random() < 0.2:
            del parent[key]
        return document

    def moves(self):
        origins = [self.rng.randint(1, 25) for _ in range(self.rng.randint(0, 3))]
        return " ".join(f"{at}/{max(at - self.rng.randint(1, 7), 0)}" for at in origins)

    def game(self, variant, rules):
        rng, position = self.rng, "start"
        for number in range(150):
            roll = f"{rng.randint(1, 6)}{rng.randint(1, 6)}"
            turn = {"variant": variant, "rules": rules, "position": position, "roll": roll}
            ask = self.post if number % 3 == 0 else self.unrecorded
            listed = ask("/v1/plays", turn)
            if "plays" not in listed:
                break
            play = rng.choice(listed["plays"]) if listed["plays"] else None
            if play and number % 3 == 0:
                self.questions(turn, play)
            position = play["position"] if play else listed["position_if_no_play"]
        self.post("/v1/score", {"variant": variant, "position": position, "cube": {"value": 2}})

    def unrecorded(self, path, document):
        return self.client.post(path, json=document).json

    def questions(self, turn, play):
        rng, text = self.rng, play["notation"]
        after = "/".join(play["position"].split("/")[::-1])
        stated = [{"play": text}, {"play": play["steps"]}, {"play": text.rpartition(" ")[0]}]
        stated += [{"play": self.moves()}, {"after": after}, {"after": after, "roll": "21"}]
        for each in rng.sample(stated, 3):
            self.post("/v1/plays/validate", turn | each)
        self.post(
            "/v1/plays/next", turn | {"steps": rng.choices(play["steps"], k=rng.randrange(3))}
        )
        query = {name: turn[name] for name in ("variant", "position", "roll")}
        match rng.randrange(5):
            case 0:
                self.ask("GET", "/v1/plays", query_string=query)
            case 1:
                drawn = {rng.choice(["play", "steps"]): rng.choice([text, self.moves()])}
                drawn |= rng.choice([{}, {"format": "text"}, {"cube": "2", "cube_owner": "mover"}])
                self.ask("GET", "/v1/positions/board.svg", query_string=query | drawn)
            case 2:
                del query["roll"]
                report = self.post("/v1/positions", query)
                for form in filter(None, map(report.get, ("xgid", "fibs_board", "board"))):
                    self.post("/v1/positions", query | {"position": form})
            case 3:
                self.post("/v1/batch/plays", {"requests": [turn, self.spoilt(turn)]})
            case 4:
                self.post("/v1/outcomes", query)
                self.post("/v1/batch/validate", {"requests": [turn | each for each in stated]})

    def match(self, setup):
        rng, reply = self.rng, self.post("/v1/matches/start", setup)
        for _ in range(110):
            state, player = reply["state"], rng.randrange(2)
            due = [each for each in reply["allowed"] if each["type"] not in ("forfeit", "resign")]
            if not due:
                return
            odd = {"type": rng.choice([*CALLS, "roll", "play", "resign"]), "player": player}
            action = self.completed(dict(odd if rng.random() < 0.3 else rng.choice(due[:3])), state)
            answer = self.post("/v1/matches/act", {"state": state, "actions": [action]})
            reply = answer if "state" in answer else reply

    def live_match(self, setup, seed):
        """With committed dice, a clock, seats and `auto`."""
        rng, at = self.rng, 0
        dice = {"commitment": hashlib.sha256(seed).hexdigest()}
        reply = self.post("/v1/matches/start", setup | {"dice": dice, "clock": "standard"})
        while reply["allowed"] and at < 400_000:
            state, at = reply["state"], at + rng.randrange(9_000)
            due = rng.choice(reply["allowed"][:1] * 20 + reply["allowed"][1:3])
            action = {"type": due["type"], "player": due["player"]}
            if "roll" not in due["type"]:
                action = self.completed(action, state)
            options = {"at": at, "seed": seed.hex(), "as_player": due["player"]}
            options["auto"] = rng.sample(["roll", "forced", "no_play"], rng.randrange(4))
            answer = self.post("/v1/matches/act", {"state": state, "actions": [action], **options})
            reply = answer if "state" in answer else reply
            route = rng.choice(["/v1/plays", "/v1/plays/next", "/v1/outcomes"])
            self.post(route, {"state": reply["state"]})

    def event(self, seed):
        with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
            for name, write in scribes.SCRIBES.items():
                entry = zipfile.ZipInfo(f"final.{name}")
                archive.writestr(entry, write(self_play.match(seed, length=3)))
            archive.writestr(zipfile.ZipInfo("letter.txt"), "Dear club")
        body = base64.b64encode(data.getvalue()).decode()
        for query in ("", "expect[length]=5&repair=true", "format=pdf", "encoding=zlib&variant=x"):
            self.ask("POST", f"/v1/events/audit?{query}", data=body)

    def completed(self, action, state):
        rng = self.rng
        dice = [rng.randint(1, 6), rng.randint(1, 6)]
        if action["type"] == "set_position" and rng.random() < 0.9:
            action = {"type": state["phase"].replace("resignation_offered", "accept")}
            action |= {"player": state["turn"]}
        fields = {"opening_roll": {"dice": dice}, "roll": {"roll": dice}}
        fields["resign"] = {"kind": rng.choice(["single", "gammon", "backgammon"])}
        fields["set_position"] = {"position": "6x2,5/3x2"}
        if action["type"] == "play":
            turn = {name: state[name] for name in ("variant", "position", "roll")}
            plays = self.unrecorded("/v1/plays", turn).get("plays") or [{"notation": ""}]
            fields["play"] = {"play": rng.choice(plays)["notation"]}
            if rng.random() < 0.2:
                fields["play"] = {"play": self.moves(), "stands": rng.random() < 0.5}
        return action | fields.get(action["type"], {})

    def records(self, seed):
        match = self_play.match(seed, length=3)
        if seed % 3 == 1:
            next(each for each in match.games[0].turns[2:] if each.dice != (6, 6)).dice = (6, 6)
        if seed % 3 == 2:
            match.games[0].points += 4
        for write in scribes.SCRIBES.values():
            data = base64.b64encode(write(match)).decode()
            self.ask("POST", "/v1/records/audit", data=data)
            self.ask("POST", "/v1/records/audit?variant=tavla", data=data)
            self.ask(
                "POST", f"/v1/records/convert?to={('mat', 'sgf', 'json')[seed // 3]}", data=data
            )

    def everything(self):
        variants = self.ask("GET", "/v1/variants")["variants"]
        for name in (each["name"] for each in variants):
            self.game(name, {})
            self.game(name, {"hit_and_run": False, "triple_win": False})
            self.match({"variant": name, "length": 3})
        self.match({"length": 0, "rules": {"jacoby": True, "beavers": 2, "automatic_doubles": 1}})
        self.match({"length": 5, "score": [4, 2], "crawford": "after", "rules": {"holland": True}})
        self.match({"length": 5, "score": [4, 2], "crawford": "now"})
        for seed, name in enumerate(["backgammon", "tavla", "plakoto"]):
            self.live_match({"variant": name, "length": 3}, bytes([seed]) * 32)
            self.event(seed)
        for seed in range(9):
            self.records(seed)
        for path in (
            "/v1/plays/next",
            "/v1/records/audit",
            "/v1/records/convert",
            "/healthz",
            "/x",
        ):
            for body in (b"", b"{", b'{"a": 1, "a": 2}', b"[]", b"\xff"):
                data = base64.b64encode(body).decode()
                self.ask("POST", path, data=data, content_type="application/json")
            self.ask("POST", path, data="", content_type="text/plain")
            self.ask("POST", f"{path}?a=1", json={})
            self.ask("GET", path)
        return self.lines


if __name__ == "__main__":
    import hakem

    lines = Recorder(hakem.create_app().test_client()).everything()
    FILE.write_bytes(lzma.compress("\n".join(lines).encode()))
    names.FILE.write_text(json.dumps(names.public_names(hakem), indent=1) + "\n")
    print(f"{len(lines)} replies of {hakem.__file__}")
