"""The one interface to both caches."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from enum import auto
from typing import NamedTuple

from hakem.cache.memory import MemoryCache
from hakem.cache.policy import PLAYS, belongs_in_memory, belongs_in_redis, key_for
from hakem.cache.redis_cache import RedisCache, RedisHealth, RedisStatus, pack
from hakem.messages import Name
from hakem.referee.arguments import Dice
from hakem.referee.board import Board, turn_on
from hakem.rules.turn import Turn
from hakem.settings import Settings


class Tier(Name):
    MEMORY = auto()
    REDIS = auto()


class Question(NamedTuple):
    """A turn whose list or tree is wanted."""

    board: Board
    turn: Turn
    kind: str = PLAYS

    @classmethod
    def about(cls, board: Board, roll: Dice | None, kind: str = PLAYS) -> "Question":
        """Raises as `Board.legal_plays` would."""
        return cls(board, turn_on(board, roll), kind)

    @property
    def key(self) -> str:
        return key_for(self.turn, self.kind)

    def answer(self) -> bytes:
        if self.kind == PLAYS:
            return self.board.legal_plays(self.turn.roll).to_json()
        return self.board.step_tree(self.turn.roll).to_json()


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
    def batch(self, questions: Iterable[Question]) -> Iterator[Batch | None]:
        """With this, `fetch` reads Redis once before these questions, and writes it once after."""
        if not self._redis:
            yield None
            return
        keys = {question.key for question in questions if belongs_in_redis(question.turn)}
        batch = Batch(self._redis.read([key for key in keys if key not in self.memory]), {})
        yield batch
        self._redis.write(batch.new)

    def fetch(self, question: Question, batch: Batch | None = None) -> Fetched:
        redis = self._redis if self._redis and belongs_in_redis(question.turn) else None
        # What goes to Redis is kept in memory too, as that saves the next trip.
        uses_memory = self.memory.max_bytes and (redis or belongs_in_memory(question.turn))
        if not (uses_memory or redis):
            return Fetched(question.answer())
        key = question.key
        if uses_memory:
            body = self.memory.get(key)
            self._count(Tier.MEMORY, bool(body))
            if body:
                return Fetched(body, Tier.MEMORY)
        if redis and (body := self._from_redis(redis, key, batch)):
            self.memory.put(key, body)
            return Fetched(body, Tier.REDIS)
        body = question.answer()
        is_shared = redis is not None and self._share(redis, key, body, batch)
        return Fetched(body, stored=self.memory.put(key, body) or is_shared)

    def _from_redis(self, redis: RedisCache, key: str, batch: Batch | None) -> bytes | None:
        entries = batch.read if batch else redis.read([key])
        entry = entries.get(key)
        body = None if entry is None else redis.unpack(key, entry)
        self._count(Tier.REDIS, bool(body))
        if not body:
            entries[key] = None  # A damaged entry is counted once in a batch.
        return body

    def _share(self, redis: RedisCache, key: str, body: bytes, batch: Batch | None) -> bool:
        """Says whether Redis has it now. A batch's entries are written only at its end."""
        if redis.status is not RedisStatus.OK:
            return False
        if not batch:
            return redis.write({key: pack(key, body)})
        if key not in batch.new:
            batch.new[key] = pack(key, body)
        return False

    def redis_health(self) -> RedisHealth:
        return self._redis.health() if self._redis else RedisHealth(RedisStatus.OFF)

    def close(self) -> None:
        if self._redis:
            self._redis.close()
