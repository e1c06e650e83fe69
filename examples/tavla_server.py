"""A server for one clocked tavla match between two clients whom it does not trust.

It holds a match, a secret and a list of events, and no rule of the game. Start it with
`flask --app examples/tavla_server run`. The manual's page on live matches describes its routes.
"""

import secrets
import threading
import time
from typing import Any

import orjson
from flask import Flask, abort, request

import hakem

Json = dict[str, Any]

AUTO = ["roll", "no_play", "forced", "claim_time"]
CLOCK = {"delay_ms": 12_000, "reserve_ms": 600_000}
LONGEST_WAIT_MS = 20_000

app = Flask(__name__)
app.config["MAX_CONTENT_LENGTH"] = 8192
# It lets one request at a time use the table, and wakes those that wait for a change.
table_lock = threading.Condition()


class Table:
    def __init__(self) -> None:
        self.seed, self.commitment = hakem.new_seed()
        self.tokens: list[str] = []
        self.contributions: list[str] = []
        self.setup: Json = {}
        self.events: list[Json] = []
        self.match: hakem.Match | None = None

    def join(self, contribution: Any) -> Json:
        both = [*self.contributions, contribution, ""][:2]
        dice = {"commitment": self.commitment, "contributions": both}
        self.setup = {"variant": "tavla", "length": 5, "clock": CLOCK, "dice": dice}
        match = hakem.Match(**self.setup)  # It refuses a contribution that is not short text.
        self.contributions.append(contribution)
        self.tokens.append(secrets.token_urlsafe())
        if len(self.tokens) == 2:
            self.keep(match.act(seed=self.seed, at=now(), auto=AUTO))
        return {"player": len(self.tokens) - 1, "token": self.tokens[-1]}

    def keep(self, match: hakem.Match) -> None:
        self.match = match
        self.events += match.events
        if match.events:
            table_lock.notify_all()

    def seat(self) -> int:
        sent = request.headers.get("X-Token", "").encode()
        fits = [secrets.compare_digest(sent, token.encode()) for token in self.tokens]
        if not any(fits):
            abort(401)
        return fits.index(True)

    def act(self, player: int, actions: list[Any]) -> hakem.Match:
        """With no actions, the referee still rolls and ends a match that is lost on time."""
        if self.match is None:
            abort(409, "The other player has not joined.")
        match = self.match.act(actions, as_player=player, seed=self.seed, at=now(), auto=AUTO)
        self.keep(match)
        return match

    def wait_for_the_turn_of(self, player: int) -> hakem.Match:
        latest = now() + LONGEST_WAIT_MS
        while True:
            match = self.act(player, [])
            choices = {each.type for each in match.allowed_for(player)} - {"resign", "forfeit"}
            if choices or match.winner is not None or now() >= latest:
                return match
            wake_at = latest if match.deadline is None else min(latest, match.deadline + 1)
            table_lock.wait((wake_at - now()) / 1000)

    def record(self) -> Json:
        named = {"version": 3, "players": ["First", "Second"], "setup": self.setup}
        return named | {"actions": self.events, "seed": self.seed}


table = Table()


def now() -> int:
    return time.monotonic_ns() // 1_000_000


def body() -> Any:
    """Unlike Flask's own reader, this one refuses JSON that is nested too deeply."""
    try:
        return orjson.loads(request.get_data())
    except orjson.JSONDecodeError as error:
        abort(400, str(error))


@app.get("/commitment")
def commitment() -> Json:
    """Shown before the contributions are taken, so the server cannot choose its dice."""
    return {"commitment": table.commitment}


@app.post("/join")
def join() -> Json:
    contribution = body()
    with table_lock:
        if table.match:
            abort(409, "The table is full.")
        return table.join(contribution)


@app.route("/table", methods=["GET", "POST"])
def act() -> Json:
    """A POST has an action, which is passed on as it came."""
    actions = [body()] if request.method == "POST" else []
    with table_lock:
        player = table.seat()
        table.act(player, actions)
        match = table.wait_for_the_turn_of(player)
        allowed = [each.type for each in match.allowed_for(player)]
        return {
            "board": str(match.board),
            "score": match.score,
            "allowed": allowed,
            "tree": match.board.step_tree().to_dict() if "play" in allowed else None,
            "ms_left": None if match.deadline is None else match.deadline - now(),
            # The seed is revealed only now.
            "record": None if match.winner is None else table.record(),
        }


@app.errorhandler(hakem.HakemError)
def refuse(error: hakem.HakemError) -> tuple[Json, int]:
    return {"code": error.code, "message": str(error)}, 422
