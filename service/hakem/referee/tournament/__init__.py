"""The audit of a whole event."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from os import PathLike
from pathlib import Path
from typing import Any, Unpack

from hakem.documents.schema import Json
from hakem.errors import UnreadableRecordError
from hakem.messages import LANGUAGE, Message, speaking
from hakem.referee import arguments
from hakem.referee.records import EVENT, LIMITS, ReadingOptions
from hakem.referee.tournament import files, folders, page, sheet
from hakem.referee.tournament.auditing import AuditedFile, audit_each, counts_of, duplicates_in

Location = str | PathLike[str]


@dataclass(frozen=True)
class EventReport:
    files: tuple[AuditedFile, ...] = field(repr=False)
    language: str = field(default_factory=LANGUAGE.get)
    """That of its findings."""

    def __repr__(self) -> str:
        return f"<EventReport {self.counts}>"

    @property
    def counts(self) -> dict[str, int]:
        """How many files are `clean`, `irregular` and `unreadable`."""
        return counts_of(self.files)

    @property
    def duplicates(self) -> tuple[tuple[str, ...], ...]:
        """Each is the names of files that hold one match."""
        return duplicates_in(self.files)

    def to_dict(self) -> Json:
        """The reply of `/v1/events/audit`."""
        return {
            "files": [each.to_dict() for each in self.files],
            "counts": self.counts,
            "duplicates": [*map(list, self.duplicates)],
        }

    def to_html(self) -> str:
        """The committee's report: one page that needs no other file."""
        with speaking(self.language):
            return page.write(self.files)

    def to_csv(self) -> str:
        """A row for each finding. It begins with a byte order mark, which Excel needs."""
        with speaking(self.language):
            return sheet.write(self.files)


def audit_event(
    source: Location | bytes | Iterable[Location] | Mapping[str, bytes],
    *,
    expect: Mapping[str, Any] | None = None,
    workers: int = 1,
    **reading: Unpack[ReadingOptions],
) -> EventReport:
    """`source` is a folder, a zip or its bytes, a list of paths, or files' bytes by their names.

    With several `workers`, each is a process.
    """
    options = EVENT.read(arguments.given(expect=expect, **reading))
    if isinstance(source, bytes | Mapping):
        found = files.given([("", source)] if isinstance(source, bytes) else source.items(), LIMITS)
    else:
        paths = [
            Path(each) for each in ([source] if isinstance(source, str | PathLike) else source)
        ]
        found, _ = folders.gather(paths, LIMITS)
    if not found:
        raise UnreadableRecordError(Message("no_files"))
    return EventReport(tuple(audit_each(found, options, LIMITS, workers)))
