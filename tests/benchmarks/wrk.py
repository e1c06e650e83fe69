"""Load from wrk. A run with any failed request counts for nothing."""

import subprocess
from pathlib import Path
from typing import NamedTuple

import orjson

from tests.support.outside import program

SCRIPT = Path(__file__).with_name("requests.lua")


class Run(NamedTuple):
    count: int
    seconds: float
    p50: float
    p99: float
    worst: float
    """Latencies are in milliseconds."""

    @property
    def rate(self):
        return self.count / self.seconds


def bodies(path, documents):
    path.write_bytes(b"\n".join(map(orjson.dumps, documents)))
    return path


def run(url, file=None, *, seconds=1, connections=16, skip=0):
    """`skip` starts further into the file, so that short runs cover it between them."""
    options = ["-t1", f"-c{connections}", f"-d{seconds}s", "--timeout=30s", f"-s{SCRIPT}"]
    command = [program("wrk"), *options, url, *(["--", file, str(skip)] if file else [])]
    figures = orjson.loads(subprocess.run(command, check=True, capture_output=True).stderr)
    assert not figures.pop("errors"), f"requests to {url} failed"
    return Run(**figures)


def column(runs, figure):
    return [getattr(each, figure) for each in runs]
