"""The one interface to both caches."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from enum import StrEnum, auto
from functools import partial
from typing import NamedTuple

from hakem.cache.memory import MemoryCache
from hakem.cache.policy import key_for, worth_sharing
from hakem.cache.shared import RedisHealth, RedisStatus, SharedCache
from hakem.cache.visit import Visit
from hakem.rules.turn import Turn
from hakem.settings import Settings


class Tier(StrEnum):
    MEMORY = auto()
    REDIS = auto()


class Fetched(NamedTuple):
    body: bytes
    hit: Tier | None = None
    stored: bool = False


Make = Callable[[Turn], bytes]
Fetch = Callable[[Turn, Make], Fetched]


class ListCache:
    def __init__(self, settings: Settings, count_lookup: Callable[[Tier, bool], None]) -> None:
        self.memory = MemoryCache(settings.cache_bytes)
        self._count = count_lookup
        self._shared = None
        if settings.redis_url:
            self._shared = SharedCache(
                settings.redis_url, settings.redis_timeout_ms / 1000, settings.redis_ttl_seconds
            )

    def fetch(self, turn: Turn, make: Make) -> Fetched:
        if not (self._shared and worth_sharing(turn)):
            return self._fetch(None, turn, make)
        visit = Visit(self._shared)
        body, hit, stored = self._fetch(visit, turn, make)
        return Fetched(body, hit, visit.end() or stored)

    @contextmanager
    def for_batch(self, turns: Iterable[Turn], pause: Callable[[], None]) -> Iterator[Fetch]:
        """Gives a `fetch` for these turns. Redis is read once before, and written once after."""
        if not self._shared:
            yield partial(self._fetch, None)
            return
        visit, wanted = Visit(self._shared), set()
        for turn in turns:
            pause()
            if worth_sharing(turn) and (key := key_for(turn)) not in self.memory:
                wanted.add(key)
        visit.read_ahead(wanted)
        yield lambda turn, make: self._fetch(visit if worth_sharing(turn) else None, turn, make)
        visit.end()

    def _fetch(self, visit: Visit | None, turn: Turn, make: Make) -> Fetched:
        has_memory = self.memory.max_bytes > 0
        if not (has_memory or visit):
            return Fetched(make(turn))
        key = key_for(turn)
        if has_memory:
            body = self.memory.get(key)
            self._count(Tier.MEMORY, bool(body))
            if body:
                return Fetched(body, Tier.MEMORY)
        if visit:
            body = visit.get(key)
            self._count(Tier.REDIS, bool(body))
            if body:
                self.memory.put(key, body)
                return Fetched(body, Tier.REDIS)
        body = make(turn)
        if visit:
            visit.put(key, body)
        return Fetched(body, stored=self.memory.put(key, body))

    def redis_health(self) -> RedisHealth:
        return self._shared.health() if self._shared else RedisHealth(RedisStatus.OFF)

    def close(self) -> None:
        if self._shared:
            self._shared.close()
