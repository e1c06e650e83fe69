"""What the drill asks, each with the right reply."""

from itertools import islice
from typing import NamedTuple

import orjson

from hakem.cache.policy import first_two_turns
from hakem.notation import native
from hakem.rules.games import BACKGAMMON
from hakem.settings import Settings
from hakem.web.app import build_app
from tests.support import self_play
from tests.support.boards import KINDS, LARGEST_LIST, seeded_turns
from tests.support.paths import general_path
from tests.support.scribes import SCRIBES

HEADERS = {"Content-Type": "application/json"}


class Question(NamedTuple):
    path: str
    body: bytes
    status: int
    reply: bytes


def _documents():
    def asked(turn):
        return {"position": native.write(turn.position), "roll": [*turn.roll]}

    openings = list(map(asked, islice(first_two_turns(BACKGAMMON), 120)))
    others = [asked(turn) for kind in KINDS for turn in seeded_turns(kind, 15)]
    for turn in [*openings, *others, {"position": LARGEST_LIST, "roll": "11"}]:
        yield "/v1/plays", turn
    for turn in openings[:21]:
        yield "/v1/plays/validate", turn | {"play": "13/7 8/7"}
    yield "/v1/plays", {"position": "6x16/19x2", "roll": "31"}
    yield "/v1/matches/start", {"variant": "tavla"}
    yield "/v1/batch/plays", {"requests": openings + others}
    yield "/v1/batch/validate", {"requests": [turn | {"play": "24/13"} for turn in openings]}
    for write in SCRIBES.values():
        yield "/v1/records/audit", write(self_play.match(1))


def questions():
    """Answered in this process by the general generator, with no cache, server or proxy."""
    client, found = build_app(Settings(cache_bytes=0)).test_client(), []
    with general_path():
        for path, document in _documents():
            body = document if isinstance(document, bytes) else orjson.dumps(document)
            response = client.post(path, data=body, headers=HEADERS)
            found.append(Question(path, body, response.status_code, response.data))
    return found
