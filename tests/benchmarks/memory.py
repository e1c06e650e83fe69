import random
from contextlib import closing
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlsplit

import orjson

from hakem.notation.positions import ids_hold
from hakem.rules.games import VARIANTS
from tests.benchmarks import workload
from tests.support import self_play
from tests.support.scribes import SCRIBES
from tests.support.servers import RedisServer, serving, workers_in

REQUESTS = 200_000
READINGS = 10
MOST_MB = 150
LEVEL = 1.05


def _varied():
    """Mostly lists that no cache has seen, with every other kind of request among them."""
    rng = random.Random(1)
    legal, illegal = workload.legal_requests(), workload.illegal_requests()
    files = [write(self_play.match(1, length=1)) for write in SCRIBES.values()]
    variants = [name for name, each in VARIANTS.items() if each.checkers == 15 and ids_hold(each)]

    def turn():
        position, _ = rng.choice(workload.turns())
        roll = rng.choices(range(1, 7), k=2)
        return {"position": position, "roll": roll, "variant": rng.choice(variants)}

    kinds = [
        (600, "plays", turn),
        (150, "plays/validate", lambda: rng.choice(legal)),
        (100, "plays/validate", lambda: rng.choice(illegal)),
        (50, "plays/next", turn),
        (40, "positions", lambda: {"position": turn()["position"]}),
        (30, "matches/start", lambda: {"length": rng.randrange(25)}),
        (26, "plays", lambda: {"position": str(rng.random()), "roll": "31"}),
        (2, "batch/plays", lambda: {"requests": [turn() for _ in range(100)]}),
        (2, "records/audit", lambda: rng.choice(files)),
    ]
    weights = [weight for weight, *_ in kinds]
    while True:
        [(_, route, make)] = rng.choices(kinds, weights)
        body = make()
        yield f"/v1/{route}", body if isinstance(body, bytes) else orjson.dumps(body)


def _megabytes(process):
    status = Path(f"/proc/{process}/status").read_text()
    return int(status.split("VmRSS:")[1].split()[0]) * 1024 / 1e6


def measure(folder):
    """a worker's resident memory over 200,000 varied requests, with both caches on"""
    readings, requests = [], _varied()
    with (
        closing(RedisServer(folder)) as redis,
        serving(folder, HAKEM_REDIS_URL=redis.url, HAKEM_LOG_REQUESTS="false") as url,
        closing(HTTPConnection(urlsplit(url).netloc)) as connection,
    ):
        [worker] = workers_in(folder / "server.log")
        for number in range(1, REQUESTS + 1):
            connection.request("POST", *next(requests), {"Content-Type": "application/json"})
            reply = connection.getresponse()
            reply.read()
            assert reply.status in (200, 422)
            if number % (REQUESTS // READINGS) == 0:
                readings.append(_megabytes(worker))
    print(f"  MB after each {REQUESTS // READINGS:,}:", *(f"{each:.0f}" for each in readings))
    growth = readings[-1] / readings[READINGS // 2 - 1]
    verdict = "met" if growth <= LEVEL and max(readings) < MOST_MB else "MISSED"
    print(f"  The end to halfway: {growth:.3f}. Within {LEVEL}, and under {MOST_MB} MB: {verdict}")
