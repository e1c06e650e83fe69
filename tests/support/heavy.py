"""Requests that ask a worker for far more than their size suggests."""

import io
import json
import socket
import zipfile
from urllib.parse import urlsplit

from tests.support import self_play
from tests.support.boards import LARGEST_LIST
from tests.support.scribes import xg_file, xg_records

MIB = 2**20
LARGEST_BATCH = json.dumps({"requests": [{"position": LARGEST_LIST, "roll": "11"}] * 24}).encode()


def connect(url):
    return socket.create_connection(("127.0.0.1", urlsplit(url).port), timeout=60)


def head(path, length, *headers, media_type="application/json"):
    framing = "Transfer-Encoding: chunked" if length is None else f"Content-Length: {length}"
    lines = [f"POST {path} HTTP/1.1", "Host: x", f"Content-Type: {media_type}", framing, *headers]
    return "\r\n".join([*lines, "", ""]).encode()


def sent(url, path, body):
    """A connection that has sent this, and has read nothing."""
    connection = connect(url)
    connection.sendall(head(path, len(body)) + body)
    return connection


def illegal_plays(rounds=100):
    """Each illegal play makes the audit doubt the one before it, and try many wide boards."""
    board = "24,23,22,20,19,17,16,14,11,10,8,7,5,4,2/9x2"
    actions = [{"type": "set_position", "player": 0, "position": board}]
    for player, play in ((0, "2/1"), (1, "9/6(2) 6/3(2)"), (0, "4/3 5/4 7/6")):
        actions.append({"type": "roll", "player": player, "roll": "33" if player else "11"})
        actions.append({"type": "play", "player": player, "play": play})
    record = {"version": 1, "players": ["A", "B"], "setup": {"variant": "fevga"}}
    return json.dumps(record | {"actions": actions * rounds}, separators=(",", ":")).encode()


def form_with_headers(size):
    headers = b'Content-Disposition: form-data; name="file"\r\n' + b"a:b\r\n" * (size // 5)
    return b"--x\r\n" + headers + b"\r\n1 point match\r\n--x--\r\n"


def xg_that_unpacks_to(size):
    header, *others = xg_records(self_play.match(1, length=1))
    return xg_file(header + others[0] * (size // len(header) - 1))


def empty_games(size):
    return b"0 point match\n" + b"Game 1\nA:0  B:0\n" * (size // 16 - 1)


def zip_of_zeros(size):
    with zipfile.ZipFile(data := io.BytesIO(), "w", zipfile.ZIP_STORED) as archive:
        for number in range(size // MIB):
            archive.writestr(f"{number}.mat", bytes(MIB))
    return data.getvalue()


def form_of(content):
    head = b'--x\r\nContent-Disposition: form-data; name="file"; filename="a.zip"\r\n\r\n'
    return head + content + b"\r\n--x--\r\n"


def json_names(size):
    return ("{" + ",".join(f'"{each:x}":0' for each in range(size // 11)) + "}").encode()
