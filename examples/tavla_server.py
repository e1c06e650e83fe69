"""A server for one clocked tavla match between two clients whom it does not trust.

It holds a match, a secret and a list of events, and no rule of the game. Start it with
`flask --app examples/tavla_server run`. The manual's page on live matches describes its routes.
"""

import secrets
import threading
import time
from typing import Any

from flask import Flask, abort, request

import hakem

Json = dict[str, Any]

AUTO = ["roll", "no_play", "forced"]

app = Flask(__name__)
app.config["MAX_CONTENT_LENGTH"] = 4096
one_at_a_time = threading.Lock()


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
        self.setup = {"variant": "tavla", "length": 5, "clock": "standard", "dice": dice}
        match = hakem.Match(**self.setup)  # It refuses a contribution that is not short text.
        self.contributions.append(contribution)
        self.tokens.append(secrets.token_urlsafe())
        if len(self.tokens) == 2:
            self.keep(match.act(seed=self.seed, at=now(), auto=AUTO))
        return {"player": len(self.tokens) - 1, "token": self.tokens[-1]}

    def keep(self, match: hakem.Match) -> None:
        self.match = match
        self.events += match.events

    def seat(self) -> tuple[int, hakem.Match]:
        sent = request.headers.get("X-Token", "").encode()
        fits = [secrets.compare_digest(sent, token.encode()) for token in self.tokens]
        if not any(fits):
            abort(401)
        return fits.index(True), self.match or abort(409, "The other player has not joined.")


table = Table()


def now() -> int:
    return time.monotonic_ns() // 1_000_000


@app.get("/commitment")
def commitment() -> Json:
    """Shown before the contributions are taken, so the server cannot choose its dice."""
    return {"commitment": table.commitment}


@app.post("/join")
def join() -> Json:
    with one_at_a_time:
        if table.match:
            abort(409, "The table is full.")
        return table.join(request.get_json())


@app.route("/table", methods=["GET", "POST"])
def act() -> Json:
    """A POST has an action, which is passed on as it came."""
    action = request.get_json() if request.method == "POST" else None
    with one_at_a_time:
        (player, match), at = table.seat(), now()
        table.keep(match := match.act(action, as_player=player, seed=table.seed, at=at, auto=AUTO))
        allowed = [each.type for each in match.allowed_for(player, at=at)]
        record = {"version": 2, "players": ["First", "Second"], "setup": table.setup}
        return {
            "board": str(match.board),
            "score": match.score,
            "allowed": allowed,
            "plays": [*map(str, match.legal_plays())] if "play" in allowed else [],
            "ms_left": None if match.deadline is None else match.deadline - at,
            # The seed is revealed only now.
            "record": None
            if match.winner is None
            else record | {"actions": table.events, "seed": table.seed},
        }


@app.errorhandler(hakem.HakemError)
def refuse(error: hakem.HakemError) -> tuple[Json, int]:
    return {"code": error.code, "message": str(error)}, 422
