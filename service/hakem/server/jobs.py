"""The work on a match file or an event, which a worker does itself or leaves to a subprocess.

Each job takes the body, the library's arguments, the settings and a checkpoint. It gives bytes,
which are quick to pass between processes.
"""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import astuple
from functools import partial

import orjson

import hakem
from hakem import AuditedFile, EventReport, MatchFile, UnreadableRecordError
from hakem.errors import FieldCode, invalid_field, pointer_to, too_large
from hakem.messages import Message
from hakem.server import forms
from hakem.server.pacing import Pace, allowance_ms
from hakem.settings import Settings
from hakem.shapes import Json

Checkpoint = Callable[[], None]

MOST_ENTRIES = 100_000
"""An event's report may have so many games and findings."""
MOST_REPORT_BYTES = 64 * 2**20


def audit(file: bytes, options: Json, settings: Settings, pause: Checkpoint) -> tuple[str, bytes]:
    """Gives the verdict and the reply."""
    report = hakem.audit(file, **options, limits=settings.limits, checkpoint=pause)
    return report.verdict, orjson.dumps(report.to_dict())


def replay(file: bytes, options: Json, settings: Settings, pause: Checkpoint) -> tuple[str, bytes]:
    """Gives the verdict and the reply. Frames are written one by one, so that it can pause."""
    replayed = hakem.replay(file, **options, limits=settings.limits, checkpoint=pause)
    frames = []
    for frame in replayed:
        pause()
        frames.append(orjson.Fragment(orjson.dumps(frame.to_dict())))
    written = hakem.Replay(replayed.report, ()).to_dict() | {"frames": frames}
    return replayed.report.verdict, orjson.dumps(written)


def convert(file: bytes, options: Json, settings: Settings, pause: Checkpoint) -> bytes:
    return hakem.convert(file, **options, limits=settings.limits, checkpoint=pause)


def unzip(archive: bytes, options: Json, settings: Settings, _pause: Checkpoint) -> bytes:
    """Gives the file that has the name `member` in this zip's event report."""
    for file in hakem.find_match_files(archive, limits=settings.limits).files:
        if file.name == options["member"]:
            return file.read()
    raise invalid_field("/member", Message("no_such_member"), FieldCode.CONFLICT)


def audit_event(
    body: bytes, options: Json, settings: Settings, pause: Checkpoint
) -> tuple[dict[str, int], bytes]:
    """Gives the counts by verdict, and the report in the format that was asked for."""
    reading = dict(options)
    boundary, wanted = reading.pop("boundary"), reading.pop("format", "json")
    source = _files_in_form(body, boundary) if boundary else body
    files = hakem.find_match_files(source, limits=settings.limits).files
    if not files:
        raise UnreadableRecordError(Message("no_files"))
    event = EventReport(tuple(_audited(files, reading, settings, pause)))
    match wanted:
        case "html":
            return event.counts, event.to_html().encode()
        case "xlsx":
            return event.counts, event.to_xlsx()
        case "csv":
            return event.counts, event.to_csv().encode()
    return event.counts, orjson.dumps(event.to_dict())


def _files_in_form(form: bytes, boundary: bytes) -> Iterator[tuple[str, bytes]]:
    for number, part in enumerate(forms.parts(form, boundary), 1):
        if part.filename is None and part.name not in ("file", "files"):
            raise invalid_field(
                pointer_to(part.name), Message("form_files"), FieldCode.UNKNOWN_FIELD
            )
        yield part.filename or f"file-{number}", part.content


def _audited(
    files: Iterable[MatchFile], reading: Json, settings: Settings, pause: Checkpoint
) -> Iterator[AuditedFile]:
    entries, size, limits = 0, 0, settings.limits
    for file in files:
        if entries > MOST_ENTRIES:
            yield AuditedFile(file.name, None, too_large(Message("event_full", most=MOST_ENTRIES)))
            continue
        # Each file has the time that it would have by itself, so one cannot use up the others'.
        own_pace = Pace(allowance_ms(file.size, settings))
        checkpoint = partial(_call_both, pause, own_pace.pause)
        [audited] = hakem.audit_each([file], **reading, limits=limits, checkpoint=checkpoint)
        own_size = _size_in_a_report(audited)
        if size + own_size > MOST_REPORT_BYTES:
            message = Message("report_full", most=MOST_REPORT_BYTES)
            yield AuditedFile(file.name, None, too_large(message))
            continue
        size += own_size
        if audited.report:
            entries += len(audited.report.games) + len(audited.report.findings)
        yield audited


def _size_in_a_report(file: AuditedFile) -> int:
    """A page or a sheet repeats the names and the details with each finding, so they count so."""
    size = len(orjson.dumps(file.to_dict()))
    if report := file.report:
        texts = [file.name, *report.players, *filter(None, astuple(report.details))]
        size += len(report.findings) * len("".join(texts).encode())
    return size


def _call_both(first: Checkpoint, second: Checkpoint) -> None:
    first()
    second()
