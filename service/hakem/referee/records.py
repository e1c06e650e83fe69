"""Auditing a match file, and converting one."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from os import PathLike
from pathlib import Path
from typing import Any, TypedDict, Unpack

import orjson

from hakem.documents.boards import RuleOverridesSchema, require_a_cube_for
from hakem.documents.fields import Choice, Flag, Named, Object, Text, Whole, by_name
from hakem.documents.schema import Json, StrictSchema, invalid
from hakem.errors import Code, HakemError, cannot_hold, invalid_field, too_large
from hakem.messages import Message
from hakem.notation.fields import SCORES
from hakem.records import copies
from hakem.records.audit import auditor, conditions
from hakem.records.audit import report as audited
from hakem.records.budget import Budget
from hakem.records.formats import detection, ogxm
from hakem.records.formats.json import reader as json_reader
from hakem.records.formats.json import writer as json_writer
from hakem.records.formats.mat import reader as mat_reader
from hakem.records.formats.mat import writer as mat_writer
from hakem.records.formats.sgf import reader as sgf_reader
from hakem.records.formats.sgf import writer as sgf_writer
from hakem.records.formats.xg import reader as xg_reader
from hakem.records.holding import require_held
from hakem.records.record import Format, Record
from hakem.records.text import character_set, decode
from hakem.referee import arguments
from hakem.referee.report import Report, report_of
from hakem.rules.games import VARIANTS
from hakem.rules.variant import Variant
from hakem.settings import Settings

Source = str | PathLike[str] | bytes | bytearray | memoryview
Pause = Callable[[], None]

WRITERS = {
    Format.MAT: mat_writer.write,
    Format.SGF: sgf_writer.write,
    Format.JSON: json_writer.write,
}
_TEXT_READERS = {
    Format.MAT: mat_reader.read,
    Format.SGF: sgf_reader.read,
    Format.JSON: json_reader.read,
}
LIMITS = Settings()
_WRITTEN = by_name(WRITERS)


class _Encoding(Text):
    def read(self, value: object) -> str:
        if not character_set(name := super().read(value)):
            raise invalid(Message("must_be_encoding"))
        return name.lower()


class Expectations(RuleOverridesSchema):
    length = Whole("The points that win a match, or 0 for money play.", SCORES)
    variant = Choice("The game.", "VariantName", {name: name for name in VARIANTS})


class _Options(StrictSchema):
    variant = Choice("Overrides the file's.", "VariantName", VARIANTS)
    rules = Object("Override the file's rule fields.", RuleOverridesSchema)
    encoding = _Encoding("The file's, such as `windows-1254`. Without it, Hakem detects one.")
    repair = Flag("After what can only be a typo, go on from the best suggestion.")


class AuditOptions(_Options):
    expect = Object("A match that was played otherwise gets an error.", Expectations)


class ConvertOptions(_Options):
    to = Named(
        "The format to write.", {"type": "string", "enum": list(_WRITTEN)}, _WRITTEN, required=True
    )


AUDIT, _CONVERT = AuditOptions(), ConvertOptions()


class Reading(TypedDict, total=False):
    """How to read and judge a file, as in the routes' query."""

    variant: str | None
    rules: Mapping[str, Any] | None
    encoding: str | None
    repair: bool


def audit(
    source: Source, *, expect: Mapping[str, Any] | None = None, **reading: Unpack[Reading]
) -> Report:
    """Checks that a match was played and scored by the rules. `source` is a path, or bytes."""
    options = AUDIT.read(arguments.given(expect=expect, **reading))
    return audit_within(_bytes_of(source), options, LIMITS)


def convert(source: Source, to: str, **reading: Unpack[Reading]) -> bytes:
    """The match as "mat", "sgf" or "json", in UTF-8. Faults that are not repaired are kept."""
    options = _CONVERT.read(arguments.given(to=to, **reading))
    return convert_within(_bytes_of(source), options, LIMITS)


def _bytes_of(source: Source) -> bytes:
    if isinstance(source, bytes | bytearray | memoryview):
        return bytes(source)
    if isinstance(source, str) and "\n" in source:
        raise invalid_field("", Message("text_is_a_path"))
    with Path(source).open("rb") as file:
        return file.read(LIMITS.max_record_bytes + 1)


def audit_within(
    data: bytes, options: Json, limits: Settings, pause: Pause = lambda: None
) -> Report:
    return report_of(judged(data, options, Budget(limits, pause), to_copy=False))


def audit_as_json(data: bytes, options: Json, limits: Settings, pause: Pause) -> tuple[str, bytes]:
    """The verdict and the encoded report, which is quick to pass between processes."""
    report = audit_within(data, options, limits, pause)
    return report.verdict, orjson.dumps(report.to_dict())


def convert_within(
    data: bytes, options: Json, limits: Settings, pause: Pause = lambda: None
) -> bytes:
    report = judged(data, options, Budget(limits, pause), to_copy=True)
    copies.require_readable(report)
    written = WRITERS[options["to"]](report).encode()
    try:
        copy = judged(written, {}, Budget(limits, pause), to_copy=False)
    except HakemError as error:
        if error.code in (Code.TOO_LARGE, Code.BUSY):
            raise
        raise cannot_hold(Message("cannot_hold_record") + error.reason) from None
    copies.require_same(report, copy)
    return written


def record_too_large(limits: Settings) -> HakemError:
    return too_large(Message("record_too_large", most=limits.max_record_bytes))


def judged(data: bytes, options: Json, budget: Budget, *, to_copy: bool) -> audited.Report:
    if len(data) > budget.limits.max_record_bytes:
        raise record_too_large(budget.limits)
    record = _read(data, budget, options.get("variant"), options.get("encoding"))
    require_held(record)
    wishes = auditor.Wishes(options.get("rules", {}), options.get("repair", False), to_copy)
    report = auditor.audit(record, wishes, budget)
    require_a_cube_for(report.variant.rules)
    conditions.hold_to(report, options.get("expect", {}))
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
