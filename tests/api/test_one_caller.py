"""No caller can stall or fill a worker. `make bench ARGS=limits` has the times and the memory."""

import json
import os
import select
import signal
import socket
import time
from contextlib import ExitStack
from http.client import HTTPResponse
from pathlib import Path

import pytest
import requests

from hakem.server import own_process, pacing
from tests.support import heavy, self_play
from tests.support.heavy import LARGEST_BATCH, MIB, connect, head, sent
from tests.support.scribes import as_mat, as_xg
from tests.support.servers import Replica, eventually, log_lines, workers_in

pytestmark = pytest.mark.slow

AUDIT = "/v1/records/audit"
KEY = "Authorization: Bearer key"
OPENING = b'{"position": "start", "roll": "31"}'


def reply_on(connection):
    with HTTPResponse(connection) as response:
        response.begin()
        return response, json.load(response)


@pytest.fixture(scope="module")
def locked(tmp_path_factory):
    with Replica(tmp_path_factory.mktemp("locked"), HAKEM_API_KEYS="key") as replica:
        yield replica


@pytest.mark.parametrize(
    ("request_head", "code"),
    [
        (head("/v1/plays", 10**12, KEY), "too_large"),
        (head("/v1/plays", 10**6), "unauthorized"),
        (head("/v1/plays", None), "unauthorized"),
        (head("/healthz", None), "method_not_allowed"),
        (head("/v1/plays", None, KEY), "too_large"),
    ],
)
def test_a_body_that_goes_on_after_its_refusal_is_cut_off(locked, request_head, code):
    piece = b"10000\r\n" + b" " * 0x10000 + b"\r\n"
    with connect(locked.url) as connection:
        connection.sendall(request_head)
        while not select.select([connection], [], [], 0.01)[0]:
            connection.sendall(piece)
        response, problem = reply_on(connection)
        assert (problem["code"], response.getheader("Connection")) == (code, "close")
        assert connection.recv(1) == b""


def test_a_client_that_sends_all_before_it_reads_still_gets_its_refusal(locked):
    reply = requests.post(locked.url + AUDIT, bytes(20 * MIB), timeout=30)
    assert reply.json()["code"] == "unauthorized"


def test_a_small_unread_body_does_not_cost_the_connection(locked):
    with connect(locked.url) as connection:
        for key, status in (([], 401), ([KEY], 200)):
            connection.sendall(head("/v1/plays", len(OPENING), *key) + OPENING)
            assert reply_on(connection)[0].status == status


@pytest.mark.parametrize(("length", "key", "status"), [(2, [], b"401"), (10**9, [KEY], b"413")])
def test_expect_gets_the_refusal_in_place_of_a_100(locked, length, key, status):
    with connect(locked.url) as connection:
        connection.sendall(head("/v1/plays", length, "Expect: 100-continue", *key))
        assert connection.recv(4096).split()[1] == status


def test_others_are_answered_while_a_body_comes_in_tiny_chunks(locked):
    chunks = b"".join(b"1\r\n%c\r\n" % each for each in OPENING) + b"1\r\n \r\n" * 200_000
    with connect(locked.url) as connection:
        connection.sendall(head("/v1/plays", None, KEY) + chunks + b"0\r\n\r\n")
        for _ in range(3):
            assert requests.get(f"{locked.url}/healthz", timeout=30).ok
        assert not select.select([connection], [], [], 0)[0]
        assert reply_on(connection)[1]["count"] == 16


def test_unread_replies_and_unfinished_bodies_share_one_budget(tmp_path):
    def status_of(body, path="/v1/batch/plays"):
        headers = {"Content-Type": "application/json"}
        return requests.post(replica.url + path, body, headers=headers, timeout=30).status_code

    variables = {"HAKEM_MAX_HELD_BYTES": str(24 * MIB), "HAKEM_CLIENT_TIMEOUT_MS": "60000"}
    with Replica(tmp_path, **variables) as replica:
        with sent(replica.url, "/v1/batch/plays", LARGEST_BATCH) as unread:
            assert select.select([unread], [], [], 30)[0]
            assert (status_of(LARGEST_BATCH), status_of(bytes(10 * MIB), AUDIT)) == (503, 503)
            wide = b'{"position": "start", "roll": "11", "variant": "nackgammon"}'
            assert status_of(wide, "/v1/plays") == 200
        eventually(lambda: status_of(LARGEST_BATCH) == 200)
        with connect(replica.url) as unfinished:
            unfinished.sendall(head(AUDIT, 16 * MIB) + bytes(15 * MIB))
            eventually(lambda: status_of(LARGEST_BATCH) == 503)
        eventually(lambda: status_of(LARGEST_BATCH) == 200)


