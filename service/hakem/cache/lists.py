"""The one interface to both caches."""

from collections.abc import Callable
from enum import StrEnum, auto
from typing import NamedTuple

from hakem.cache.memory import MemoryCache
from hakem.cache.policy import key_for, worth_sharing
from hakem.cache.shared import RedisHealth, RedisStatus, SharedCache
from hakem.rules.turn import Turn
from hakem.settings import Settings


class Tier(StrEnum):
    MEMORY = auto()
    REDIS = auto()


class Fetched(NamedTuple):
    body: bytes
    hit: Tier | None = None
    stored: bool = False


class ListCache:
    def __init__(self, settings: Settings) -> None:
        self.memory = MemoryCache(settings.cache_bytes)
        self._shared = None
        if settings.redis_url:
            self._shared = SharedCache(
                settings.redis_url, settings.redis_timeout_ms / 1000, settings.redis_ttl_seconds
            )

    def fetch(self, turn: Turn, make: Callable[[Turn], bytes]) -> Fetched:
        key = key_for(turn)
        if body := self.memory.get(key):
            return Fetched(body, Tier.MEMORY)
        shared = self._shared if self._shared and worth_sharing(turn) else None
        if shared and (body := shared.get(key)):
            self.memory.put(key, body)
            return Fetched(body, Tier.REDIS)
        body = make(turn)
        stored = [tier.put(key, body) for tier in (self.memory, shared) if tier]
        return Fetched(body, stored=any(stored))

    def redis_health(self) -> RedisHealth:
        return self._shared.health() if self._shared else RedisHealth(RedisStatus.OFF)

    def close(self) -> None:
        if self._shared:
            self._shared.close()
