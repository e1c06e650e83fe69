"""nginx, two replicas and Redis on loopback, and what is done to them under load."""

import os
import signal
import time
from collections import Counter
from contextlib import ExitStack, closing

import requests

from tests.drill.callers import Callers
from tests.drill.questions import questions
from tests.support.nginx import CONFIG, proxying
from tests.support.servers import RedisServer, Replica, eventually, log_lines, workers_in


class Drill(ExitStack):
    """Each fault waits for proof that it has struck, and for the recovery."""

    def __init__(self, folder, requests_a_stage, config=CONFIG):
        super().__init__()
        self._folder, self._stage, self._config = folder, requests_a_stage, config

    def start(self):
        self.redis = self.enter_context(closing(RedisServer(self._folder)))
        # With no memory cache, every opening goes to Redis.
        variables = {"HAKEM_REDIS_URL": self.redis.url, "HAKEM_CACHE_BYTES": "0"}
        self.replicas = []
        for name in ("first", "second"):
            (self._folder / name).mkdir()
            replica = Replica(self._folder / name, workers=2, **variables)
            self.replicas.append(self.enter_context(replica))
        ports = [replica.port for replica in self.replicas]
        url = self.enter_context(proxying(self._folder, ports, self._config))
        self.callers = self.enter_context(Callers(url, questions()))

    def tally(self):
        logged = log_lines(self._folder / "access.log")
        retried = sum("," in line["replicas"] or " : " in line["replicas"] for line in logged)
        return self.callers.tally() + Counter({"sent on by nginx": retried})

    def _wait_for(self, mark, more):
        wanted = self.callers.tally()[mark] + more
        eventually(lambda: self.callers.tally()[mark] >= wanted, seconds=120)

    def _wait_until_redis_is(self, status):
        for replica in self.replicas:
            url = f"{replica.url}/readyz"
            eventually(lambda url=url: requests.get(url).json()["redis"]["status"] == status)

    def leave_alone(self):
        self._wait_until_redis_is("ok")
        self._wait_for("from Redis", 1)
        self._wait_for("sent", self._stage)

    def freeze_redis(self):
        self.redis.freeze()
        self._wait_until_redis_is("unreachable")
        self._wait_for("sent", self._stage)
        self.redis.thaw()
        self.leave_alone()

    def kill_redis(self):
        self.redis.kill()
        self._wait_until_redis_is("unreachable")
        self._wait_for("sent", self._stage)
        self.redis.start()
        self.leave_alone()

    def kill_a_worker(self):
        before = self.tally()
        for _ in range(10):
            self._kill_the_last_to_answer()
            struck = self.tally() - before
            if struck["sent on by nginx"] or struck["lost"]:
                return
        raise AssertionError("no worker died with a request in hand")

    def _kill_the_last_to_answer(self):
        log = self.replicas[0].log
        started = len(workers_in(log))
        busy = next(line["pid"] for line in log_lines(log)[::-1] if line.get("method") == "POST")
        # Stopped first, so that it dies with requests in hand.
        os.kill(busy, signal.SIGSTOP)
        time.sleep(0.5)
        os.kill(busy, signal.SIGKILL)
        eventually(lambda: len(workers_in(log)) > started)
        self.leave_alone()

    def restart_a_replica(self):
        replica = self.replicas[1]
        assert replica.stop() == 0
        self._wait_for("sent", self._stage)
        before = len(log_lines(replica.log))
        replica.start()
        eventually(
            lambda: any(each.get("method") == "POST" for each in log_lines(replica.log)[before:])
        )
        self.leave_alone()


STAGES = (
    Drill.leave_alone,
    Drill.freeze_redis,
    Drill.kill_redis,
    Drill.kill_a_worker,
    Drill.restart_a_replica,
)


def run(folder, requests_a_stage, stages=STAGES, config=CONFIG):
    """Gives each stage's name and tally as it ends, and last the whole drill's."""
    with Drill(folder, requests_a_stage, config) as drill:
        drill.start()
        before = Counter()
        for stage in stages:
            stage(drill)
            now = drill.tally()
            yield stage.__name__.replace("_", " ").replace("redis", "Redis"), now - before
            before = now
    yield "in all", drill.tally()