@pytest.mark.parametrize("padding", [0, 2 * MIB], ids=["in the worker", "in its own process"])
def test_work_stops_when_its_caller_has_gone(tmp_path, padding):
    with Replica(tmp_path, HAKEM_FAST_PATH="false") as replica:
        [worker] = workers_in(replica.log)
        with sent(replica.url, AUDIT, heavy.illegal_plays() + b" " * padding):
            time.sleep(0.5)
        [line] = eventually(lambda: [e for e in log_lines(replica.log) if e.get("path") == AUDIT])
        assert line["problem"] == "malformed_request"
        children = Path(f"/proc/{worker}/task/{worker}/children")
        assert not (children.exists() and children.read_text())


def test_a_caller_that_only_stops_sending_is_answered(server):
    with sent(server, AUDIT, as_mat(self_play.match(25, length=25))) as connection:
        connection.shutdown(socket.SHUT_WR)
        assert reply_on(connection)[1]["verdict"] == "clean"


def test_what_a_record_may_cost_follows_its_size(api, monkeypatch):
    monkeypatch.setattr(pacing, "_LEAST_MS", 0)
    monkeypatch.setattr(pacing, "_MS_A_KIB", 1)
    record = heavy.illegal_plays(5)
    assert api.send("POST", AUDIT, data=record).json["code"] == "too_large"
    monkeypatch.setattr(pacing, "_MS_A_KIB", 1000)
    assert api.send("POST", AUDIT, data=record).json["verdict"] == "irregular"


@pytest.mark.parametrize(
    "file", [heavy.xg_that_unpacks_to(9 * MIB), heavy.empty_games(MIB // 4)], ids=["xg", "games"]
)
def test_a_small_file_that_holds_much_gets_a_process_of_its_own(make_api, file):
    api = make_api(max_wait_ms=0, max_large_records=1)
    assert not own_process.is_large(file)
    with api.app.extensions["hakem"].large_records.slot():
        assert api.send("POST", AUDIT, data=file).status_code == 503
    assert api.client.post(AUDIT, data=file).json["games"]


def form(api, body):
    return api.send("POST", AUDIT, data=body, content_type="multipart/form-data; boundary=x").json


def test_a_form_with_endless_headers_is_refused(api):
    assert "bytes of headers" in form(api, heavy.form_with_headers(15 * MIB))["detail"]


def test_a_files_name_need_not_be_utf_8_and_no_size_of_form_changes_its_bytes(api):
    file = as_xg(self_play.match(1, length=1))
    named = 'Content-Disposition: form-data; name="file"; filename="maç.xg"'.encode("cp1254")
    body = b"--x\r\n" + named + b"\r\n\r\n" + file + b"\r\n--x--\r\n"
    # The last boundary comes to lie across the end of a piece, at each of its bytes.
    for preamble in range(2**14 - len(body), 2**14 - len(body) + 12):
        padded = b"-" * (preamble - 2) + b"\r\n" + body + b" " * 300
        assert form(api, padded)["verdict"] == "clean"


def test_an_idle_connection_lasts_for_keep_alive_but_does_not_delay_shutdown(tmp_path):
    variables = {"GUNICORN_CMD_ARGS": "--keep-alive 75", "HAKEM_CLIENT_TIMEOUT_MS": "200"}
    with Replica(tmp_path, **variables) as replica, ExitStack() as opened:
        used, _unused = (opened.enter_context(connect(replica.url)) for _ in range(2))
        for pause in (1, 0):
            used.sendall(head("/v1/plays", len(OPENING)) + OPENING)
            assert reply_on(used)[0].status == 200
            time.sleep(pause)
        replica.process.terminate()
        assert replica.process.wait(timeout=30) == 0
    assert not any("traceback" in line for line in log_lines(replica.log))


def test_sigusr2_starts_a_second_server_that_takes_over(tmp_path):
    with Replica(tmp_path) as replica:
        replica.process.send_signal(signal.SIGUSR2)
        eventually(lambda: len(workers_in(replica.log)) == 2)
        starts = [line for line in log_lines(replica.log) if "Starting gunicorn" in line["message"]]
        try:
            assert replica.stop() == 0
            assert requests.get(f"{replica.url}/healthz", timeout=30).ok
            assert "/healthz" in requests.get(f"{replica.url}/metrics", timeout=30).text
        finally:
            os.kill(starts[1]["pid"], signal.SIGTERM)
