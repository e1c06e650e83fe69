"""What only real gunicorn can show."""

import json
import re
import select
import socket
import time
from contextlib import ExitStack
from http.client import HTTPResponse

import pytest
import requests

from tests.support.boards import LARGEST_LIST
from tests.support.heavy import connect
from tests.support.servers import serving

pytestmark = pytest.mark.slow

POST = b"POST /v1/plays HTTP/1.1\r\nHost: hakem\r\nContent-Type: application/json\r\n"


def exchange(url, request):
    with connect(url) as connection:
        connection.sendall(request)
        return reply_on(connection)


def reply_on(connection):
    with HTTPResponse(connection) as response:
        response.begin()
        assert response.getheader("Content-Type") == "application/problem+json"
        assert response.getheader("X-Request-ID")
        return response.status, json.load(response)["code"]


@pytest.mark.parametrize(
    ("request_bytes", "expected"),
    [
        (b"hello there\r\n\r\n", (400, "malformed_request")),
        (POST + b"Content-Length: many\r\n\r\n", (400, "malformed_request")),
        (POST + b"Transfer-Encoding: chunked\r\n\r\nzz\r\n{}\r\n", (400, "malformed_request")),
        (POST + b"Content-Length: 99999999999\r\n\r\n", (413, "too_large")),
        (b"GET /v1/plays?position=" + b"6," * 3000 + b" HTTP/1.1\r\n\r\n", (413, "too_large")),
        (POST + b"Cookie: " + b"x" * 9000 + b"\r\n\r\n", (413, "too_large")),
        (
            b"GET /v1/plays?position=\xff%ff&roll=31 HTTP/1.1\r\nHost: x\r\n\r\n",
            (400, "malformed_request"),
        ),
        (b"GET /%ff%00 HTTP/1.1\r\nHost: x\r\n\r\n", (404, "not_found")),
    ],
    ids=lambda value: repr(value[-20:]),
)
def test_broken_http_gets_a_problem_document(server, request_bytes, expected):
    assert exchange(server, request_bytes) == expected


def test_a_chunked_body_is_read_and_held_to_the_limit(server):
    def post(padding):
        chunks = iter([b'{"position": "start", "roll": "31"}', b" " * padding])
        headers = {"Content-Type": "application/json"}
        return requests.post(f"{server}/v1/plays", data=chunks, headers=headers, timeout=30)

    assert post(1000).json()["count"] == 16
    assert post(2**20).json()["code"] == "too_large"


def test_a_body_that_ends_early_is_not_judged(server):
    with connect(server) as connection:
        head = b"POST /v1/records/audit HTTP/1.1\r\nHost: x\r\nContent-Length: 500\r\n\r\n"
        connection.sendall(head + b"1 point match\nGame 1\nA : 0  B : 0\n1) 31: 8/5 6/5\n")
        connection.shutdown(socket.SHUT_WR)
        assert reply_on(connection) == (400, "malformed_request")


def test_replies_without_a_body_and_an_interim_reply_arrive(server):
    url = f"{server}/v1/plays?position=start&roll=31"
    with requests.Session() as session:
        tag = session.head(url, timeout=30).headers["ETag"]
        assert session.get(url, headers={"If-None-Match": tag}, timeout=30).status_code == 304
    with connect(server) as connection:
        connection.sendall(POST + b"Content-Length: 2\r\nExpect: 100-continue\r\n\r\n")
        assert connection.recv(100) == b"HTTP/1.1 100 Continue\r\n\r\n"
        connection.sendall(b"{}")
        assert reply_on(connection) == (422, "invalid_request")


@pytest.fixture(scope="module")
def impatient(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("impatient"), HAKEM_CLIENT_TIMEOUT_MS="500") as url:
        yield url


def test_idle_and_stalled_clients_hold_up_no_one_and_are_dropped(impatient):
    with ExitStack() as opened:
        idle, in_headers, in_body = (
            [opened.enter_context(connect(impatient)) for _ in range(20)] for _ in range(3)
        )
        for connection in in_headers:
            connection.sendall(POST)
        for connection in in_body:
            connection.sendall(POST + b"Content-Length: 50\r\n\r\n{")
        assert requests.get(f"{impatient}/healthz", timeout=30).json() == {"status": "ok"}
        # Nothing to read on any: they were still being waited for.
        assert select.select(idle + in_headers, [], [], 0)[0] == []
        assert {reply_on(connection) for connection in in_body} == {(400, "malformed_request")}
        assert {connection.recv(1) for connection in idle + in_headers + in_body} == {b""}


def test_a_body_that_only_drips_in_is_given_up(impatient):
    with connect(impatient) as connection:
        connection.sendall(POST + b"Content-Length: 200\r\n\r\n")
        for _ in range(199):
            if select.select([connection], [], [], 0.1)[0]:
                break
            connection.sendall(b" ")
        else:
            pytest.fail("the server is still listening")
        assert reply_on(connection) == (400, "malformed_request")


@pytest.mark.parametrize(("pause", "is_whole"), [(0.01, True), (1.5, False)], ids=["slow", "stuck"])
def test_a_long_reply_goes_on_for_as_long_as_the_client_takes_it(impatient, pause, is_whole):
    batch = json.dumps({"requests": [{"position": LARGEST_LIST, "roll": "11"}] * 24}).encode()
    with connect(impatient) as connection:
        connection.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 2**17)
        head = POST.replace(b"/plays", b"/batch/plays") + b"Content-Length: %d\r\n\r\n" % len(batch)
        connection.sendall(head + batch)
        with HTTPResponse(connection) as response:
            response.begin()
            size = response.length
            time.sleep(pause)
            while size and (piece := response.read(2**17)):
                size -= len(piece)
                time.sleep(pause * is_whole)
    assert (size == 0) is is_whole


def test_the_docs_page_loads_only_what_the_service_serves(server):
    page = requests.get(f"{server}/docs", timeout=30)
    assert "default-src 'self'" in page.headers["Content-Security-Policy"]
    addresses = re.findall(r'(?:src|href)="([^"]+)"', page.text)
    assert len(addresses) >= 3
    for address in addresses:
        assert re.match(r"[\w.]+(/|$)", address)
        assert requests.get(f"{server}/{address}", timeout=30).status_code == 200
    assert requests.get(f"{server}/docs/", timeout=30).url == f"{server}/docs"
