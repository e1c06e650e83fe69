from contextlib import closing

from hakem.cache import policy
from hakem.server.metrics import Metrics
from hakem.server.service import Service
from hakem.settings import Settings
from tests.benchmarks import workload
from tests.benchmarks.figures import microseconds, over, show
from tests.support import answers
from tests.support.boards import LARGEST_LIST, turn
from tests.support.paths import general_path
from tests.support.servers import RedisServer

SAMPLE = 100


def measure(folder):
    """a hit in each tier against generating the list, with Redis on loopback"""
    turns = list(map(answers.turn_to_list, workload.list_requests()))
    kinds = {
        "Opening": list(filter(policy.is_opening, turns))[:SAMPLE],
        "Long list": list(filter(policy.has_long_list, turns))[: SAMPLE // 5],
        "Largest list": [turn(LARGEST_LIST, 11)] * 2,
    }
    with (
        closing(RedisServer(folder)) as redis,
        closing(Service(Settings(cache_bytes=0, redis_url=redis.url), Metrics()).cache) as shared,
    ):
        for kind, chosen in kinds.items():
            _compare(
                kind, chosen, {"memory": Service(Settings(), Metrics()).cache, "Redis": shared}
            )


def _compare(kind, turns, caches):
    def in_general():
        with general_path():
            return over(turns, answers.play_list)()

    def hits(cache):
        for each in turns:
            cache.fetch(each, answers.play_list)
        # With nothing to make a list, a miss would fail.
        return over(turns * 5, lambda each: cache.fetch(each, None))

    generators = {"compiled": over(turns * 5, answers.play_list), "general": in_general}
    took = microseconds(generators | {tier: hits(cache) for tier, cache in caches.items()}, 9)
    for tier in caches:
        for generator in generators:
            show(f"{kind}: a {tier} hit to {generator}", took[tier], took[generator], "µs")
