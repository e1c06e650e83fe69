"""The cache in Redis. Whatever goes wrong there, a request sees only a miss."""

import logging
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import contextmanager
from enum import StrEnum, auto
from threading import Event, Lock, Thread
from typing import NamedTuple, cast

from redis.exceptions import MaxConnectionsError, OutOfMemoryError, ReadOnlyError, ResponseError

from hakem.cache.line import Command, Line

log = logging.getLogger(__name__)

_RECHECK_SECONDS = 0.5
_PROBE_KEY = "hakem:probe"
_DAMAGE_KEY = "hakem:damaged"
_DAMAGE_SECONDS = 3600


class RedisStatus(StrEnum):
    OFF = auto()
    OK = auto()
    FULL = auto()
    READ_ONLY = auto()
    UNREACHABLE = auto()


class RedisHealth(NamedTuple):
    status: RedisStatus
    damaged_entries: int = 0


def _status_after(error: Exception) -> RedisStatus:
    if isinstance(error, OutOfMemoryError):
        return RedisStatus.FULL
    # MISCONF: a Redis that cannot save its snapshot stops taking writes.
    if isinstance(error, ReadOnlyError) or str(error).startswith("MISCONF"):
        return RedisStatus.READ_ONLY
    return RedisStatus.UNREACHABLE


def _unless_refused(reply: object) -> object:
    if isinstance(reply, Exception):
        raise reply
    return reply


def _entry(reply: object) -> bytes | None:
    """A key of another type is a damaged entry."""
    if isinstance(reply, ResponseError) and str(reply).startswith("WRONGTYPE"):
        return b""
    return cast(bytes | None, _unless_refused(reply))


class SharedCache:
    """After a failure, requests leave Redis alone, and a probe in the background watches it."""

    def __init__(self, url: str, timeout_seconds: float, ttl_seconds: int) -> None:
        self._line = Line(url, timeout_seconds)
        self._timeout = timeout_seconds
        self._ttl = ttl_seconds
        self._status = RedisStatus.OK
        self._damaged = 0
        self._jobs: dict[str, Thread] = {}
        self._jobs_lock = Lock()
        self._closed = Event()

    @property
    def takes_writes(self) -> bool:
        return self._status is RedisStatus.OK

    def read(self, keys: Collection[str]) -> dict[str, bytes | None]:
        """The entries, still sealed, in one round trip."""
        if keys and self._status is not RedisStatus.UNREACHABLE:
            with self._guarded():
                replies = self._line.exchange([("GET", key) for key in keys])
                return dict(zip(keys, map(_entry, replies), strict=True))
        return {}

    def write(self, entries: Mapping[str, bytes], damaged: int) -> bool:
        if self.takes_writes:
            with self._guarded():
                self.write_or_raise(entries, damaged)
                return True
        return False

    def write_or_raise(self, entries: Mapping[str, bytes], damaged: int = 0) -> None:
        """In one round trip. Damage is counted in Redis, so that any replica can report it."""
        commands: list[Command] = [
            ("SET", key, entry, "EX", self._ttl) for key, entry in entries.items()
        ]
        if damaged:
            commands += [("INCRBY", _DAMAGE_KEY, damaged), ("EXPIRE", _DAMAGE_KEY, _DAMAGE_SECONDS)]
        for reply in self._line.exchange(commands)[: len(entries)]:
            _unless_refused(reply)

    def health(self) -> RedisHealth:
        """Asks Redis now, but waits only briefly: no timeout bounds the look-up of a host name."""
        probe = self._in_background(self._ask_redis)
        probe.join(3 * self._timeout)
        status = RedisStatus.UNREACHABLE if probe.is_alive() else self._status
        return RedisHealth(status, self._damaged)

    def close(self) -> None:
        self._closed.set()
        for thread in list(self._jobs.values()):
            thread.join()
        self._line.close()

    @contextmanager
    def _guarded(self) -> Iterator[None]:
        try:
            yield
        except MaxConnectionsError:
            return  # Ours are all in use, which says nothing of Redis.
        except Exception as error:  # Not only RedisError: a stranger on the port can cause any.
            self._report(_status_after(error), type(error).__name__)

    def _report(self, status: RedisStatus, cause: str = "") -> None:
        if status is not self._status:
            self._status = status
            if status is RedisStatus.OK:
                log.info("Redis is working again.")
            else:
                log.warning("Redis is %s (%s). Answers are unaffected.", status, cause)
                self._in_background(self._watch)

    def _in_background(self, job: Callable[[], None]) -> Thread:
        """Starts the job, unless it is still running."""
        with self._jobs_lock:
            thread = self._jobs.get(job.__name__)
            if not (thread and thread.is_alive()):
                thread = self._jobs[job.__name__] = Thread(target=job, daemon=True)
                thread.start()
            return thread

    def _watch(self) -> None:
        while not self._closed.wait(_RECHECK_SECONDS):
            if self._status is not RedisStatus.OK:
                self._ask_redis()

    def _ask_redis(self) -> None:
        with self._guarded():
            # With XX this stores nothing, yet a Redis that takes no writes refuses it.
            probing = ("SET", _PROBE_KEY, "", "XX")
            damage, probe = self._line.exchange([("GET", _DAMAGE_KEY), probing])
            count = _entry(damage)
            self._damaged = int(count) if count and count.isdigit() else 0
            _unless_refused(probe)
            self._report(RedisStatus.OK)
