"""Decides where a record is worked on: in the worker, or, if it is large, in a process of its own.

Parsing a large one, and collecting its garbage, cannot pause, and its memory would stay.
"""

import gc
import os
import pickle
import signal
import subprocess
import sys
import sysconfig
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any, TypeVar, cast

import hakem
from hakem import HakemError, TooLargeError
from hakem.messages import LANGUAGE, Message
from hakem.server.pacing import Pace, allowance_ms, require_present
from hakem.server.refusals import busy
from hakem.server.service import Service
from hakem.settings import Settings
from hakem.shapes import Json

# A binary format holds far more turns in a byte.
_LARGE_BYTES = {"xg": 2**18, "ogxm": 2**15}
_LARGE_TEXT_BYTES = 2**20
_TURNS_IN_A_WORKER, _UNPACKED_IN_A_WORKER = 10_000, 8 * 2**20
_LOWERED_IN_A_WORKER = ("max_turns", "max_unpacked_bytes")
_NICENESS, _LOOK_SECONDS = 5, 0.1

Result = TypeVar("Result")
Work = Callable[[bytes, Json, Settings, Callable[[], None]], Result]


def is_large(data: bytes) -> bool:
    """For a smaller record, starting a process would be much of the time."""
    for each in hakem.formats():
        if each.signature and data.startswith(each.signature):
            return len(data) > _LARGE_BYTES.get(each.name, min(_LARGE_BYTES.values()))
    return len(data) > _LARGE_TEXT_BYTES


def run(work: Work[Result], data: bytes, options: Json, service: Service) -> Result:
    settings = service.settings
    most_ms = allowance_ms(len(data), settings)
    if not is_large(data):
        # A small file can still hold or unpack to much. That shows early, and it is begun again.
        modest = replace(
            settings,
            max_turns=min(settings.max_turns, _TURNS_IN_A_WORKER),
            max_unpacked_bytes=min(settings.max_unpacked_bytes, _UNPACKED_IN_A_WORKER),
        )
        try:
            with Pace(most_ms, service.long_requests) as pace:
                return work(data, options, modest, pace.pause)
        except TooLargeError as error:
            if error.limit not in _LOWERED_IN_A_WORKER:
                raise
    return run_in_subprocess(work, data, options, service, most_ms)


def run_in_subprocess(
    work: Work[Result], data: bytes, options: Json, service: Service, most_ms: int
) -> Result:
    with service.large_records.slot():
        return _run(work, data, options, replace(service.settings, max_audit_ms=most_ms))


def _run(work: Work[Result], data: bytes, options: Json, settings: Settings) -> Result:
    # Only this module writes either pickle, so a file's bytes are never taken for one.
    job = pickle.dumps((work, options, settings, os.getpid(), LANGUAGE.get()))
    command = [_python(), "-P", "-m", __name__]
    # The server may have added to the path, as uWSGI does for --pythonpath.
    variables = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
    require_present()
    pipes: Any = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    process = subprocess.Popen(command, env=variables, start_new_session=True, **pipes)
    with process, ThreadPoolExecutor(1) as beside:
        ending = beside.submit(_exchange, process, job, data)
        try:
            while wait([ending], _LOOK_SECONDS).not_done:
                require_present()
        finally:
            process.kill()
    output, errors = ending.result()
    if process.returncode == -signal.SIGTERM:
        # A shutdown has reached the process before it could ignore that signal.
        raise busy(Message("busy"))
    if process.returncode:
        said = errors.decode(errors="replace")
        raise ChildProcessError(f"A large record's process ended with {process.returncode}. {said}")
    outcome = pickle.loads(output)
    if isinstance(outcome, HakemError):
        raise outcome
    return cast(Result, outcome)


def _python() -> str:
    """A server that embeds Python, as uWSGI does, gives its own program as `sys.executable`."""
    if Path(sys.executable).name.lower().startswith("python"):
        return sys.executable
    return str(Path(sys.exec_prefix, "bin", f"python{sysconfig.get_python_version()}"))


def _exchange(process: "subprocess.Popen[bytes]", job: bytes, data: bytes) -> tuple[bytes, bytes]:
    # They are written apart, as joining them would copy the file.
    assert process.stdin
    try:
        process.stdin.write(job)
        process.stdin.flush()
    except BrokenPipeError:  # It has ended already, and its exit status says why.
        with suppress(BrokenPipeError):
            process.stdin.close()
        process.wait()
        return b"", b""
    return process.communicate(data)


def _do_the_job() -> None:
    # A shutdown may signal every process of the service, but its requests are to be finished.
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    os.nice(_NICENESS)
    gc.set_threshold(100_000)
    work, options, settings, worker, language = pickle.load(sys.stdin.buffer)
    LANGUAGE.set(language)
    hakem.use_fast_path(settings.fast_path)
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
