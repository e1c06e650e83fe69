from contextlib import closing
from unittest.mock import patch

import hakem
from hakem.cache import lists, policy
from hakem.cache.lists import Question
from hakem.notation import native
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
        "Long list": list(filter(policy.likely_has_a_long_list, turns))[: SAMPLE // 5],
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
        boards = [hakem.Board(native.write(turn.position), roll=turn.roll) for turn in turns]
        questions = [Question.about(board, None) for board in boards]
        # The memory cache is made to keep every list, to show which of them it should keep.
        with patch.object(lists, "belongs_in_memory", lambda _: True):
            assert all(cache.fetch(each) and cache.fetch(each).hit for each in questions)

        def run():
            with patch.object(lists, "belongs_in_memory", lambda _: True):
                return over(questions * 5, cache.fetch)()

        return run

    generators = {"compiled": over(turns * 5, answers.play_list), "general": in_general}
    took = microseconds(generators | {tier: hits(cache) for tier, cache in caches.items()}, 9)
    for tier in caches:
        for generator in generators:
            show(f"{kind}: a {tier} hit to {generator}", took[tier], took[generator], "µs")
