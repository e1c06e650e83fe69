"""An event's audit as the service does it, in a process of its own."""

from collections.abc import Iterator
from functools import partial

import orjson

from hakem.documents.schema import Json
from hakem.errors import FieldCode, UnreadableRecordError, invalid_field, pointer_to, too_large
from hakem.messages import Message
from hakem.referee.records import Pause
from hakem.referee.tournament import EventReport, files
from hakem.referee.tournament.auditing import AuditedFile, audit_file
from hakem.server import forms
from hakem.server.own_process import allowance_ms
from hakem.server.pacing import Pace
from hakem.settings import Settings

MOST_ENTRIES = 100_000
"""Games and findings, which are what a reply's size follows."""


def reply(body: bytes, options: Json, limits: Settings, pause: Pause) -> tuple[Json, bytes]:
    """The counts by verdict, and the report in the format that was asked for."""
    named = _parts(body, options["boundary"]) if options["boundary"] else [("", body)]
    if not (found := files.given(named, limits)):
        raise UnreadableRecordError(Message("no_files"))
    event = EventReport(tuple(_audited(found, options, limits, pause)))
    match options.get("format"):
        case "html":
            return event.counts, event.to_html().encode()
        case "csv":
            return event.counts, event.to_csv().encode()
    return event.counts, orjson.dumps(event.to_dict())


def _parts(form: bytes, boundary: bytes) -> Iterator[tuple[str, bytes]]:
    for number, part in enumerate(forms.parts(form, boundary), 1):
        if part.filename is None and part.name not in ("file", "files"):
            raise invalid_field(
                pointer_to(part.name), Message("form_files"), FieldCode.UNKNOWN_FIELD
            )
        yield part.filename or f"file-{number}", part.content


def _audited(
    found: list[files.File], options: Json, limits: Settings, pause: Pause
) -> Iterator[AuditedFile]:
    entries = 0
    for file in found:
        if entries > MOST_ENTRIES:
            file = files.refused(file.name, too_large(Message("event_full", most=MOST_ENTRIES)))
        # Each has the time that it would have by itself, so one cannot use up the others'.
        own = Pace(allowance_ms(file.size, limits))
        audited = audit_file(file, options, limits, partial(_both, pause, own.pause))
        entries += len(audited.report.games + audited.report.findings) if audited.report else 0
        yield audited


def _both(first: Pause, second: Pause) -> None:
    first()
    second()
