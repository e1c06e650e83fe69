from contextlib import ExitStack, closing
from functools import partial
from itertools import count

from tests.benchmarks import workload, wrk
from tests.benchmarks.figures import interleaved, show, timed
from tests.benchmarks.wrk import column
from tests.support.servers import RedisServer, serving

ROUNDS, BATCH_ROUNDS = 31, 15
BATCH = 1_000


def posting(url, file):
    """Each round starts where none before it did."""
    skips = count(step=workload.TURNS // (ROUNDS + 1))
    return lambda: wrk.run(url, file, skip=next(skips))


def measure(folder):
    """wrk with 16 connections on one worker, with no memory cache"""
    requests = workload.list_requests()
    lists = wrk.bodies(folder / "lists", requests)
    legal = wrk.bodies(folder / "legal", workload.legal_requests())
    illegal = wrk.bodies(folder / "illegal", workload.illegal_requests())
    with ExitStack() as running:
        redis = running.enter_context(closing(RedisServer(folder)))
        start = partial(serving, folder, HAKEM_CACHE_BYTES="0")
        url = running.enter_context(start())
        with_redis = running.enter_context(start(HAKEM_REDIS_URL=redis.url))
        to_redis = posting(f"{with_redis}/v1/plays", lists)
        runs = interleaved(
            {
                # Emptied, or a later round would find what an earlier one stored.
                "redis": lambda: redis.client.flushall() and to_redis(),
                "/v1/plays": posting(f"{url}/v1/plays", lists),
                "/healthz": partial(wrk.run, f"{url}/healthz"),
                "/v1/plays/validate, legal": posting(f"{url}/v1/plays/validate", legal),
                "/v1/plays/validate, illegal": posting(f"{url}/v1/plays/validate", illegal),
            },
            ROUNDS,
        )
        health, shared = column(runs.pop("/healthz"), "rate"), column(runs.pop("redis"), "rate")
        for name, each in runs.items():
            show(f"{name}, to /healthz", column(each, "rate"), health, "a second", at_least=0.7)
        for name, each in runs.items():
            show(f"{name}, p99 to p50", column(each, "p99"), column(each, "p50"), "ms", at_most=3)
        alone = column(runs["/v1/plays"], "rate")
        show("/v1/plays, Redis on to off", shared, alone, "a second", at_least=0.9)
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
