"""Auditing a match file, and converting one."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from os import PathLike
from pathlib import Path
from typing import Any, TypedDict, Unpack

import orjson

from hakem.documents.boards import RuleOverridesSchema, require_a_cube_for
from hakem.documents.fields import Boolean, Choice, Integer, Named, Object, Text, by_name
from hakem.documents.schema import Json, StrictSchema, invalid
from hakem.errors import Code, HakemError, cannot_hold, invalid_field, too_large
from hakem.messages import Message
from hakem.notation.fields import SCORES
from hakem.records import copies
from hakem.records.audit import auditor
from hakem.records.audit.report import JudgedMatch
from hakem.records.budget import Budget
from hakem.records.format_support import require_held
from hakem.records.formats import detection, ogxm
from hakem.records.formats.json import reader as json_reader
from hakem.records.formats.json import writer as json_writer
from hakem.records.formats.mat import reader as mat_reader
from hakem.records.formats.mat import writer as mat_writer
from hakem.records.formats.sgf import reader as sgf_reader
from hakem.records.formats.sgf import writer as sgf_writer
from hakem.records.formats.xg import reader as xg_reader
from hakem.records.record import Format, Record
from hakem.records.text import decode, is_a_character_set
from hakem.referee import arguments
from hakem.referee.fixes import FixesField, TypedFixes, as_a_query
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
        if not is_a_character_set(name := super().read(value)):
            raise invalid(Message("must_be_encoding"))
        return name.lower()


class Expectations(RuleOverridesSchema):
    length = Integer("The points that win a match, or 0 for money play.", SCORES)
    variant = Choice("The game.", "VariantName", {name: name for name in VARIANTS})


class _Options(StrictSchema):
    variant = Choice("Overrides the file's.", "VariantName", VARIANTS)
    rules = Object("Override the file's rule fields.", RuleOverridesSchema)
    encoding = _Encoding("The file's, such as `windows-1254`. Without it, Hakem detects one.")
    repair = Boolean("Mend what can only be a typo, and go on from there.")


class EventOptions(_Options):
    expect = Object("A match that was played otherwise gets an error.", Expectations)


class AuditOptions(EventOptions):
    fix = FixesField()


class ConvertOptions(_Options):
    to = Named(
        "The format to write.", {"type": "string", "enum": list(_WRITTEN)}, _WRITTEN, required=True
    )
    fix = FixesField()


AUDIT, EVENT, _CONVERT = AuditOptions(), EventOptions(), ConvertOptions()


class ReadingOptions(TypedDict, total=False):
    """How to read and judge a file, as in the routes' query."""

    variant: str | None
    rules: Mapping[str, Any] | None
    encoding: str | None
    repair: bool


def audit(
    source: Source,
    *,
    expect: Mapping[str, Any] | None = None,
    fixes: TypedFixes | None = None,
    **reading: Unpack[ReadingOptions],
) -> Report:
    """Checks that a match was played and scored by the rules. `source` is a path, or bytes."""
    options = AUDIT.read(arguments.given(expect=expect, fix=as_a_query(fixes), **reading))
    return audit_within(bytes_of(source), options, LIMITS)


def convert(
    source: Source, to: str, *, fixes: TypedFixes | None = None, **reading: Unpack[ReadingOptions]
) -> bytes:
    """The match as "mat", "sgf" or "json", in UTF-8. Faults that are not repaired are kept."""
    options = _CONVERT.read(arguments.given(to=to, fix=as_a_query(fixes), **reading))
    return convert_within(bytes_of(source), options, LIMITS)


def bytes_of(source: Source) -> bytes:
    if isinstance(source, bytes | bytearray | memoryview):
        return bytes(source)
    if isinstance(source, str) and "\n" in source:
        raise invalid_field("", Message("text_is_a_path"))
    with Path(source).open("rb") as file:
        return file.read(LIMITS.max_record_bytes + 1)


def audit_within(
    data: bytes, options: Json, limits: Settings, pause: Pause = lambda: None
) -> Report:
    return report_of(judged(data, options, Budget(limits, pause), keeps_steps=False))


def audit_as_json(data: bytes, options: Json, limits: Settings, pause: Pause) -> tuple[str, bytes]:
    """The verdict and the encoded report, which is quick to pass between processes."""
    report = audit_within(data, options, limits, pause)
    return report.verdict, orjson.dumps(report.to_dict())


def convert_within(
    data: bytes, options: Json, limits: Settings, pause: Pause = lambda: None
) -> bytes:
    report = judged(data, options, Budget(limits, pause), keeps_steps=True)
    copies.require_readable(report)
    written = WRITERS[options["to"]](report).encode()
    try:
        copy = judged(written, {}, Budget(limits, pause), keeps_steps=False)
    except HakemError as error:
        if error.code in (Code.TOO_LARGE, Code.BUSY):
            raise
        raise cannot_hold(Message("cannot_hold_record") + error.reason) from None
    copies.require_same(report, copy)
    return written


def record_too_large(limits: Settings) -> HakemError:
    return too_large(Message("record_too_large", most=limits.max_record_bytes))


def judged(data: bytes, options: Json, budget: Budget, *, keeps_steps: bool) -> JudgedMatch:
    if len(data) > budget.limits.max_record_bytes:
        raise record_too_large(budget.limits)
    record = _read(data, budget, options.get("variant"), options.get("encoding"))
    require_held(record)
    choices = auditor.AuditChoices(
        overrides=options.get("rules", {}),
        expected=options.get("expect", {}),
        fixes=options.get("fix", {}),
        is_variant_given="variant" in options,
        repairs=options.get("repair", False),
        keeps_steps=keeps_steps,
    )
    report = auditor.audit(record, choices, budget)
    require_a_cube_for(report.variant.rules)
    return report


def _read(data: bytes, budget: Budget, variant: Variant | None, encoding: str | None) -> Record:
    match detection.of_binary(data):
        case Format.XG:
            return xg_reader.read(data, budget, variant, encoding)
        case Format.OGXM:
            return ogxm.read(data, budget, variant)
    detection.refuse_other_files(data)
    decoded = decode(data, encoding)
    found = detection.of_text(decoded.text)
    if found is Format.SGF and not (encoding or decoded.is_unicode):
        decoded = decode(data, sgf_reader.stated_encoding(decoded.text) or decoded.encoding)
    return replace(_TEXT_READERS[found](decoded.text, budget, variant), encoding=decoded.encoding)
