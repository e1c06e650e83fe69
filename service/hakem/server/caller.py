"""What a route may ask of the server about its caller. The gunicorn master imports this."""

from contextvars import ContextVar

from hakem.messages import Message
from hakem.server.refusals import busy

_UNCOUNTED = 16 * 1024
_MODEST = 512 * 1024
"""The contract is below this size, and so is nearly every list of plays."""


class Caller:
    """Under another WSGI server, slow and absent callers are that server's to deal with."""

    def hold(self, size: int) -> None:
        """Counts a body, or the reply that takes its place. Raises `busy` if there is no room."""

    def announce(self, size: int) -> None:
        """Says how long the body will be. Raises `busy` if there is no room for it now."""

    def has_gone(self) -> bool:
        return False


CALLER = ContextVar("caller", default=Caller())  # noqa: B039  # It has no state.
"""Of the request in hand. Each of gevent's connections has its own context."""


class HeldBytes:
    """One worker's budget for the bodies that it has read and the replies that it has not sent."""

    def __init__(self, most: int) -> None:
        self._most = most
        self._held = 0

    def change(self, old: int, size: int, whole: int) -> int:
        """Counts `size` bytes in place of `old`, and gives how many of them count.

        `whole` is the size that the body or the reply will have in the end.
        """
        new = self._counted(size)
        self._require_room(old, new, is_modest=whole <= _MODEST)
        self._held += new - old
        return new

    def require_room(self, old: int, size: int) -> None:
        self._require_room(old, self._counted(size), is_modest=size <= _MODEST)

    def _counted(self, size: int) -> int:
        """Nothing counts for more than half the budget, so one request always leaves room."""
        return min(size, self._most // 2) if size > _UNCOUNTED else 0

    def _require_room(self, old: int, new: int, *, is_modest: bool) -> None:
        # The last quarter is for modest ones, so that a few huge ones cannot shut out the rest.
        most = self._most if is_modest else self._most * 3 // 4
        if new > old and self._held - old + new > most:
            raise busy(Message("no_room"))
