"""Lets a long request share its worker, and ends one that costs too much."""

import time

from hakem.api.problems import Code, ProblemError

_SLICE_SECONDS = 0.002


class Pace:
    """Counts processor time, so neither a busy machine nor other requests use up the allowance."""

    def __init__(self, most_ms: int) -> None:
        self._most_ms = most_ms
        self._spent = 0.0
        self._resumed = time.thread_time()

    def pause(self) -> None:
        """Call between pieces of work."""
        spent = time.thread_time() - self._resumed
        if spent < _SLICE_SECONDS:
            return
        self._spent += spent
        if self._spent * 1000 > self._most_ms:
            detail = f"This request needs over {self._most_ms} ms of judging. Send it in parts."
            raise ProblemError(Code.TOO_LARGE, detail)
        # Other requests get their turn here. After a sleep of 0, gevent seldom looks at sockets.
        time.sleep(1e-6)
        self._resumed = time.thread_time()
