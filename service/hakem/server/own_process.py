"""Works on a large record in a process of its own.

Parsing one, and collecting its garbage, cannot pause, and its memory would stay with the worker.
"""

import gc
import os
import pickle
import signal
import subprocess
import sys
from collections.abc import Callable
from typing import TypeVar, cast

from hakem.documents.schema import Json
from hakem.errors import HakemError
from hakem.fast import path as fast
from hakem.records.formats import detection
from hakem.records.record import Format
from hakem.referee.records import Pause
from hakem.server.pacing import Pace
from hakem.settings import Settings

# A binary format holds far more turns in a byte.
_LARGE_BYTES = {None: 2**20, Format.XG: 2**18, Format.OGXM: 2**15}
_NICENESS = 5

Result = TypeVar("Result")
Work = Callable[[bytes, Json, Settings, Pause], Result]


def is_large(data: bytes) -> bool:
    """For a smaller one, starting a process would be much of the time."""
    return len(data) > _LARGE_BYTES[detection.of_binary(data)]


def run(work: Work[Result], data: bytes, options: Json, settings: Settings) -> Result:
    # Only this module writes either pickle, so a file's bytes are never taken for one.
    job = pickle.dumps((work, options, settings, os.getpid())) + data
    command = [sys.executable, "-P", "-m", __name__]
    ended = subprocess.run(command, input=job, capture_output=True, start_new_session=True)
    if ended.returncode:
        said = ended.stderr.decode(errors="replace")
        raise ChildProcessError(f"A large record's process ended with {ended.returncode}. {said}")
    outcome = pickle.loads(ended.stdout)
    if isinstance(outcome, HakemError):
        raise outcome
    return cast(Result, outcome)


def _do_the_job() -> None:
    # A shutdown may signal every process of the service, but its requests are to be finished.
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    os.nice(_NICENESS)
    gc.set_threshold(100_000)
    work, options, settings, worker = pickle.load(sys.stdin.buffer)
    fast.allow(settings.fast_path)
    signal.signal(signal.SIGALRM, lambda *_: os.getppid() == worker or sys.exit("No one waits."))
    signal.setitimer(signal.ITIMER_REAL, 1, 1)
    try:
        outcome = work(
            sys.stdin.buffer.read(), options, settings, Pace(settings.max_audit_ms).pause
        )
    except HakemError as problem:
        outcome = problem
    signal.setitimer(signal.ITIMER_REAL, 0)
    pickle.dump(outcome, sys.stdout.buffer)


if __name__ == "__main__":
    _do_the_job()
