"""Auditing a match file, and converting one."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from os import PathLike
from pathlib import Path
from typing import Any

import orjson

from hakem.documents.boards import RuleOverridesSchema, require_a_cube_for
from hakem.documents.fields import Choice, Named, Object, Text, by_name
from hakem.documents.schema import Json, StrictSchema, invalid
from hakem.errors import Code, HakemError, cannot_hold, invalid_field, too_large
from hakem.messages import Message
from hakem.records import copies
from hakem.records.audit import auditor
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
_LIMITS = Settings()
_WRITTEN = by_name(WRITERS)


class _Encoding(Text):
    def read(self, value: object) -> str:
        if not character_set(name := super().read(value)):
            raise invalid(Message("must_be_encoding"))
        return name.lower()


class AuditOptions(StrictSchema):
    variant = Choice("Overrides the file's.", "VariantName", VARIANTS)
    rules = Object("Override the file's rule fields.", RuleOverridesSchema)
    encoding = _Encoding("The file's, such as `windows-1254`. Without it, Hakem detects one.")


class ConvertOptions(AuditOptions):
    to = Named(
        "The format to write.", {"type": "string", "enum": list(_WRITTEN)}, _WRITTEN, required=True
    )


_AUDIT, _CONVERT = AuditOptions(), ConvertOptions()


def audit(
    source: Source,
    *,
    variant: str | None = None,
    rules: Mapping[str, Any] | None = None,
    encoding: str | None = None,
) -> Report:
    """Checks that a match was played and scored by the rules. `source` is a path, or bytes."""
    options = _AUDIT.read(arguments.given(variant=variant, rules=rules, encoding=encoding))
    return audit_within(_bytes_of(source), options, _LIMITS)


def convert(
    source: Source,
    to: str,
    *,
    variant: str | None = None,
    rules: Mapping[str, Any] | None = None,
    encoding: str | None = None,
) -> bytes:
    """The match as "mat", "sgf" or "json", in UTF-8. Its faults are kept."""
    options = _CONVERT.read(arguments.given(to=to, variant=variant, rules=rules, encoding=encoding))
    return convert_within(_bytes_of(source), options, _LIMITS)


def _bytes_of(source: Source) -> bytes:
    if isinstance(source, bytes | bytearray | memoryview):
        return bytes(source)
    if isinstance(source, str) and "\n" in source:
        raise invalid_field("", Message("text_is_a_path"))
    with Path(source).open("rb") as file:
        return file.read(_LIMITS.max_record_bytes + 1)


def audit_within(
    data: bytes, options: Json, limits: Settings, pause: Pause = lambda: None
) -> Report:
    return report_of(_audited(data, options, Budget(limits, pause), to_copy=False))


def audit_as_json(data: bytes, options: Json, limits: Settings, pause: Pause) -> tuple[str, bytes]:
    """The verdict and the encoded report, which is quick to pass between processes."""
    report = audit_within(data, options, limits, pause)
    return report.verdict, orjson.dumps(report.to_dict())


def convert_within(
    data: bytes, options: Json, limits: Settings, pause: Pause = lambda: None
) -> bytes:
    report = _audited(data, options, Budget(limits, pause), to_copy=True)
    copies.require_readable(report)
    written = WRITERS[options["to"]](report).encode()
    try:
        copy = _audited(written, {}, Budget(limits, pause), to_copy=False)
    except HakemError as error:
        if error.code in (Code.TOO_LARGE, Code.BUSY):
            raise
        raise cannot_hold(Message("cannot_hold_record") + error.reason) from None
    copies.require_same(report, copy)
    return written


def record_too_large(limits: Settings) -> HakemError:
    return too_large(Message("record_too_large", most=limits.max_record_bytes))


def _audited(data: bytes, options: Json, budget: Budget, *, to_copy: bool) -> audited.Report:
    if len(data) > budget.limits.max_record_bytes:
        raise record_too_large(budget.limits)
    record = _read(data, budget, options.get("variant"), options.get("encoding"))
    require_held(record)
    report = auditor.audit(record, options.get("rules", {}), budget, to_copy=to_copy)
    require_a_cube_for(report.variant.rules)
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
