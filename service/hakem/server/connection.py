"""A client's connection, as one request uses it: how long it may take, and what it may hold."""

import select
from contextlib import suppress
from socket import SHUT_WR, socket
from time import monotonic
from typing import Any

from gevent.monkey import get_original

from hakem.server.caller import Caller, HeldBytes
from hakem.server.pacing import TimeSlice

_READ_BYTES, _SEND_BYTES = 16 * 1024, 256 * 1024
"""Time limits hold for each piece of this size. One for each byte would never run out."""
_USUAL_RECEIVE = 8192
_LINGER_SECONDS = 2
_CONTINUE = b"HTTP/1.1 100 Continue\r\n\r\n"
_STOPPED_SENDING = getattr(select, "POLLRDHUP", select.POLLHUP)
_poll = get_original("select", "poll")


class Connection(Caller):
    """Stands in for the socket where gunicorn reads a body and sends a reply, and for the body."""

    def __init__(
        self, client: socket, request: Any, seconds: float, held: HeldBytes, turns: TimeSlice
    ) -> None:
        self._client, self._request, self._seconds = client, request, seconds
        self._held, self._turns = held, turns
        self._holding = self._read = self._announced = 0
        self._deadline = 0.0
        self._is_read = self._must_linger = self._was_probed = False
        self._headers: bytes | None = None
        # gunicorn would ask for the body at once, even if the request is then refused.
        self._must_ask = request._expected_100_continue
        request._expected_100_continue = False

    def __getattr__(self, name: str) -> Any:
        return getattr(self._client, name)

    def read(self, size: int) -> bytes:
        """A piece of the body."""
        if self._must_ask:
            self._must_ask = False
            self._client.sendall(_CONTINUE)
        self._deadline = monotonic() + self._seconds
        piece: bytes = self._request.body.read(min(size, _READ_BYTES))
        self._is_read = not piece
        self._read += len(piece)
        whole = max(self._read, self._announced)
        self._holding = self._held.change(self._holding, self._read, whole)
        return piece

    def recv(self, size: int) -> bytes:
        self._turns.give_way()
        if (left := self._deadline - monotonic()) <= 0:
            raise TimeoutError
        self._client.settimeout(left)
        # gunicorn asks for the usual size between chunks, and tiny chunks are slow to parse.
        return self._client.recv(size // 8 if size == _USUAL_RECEIVE else size)

    def close_if_a_body_is_left(self, length: str | None) -> None:
        """gunicorn would read it all, without a pause, to get to the next request."""
        body = self._request.body
        if body.failed or not hasattr(body.reader, "length"):
            self._must_linger = not self._is_read
        else:
            self._must_linger = int(length or 0) - self._read > _READ_BYTES * (not self._must_ask)
        self._request.must_close |= self._must_linger

    def hold(self, size: int) -> None:
        self._holding = self._held.change(self._holding, size, whole=size)

    def announce(self, size: int) -> None:
        self._held.require_room(self._holding, size)
        self._announced = size

    def has_gone(self) -> bool:
        """A client may stop sending and still listen. Only one that has gone refuses what is sent.

        The kind of event does not tell them apart: macOS gives POLLHUP at any end of input.
        """
        poll = _poll()
        poll.register(self._client.fileno(), _STOPPED_SENDING)
        if not poll.poll(0):
            return False
        if self._request.version < (1, 1):
            return True  # It could not read the interim reply below.
        try:
            # Once the client has refused the first, even an empty send fails.
            self._client.send(b"" if self._was_probed else _CONTINUE)
        except OSError:
            return True
        self._was_probed = True
        return False

    def sendall(self, data: bytes) -> None:
        """Keeps the headers back, and sends them with the body.

        A proxy that has had the headers cannot ask another worker if this one dies before the rest.
        """
        if self._headers is None:
            self._headers = data
            return
        headers, self._headers = self._headers, b""
        self._client.settimeout(self._seconds)
        first = headers + data[:_SEND_BYTES]
        # Nearly every reply goes at once, and gevent's `sendall` makes a second system call.
        if (size := self._client.send(first)) < len(first):
            self._client.sendall(first[size:])
        for start in range(_SEND_BYTES, len(data), _SEND_BYTES):
            self._turns.give_way()
            self._client.sendall(data[start : start + _SEND_BYTES])

    def finish(self) -> None:
        try:
            if self._headers:
                self.sendall(b"")
        finally:
            self.hold(0)
            # How long it may then stay idle is gunicorn's --keep-alive.
            self._client.settimeout(None)
        if self._must_linger:
            self._linger()

    def _linger(self) -> None:
        """Closing with a body still on its way could destroy the refusal before it is read."""
        self._deadline = monotonic() + _LINGER_SECONDS
        with suppress(OSError):
            self._client.shutdown(SHUT_WR)
            while self.recv(_SEND_BYTES):
                pass
