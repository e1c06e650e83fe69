"""What only real gunicorn can show."""

import json
import re
import socket
from http.client import HTTPResponse
from urllib.parse import urlsplit

import pytest
import requests

from tests.support.servers import serving

POST = b"POST /v1/plays HTTP/1.1\r\nHost: hakem\r\nContent-Type: application/json\r\n"


def connect(url):
    return socket.create_connection(("127.0.0.1", urlsplit(url).port), timeout=30)


def exchange(url, request):
    with connect(url) as connection:
        connection.sendall(request)
        with HTTPResponse(connection) as response:
            response.begin()
            assert response.getheader("Content-Type") == "application/problem+json"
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


def test_a_stalled_client_holds_up_no_one_and_is_answered(tmp_path):
    with serving(tmp_path, HAKEM_CLIENT_TIMEOUT_MS="300") as url, connect(url):
        assert requests.get(f"{url}/healthz", timeout=30).json() == {"status": "ok"}
        assert exchange(url, POST + b"Content-Length: 50\r\n\r\n{") == (400, "malformed_request")


def test_the_docs_page_loads_only_what_the_service_serves(server):
    page = requests.get(f"{server}/docs", timeout=30)
    assert "default-src 'self'" in page.headers["Content-Security-Policy"]
    addresses = re.findall(r'(?:src|href)="([^"]+)"', page.text)
    assert len(addresses) >= 3
    for address in addresses:
        assert re.match("/[^/]", address)
        assert requests.get(server + address, timeout=30).status_code == 200
    assert requests.get(server, timeout=30).url == f"{server}/docs"
