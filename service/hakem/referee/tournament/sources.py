"""Finds an event's match files in whatever a caller gives: paths, a zip, or named bytes."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import chain
from os import PathLike
from pathlib import Path
from typing import IO, Any, NamedTuple

from hakem.limits import Limits
from hakem.messages import Message
from hakem.referee import arguments
from hakem.referee.record_options import read_limits
from hakem.referee.records import read_open_file
from hakem.referee.tournament import folders
from hakem.referee.tournament.files import MatchFile, event_too_large, in_memory_files

Location = str | PathLike[str]
EventSource = (
    Location
    | Iterable[Location]
    | bytes
    | IO[bytes]
    | Mapping[str, bytes]
    | Iterable[tuple[str, bytes]]
)
"""A folder, a zip or a list of paths. Or a zip's bytes, or files' bytes with their names."""


class FoundFiles(NamedTuple):
    files: tuple[MatchFile, ...]
    others: int = 0
    """How many files in the folders were passed over, as they are no match files."""


def find_match_files(source: EventSource, *, limits: Limits | None = None) -> FoundFiles:
    """Searches folders and zips in depth. A file that cannot be read is kept, to be reported."""
    limits = read_limits(limits)
    items = _items_of(source, limits)
    first = next(items, None)
    if first is None:
        return FoundFiles(())
    if isinstance(first, tuple):
        named = map(_named_bytes, chain([first], items))
        return FoundFiles(tuple(in_memory_files(named, limits)))
    files, others = folders.gather(map(_path, chain([first], items)), limits)
    return FoundFiles(tuple(files), others)


def _items_of(source: Any, limits: Limits) -> Iterator[object]:
    """Each item is a path, or a name with its bytes."""
    if hasattr(source, "read"):
        content = read_open_file(source, limits.max_event_bytes + 1)
        if len(content) > limits.max_event_bytes:
            raise event_too_large(limits)
        return iter([("", content)])
    if isinstance(source, bytes | bytearray | memoryview):
        return iter([("", source)])
    if isinstance(source, Mapping):
        return iter(source.items())
    if isinstance(source, str) or not isinstance(source, Iterable):
        return iter([_path(source)])
    return iter(source)


def _path(item: object) -> Path:
    if not isinstance(item, str | PathLike):
        raise arguments.wrong_type("", Message("must_be_event"), item)
    return Path(item)


def _named_bytes(item: object) -> tuple[str, bytes]:
    match item:
        case (name, bytes() | bytearray() | memoryview() as content):
            return str(name), bytes(content)
        case (_, content):
            raise arguments.wrong_type("", Message("must_be_event"), content)
    raise arguments.wrong_type("", Message("must_be_event"), item)
