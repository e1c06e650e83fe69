"""The audit of a whole event."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Annotated, Any, TypedDict, Unpack

from hakem.documents.fields import Integer
from hakem.errors import UnreadableRecordError
from hakem.messages import LANGUAGE, Message, speaking
from hakem.referee import arguments
from hakem.referee.fixes import TypedFixes
from hakem.referee.record_options import ReadingOptions, read_options
from hakem.referee.report import CLEAN
from hakem.referee.tournament import page, sheet
from hakem.referee.tournament.auditing import AuditedFile, audit_in_order, counts_of, duplicates_in
from hakem.referee.tournament.files import MatchFile
from hakem.referee.tournament.sources import EventSource, find_match_files
from hakem.shapes import Json, Ref, reply
from hakem.text import printable

_WORKERS = Integer("", range(-1024, 1025))


@reply("VerdictCounts")
class VerdictCounts(TypedDict):
    """How many files have each verdict."""

    clean: Annotated[int, "With no error. Some may not be `complete`."]
    irregular: Annotated[int, "With an error."]
    unreadable: Annotated[int, "With a problem."]


@reply("EventReport")
class EventReportReply(TypedDict):
    """The audit of each of an event's files."""

    files: Annotated[
        list[Json], "In the form's order, and by name within a zip.", Ref("AuditedFile")
    ]
    counts: Annotated[VerdictCounts, "By verdict."]
    duplicates: Annotated[list[list[str]], "Each is the names of files that hold one match."]


@dataclass(frozen=True)
class EventReport:
    """The audits of all of an event's files."""

    files: tuple[AuditedFile, ...] = field(repr=False)
    language: str = field(default_factory=LANGUAGE.get)
    """The language in which its findings are written."""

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
        """Gives the reply of `/v1/events/audit`."""
        counts = self.counts
        written = EventReportReply(
            files=[file.to_dict() for file in self.files],
            counts=VerdictCounts(
                clean=counts["clean"],
                irregular=counts["irregular"],
                unreadable=counts["unreadable"],
            ),
            duplicates=[list(names) for names in self.duplicates],
        )
        return {**written}

    def summary(self, *, others: int = 0) -> str:
        """Gives the last lines of `hakem audit`. `others` is how many files were passed over."""
        lines = [Message("tally_duplicates", names=names) for names in self.duplicates]
        tally = Message("tally", **self.counts)
        clean = [file.report for file in self.files if file.report and file.verdict == CLEAN]
        if incomplete := [report for report in clean if not report.complete]:
            tally += Message("tally_incomplete", count=len(incomplete))
        if others:
            tally += Message("tally_others", count=others)
        with speaking(self.language):
            return "\n".join(printable(str(line)) for line in [*lines, tally])

    def to_html(self) -> str:
        """Gives the committee's report, as one page that needs no other file."""
        with speaking(self.language):
            return page.write(self.files)

    def to_csv(self) -> str:
        """Gives a row for each finding. It begins with a byte order mark, which Excel needs."""
        with speaking(self.language):
            return sheet.write(self.files)


def audit_event(
    source: EventSource,
    *,
    expect: Mapping[str, Any] | None = None,
    workers: int = 1,
    **reading: Unpack[ReadingOptions],
) -> EventReport:
    """Audits all that `find_match_files` finds. With several `workers`, each is a process."""
    options = read_options(reading, expect)
    processes = arguments.read("workers", _WORKERS, workers)
    files = find_match_files(source, limits=options.limits).files
    if not files:
        raise UnreadableRecordError(Message("no_files"))
    return EventReport(tuple(audit_in_order(files, options, processes)))


def audit_each(
    files: Iterable[MatchFile],
    *,
    expect: Mapping[str, Any] | None = None,
    fixes: TypedFixes | None = None,
    workers: int = 1,
    **reading: Unpack[ReadingOptions],
) -> Iterator[AuditedFile]:
    """Gives each file's audit as soon as it is ready, in the order of the files."""
    options = read_options(reading, expect, fixes)
    listed = list(files) if isinstance(files, Iterable) else [files]
    for file in listed:
        if not isinstance(file, MatchFile):
            raise arguments.wrong_type("files", Message("must_be_found_files"), file)
    return audit_in_order(listed, options, arguments.read("workers", _WORKERS, workers))
