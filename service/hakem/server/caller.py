"""What a route may ask of the server about its caller. The gunicorn master imports this."""

from contextvars import ContextVar

from hakem.messages import Message
from hakem.server.refusals import busy

_UNCOUNTED, _MODEST = 16 * 1024, 256 * 1024


class Caller:
    """Under another WSGI server, slow and absent callers are that server's to deal with."""

    def hold(self, size: int) -> None:
        """Counts a body, or the reply that takes its place. Raises `busy` if there is no room."""

    def require_room(self, size: int) -> None:
        """The same, without counting it."""

    def has_gone(self) -> bool:
        return False


CALLER = ContextVar("caller", default=Caller())  # noqa: B039  # It has no state.
"""Of the request in hand. Each of gevent's connections has its own context."""


class HeldBytes:
    """One worker's budget for the bodies that it has read and the replies that it has not sent."""

    def __init__(self, most: int) -> None:
        self._most, self._held = most, 0

    def change(self, old: int, size: int) -> int:
        """Gives how much of it is now counted."""
        new = size if size > _UNCOUNTED else 0
        if new:
            self.require_room(new, old)
        self._held += new - old
        return new

    def require_room(self, size: int, old: int) -> None:
        # The last quarter is for modest ones, so that a few huge ones cannot shut out the rest.
        most = self._most if size <= _MODEST else self._most * 3 // 4
        if size > max(old, _UNCOUNTED) and self._held > old and self._held - old + size > most:
            raise busy(Message("no_room"))
