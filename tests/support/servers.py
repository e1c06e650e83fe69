"""Real servers on free loopback ports."""

import json
import os
import signal
import socket
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import redis
import requests

from tests.support.outside import program

BIN = Path(sys.executable).parent


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def eventually(condition, seconds=30):
    """The condition's first true value. The limit only stops a hang: it measures nothing."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.02)
    return value


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def environment(**variables):
    inherited = {name: value for name, value in os.environ.items() if not name.startswith("HAKEM_")}
    return inherited | variables


class RedisServer:
    def __init__(self, folder, *options):
        self._folder, self._options = folder, options
        self.port = free_port()
        self.url = f"redis://127.0.0.1:{self.port}/0"
        self.client = redis.Redis.from_url(self.url)
        self.start()

    def start(self):
        options = ["--bind", "127.0.0.1", "--port", str(self.port), "--save", "", *self._options]
        self._process = subprocess.Popen(
            [program("redis-server"), *options], cwd=self._folder, stdout=subprocess.DEVNULL
        )
        eventually(lambda: is_listening(self.port))

    def kill(self):
        self.client.connection_pool.disconnect()
        self._process.kill()
        self._process.wait()

    close = kill

    def freeze(self):
        self._process.send_signal(signal.SIGSTOP)

    def thaw(self):
        self._process.send_signal(signal.SIGCONT)

    def calls(self, command):
        return self.client.info("commandstats").get(f"cmdstat_{command}", {}).get("calls", 0)


def log_lines(path):
    """Up to the last that is whole."""
    return [json.loads(line) for line in path.read_text().split("\n")[:-1]]


def workers_in(log):
    """The process IDs of those that have become ready."""
    return [line["pid"] for line in log_lines(log) if "generator" in line]


class Replica:
    """`hakem serve`, started in a folder outside the checkout. It logs to server.log there."""

    def __init__(self, folder, *, workers=1, wrapper=(), **variables):
        self.port, self.log = free_port(), folder / "server.log"
        self.url = f"http://127.0.0.1:{self.port}"
        self._options = ["--bind", f"127.0.0.1:{self.port}", "--workers", str(workers)]
        self._wrapper, self._variables = wrapper, variables

    def start(self):
        with self.log.open("ab") as log:
            self.process = subprocess.Popen(
                [*self._wrapper, BIN / "hakem", "serve", *self._options],
                cwd=self.log.parent,
                env=environment(**self._variables),
                stderr=log,
            )
        try:
            eventually(lambda: self.process.poll() is not None or is_listening(self.port))
            assert self.process.poll() is None, self.log.read_text()
            requests.get(f"{self.url}/healthz", timeout=30).raise_for_status()
        except BaseException:
            self.stop()
            raise

    def stop(self):
        self.process.terminate()
        return self.process.wait()

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()


@contextmanager
def serving(folder, **options):
    with Replica(folder, **options) as replica:
        yield replica.url
