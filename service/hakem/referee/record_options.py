"""How a caller asks for a match file to be read and judged."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple, TypedDict

from hakem.documents.boards import ExpectationsSchema
from hakem.documents.fields import Boolean, Encoding, Object
from hakem.limits import DEFAULT_LIMITS, Limits
from hakem.messages import Message
from hakem.records.audit.fixes import Fixes
from hakem.referee import arguments
from hakem.referee.arguments import RuleFields
from hakem.referee.fixes import TypedFixes, read_fixes
from hakem.rules.variant import Variant
from hakem.shapes import Json

Checkpoint = Callable[[], None]

_ENCODING, _REPAIR, _EXPECT = Encoding(""), Boolean(""), Object("", ExpectationsSchema)


class ReadingOptions(TypedDict, total=False):
    """Each function that reads a match file takes these by name."""

    variant: str | None
    rules: RuleFields | None
    encoding: str | None
    repair: bool
    limits: Limits | None
    checkpoint: Checkpoint | None
    """It is called many times a millisecond, so that a server can pause the work or end it."""


class CheckedOptions(NamedTuple):
    variant: Variant | None
    rules: Json
    encoding: str | None
    repair: bool
    expect: Json
    fixes: Fixes
    limits: Limits
    checkpoint: Checkpoint


def do_nothing() -> None:
    """Stands in for a checkpoint. Unlike a lambda, it can be sent to another process."""


def read_options(
    reading: ReadingOptions,
    expect: Mapping[str, Any] | None = None,
    fixes: TypedFixes | None = None,
) -> CheckedOptions:
    arguments.refuse_unknown(reading, ReadingOptions.__annotations__)
    variant, encoding = reading.get("variant"), reading.get("encoding")
    repair = reading.get("repair")
    checkpoint = reading.get("checkpoint") or do_nothing
    if not callable(checkpoint):
        raise arguments.wrong_type("checkpoint", Message("must_be_function"), checkpoint)
    return CheckedOptions(
        variant=None if variant is None else arguments.variant(variant),
        rules=arguments.rules(reading.get("rules")),
        encoding=None if encoding is None else arguments.read("encoding", _ENCODING, encoding),
        repair=repair is not None and arguments.read("repair", _REPAIR, repair),
        expect={} if expect is None else arguments.mapping("expect", _EXPECT, expect),
        fixes={} if fixes is None else read_fixes(fixes),
        limits=read_limits(reading.get("limits")),
        checkpoint=checkpoint,
    )


def read_limits(limits: object) -> Limits:
    if limits is None:
        return DEFAULT_LIMITS
    if not isinstance(limits, Limits):
        raise arguments.wrong_type("limits", Message("must_be_limits"), limits)
    return limits
