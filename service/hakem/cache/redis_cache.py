"""The cache in Redis. Whatever goes wrong there, a request sees only a miss."""

import logging
import zlib
from collections.abc import Callable, Collection, Mapping
from enum import auto
from hashlib import blake2b
from threading import Event, Thread
from typing import Any, NamedTuple

from redis import ConnectionPool
from redis.backoff import NoBackoff
from redis.connection import parse_url
from redis.exceptions import MaxConnectionsError, OutOfMemoryError, ReadOnlyError, ResponseError
from redis.retry import Retry

from hakem.messages import Name

log = logging.getLogger(__name__)

_CHECKSUM_BYTES = 16
_RECHECK_SECONDS = 0.5
_PROBE_KEY, _DAMAGE_KEY, _DAMAGE_SECONDS = "hakem:probe", "hakem:damaged", 3600


class RedisStatus(Name):
    OFF = auto()
    OK = auto()
    FULL = auto()
    READ_ONLY = auto()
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

    def __init__(self, url: str, timeout_seconds: float, ttl_seconds: int) -> None:
        options: Any = parse_url(url) | {"decode_responses": False, "protocol": 2}
        options |= dict.fromkeys(("socket_timeout", "socket_connect_timeout"), timeout_seconds)
        # Generating the list is quicker than any retry.
        self._pool = ConnectionPool(**options | {"retry": Retry(NoBackoff(), 0)})
        self._timeout, self._ttl = timeout_seconds, ttl_seconds
        self.status, self.last_error = RedisStatus.OK, ""
        self._damaged = self._newly_damaged = 0
        self._watcher: Thread | None = None
        self._probe: Thread | None = None
        self._closed = Event()

    def read(self, keys: Collection[str]) -> dict[str, bytes | None]:
        """The packed entries, in one round trip."""
        if not keys or self.status is RedisStatus.UNREACHABLE:
            return {}
        return dict(zip(keys, self._send([("GET", key) for key in keys]), strict=False))

    def unpack(self, key: str, entry: bytes) -> bytes | None:
        packed = entry[_CHECKSUM_BYTES:]
        if entry[:_CHECKSUM_BYTES] == _checksum(key, packed):
            return zlib.decompress(packed)
        log.warning("Ignoring a damaged entry in Redis: %s", key)
        self._newly_damaged += 1
        return None

    def write(self, entries: Mapping[str, bytes]) -> bool:
        """In one round trip. Damage is counted in Redis, so that any replica can report it."""
        if not entries or self.status is not RedisStatus.OK:
            return False
        commands: list[Any] = [("SET", key, each, "EX", self._ttl) for key, each in entries.items()]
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
        self._pool.disconnect()

    def _send(self, commands: list[Any]) -> list[Any]:
        """No replies if it fails. The client's pipeline would quote entries in its errors."""
        try:
            connection = self._pool.get_connection()
            try:
                connection.send_packed_command(connection.pack_commands(commands))
                return [_reply(connection, name) for name, *_ in commands]
            except BaseException:
                connection.disconnect()  # Unread replies would be taken for the next request's.
                raise
            finally:
                self._pool.release(connection)
        except MaxConnectionsError:
            pass  # Ours are all in use, which says nothing of Redis.
        except Exception as error:  # Not only RedisError: a stranger on the port can cause any.
            self._failed(error)
        return []

    def _failed(self, error: Exception) -> None:
        status = (
            RedisStatus.FULL if isinstance(error, OutOfMemoryError) else RedisStatus.UNREACHABLE
        )
        # MISCONF: a Redis that cannot save its snapshot stops taking writes.
        if isinstance(error, ReadOnlyError) or str(error).startswith("MISCONF"):
            status = RedisStatus.READ_ONLY
        if status is not self.status:
            log.warning("Redis is %s (%s). Answers are unaffected.", status, type(error).__name__)
        self.status, self.last_error = status, str(error)
        self._watcher = _running(self._watcher, self._watch)

    def _watch(self) -> None:
        while not self._closed.wait(_RECHECK_SECONDS):
            if self.status is not RedisStatus.OK:
                self._ask()

    def _ask(self) -> None:
        for count in self._send([("GET", _DAMAGE_KEY)]):
            self._damaged = int(count) if count and count.isdigit() else 0
            # With XX this stores nothing, yet a Redis that takes no writes refuses it.
            if self._send([("SET", _PROBE_KEY, "", "XX")]) and self.status is not RedisStatus.OK:
                self.status = RedisStatus.OK
                log.info("Redis is working again.")


def _reply(connection: Any, command: str) -> Any:
    try:
        return connection.read_response()
    except ResponseError as error:
        # A key of another type reads as a damaged entry, and a damaged count is no failure.
        if command == "SET" or (command == "GET" and not str(error).startswith("WRONGTYPE")):
            raise
        return b""


def _running(thread: Thread | None, job: Callable[[], None]) -> Thread:
    if not (thread and thread.is_alive()):
        (thread := Thread(target=job, daemon=True)).start()
    return thread
