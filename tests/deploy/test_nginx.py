"""The limits of deploy/nginx.conf, and that its refusals keep the contract."""

import re
import select
import socket
import threading
import time
from contextlib import ExitStack
from http.client import HTTPResponse
from urllib.parse import urlsplit

import pytest
import requests

from hakem.settings import Settings
from tests.support import heavy
from tests.support.nginx import CONFIG, proxying
from tests.support.servers import eventually, free_port, log_lines
from tests.support.spec import validator

pytestmark = pytest.mark.slow

LIMITS = Settings()
JSON = {"Content-Type": "application/json"}
OPENING = b'{"position": "start", "roll": "31"}'


@pytest.fixture
def proxy(tmp_path, server):
    with proxying(tmp_path, [urlsplit(server).port] * 2) as url:
        yield url


def problem_of(response):
    assert response.headers["Content-Type"] == "application/problem+json"
    assert response.headers["X-Request-ID"]
    validator("#/components/schemas/Problem").validate(response.json())
    assert response.json()["status"] == response.status_code
    return response.json()["code"]


def test_a_body_is_held_to_hakems_own_limit(proxy):
    def post(size):
        return requests.post(f"{proxy}/v1/plays", OPENING.ljust(size), headers=JSON, timeout=30)

    assert post(LIMITS.max_body_bytes).json()["count"] == 16
    assert problem_of(post(LIMITS.max_body_bytes + 1)) == "too_large"


def test_a_record_may_be_larger_even_in_a_form(proxy):
    url, picture = f"{proxy}/v1/records/audit", b"\x89PNG".ljust(LIMITS.max_record_bytes)
    sent = requests.post(url, files={"file": picture}, timeout=60)
    assert problem_of(sent) == "unreadable_record"
    refused = requests.post(url, picture + bytes(2**17), timeout=60)
    assert (problem_of(refused), "16 MiB" in refused.text) == ("too_large", True)


def test_an_event_may_be_larger_still(proxy):
    sent = requests.post(f"{proxy}/v1/events/audit", heavy.zip_of_zeros(20 * heavy.MIB), timeout=60)
    assert sent.json()["counts"]["unreadable"] == 20


def test_a_flood_is_told_to_slow_down(proxy):
    with requests.Session() as session:
        sent = (session.post(f"{proxy}/v1/batch/plays", json={"requests": []}) for _ in range(2000))
        refused = next(reply for reply in sent if not reply.ok)
        assert (problem_of(refused), refused.headers["Retry-After"]) == ("rate_limited", "1")
        assert session.get(f"{proxy}/v1/variants").ok


def test_its_other_refusals_are_problems_too(proxy):
    for method, path, headers, code in [
        ("GET", "/v1/batch", {}, "not_found"),
        ("GET", "/v1/matches", {}, "not_found"),
        ("GET", "/v1/records", {}, "not_found"),
        ("GET", "/metrics", {}, "not_found"),
        ("GET", "//metrics", {}, "not_found"),
        ("GET", "/.problems/busy", {}, "not_found"),
        ("TRACE", "/healthz", {}, "method_not_allowed"),
        ("GET", "/" + "x" * 9000, {}, "too_large"),
        ("GET", "/healthz", {"Cookie": "x" * 9000}, "too_large"),
        ("GET", "/healthz", {"Host": "a/b"}, "malformed_request"),
    ]:
        reply = requests.request(method, proxy + path, headers=headers, allow_redirects=False)
        assert problem_of(reply) == code, path
    with socket.create_connection(("127.0.0.1", urlsplit(proxy).port), timeout=30) as connection:
        connection.sendall(b"hello there\r\n\r\n")
        with HTTPResponse(connection) as response:
            response.begin()
            assert b"malformed_request" in response.read()


def test_one_address_cannot_fill_the_disk_with_uploads(proxy):
    head = b"POST /v1/records/audit HTTP/1.1\r\nHost: x\r\nContent-Length: 16000000\r\n"
    with ExitStack() as opened:
        for _ in range(16):
            connection = socket.create_connection(("127.0.0.1", urlsplit(proxy).port))
            opened.enter_context(connection).sendall(head + b"Expect: 100-continue\r\n\r\n")
            assert b"100 Continue" in connection.recv(100)
        assert problem_of(requests.post(f"{proxy}/v1/records/audit", timeout=30)) == "rate_limited"
        assert requests.get(f"{proxy}/healthz", timeout=30).ok


