"""Lets long requests share their worker, a few at a time, and ends one that costs too much."""

import threading
import time
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager
from typing import TypeVar

from hakem.errors import Code, HakemError, too_large
from hakem.messages import Message
from hakem.server.caller import CALLER
from hakem.server.refusals import busy
from hakem.settings import Settings

_ROUND_SECONDS = 0.001
"""What all the long requests together may take before the others have a turn."""
_LONG_SECONDS = 0.005
_OVERRUN_SECONDS = 0.02
_LEAST_MS, _MS_A_KIB = 2_000, 50

T = TypeVar("T")


class TimeSlice:
    """Gevent turns to another connection only when one must wait, and a quick client never does."""

    def __init__(self) -> None:
        self._due = time.perf_counter() + _ROUND_SECONDS

    def give_way(self) -> None:
        if time.perf_counter() > self._due:
            time.sleep(1e-6)
            self._due = time.perf_counter() + _ROUND_SECONDS


class Pool:
    """Runs so many requests at once. A few more wait, and the rest are told to come back."""

    def __init__(self, size: int, queue: int, wait_ms: int) -> None:
        self._room = threading.BoundedSemaphore(size)
        # Each that waits holds its body, so they are bounded too.
        self._room_or_queue = threading.BoundedSemaphore(size + queue)
        self._wait_seconds = wait_ms / 1000
        self.in_use = 0

    @contextmanager
    def slot(self) -> Iterator[None]:
        with self._taken(self._room_or_queue, 0), self._taken(self._room, self._wait_seconds):
            self.in_use += 1
            try:
                yield
            finally:
                self.in_use -= 1

    @contextmanager
    def _taken(self, room: threading.Semaphore, wait_seconds: float) -> Iterator[None]:
        if not room.acquire(timeout=wait_seconds):
            raise busy(Message("busy"))
        try:
            yield
        finally:
            room.release()


def allowance_ms(size: int, settings: Settings) -> int:
    """Gives the processor time that a record of so many bytes may take."""
    return min(settings.max_audit_ms, _LEAST_MS + _MS_A_KIB * size // 1024)


def require_present() -> None:
    """Nobody reads this refusal, but the log shows it."""
    if CALLER.get().has_gone():
        raise HakemError(Message("caller_has_gone"), code=Code.MALFORMED_REQUEST)


class Pace(ExitStack):
    """Paces one request. It counts processor time, which waiting does not use up.

    With no pool there is nobody to share with, and only the allowance holds.
    """

    def __init__(self, most_ms: int, pool: Pool | None = None) -> None:
        super().__init__()
        self._most_ms = most_ms
        self._pool = pool
        self._has_a_slot = False
        self._spent = 0.0
        self.resume()

    def pause(self) -> None:
        """Call between pieces of work."""
        if time.perf_counter() >= self._due:
            self.give_way()
            if refusal := self.refusal():
                raise refusal

    def give_way(self) -> None:
        """As `pause`, for work that asks for the `refusal` by itself."""
        if time.perf_counter() < self._due:
            return
        took = time.thread_time() - self._resumed
        self._spent += took
        if self._pool:
            if self._spent >= _LONG_SECONDS and not self._has_a_slot:
                self.enter_context(self._pool.slot())
                self._has_a_slot = True
            # After a sleep of 0, gevent seldom looks at sockets. A piece of work that could not
            # pause is paid for, so that the other requests still get half of the time.
            time.sleep(took if took > _OVERRUN_SECONDS else 1e-6)
            require_present()
        self.resume()

    def over(self, items: Iterable[T]) -> Iterator[T]:
        for item in items:
            self.give_way()
            yield item

    def refusal(self) -> HakemError | None:
        if self._spent * 1000 <= self._most_ms:
            return None
        return too_large(Message("too_much_judging", most_ms=self._most_ms))

    def resume(self) -> None:
        """Call after a wait, or the work that other requests did in it counts as this one's."""
        sharing = self._pool.in_use if self._pool else 0
        self._due = time.perf_counter() + _ROUND_SECONDS / max(sharing, 1)
        self._resumed = time.thread_time()
