import resource
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from pathlib import Path

import requests

from hakem.settings import Settings
from tests.benchmarks.growth import repeated, turns_of
from tests.benchmarks.long_plays import SPREAD
from tests.support import heavy, self_play
from tests.support.heavy import MIB, connect, head, sent
from tests.support.scribes import as_json, as_mat
from tests.support.servers import Replica, workers_in

AUDIT = "/v1/records/audit"
WORKER_MB, RECORD_MB = 300, 700
"""The manual's allowances. A process that asks for more fails, and its case with it."""


def _streaming(request_head, piece):
    def send(url):
        with connect(url) as connection, suppress(OSError):
            connection.sendall(request_head)
            until = time.monotonic() + 4
            while time.monotonic() < until:
                connection.sendall(piece)

    return send


def _unread(path, body, times, seconds):
    def send(url):
        with ExitStack() as opened, ThreadPoolExecutor(times) as pool:
            for connection in pool.map(lambda _: sent(url, path, body), range(times)):
                opened.enter_context(connection)
            time.sleep(seconds)

    return send


def _asking(path, body=None, times=1, **headers):
    def send(url):
        def once(_):
            method = "POST" if body else "GET"
            return requests.request(method, url + path, data=body, headers=headers).status_code

        with ThreadPoolExecutor(times) as pool:
            return sorted(set(pool.map(once, range(times))))

    return send


def _cases():
    match = self_play.match(25, length=25)
    longest = repeated(match, Settings().max_turns // turns_of(match))
    moves = "+".join(f"{point}/{point - 1}" for point in range(24, 9, -1))
    picture = f"/v1/positions/board.svg?position={SPREAD}/24x15&roll=11&play={moves}"
    form = {"Content-Type": "multipart/form-data; boundary=x"}
    return {
        "A body that goes on after its 413": _streaming(head("/v1/plays", 10**12), bytes(MIB)),
        "A body in one-byte chunks": _streaming(head(AUDIT, None), b"1\r\n \r\n" * 1000),
        "60 largest batches, never read": _unread("/v1/batch/plays", heavy.LARGEST_BATCH, 60, 6),
        "4 records of illegal plays, left": _unread(AUDIT, heavy.illegal_plays(), 4, 0),
        "20 uploads of 15 MiB at once": _asking(AUDIT, b"x\n" * (15 * MIB // 2), 20),
        "A form with 15 MiB of headers": _asking(AUDIT, heavy.form_with_headers(15 * MIB), **form),
        "60 pictures of 15 moves at once": _asking(picture, times=60),
        "An .xg that unpacks to 63 MiB": _asking(AUDIT, heavy.xg_that_unpacks_to(63 * MIB)),
        "1 MiB of empty games": _asking(AUDIT, heavy.empty_games(MIB)),
        "16 MiB of JSON names": _asking(AUDIT, heavy.json_names(16 * MIB)),
        "An event of 127 MiB, in a form": _asking(
            "/v1/events/audit", heavy.form_of(heavy.zip_of_zeros(127 * MIB)), **form
        ),
        "The longest .mat, converted": _asking("/v1/records/convert?to=json", as_mat(longest)),
        "The longest JSON record": _asking("/v1/records/convert?to=sgf", as_json(longest)),
    }


def _peak_mb(process):
    with suppress(OSError, IndexError):
        status = Path(f"/proc/{process}/status").read_text()
        return int(status.split("VmHWM:")[1].split()[0]) * 1024 / 1e6
    return 0


def _cap(process, megabytes):
    resource.prlimit(process, resource.RLIMIT_DATA, (megabytes * 10**6, resource.RLIM_INFINITY))


def measure(folder):
    """one caller against one worker, each process under its memory cap"""
    print(f"  {'':36}{'/healthz ms':>12}{'worker MB':>11}{'record MB':>11}  statuses")
    for number, (name, send) in enumerate(_cases().items()):
        (own := folder / str(number)).mkdir()
        with Replica(own) as replica, ThreadPoolExecutor(1) as pool:
            [worker] = workers_in(replica.log)
            _cap(worker, WORKER_MB)
            sending, slowest, record = pool.submit(send, replica.url), 0, 0
            until = time.monotonic() + 1
            while not sending.done() or time.monotonic() < until:
                began = time.perf_counter()
                requests.get(f"{replica.url}/healthz").raise_for_status()
                slowest = max(slowest, time.perf_counter() - began)
                for child in Path(f"/proc/{worker}/task/{worker}/children").read_text().split():
                    with suppress(ProcessLookupError):
                        _cap(int(child), RECORD_MB)
                    record = max(record, _peak_mb(child))
                time.sleep(0.01)
            figures = f"{slowest * 1000:12.0f}{_peak_mb(worker):11.0f}{record:11.0f}"
        assert "traceback" not in replica.log.read_text(), replica.log.read_text()[-3000:]
        print(f"  {name:36}{figures}  {sending.result() or ''}", flush=True)
