"""Audits a match file, and converts one."""

from collections.abc import Mapping
from os import PathLike
from pathlib import Path
from typing import IO, Any, Unpack

import orjson

from hakem.documents.boards import require_sound_rules
from hakem.documents.fields import Named, by_name
from hakem.errors import Code, HakemError, TooLargeError, cannot_hold, invalid_field, too_large
from hakem.limits import Limits
from hakem.messages import Message
from hakem.records import copies
from hakem.records.admission import require_held, require_short_texts
from hakem.records.audit import auditor
from hakem.records.audit.report import JudgedMatch
from hakem.records.budget import Budget
from hakem.records.formats import table
from hakem.referee import arguments
from hakem.referee.fixes import TypedFixes
from hakem.referee.record_options import CheckedOptions, ReadingOptions, read_options
from hakem.referee.report import Report, report_of

Source = (
    str | PathLike[str] | bytes | bytearray | memoryview | IO[bytes] | IO[str] | Mapping[str, Any]
)
"""A path, a file's bytes, an open file, or a JSON record as a dictionary."""

_TO = Named("", {}, by_name(table.TEXT_FORMATS))


def audit(
    source: Source,
    *,
    expect: Mapping[str, Any] | None = None,
    fixes: TypedFixes | None = None,
    **reading: Unpack[ReadingOptions],
) -> Report:
    """Checks that a match was played and scored by the rules."""
    return report_of(judged(source, read_options(reading, expect, fixes), keeps_steps=False))


def convert(
    source: Source, to: str, *, fixes: TypedFixes | None = None, **reading: Unpack[ReadingOptions]
) -> bytes:
    """Gives the match as "mat", "sgf" or "json", in UTF-8. A fault that is not mended is kept."""
    options = read_options(reading, fixes=fixes)
    target = table.TEXT_FORMATS[arguments.read("to", _TO, to)]
    original = judged(source, options, keeps_steps=True)
    copies.require_readable(original)
    written = target.write(original).encode()
    as_it_stands = read_options({"limits": options.limits, "checkpoint": options.checkpoint})
    try:
        copy = judged(written, as_it_stands, keeps_steps=False)
    except HakemError as error:
        if error.code in (Code.TOO_LARGE, Code.BUSY):
            raise
        raise cannot_hold(Message("cannot_hold_record") + error.reason) from None
    copies.require_same(original, copy)
    return written


def judged(source: Source, options: CheckedOptions, *, keeps_steps: bool) -> JudgedMatch:
    data, encoding = _bytes_of(source, options)
    if len(data) > options.limits.max_record_bytes:
        raise record_too_large(options.limits)
    budget = Budget(options.limits, options.checkpoint)
    record = table.read(data, budget, options.variant, encoding)
    require_short_texts(record)
    require_held(record)
    choices = auditor.AuditOptions(
        overrides=options.rules,
        expected=options.expect,
        fixes=options.fixes,
        is_variant_given=options.variant is not None,
        repairs=options.repair,
        keeps_steps=keeps_steps,
    )
    match = auditor.audit(record, choices, budget)
    for variant in match.rotation or [match.variant]:
        require_sound_rules(variant)
    return match


def record_too_large(limits: Limits) -> TooLargeError:
    return too_large(Message("record_too_large", most=limits.max_record_bytes), "max_record_bytes")


def _bytes_of(source: Any, options: CheckedOptions) -> tuple[bytes, str | None]:
    """Gives a file's bytes, and their encoding if that is known. It reads no more than it needs."""
    most = options.limits.max_record_bytes + 1
    if isinstance(source, bytes | bytearray | memoryview):
        return bytes(source), options.encoding
    if isinstance(source, Mapping):
        return _as_json(source), "utf-8"
    if isinstance(source, str) and ("\n" in source or "\0" in source):
        raise invalid_field("", Message("text_is_a_path"))
    if isinstance(source, str | PathLike):
        with Path(source).open("rb") as file:
            return file.read(most), options.encoding
    if not hasattr(source, "read"):
        raise arguments.wrong_type("", Message("must_be_match_file"), source)
    content = read_open_file(source, most)
    if isinstance(content, str):
        return content.encode(errors="replace"), "utf-8"
    return content, options.encoding


def read_open_file(file: IO[Any], most: int) -> bytes | str:
    """A socket or a pipe may give less than is asked for, so this reads until the end."""
    pieces: list[Any] = []
    try:
        while most > 0 and (piece := file.read(most)):
            pieces.append(piece)
            most -= len(piece)
    except UnicodeDecodeError:
        raise invalid_field("", Message("open_as_bytes")) from None
    return "".join(pieces) if pieces and isinstance(pieces[0], str) else b"".join(pieces)


def _as_json(record: Mapping[str, Any]) -> bytes:
    def as_plain(value: object) -> object:
        plain = arguments.plain(value)
        if plain is value:
            raise TypeError
        return plain

    try:
        return orjson.dumps(record, default=as_plain, option=orjson.OPT_NON_STR_KEYS)
    except orjson.JSONEncodeError:
        raise invalid_field("", Message("record_is_not_plain")) from None
