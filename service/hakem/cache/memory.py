"""A worker's own cache, bounded in bytes. The least recently used list goes first."""

from threading import Lock

from cachetools import LRUCache

# An entry's key and bookkeeping, counted so that many short lists cannot outgrow the bound.
_OVERHEAD = 512


def _size(body: bytes) -> int:
    return len(body) + _OVERHEAD


class MemoryCache:
    def __init__(self, max_bytes: int) -> None:
        self.max_bytes = max_bytes
        self._entries: LRUCache[str, bytes] = LRUCache(max_bytes, getsizeof=_size)
        self._lock = Lock()

    @property
    def used_bytes(self) -> int:
        return int(self._entries.currsize)

    def __contains__(self, key: str) -> bool:
        return key in self._entries

    def get(self, key: str) -> bytes | None:
        with self._lock:
            return self._entries.get(key)

    def put(self, key: str, body: bytes) -> bool:
        if _size(body) > self.max_bytes:
            return False
        with self._lock:
            self._entries[key] = body
        return True
