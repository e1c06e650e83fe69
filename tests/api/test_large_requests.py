"""One large request takes nothing from the others."""

import os
import select
import signal
import socket
import subprocess
from contextlib import ExitStack, suppress
from http.client import HTTPResponse
from types import SimpleNamespace

import orjson
import pytest
import requests

import hakem
from hakem.server import connection, jobs
from hakem.server.caller import HeldBytes
from hakem.server.pacing import TimeSlice
from tests.records.test_events import zipped
from tests.support.boards import LARGEST_LIST
from tests.support.heavy import MIB, connect, head
from tests.support.servers import Replica

EVENT, AUDIT = "/v1/events/audit", "/v1/records/audit"
KIB = 1024


def record(name="Ayla", **details):
    document = {"version": 1, "players": [name, "Berk"], "setup": {}, "actions": []}
    return orjson.dumps(document | {"details": details})


@pytest.mark.slow
def test_others_are_served_while_a_body_larger_than_the_budget_is_held(tmp_path):
    paths = [
        "/openapi.yaml",
        "/v1/plays?position=start&roll=22",
        f"/v1/plays?position={LARGEST_LIST}&roll=11",
    ]
    with Replica(tmp_path) as replica, connect(replica.url) as dripping:
        dripping.sendall(head(EVENT, 100 * MIB, media_type="application/zip") + bytes(80 * MIB))
        assert [requests.get(replica.url + path).status_code for path in paths] == [200] * 3
        assert requests.post(replica.url + AUDIT, record().ljust(5 * MIB)).status_code == 200
        assert not select.select([dripping], [], [], 0)[0]


def test_bodies_that_will_be_large_never_take_the_share_of_the_modest():
    held, count = HeldBytes(4 * MIB), 0
    with suppress(hakem.HakemError):
        while count < 100:
            held.change(0, 256 * KIB, whole=10 * MIB)
            count += 1
    assert count == 12
    assert held.change(0, 400 * KIB, whole=400 * KIB) == 400 * KIB


def test_a_modest_reply_does_not_stop_a_body_that_is_larger_than_the_budget():
    held = HeldBytes(4 * MIB)
    held.change(0, 20 * KIB, whole=20 * KIB)
    assert held.change(0, 9 * MIB, whole=9 * MIB) == 2 * MIB


def reply_to_headers(url, size):
    """The headers have just so many bytes, with the line breaks between them."""
    lines = ["Host: x", *(f"X-{number:03}: {'a' * 7991}" for number in range(size // 8000 + 1))]
    with connect(url) as client:
        client.sendall(
            b"GET /healthz HTTP/1.1\r\n" + "\r\n".join(lines).encode()[:size] + b"\r\n\r\n"
        )
        with HTTPResponse(client) as response:
            response.begin()
            return response.status, response.read()


def test_all_the_headers_together_have_a_limit(server):
    assert reply_to_headers(server, 40 * KIB)[0] == 200
    for size in (40 * KIB + 1, 95 * 8000 - 50):
        status, body = reply_to_headers(server, size)
        assert (status, b"40960 bytes" in body) == (413, True)


def test_headers_that_never_end_are_refused_at_the_limit(server):
    with connect(server) as client:
        client.sendall(b"GET /healthz HTTP/1.1\r\n" + (b"X: " + b"a" * 7000 + b"\r\n") * 8)
        assert client.recv(4096).split()[1] == b"413"


@pytest.mark.parametrize(
    ("file", "words"),
    [
        (record("a" * 10_001), "name may have 10000"),
        (record(event="a" * 10_001), "event may have 10000"),
    ],
    ids=["name", "detail"],
)
def test_names_and_details_have_limits(api, file, words):
    problem = api.send("POST", AUDIT, data=file).json
    assert (problem["code"], words in problem["detail"]) == ("too_large", True)


def test_a_name_and_a_detail_at_their_limits_are_kept_whole():
    report = hakem.audit(record("ş" * 10_000, site="ğ" * 10_000))
    assert (report.players[0], report.details.site) == ("ş" * 10_000, "ğ" * 10_000)


@pytest.mark.parametrize(
    "file",
    [
        record("a" * MIB),
        record(**{"a" * MIB: ""}),
        b"(;GM[6]MI[length:1];W[31qtst];B[" + b"a" * 9000 + b"])",
    ],
    ids=["name", "field", "turn"],
)
def test_a_small_zip_gets_a_small_report(api, file):
    reply = api.send("POST", EVENT, data=zipped({f"{number}.txt": file for number in range(5)}))
    assert (len(reply.json["files"]), len(reply.data) < 64 * KIB) == (5, True)


def test_a_file_that_would_make_the_report_too_large_spoils_no_other(api, monkeypatch):
    monkeypatch.setattr(jobs, "MOST_REPORT_BYTES", 30_000)
    long = record(site="a" * 9000)
    event = zipped({"1.json": long, "2.json": long, "3.json": record()})
    settings = api.app.extensions["hakem"].settings
    _, written = jobs.audit_event(event, {"boundary": b""}, settings, lambda: None)
    problems = [file["problem"] for file in orjson.loads(written)["files"]]
    assert [problem and problem["code"] for problem in problems] == [None, "too_large", None]


def test_a_process_that_is_stopped_as_it_starts_makes_its_request_busy(api, monkeypatch):
    class StoppedAtOnce(subprocess.Popen):
        def __init__(self, *arguments, **options):
            super().__init__(*arguments, **options)
            os.kill(self.pid, signal.SIGTERM)

    monkeypatch.setattr(subprocess, "Popen", StoppedAtOnce)
    reply = api.send("POST", EVENT, data=zipped({"a.json": record(), "b": os.urandom(MIB)}))
    assert (reply.json["code"], "Retry-After" in reply.headers) == ("busy", True)


def test_a_hang_up_event_alone_does_not_mean_that_the_caller_has_gone(monkeypatch):
    """macOS gives that event to a socket whose client has only stopped sending."""
    as_on_a_mac = SimpleNamespace(register=lambda *_: None, poll=lambda _: [(0, select.POLLHUP)])
    monkeypatch.setattr(connection, "_poll", lambda: as_on_a_mac)
    request = SimpleNamespace(version=(1, 1), _expected_100_continue=False)
    with ExitStack() as opened:
        ours, theirs = map(opened.enter_context, socket.socketpair())
        caller = connection.Connection(ours, request, 1, HeldBytes(MIB), TimeSlice())
        theirs.shutdown(socket.SHUT_WR)
        assert [caller.has_gone(), caller.has_gone()] == [False, False]
        theirs.close()
        assert caller.has_gone()
