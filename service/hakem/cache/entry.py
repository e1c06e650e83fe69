"""How a list is stored in Redis: a checksum, then the compressed reply."""

import zlib
from hashlib import blake2b

_CHECKSUM_BYTES = 16


def _checksum(key: str, packed: bytes) -> bytes:
    # The key is included, so that a sound entry under the wrong key is damaged too.
    return blake2b(key.encode() + packed, digest_size=_CHECKSUM_BYTES).digest()


def seal(key: str, body: bytes) -> bytes:
    packed = zlib.compress(body, level=1)
    return _checksum(key, packed) + packed


def unseal(key: str, entry: bytes) -> bytes | None:
    """The reply, or None if the entry is damaged."""
    checksum, packed = entry[:_CHECKSUM_BYTES], entry[_CHECKSUM_BYTES:]
    return zlib.decompress(packed) if checksum == _checksum(key, packed) else None
