"""Reads the names of a zip's files. The format has three ways to write one."""

import struct
import zlib
from collections.abc import Iterator
from zipfile import ZipInfo

from hakem.records.text import decode_names

_NAME_IS_UNICODE = 0x800
_UNICODE_PATH = 0x7075
_FIELD_HEAD = struct.Struct("<HH")


def names_in(members: list[ZipInfo]) -> list[str]:
    names = {member: _unicode_name(member) for member in members}
    in_a_code_page = [member for member in members if names[member] is None]
    guessed = decode_names([_as_written(member) for member in in_a_code_page])
    names.update(zip(in_a_code_page, guessed, strict=True))
    return [(names[member] or "").replace("\\", "/") for member in members]


def _unicode_name(member: ZipInfo) -> str | None:
    if member.flag_bits & _NAME_IS_UNICODE:
        return member.filename
    # APPNOTE 4.6.9. The checksum shows that no older tool has renamed the file since.
    head = struct.pack("<BL", 1, zlib.crc32(_as_written(member)))
    for kind, content in _extra_fields(member.extra):
        if kind == _UNICODE_PATH and content.startswith(head):
            return content.removeprefix(head).decode(errors="replace") or None
    return None


def _as_written(member: ZipInfo) -> bytes:
    """Python has read the name as DOS's first code page."""
    return member.orig_filename.encode("cp437")


def _extra_fields(extra: bytes) -> Iterator[tuple[int, bytes]]:
    start = 0
    while start + _FIELD_HEAD.size <= len(extra):
        kind, size = _FIELD_HEAD.unpack_from(extra, start)
        start += _FIELD_HEAD.size
        yield kind, extra[start : start + size]
        start += size
