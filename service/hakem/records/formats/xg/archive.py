"""Takes the game file out of an .xg, in memory and within a bound.

After a header and a thumbnail come the packed files, then their index, then a trailer.
"""

import struct
import zlib
from io import BytesIO

from hakem.errors import UnreadableRecordError, too_large
from hakem.messages import Message
from hakem.records.budget import Budget

_GAME_FILE = b"temp.xg"
# Checksum, file count, version, the index's size, the files' size, whether the index is packed.
_TRAILER = struct.Struct("<I5i12x")
# Name, folder, size, packed size, offset, checksum, whether it is stored as it is.
_INDEX_ENTRY = struct.Struct("<256p256x3iI?3x")
_CHUNK_BYTES = 2**20


def game_file(data: bytes, budget: Budget) -> bytes:
    end = len(data) - _TRAILER.size
    if end < 0:
        raise _cut_short()
    _, count, _, index_size, files_size, is_packed = _TRAILER.unpack_from(data, end)
    start = end - index_size - files_size
    if min(count, index_size, files_size, start) <= 0:
        raise _cut_short()
    index = data[end - index_size : end]
    if is_packed:
        index = _unpacked(index, budget)
    if len(index) != count * _INDEX_ENTRY.size:
        raise UnreadableRecordError(Message("xg_index"))
    for name, _, size, offset, checksum, is_stored in _INDEX_ENTRY.iter_unpack(index):
        if name.lower() == _GAME_FILE:
            packed = data[start + offset :][:size]
            # Packed data carries a checksum of its own.
            if is_stored and zlib.crc32(packed) != checksum:
                raise UnreadableRecordError(Message("xg_checksum"))
            return packed if is_stored else _unpacked(packed, budget)
    raise UnreadableRecordError(Message("xg_no_games"))


def _unpacked(packed: bytes, budget: Budget) -> bytes:
    stream, whole = zlib.decompressobj(), BytesIO()
    while not stream.eof:
        budget.count_part()
        try:
            chunk = stream.decompress(packed, _CHUNK_BYTES)
        except zlib.error:
            raise UnreadableRecordError(Message("xg_not_packed")) from None
        if not (chunk or stream.eof):
            raise _cut_short()
        whole.write(chunk)
        if whole.tell() > budget.limits.max_unpacked_bytes:
            limit = budget.limits.max_unpacked_bytes
            raise too_large(Message("xg_too_large", limit=limit), "max_unpacked_bytes")
        packed = stream.unconsumed_tail
    return whole.getvalue()


def _cut_short() -> UnreadableRecordError:
    return UnreadableRecordError(Message("xg_cut_short"))
