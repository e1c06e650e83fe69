"""The audit of a whole event."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Annotated, Any, TypedDict, Unpack

from hakem.documents.fields import Integer
from hakem.errors import UnreadableRecordError
from hakem.messages import LANGUAGE, Message, speaking
from hakem.referee import arguments
from hakem.referee.fixes import TypedFixes
from hakem.referee.record_options import ReadingOptions, read_options
from hakem.referee.report import CLEAN
from hakem.referee.tournament import page, sheet, workbook
from hakem.referee.tournament.auditing import AuditedFile, audit_in_order, counts_of, duplicates_in
from hakem.referee.tournament.decisions import (
    Decision,
    PlayedMatch,
    PlayerSummary,
    decisions_in,
    matches_in,
    players_in,
)
from hakem.referee.tournament.dice_statistics import DiceFigures, DiceStatistics, statistics_of
from hakem.referee.tournament.files import MatchFile
from hakem.referee.tournament.judged_by import JudgedBy
from hakem.referee.tournament.rounds import Round, rounds_of
from hakem.referee.tournament.short_names import shortened
from hakem.referee.tournament.sources import EventSource, find_match_files
from hakem.shapes import Json, Ref, as_json, reply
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
    decisions: Annotated[list[Decision], "The matches that need one, the most pressing first."]
    rounds: Annotated[list[Round], "In their order of play, with the spellings of one merged."]
    players: Annotated[list[PlayerSummary], "In the order of their names."]
    dice_statistics: Annotated[DiceStatistics, "Whether the dice look fair."]
    judged_by: Annotated[JudgedBy | None, "What the request said, and the date."]
    short_names: Annotated[
        list[str], "For each of `files`, its name without the zip and the folder that all share."
    ]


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

    @cached_property
    def rounds(self) -> tuple[Round, ...]:
        """They are in their order of play. Each has the names of its `files`."""
        with speaking(self.language):
            return rounds_of(self.files)

    @cached_property
    def decisions(self) -> tuple[Decision, ...]:
        """The matches that need one: first for their result, then for a foul, then for a doubt."""
        with speaking(self.language):
            return decisions_in(self._matches)

    @property
    def players(self) -> tuple[PlayerSummary, ...]:
        return players_in(self._matches)

    @cached_property
    def dice_statistics(self) -> DiceStatistics:
        sides = [
            side
            for match in self._matches
            for side in zip(match.report.players, match.file._rolls, strict=False)
        ]
        with speaking(self.language):
            return statistics_of(sides)

    @property
    def judged_by(self) -> JudgedBy | None:
        """The variant, the rules and the other options of the audit, and its date."""
        return next((file._judged_by for file in self.files if file._judged_by), None)

    @cached_property
    def _matches(self) -> list[PlayedMatch]:
        """Each match once, in the order of play."""
        places = {name: place for place, each in enumerate(self.rounds) for name in each.files}
        return sorted(matches_in(self.files), key=lambda match: places[match.file.name])

    @cached_property
    def _short_name_of(self) -> dict[str, str]:
        names = [file.name for file in self.files]
        return dict(zip(names, shortened(names), strict=True))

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
            decisions=as_json(self.decisions),
            rounds=as_json(self.rounds),
            players=as_json(self.players),
            dice_statistics=as_json(self.dice_statistics),
            judged_by=as_json(self.judged_by),
            short_names=[self._short_name_of[file.name] for file in self.files],
        )
        return {**written}

    def summary(self, *, others: int = 0) -> str:
        """Gives the last lines of `hakem audit`. `others` is how many files were passed over."""
        lines = [
            Message("tally_decision", file=self._short_name_of[each.file], reason=each.message)
            for each in self.decisions
        ]
        lines += _dice_lines(self.dice_statistics)
        lines += [Message("tally_duplicates", names=names) for names in self.duplicates]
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
            return page.write(self)

    def to_csv(self) -> str:
        """Gives a row for each finding. It begins with a byte order mark, which Excel needs."""
        with speaking(self.language):
            return sheet.write(self.files)

    def to_xlsx(self) -> bytes:
        """Gives an Excel workbook for people, with a sheet of matches and one of findings."""
        with speaking(self.language):
            return workbook.write(self)


def _dice_lines(statistics: DiceStatistics) -> Iterator[Message]:
    yield _in_figures(Message("tally_dice"), statistics.all) + Message(
        "as_it_is", text=statistics.message
    )
    for player in statistics.players:
        if player.unusual:
            yield _in_figures(Message("tally_dice_of", name=player.name), player)


def _in_figures(whose: Message, figures: DiceFigures) -> Message:
    entries = figures.entries
    return whose + Message(
        "tally_dice_figures",
        rolls=figures.rolls,
        doubles=figures.doubles,
        due=round(figures.rolls / 6),
        tries=entries.tries,
        made=entries.made,
        expected=round(entries.expected),
    )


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
