"""The cache in Redis. Whatever goes wrong there, a request sees only a miss."""

import logging
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from enum import StrEnum, auto
from threading import Event, Lock, Thread
from typing import NamedTuple, cast

from redis import ConnectionPool, Redis
from redis.backoff import NoBackoff
from redis.connection import parse_url
from redis.exceptions import OutOfMemoryError, ReadOnlyError, ResponseError
from redis.retry import Retry

from hakem.cache.entry import seal, unseal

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


class SharedCache:
    """After a failure, requests leave Redis alone, and a probe in the background watches it."""

    def __init__(self, url: str, timeout_seconds: float, ttl_seconds: int) -> None:
        options = parse_url(url) | {
            "socket_timeout": timeout_seconds,
            "socket_connect_timeout": timeout_seconds,
            # Generating the list is quicker than any retry.
            "retry": Retry(NoBackoff(), 0),
            "decode_responses": False,
            "protocol": 2,
        }
        self._redis = Redis.from_pool(ConnectionPool(**options))
        self._timeout = timeout_seconds
        self._ttl = ttl_seconds
        self._status = RedisStatus.OK
        self._damaged = 0
        self._jobs: dict[str, Thread] = {}
        self._jobs_lock = Lock()
        self._closed = Event()

    def get(self, key: str) -> bytes | None:
        if self._status is RedisStatus.UNREACHABLE:
            return None
        with self._guarded():
            entry = self._read(key)
            body = None if entry is None else unseal(key, entry)
            if entry is not None and body is None:
                self._count_damage(key)
            return body
        return None

    def put(self, key: str, body: bytes) -> bool:
        if self._status is RedisStatus.OK:
            with self._guarded():
                self.put_all([(key, body)])
                return True
        return False

    def put_all(self, entries: Iterable[tuple[str, bytes]]) -> None:
        """In one round trip. Unlike `put`, this raises RedisError."""
        pipeline = self._redis.pipeline(transaction=False)
        for key, body in entries:
            pipeline.set(key, seal(key, body), ex=self._ttl)
        for reply in pipeline.execute(raise_on_error=False):
            # Raised as it came: the client's own version would quote the entry.
            if isinstance(reply, Exception):
                raise reply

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
        self._redis.close()

    def _read(self, key: str) -> bytes | None:
        try:
            return cast(bytes | None, self._redis.get(key))
        except ResponseError as error:
            if str(error).startswith("WRONGTYPE"):
                return b""
            raise

    def _count_damage(self, key: str) -> None:
        """The count is kept in Redis, so that any worker of any replica can report it."""
        log.warning("Ignoring a damaged entry in Redis: %s", key)
        pipeline = self._redis.pipeline(transaction=False)
        pipeline.incr(_DAMAGE_KEY)
        pipeline.expire(_DAMAGE_KEY, _DAMAGE_SECONDS)
        pipeline.execute(raise_on_error=False)

    @contextmanager
    def _guarded(self) -> Iterator[None]:
        try:
            yield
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
            count = self._read(_DAMAGE_KEY)
            self._damaged = int(count) if count and count.isdigit() else 0
            # With XX this stores nothing, yet a Redis that takes no writes refuses it.
            self._redis.set(_PROBE_KEY, b"", xx=True)
            self._report(RedisStatus.OK)
