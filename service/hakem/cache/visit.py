"""One request's use of Redis: at most one round trip to read, and one to write."""

import logging
from collections.abc import Collection

from hakem.cache.entry import seal, unseal
from hakem.cache.shared import SharedCache

log = logging.getLogger(__name__)


class Visit:
    def __init__(self, shared: SharedCache) -> None:
        self._shared = shared
        self._entries: dict[str, bytes | None] | None = None
        self._new: dict[str, bytes] = {}
        self._damaged = 0

    def read_ahead(self, keys: Collection[str]) -> None:
        """Any other key is then a miss."""
        self._entries = self._shared.read(keys)

    def get(self, key: str) -> bytes | None:
        if self._entries is None:
            self._entries = self._shared.read([key])
        entry = self._entries.get(key)
        body = None if entry is None else unseal(key, entry)
        if entry is not None and body is None:
            log.warning("Ignoring a damaged entry in Redis: %s", key)
            self._entries[key] = None
            self._damaged += 1
        return body

    def put(self, key: str, body: bytes) -> None:
        if self._shared.takes_writes and key not in self._new:
            self._new[key] = seal(key, body)

    def end(self) -> bool:
        """Whether anything was stored."""
        return bool(self._new) and self._shared.write(self._new, self._damaged)
