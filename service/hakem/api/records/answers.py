"""Auditing a match file and converting one: bytes and a query in, a report or a file out."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Any, NamedTuple

from hakem.api import readers
from hakem.api.pacing import Pause, never_pause
from hakem.api.problems import Cause, Code, FieldCode, ProblemError, caused_by
from hakem.api.records import json_reader, json_writer, replies
from hakem.api.records.schemas import AuditQuerySchema, ConvertQuerySchema
from hakem.api.replies import Json
from hakem.records import copies
from hakem.records.audit import auditor
from hakem.records.audit.report import Report
from hakem.records.budget import Budget
from hakem.records.errors import CannotHoldError, RecordTooLargeError, UnreadableRecordError
from hakem.records.formats import detection, ogxm
from hakem.records.formats.mat import reader as mat_reader
from hakem.records.formats.mat import writer as mat_writer
from hakem.records.formats.sgf import reader as sgf_reader
from hakem.records.formats.sgf import writer as sgf_writer
from hakem.records.formats.xg import reader as xg_reader
from hakem.records.holding import require_held
from hakem.records.record import Format, Record
from hakem.records.text import decode
from hakem.rules.variant import Variant
from hakem.settings import Settings


class Writer(NamedTuple):
    write: Callable[[Report, Pause], str]
    media_type: str


WRITERS = {
    Format.MAT: Writer(mat_writer.write, "text/plain"),
    Format.SGF: Writer(sgf_writer.write, "application/x-go-sgf"),
    Format.JSON: Writer(json_writer.write, "application/json"),
}
_TEXT_READERS = {
    Format.MAT: mat_reader.read,
    Format.SGF: sgf_reader.read,
    Format.JSON: json_reader.read,
}
_AUDIT, _CONVERT = AuditQuerySchema(), ConvertQuerySchema()


def audit(data: bytes, query: object, settings: Settings, pause: Pause = never_pause) -> Json:
    fields = readers.load(_AUDIT, query)
    with _as_problems():
        return replies.report(_audited(data, fields, settings, pause, to_copy=False))


def convert(
    data: bytes, query: object, settings: Settings, pause: Pause = never_pause
) -> tuple[Format, bytes]:
    fields = readers.load(_CONVERT, query)
    to: Format = fields["to"]
    with _as_problems():
        report = _audited(data, fields, settings, pause)
        try:
            copies.require_readable(report)
            written = WRITERS[to].write(report, pause).encode()
            copies.require_same(report, _audited_copy(written, settings, pause))
        except CannotHoldError as error:
            cause = Cause("/to", FieldCode.CANNOT_HOLD, f"The {to} format cannot hold {error}.")
            raise caused_by(Code.INVALID_REQUEST, cause) from None
    return to, written


def check_query(query: object) -> None:
    readers.load(_AUDIT, query)


def too_large(settings: Settings) -> str:
    return f"A record may have at most {settings.max_record_bytes} bytes."


def _audited(
    data: bytes, fields: dict[str, Any], settings: Settings, pause: Pause, *, to_copy: bool = True
) -> Report:
    if len(data) > settings.max_record_bytes:
        raise RecordTooLargeError(too_large(settings))
    budget = Budget(settings.max_turns, settings.max_unpacked_bytes, settings.max_findings, pause)
    record = _read(data, budget, fields.get("variant"), fields.get("encoding"))
    require_held(record)
    report = auditor.audit(record, fields.get("rules", {}), budget, to_copy=to_copy)
    readers.require_a_cube_for(report.variant.rules)
    return report


def _read(data: bytes, budget: Budget, variant: Variant | None, encoding: str | None) -> Record:
    match detection.of_binary(data):
        case Format.XG:
            return xg_reader.read(data, budget, variant, encoding)
        case Format.OGXM:
            return ogxm.read(data, budget, variant)
    detection.refuse_other_files(data)
    text, encoding = decode(data, encoding)
    return replace(_TEXT_READERS[detection.of_text(text)](text, budget, variant), encoding=encoding)


def _audited_copy(written: bytes, settings: Settings, pause: Pause) -> Report:
    try:
        return _audited(written, {}, settings, pause)
    except UnreadableRecordError as error:
        raise CannotHoldError(f"this record ({error})") from None
    except ProblemError as problem:
        if problem.code is Code.TOO_LARGE:
            raise
        raise CannotHoldError(f"this record ({problem.detail})") from None


@contextmanager
def _as_problems() -> Iterator[None]:
    try:
        yield
    except UnreadableRecordError as error:
        raise ProblemError(Code.UNREADABLE_RECORD, str(error), line=error.line) from None
    except RecordTooLargeError as error:
        raise ProblemError(Code.TOO_LARGE, str(error)) from None
