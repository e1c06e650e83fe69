"""The cache in Redis. Whatever goes wrong there, a request sees only a miss."""

import logging
import time
import zlib
from collections.abc import Callable, Collection, Mapping
from enum import auto
from hashlib import blake2b
from threading import Event, Thread
from typing import Any, NamedTuple

from redis.exceptions import MaxConnectionsError, OutOfMemoryError, ResponseError

from hakem.cache.redis_client import Command, RedisClient
from hakem.messages import Name
from hakem.settings import Settings

log = logging.getLogger(__name__)

_CHECKSUM_BYTES = 16
_RECHECK_SECONDS, _SLOW_IN_A_ROW = 0.5, 3
_DAMAGE_KEY, _DAMAGE_SECONDS, _MOST_DIGITS = "hakem:damaged", 3600, 15
# Among the lists, so that a user who may touch only those can ask.
_PROBE_KEY = "hakem:plays:probe"


class RedisStatus(Name):
    OFF = auto()
    OK = auto()
    FULL = auto()
    READ_ONLY = auto()
    SLOW = auto()
    UNREACHABLE = auto()


class RedisHealth(NamedTuple):
    status: RedisStatus
    damaged_entries: int = 0


def _checksum(key: str, packed: bytes) -> bytes:
    # The key is included, so that a good entry under the wrong key is damaged too.
    return blake2b(key.encode() + packed, digest_size=_CHECKSUM_BYTES).digest()


def pack(key: str, body: bytes) -> bytes:
    packed = zlib.compress(body, level=1)
    return _checksum(key, packed) + packed


class RedisCache:
    """After a failure, requests leave Redis alone, and a thread watches for its return."""

    def __init__(self, url: str, settings: Settings) -> None:
        self._settings, self._timeout = settings, settings.redis_timeout_ms / 1000
        self._client = RedisClient(url, self._timeout)
        self.status, self.last_error = RedisStatus.OK, ""
        self._damaged = self._newly_damaged = self._slow_trips = 0
        self._failed_keys: list[str] = []
        """Asked for again before it counts as well, since only one node of a cluster may be ill."""
        self._watcher: Thread | None = None
        self._probe: Thread | None = None
        self._closed = Event()

    def read(self, keys: Collection[str]) -> dict[str, bytes | None]:
        """The packed entries, in one round trip."""
        if not keys or self.status in (RedisStatus.SLOW, RedisStatus.UNREACHABLE):
            return {}
        return dict(zip(keys, self._send([("GET", key) for key in keys]), strict=False))

    def unpack(self, key: str, entry: bytes) -> bytes | None:
        packed = entry[_CHECKSUM_BYTES:]
        if entry[:_CHECKSUM_BYTES] == _checksum(key, packed):
            return zlib.decompress(packed)
        log.warning("Ignoring a damaged entry in Redis: %s", key)
        self._newly_damaged += 1
        self._damaged += 1
        return None

    def write(self, entries: Mapping[str, bytes]) -> bool:
        """In one round trip. Damage is counted in Redis, so that any replica can report it."""
        if not entries or self.status is not RedisStatus.OK:
            return False
        seconds = self._settings.redis_ttl_seconds
        commands: list[Command] = [("SET", key, entries[key], "EX", seconds) for key in entries]
        damaged, self._newly_damaged = self._newly_damaged, 0
        if damaged:
            commands += [("INCRBY", _DAMAGE_KEY, damaged), ("EXPIRE", _DAMAGE_KEY, _DAMAGE_SECONDS)]
        return bool(self._send(commands))

    def health(self) -> RedisHealth:
        """Asks Redis now, but waits only briefly: no timeout bounds the look-up of a host name."""
        probe = self._probe = _running(self._probe, self._ask)
        probe.join(3 * self._timeout)
        return RedisHealth(
            RedisStatus.UNREACHABLE if probe.is_alive() else self.status, self._damaged
        )

    def close(self) -> None:
        self._closed.set()
        for thread in filter(None, (self._probe, self._watcher)):
            thread.join()
        self._client.close()

    def _send(self, commands: list[Command]) -> list[Any]:
        """No replies if it fails."""
        # Time in which this process worked on other requests is not Redis's.
        began = time.perf_counter() - time.process_time()
        try:
            replies = self._client.send(commands)
        except MaxConnectionsError:
            return []  # All of this worker's are in use, which says nothing of Redis.
        except Exception as error:  # Not only RedisError: a stranger on the port can cause any.
            replies = [error] * len(commands)
        for at, ((name, key, *_), reply) in enumerate(zip(commands, replies, strict=True)):
            is_refusal = isinstance(reply, ResponseError)
            if is_refusal and (key == _DAMAGE_KEY or "WRONGTYPE" in str(reply)):
                replies[at] = b""  # The count may be forbidden. A key of another type is damage.
            elif isinstance(reply, Exception):
                self._failed(_status_after(name, reply), self._client.cause(reply), commands)
                return []
        waited_ms = (time.perf_counter() - time.process_time() - began) * 1000
        self._slow_trips = (self._slow_trips + 1) * (waited_ms > self._settings.redis_slow_ms)
        if self._slow_trips >= _SLOW_IN_A_ROW:
            self._failed(RedisStatus.SLOW, f"a reply took {waited_ms:.0f} ms", commands)
        return replies

    def _failed(self, status: RedisStatus, cause: str, commands: list[Command]) -> None:
        if status is not self.status:
            log.warning("Redis is %s (%s). Answers are unaffected.", status, cause)
        self.status, self.last_error = status, cause
        self._failed_keys = [key for _, key, *_ in commands[:32] if key != _DAMAGE_KEY]
        self._watcher = _running(self._watcher, self._watch)

    def _watch(self) -> None:
        while not self._closed.wait(_RECHECK_SECONDS):
            if self.status is not RedisStatus.OK:
                self._ask()

    def _ask(self) -> None:
        keys = self._failed_keys or [_PROBE_KEY]
        if not self._send([("GET", key) for key in keys]):
            return
        for count in self._send([("GET", _DAMAGE_KEY)]):
            if count != b"":
                self._damaged = int(count[:_MOST_DIGITS]) if count and count.isdigit() else 0
        # XX stores nothing, yet is refused if writes are. Braces choose the key's own node.
        takes_writes = self._send([("SET", f"{_PROBE_KEY}{{{key}}}", "", "XX") for key in keys])
        if takes_writes and not self._slow_trips and self.status is not RedisStatus.OK:
            self.status, self._failed_keys = RedisStatus.OK, []
            log.info("Redis is working again.")


def _status_after(command: str, error: Exception) -> RedisStatus:
    if isinstance(error, OutOfMemoryError):
        return RedisStatus.FULL
    # A replica, a read-only user, too few replicas and a failed snapshot each have their own error.
    is_refused_write = command == "SET" and isinstance(error, ResponseError)
    return RedisStatus.READ_ONLY if is_refused_write else RedisStatus.UNREACHABLE


def _running(thread: Thread | None, job: Callable[[], None]) -> Thread:
    if not (thread and thread.is_alive()):
        (thread := Thread(target=job, daemon=True)).start()
    return thread
