from contextlib import contextmanager
from threading import Event, Thread

import orjson
import requests

from hakem.settings import Settings
from tests.benchmarks import workload, wrk
from tests.benchmarks.figures import interleaved, show
from tests.benchmarks.growth import repeated, turns_of
from tests.benchmarks.wrk import column
from tests.support import self_play
from tests.support.boards import LARGEST_LIST
from tests.support.scribes import as_mat
from tests.support.servers import serving

LIMITS = Settings()
SPREAD = ",".join(map(str, range(24, 9, -1)))


def _heavy_requests():
    def batch(item):
        return orjson.dumps({"requests": [item] * LIMITS.max_batch_items})

    match = self_play.match(25, length=25)
    junk = " ".join(f"{point}/{point - 1}" for point in range(24, 9, -1))
    return {
        "the largest batch": ("batch/plays", batch({"position": LARGEST_LIST, "roll": "11"})),
        "a batch of 15-move plays": (
            "batch/validate",
            batch({"position": f"{SPREAD}/24x15", "roll": "11", "play": junk}),
        ),
        "a record of nearly 1 MiB": ("records/audit", as_mat(repeated(match, 35))),
        "the largest record": (
            "records/audit",
            as_mat(repeated(match, LIMITS.max_turns // turns_of(match))),
        ),
    }


@contextmanager
def _sent_again_and_again(url, body):
    enough, statuses = Event(), set()

    def send():
        while not enough.is_set():
            reply = requests.post(url, body, headers={"Content-Type": "application/json"})
            statuses.add(reply.status_code)

    sender = Thread(target=send)
    sender.start()
    try:
        yield
    finally:
        enough.set()
        sender.join()
    assert statuses == {200}


def measure(folder):
    """/v1/plays on 4 connections to one worker, beside a heavy request, against by itself"""
    lists = wrk.bodies(folder / "lists", workload.list_requests())
    with serving(folder, HAKEM_CACHE_BYTES="0") as url:

        def small():
            return wrk.run(f"{url}/v1/plays", lists, seconds=3, connections=4)

        def beside(route, body):
            with _sent_again_and_again(f"{url}/v1/{route}", body):
                return small()

        probes = {name: lambda sent=sent: beside(*sent) for name, sent in _heavy_requests().items()}
        runs = interleaved({"alone": small, **probes}, 3)
    for name in probes:
        for figure in ("p99", "worst"):
            ours, alone = column(runs[name], figure), column(runs["alone"], figure)
            show(f"Beside {name}: {figure}", ours, alone, "ms")