def test_a_small_request_to_a_frozen_replica_is_sent_on(tmp_path, server):
    # Its clock runs ten times as fast.
    config = re.sub(r"(proxy_(?:read|next_upstream)_timeout \d+)0s", r"\1s", CONFIG)
    with socket.create_server(("127.0.0.1", 0)) as frozen:
        ports = [frozen.getsockname()[1], urlsplit(server).port]
        with proxying(tmp_path, ports, config) as url:
            for _ in ports:
                assert requests.post(f"{url}/v1/plays", OPENING, headers=JSON, timeout=30).ok
    assert "timed out" in (tmp_path / "error.log").read_text()


def test_with_no_replica_it_is_busy(tmp_path):
    with proxying(tmp_path, [free_port(), free_port()]) as url:
        refused = requests.post(f"{url}/v1/plays", OPENING, headers=JSON, timeout=30)
    assert (problem_of(refused), refused.headers["Retry-After"]) == ("busy", "1")


def test_an_event_goes_to_the_other_replica_only_if_the_first_has_had_none_of_it(tmp_path, server):
    def post(url):
        return requests.post(f"{url}/v1/events/audit", heavy.zip_of_zeros(heavy.MIB), timeout=30)

    def break_off():
        with breaking.accept()[0] as connection:
            connection.recv(100)

    with proxying(tmp_path, [free_port(), urlsplit(server).port]) as url:
        assert [post(url).status_code, post(url).status_code] == [200, 200]
    (second := tmp_path / "second").mkdir()
    with socket.create_server(("127.0.0.1", 0)) as breaking:
        threading.Thread(target=break_off, daemon=True).start()
        with proxying(second, [breaking.getsockname()[1], urlsplit(server).port]) as url:
            assert problem_of(post(url)) == "busy"
            [line] = eventually(lambda: log_lines(second / "access.log"))
    assert (line["method"], line["status"]) == ("POST", "503")


def test_one_id_follows_a_request_and_a_compressed_list_keeps_its_tag(proxy, tmp_path):
    url = f"{proxy}/v1/plays?position=start&roll=31"
    first = requests.get(url, timeout=30)
    assert first.headers["Content-Encoding"] == "gzip"
    headers = {"If-None-Match": first.headers["ETag"], "X-Request-ID": "table-7"}
    second = requests.get(url, headers=headers, timeout=30)
    assert (second.status_code, second.headers["X-Request-ID"]) == (304, "table-7")
    eventually(lambda: len(log_lines(tmp_path / "access.log")) == 2)
    logged = {line["request_id"]: line["path"] for line in log_lines(tmp_path / "access.log")}
    assert logged == {first.headers["X-Request-ID"]: "/v1/plays", "table-7": "/v1/plays"}


def test_unread_replies_take_none_of_its_disk(proxy, tmp_path):
    with heavy.sent(proxy, "/v1/batch/plays", heavy.LARGEST_BATCH) as connection:
        assert select.select([connection], [], [], 30)[0]
        time.sleep(0.5)
        with HTTPResponse(connection) as response:
            response.begin()
            assert len(response.read()) > 10**7
    assert "temporary file" not in (tmp_path / "error.log").read_text()


@pytest.mark.parametrize(("path", "most"), [("/v1/plays", 100), ("/v1/records/audit", 24)])
def test_many_addresses_together_cannot_fill_the_disk(proxy, path, most):
    request = heavy.head(path, 10**6, "Expect: 100-continue")
    with ExitStack() as opened:
        for number in range(most + 1):
            source = (f"127.0.0.{2 + number % 8}", 0)
            connection = socket.create_connection(("127.0.0.1", urlsplit(proxy).port), 30, source)
            opened.enter_context(connection).sendall(request)
            assert connection.recv(100).split()[1] == (b"100" if number < most else b"429")
        assert requests.post(f"{proxy}/v1/plays", OPENING, headers=JSON, timeout=30).ok


def test_it_names_its_methods_and_hakems_limit_and_compresses_behind_another_proxy(proxy):
    assert "POST" in requests.request("TRACE", f"{proxy}/v1/plays").headers["Allow"]
    for length in (5000, 9000):
        assert "4094 bytes" in requests.get(f"{proxy}/{'x' * length}").text
    reply = requests.get(f"{proxy}/v1/plays?position=start&roll=31", headers={"Via": "1.1 edge"})
    assert reply.headers["Content-Encoding"] == "gzip"
