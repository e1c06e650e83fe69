"""The one interface to both caches."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from enum import auto
from typing import NamedTuple

from hakem.cache.memory import MemoryCache
from hakem.cache.policy import key_for, worth_sharing
from hakem.cache.redis_cache import RedisCache, RedisHealth, RedisStatus, pack
from hakem.messages import Name
from hakem.rules.turn import Turn
from hakem.settings import Settings


class Tier(Name):
    MEMORY = auto()
    REDIS = auto()


class Fetched(NamedTuple):
    body: bytes
    hit: Tier | None = None
    stored: bool = False


class Batch(NamedTuple):
    """A request's packed entries: those read before its work, and those to write after it."""

    read: dict[str, bytes | None]
    new: dict[str, bytes]


class ListCache:
    def __init__(self, settings: Settings, count_lookup: Callable[[Tier, bool], None]) -> None:
        self.memory = MemoryCache(settings.cache_bytes)
        self._count = count_lookup
        self._redis = RedisCache(settings.redis_url, settings) if settings.redis_url else None

    @contextmanager
    def batch(self, turns: Iterable[Turn]) -> Iterator[Batch | None]:
        """For `fetch`, so that Redis is read once before these turns, and written once after."""
        if not self._redis:
            yield None
            return
        keys = {key_for(turn) for turn in turns if worth_sharing(turn)}
        yield (
            batch := Batch(self._redis.read([key for key in keys if key not in self.memory]), {})
        )
        self._redis.write(batch.new)

    def fetch(
        self, turn: Turn, make: Callable[[Turn], bytes], batch: Batch | None = None
    ) -> Fetched:
        redis = self._redis if self._redis and worth_sharing(turn) else None
        if not (self.memory.max_bytes or redis):
            return Fetched(make(turn))
        key = key_for(turn)
        if self.memory.max_bytes:
            body = self.memory.get(key)
            self._count(Tier.MEMORY, bool(body))
            if body:
                return Fetched(body, Tier.MEMORY)
        if redis:
            entries = batch.read if batch else redis.read([key])
            body = None if (entry := entries.get(key)) is None else redis.unpack(key, entry)
            self._count(Tier.REDIS, bool(body))
            if body:
                self.memory.put(key, body)
                return Fetched(body, Tier.REDIS)
            entries[key] = None
        body, is_shared = make(turn), False
        if redis and redis.status is RedisStatus.OK:
            if not batch:
                is_shared = redis.write({key: pack(key, body)})
            elif key not in batch.new:
                batch.new[key] = pack(key, body)
        return Fetched(body, stored=self.memory.put(key, body) or is_shared)

    def redis_health(self) -> RedisHealth:
        return self._redis.health() if self._redis else RedisHealth(RedisStatus.OFF)

    def close(self) -> None:
        if self._redis:
            self._redis.close()
