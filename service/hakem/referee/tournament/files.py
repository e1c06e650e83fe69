"""An event's match files: as they are given, or in zips. Nothing is unpacked to disk."""

import re
import zlib
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from io import BytesIO
from typing import NamedTuple
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from hakem.errors import HakemError, UnreadableRecordError, too_large
from hakem.limits import Limits
from hakem.messages import Message
from hakem.records.formats import table
from hakem.referee.records import record_too_large
from hakem.referee.tournament.zip_names import names_in

_LONGEST_NAME = 300
_ZIP_STARTS, _ZIP_ENTRY = (b"PK\x03\x04", b"PK\x05\x06"), b"PK\x01\x02"
_IN_A_DOCUMENT = {"[Content_Types].xml", "mimetype"}
_CLUTTER = re.compile(
    r"\.[^.].*|~\$.*|__MACOSX|Icon\r|thumbs\.db|desktop\.ini", re.IGNORECASE | re.DOTALL
)
_ENTRIES_A_FILE = 4
"""Folders and a Mac's own files are entries too."""
_IS_ENCRYPTED = 0x1
_ZIP_FAULTS = (BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError, OverflowError)


class MatchFile(NamedTuple):
    """One of an event's files, which is read only when its turn comes."""

    name: str
    size: int
    """In bytes, once it is unpacked. It is 0 for a file on disk, which no limit counts."""
    read: Callable[[], bytes]
    """It gives the bytes, or raises the file's own problem."""

    def in_memory(self) -> "MatchFile":
        """Reads the file now, so that it can be sent to another process."""
        try:
            return self._replace(read=partial(bytes, self.read()))
        except HakemError as problem:
            return refused(self.name, problem)


def is_a_zip(data: bytes) -> bool:
    return data.startswith(_ZIP_STARTS)


def in_memory_files(named: Iterable[tuple[str, bytes]], limits: Limits) -> list[MatchFile]:
    """A zip among them stands for what it holds. Raises at the first that passes a limit."""
    files: list[MatchFile] = []
    size = 0
    for name, data in named:
        found = _unpacked(name, data, limits)
        files += found
        size += sum(each.size for each in found)
        if len(files) > limits.max_event_files:
            raise _too_many(limits)
        if size > (most := limits.max_event_unpacked_bytes):
            raise too_large(Message("event_unpacks_too_far", most=most), "max_event_unpacked_bytes")
    return [*_told_apart(files)]


def _told_apart(files: list[MatchFile]) -> Iterator[MatchFile]:
    """Numbers the files that share a name, as a report knows a file only by its name."""
    names = {file.name for file in files}
    times_seen = Counter[str]()
    for file in files:
        times_seen[file.name] += 1
        if times_seen[file.name] == 1:
            yield file
            continue
        while f"{file.name} ({times_seen[file.name]})" in names:
            times_seen[file.name] += 1
        yield file._replace(name=f"{file.name} ({times_seen[file.name]})")


def _too_many(limits: Limits) -> HakemError:
    return too_large(Message("too_many_files", most=limits.max_event_files), "max_event_files")


def _unpacked(name: str, data: bytes, limits: Limits) -> list[MatchFile]:
    """A zip that has no name is the whole event. In a named one, damage is only that file's."""
    itself = [MatchFile(name[:_LONGEST_NAME], len(data), partial(bytes, data))]
    if not is_a_zip(data):
        return itself
    # Counted beforehand, as opening a zip takes memory for each.
    if data.count(_ZIP_ENTRY) > limits.max_event_files * _ENTRIES_A_FILE:
        raise _too_many(limits)
    try:
        archive = ZipFile(BytesIO(data))
    except _ZIP_FAULTS:
        if not name:
            raise UnreadableRecordError(Message("zip_damaged")) from None
        return [refused(name, UnreadableRecordError(Message("zip_damaged")))]
    if _is_a_document(archive.namelist()):
        return itself
    files = [
        MatchFile(
            f"{name}/{path}".lstrip("/")[:_LONGEST_NAME],
            each.file_size,
            partial(_read_member, archive, each, limits),
        )
        for path, each in zip(names_in(archive.infolist()), archive.infolist(), strict=True)
        if not (path.endswith("/") or any(map(_CLUTTER.fullmatch, path.split("/"))))
    ]
    if name and not files:
        return [refused(name, UnreadableRecordError(Message("no_files")))]
    return sorted(files, key=lambda each: each.name)


def _is_a_document(names: list[str]) -> bool:
    """Word's and LibreOffice's files are zips too, but they hold no match files."""
    has_a_match = any(name.lower().endswith(table.SUFFIXES) for name in names)
    return not has_a_match and not _IN_A_DOCUMENT.isdisjoint(names)


def _read_member(archive: ZipFile, member: ZipInfo, limits: Limits) -> bytes:
    if member.file_size > limits.max_record_bytes:
        raise record_too_large(limits)
    if member.flag_bits & _IS_ENCRYPTED:
        raise UnreadableRecordError(Message("zip_encrypted"))
    # Python unpacks the other methods with no bound.
    if member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        raise UnreadableRecordError(Message("zip_method"))
    try:
        with archive.open(member) as file:
            return file.read(member.file_size + 1)
    except _ZIP_FAULTS:
        raise UnreadableRecordError(Message("zip_damaged")) from None


def refused(name: str, problem: HakemError) -> MatchFile:
    return MatchFile(name[:_LONGEST_NAME], 0, partial(_raise, problem))


def _raise(problem: HakemError) -> bytes:
    raise problem


def event_too_large(limits: Limits) -> HakemError:
    return too_large(Message("event_too_large", most=limits.max_event_bytes), "max_event_bytes")
