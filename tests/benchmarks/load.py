from contextlib import ExitStack, closing
from functools import partial

from tests.benchmarks import workload, wrk
from tests.benchmarks.figures import interleaved, microseconds, show
from tests.benchmarks.wrk import median
from tests.support.servers import RedisServer, serving

BATCH = 1_000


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

        def from_an_empty_redis():
            # Otherwise a later round would find every opening that an earlier one stored.
            redis.client.flushall()
            return wrk.run(f"{with_redis}/v1/plays", lists)

        runs = interleaved(
            {
                "/healthz": partial(wrk.run, f"{url}/healthz"),
                "/v1/plays": partial(wrk.run, f"{url}/v1/plays", lists),
                "redis": from_an_empty_redis,
                "/v1/plays/validate, legal": partial(wrk.run, f"{url}/v1/plays/validate", legal),
                "/v1/plays/validate, illegal": partial(
                    wrk.run, f"{url}/v1/plays/validate", illegal
                ),
            }
        )
        health, shared = median(runs.pop("/healthz"), "rate"), median(runs.pop("redis"), "rate")
        for name, each in runs.items():
            show(f"{name}, to /healthz", median(each, "rate"), health, "a second", at_least=0.7)
        for name, each in runs.items():
            p99, p50 = median(each, "p99"), median(each, "p50")
            show(f"{name}, p99 to p50", p99, p50, "ms", at_most=3)
        alone = median(runs["/v1/plays"], "rate")
        show("/v1/plays, Redis on to off", shared, alone, "a second", at_least=0.9)
        _batches(folder, url, requests)


def _batches(folder, url, requests):
    documents = [{"requests": requests[at : at + BATCH]} for at in range(0, len(requests), BATCH)]
    file, peer = wrk.bodies(folder / "batches", documents), workload.peer()
    runs = interleaved(
        {
            "peer": lambda: microseconds({"peer": peer}, rounds=1)["peer"],
            "batch": partial(wrk.run, f"{url}/v1/batch/plays", file, connections=1),
        },
        rounds=5,
    )
    item = 1e6 / median(runs["batch"], "rate") / BATCH
    show("/v1/batch/plays, an item to the peer", item, sorted(runs["peer"])[2], "µs", at_most=4)
