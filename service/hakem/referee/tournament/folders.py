"""Finds the match files that some paths name, and reads them."""

import os
import sys
from collections.abc import Iterable, Iterator
from functools import partial
from pathlib import Path

from hakem.errors import HakemError, UnreadableRecordError
from hakem.limits import Limits
from hakem.messages import Message
from hakem.records.formats import detection, table
from hakem.records.record import Format
from hakem.records.text import decode
from hakem.referee.tournament.files import (
    MatchFile,
    event_too_large,
    in_memory_files,
    is_a_zip,
    refused,
)
from hakem.text import without_half_characters

STANDARD_INPUT = Path("-")
_SUFFIXES = set(table.SUFFIXES)
_SUFFIXES -= {".json"}  # Much other JSON lies about, so a record must show itself by its content.
_SUFFIXES |= {".zip", ".bgf"}  # Hakem cannot read a .bgf, but its user should be told so.
_GLANCE_BYTES = 64 * 1024


def read(path: Path, limit: int) -> bytes:
    """Reads one byte past the limit at most, which is enough to refuse it."""
    if path == STANDARD_INPUT:
        return sys.stdin.buffer.read(limit + 1)
    try:
        if path.is_dir():
            os.scandir(path).close()  # Raises if the folder cannot be listed.
            # `gather` asks for a folder itself only if it found no match file there.
            raise UnreadableRecordError(Message("empty_folder"))
        with path.open("rb") as file:
            return file.read(limit + 1)
    except OSError as error:
        raise UnreadableRecordError(Message("cannot_open", cause=error.strerror)) from None


def gather(arguments: Iterable[Path], limits: Limits) -> tuple[list[MatchFile], int]:
    """Gives the files to audit, and how many others their folders hold.

    A folder that cannot be listed, or has no match file, is kept, so that it is reported.
    """
    found: dict[Path, list[MatchFile]] = {}
    others = 0
    for argument in arguments:
        inside = list(_walk(argument))
        records = list(filter(_may_be_a_record, inside))
        others += len(inside) - len(records)
        for path in records:
            found[path] = _match_files_at(path, limits)
        if not records and argument not in found:  # It is a file, or a folder to be reported.
            found[argument] = _match_files_at(argument, limits)
    return [each for files in found.values() for each in files], others


def _match_files_at(path: Path, limits: Limits) -> list[MatchFile]:
    """A plain file is read later, when it is audited. A zip or a pipe must be read now."""
    name = without_half_characters(str(path))
    try:
        is_on_disk = os.path.isfile(path)  # noqa: PTH113  # Path.is_file can raise.
        if is_on_disk and not is_a_zip(read(path, _GLANCE_BYTES)):
            return [MatchFile(name, size=0, read=partial(read, path, limits.max_record_bytes))]
        data = read(path, limits.max_event_bytes)
        if is_a_zip(data) and len(data) > limits.max_event_bytes:
            raise event_too_large(limits)
        return in_memory_files([(name, data)], limits)
    except HakemError as problem:
        return [refused(name, problem)]


def _walk(top: Path) -> Iterator[Path]:
    """Yields the files under a folder, and the inner folders that cannot be listed."""
    failures: list[OSError] = []
    for folder, folders, names in os.walk(top, onerror=failures.append):
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        yield from (Path(folder, name) for name in sorted(names) if not name.startswith("."))
    yield from (Path(failure.filename) for failure in failures if failure.filename != str(top))


def _may_be_a_record(path: Path) -> bool:
    """A file is taken by its name, so that a damaged one is reported, or by how it begins."""
    try:
        # A pipe would be waited on for ever.
        if path.is_fifo() or path.is_socket() or path.is_char_device():
            return False
        if path.suffix.lower() in _SUFFIXES:
            return True
        with path.open("rb") as file:
            start = file.read(_GLANCE_BYTES)
        if table.binary_format_of(start):
            return True
        detection.refuse_other_files(start)
        text, _ = decode(start)
        found = detection.of_text(text)
    except (UnreadableRecordError, IsADirectoryError):
        return False
    except OSError:
        return True  # It may be a record, so the failure to read it is reported.
    # Hakem's own JSON has these two keys.
    return found is not Format.JSON or '"actions"' in text or '"players"' in text
