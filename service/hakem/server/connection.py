"""A client's connection, as one request uses it. Time limits hold for each piece, not each byte."""

from socket import socket
from typing import Any

import gevent

_PIECE_BYTES = 256 * 1024


class TimedBody:
    """The body. A socket's own timeout would let a client send it slowly for ever."""

    def __init__(self, body: Any, seconds: float) -> None:
        self._body = body
        self._seconds = seconds

    def read(self, size: int = -1) -> Any:
        with gevent.Timeout(self._seconds, TimeoutError):
            return self._body.read(size)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._body, name)


class ReplySender:
    """Sends a reply's headers with its body.

    A proxy that has had the headers cannot ask another worker if this one dies before the rest.
    """

    def __init__(self, client: socket) -> None:
        self._client = client
        self._headers: bytes | None = None

    def sendall(self, data: bytes) -> None:
        if self._headers is None:
            self._headers = data
            return
        headers, self._headers = self._headers, b""
        self._client.sendall(headers + data[:_PIECE_BYTES])
        # The socket's timeout is for a whole call, which a long reply to a slow client would pass.
        for start in range(_PIECE_BYTES, len(data), _PIECE_BYTES):
            self._client.sendall(data[start : start + _PIECE_BYTES])
            gevent.sleep(1e-6)

    def flush(self) -> None:
        if self._headers:
            self.sendall(b"")

    def __getattr__(self, name: str) -> Any:
        return getattr(self._client, name)
