import subprocess
from contextlib import ExitStack, closing, contextmanager
from functools import partial
from itertools import count

from tests.benchmarks import workload, wrk
from tests.benchmarks.figures import interleaved, show, timed
from tests.benchmarks.wrk import column
from tests.support.boards import ROOT
from tests.support.servers import BIN, RedisServer, eventually, free_port, is_listening, serving
from tests.support.table_boards import TABLE_GAMES

ROUNDS, BATCH_ROUNDS = 15, 15
BATCH = 1_000


def posting(url, file):
    """Each round starts where none before it did."""
    skips = count(step=workload.TURNS // (ROUNDS + 1))
    return lambda: wrk.run(url, file, skip=next(skips))


@contextmanager
def _empty_route():
    """Flask alone, on gunicorn's own gevent worker with its default settings."""
    port = free_port()
    options = ["-k", "gevent", "-b", f"127.0.0.1:{port}", "--log-level", "error"]
    command = [BIN / "gunicorn", *options, "--no-control-socket", "tests.benchmarks.empty:app"]
    with subprocess.Popen(command, cwd=ROOT) as server:
        try:
            eventually(lambda: is_listening(port))
            yield f"http://127.0.0.1:{port}/"
        finally:
            server.terminate()


def measure(folder):
    """wrk with 16 connections on one worker with no memory cache, against an empty Flask route"""
    requests = workload.list_requests()
    loads = {
        "/v1/plays": (requests, 0.7),
        **{
            f"/v1/plays in {each.name}": (workload.game_requests(each), 0.6) for each in TABLE_GAMES
        },
        "/v1/plays/validate legal": (workload.legal_requests(), None),
        "/v1/plays/validate illegal": (workload.illegal_requests(), None),
        "/v1/matches/act with one play": (workload.act_requests(), 0.45),
    }
    files = {name: wrk.bodies(folder / str(hash(name)), each) for name, (each, _) in loads.items()}
    with ExitStack() as running:
        redis = running.enter_context(closing(RedisServer(folder)))
        start = partial(serving, folder, HAKEM_CACHE_BYTES="0")
        url = running.enter_context(start())
        with_redis = running.enter_context(start(HAKEM_REDIS_URL=redis.url))
        to_redis = posting(f"{with_redis}/v1/plays", files["/v1/plays"])
        runs = interleaved(
            {
                # Emptied, or a later round would find what an earlier one stored.
                "redis": lambda: redis.client.flushall() and to_redis(),
                "empty": partial(wrk.run, running.enter_context(_empty_route())),
                **{name: posting(url + name.split()[0], file) for name, file in files.items()},
            },
            ROUNDS,
        )
        rates = {name: column(each, "rate") for name, each in runs.items()}
        for name, (_, least) in loads.items():
            show(name, rates[name], rates["empty"], "a second", at_least=least)
        lists = runs["/v1/plays"]
        show("/v1/plays, p99 to p50", column(lists, "p99"), column(lists, "p50"), "ms", at_most=3)
        show(
            "/v1/plays, Redis on to off",
            rates["redis"],
            rates["/v1/plays"],
            "a second",
            at_least=0.9,
        )
        _batches(folder, url, requests)


def _batches(folder, url, requests):
    documents = [{"requests": requests[at : at + BATCH]} for at in range(0, len(requests), BATCH)]
    file = wrk.bodies(folder / "batches", documents)
    took = interleaved(
        {
            "peer": partial(timed, workload.peer()),
            "item": lambda: (
                1e6 / BATCH / wrk.run(f"{url}/v1/batch/plays", file, connections=1).rate
            ),
        },
        BATCH_ROUNDS,
    )
    show("/v1/batch/plays, an item to the peer", took["item"], took["peer"], "µs", at_most=4)
