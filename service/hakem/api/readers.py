"""Readers of the parts that requests share. Each raises a ProblemError that points at the part."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

from marshmallow import Schema, ValidationError
from marshmallow.exceptions import SCHEMA

from hakem.api.problems import (
    Cause,
    Code,
    FieldCode,
    ProblemError,
    caused_by,
    invalid_request,
    pointer_to,
)
from hakem.api.strict import Complaint
from hakem.notation import play_text, positions
from hakem.notation.reading import Reading
from hakem.rules.board.dice import Roll
from hakem.rules.board.moves import Move
from hakem.rules.board.setup import InvalidPositionError, Setup
from hakem.rules.games import BACKGAMMON
from hakem.rules.rule_fields import Rules
from hakem.rules.turn.verdict import AmbiguousPlayError
from hakem.rules.variant import Variant


def load(
    schema: Schema, document: Any, pointer: str = "", problem: Code = Code.INVALID_REQUEST
) -> dict[str, Any]:
    try:
        fields: dict[str, Any] = schema.load(document)
    except ValidationError as error:
        raise caused_by(problem, *_causes(error.messages, pointer)) from None
    return fields


def _causes(messages: Any, pointer: str) -> Iterator[Cause]:
    if isinstance(messages, dict):
        # Marshmallow finds unknown fields through a set, so their order varies by process.
        for key in sorted(messages, key=lambda key: (isinstance(key, str), key)):
            yield from _causes(
                messages[key], pointer if key == SCHEMA else pointer_to(pointer, key)
            )
        return
    for message in messages:
        code = message.code if isinstance(message, Complaint) else FieldCode.INVALID_VALUE
        yield Cause(pointer, code, str(message))


def bounded_list(fields: dict[str, Any], name: str, most: int, holder: str) -> list[object]:
    """For a field that its schema leaves unread. `holder` begins the refusal, as in "A batch"."""
    items = fields[name]
    if not isinstance(items, list):
        raise invalid_request(f"/{name}", FieldCode.INVALID_VALUE, "Must be a list.")
    if len(items) > most:
        detail = f"{holder} may have at most {most} {name}, not {len(items)}."
        raise ProblemError(Code.TOO_LARGE, detail)
    return items


def refuse_newer_version(stored: object, newest: int, problem: Code, parent: str = "") -> None:
    """Comes before the other fields, which a newer format may have changed."""
    version = stored.get("version") if isinstance(stored, dict) else None
    if type(version) is int and version > newest:
        message = f"Version {version} needs a newer release. This one reads version {newest}."
        raise caused_by(problem, Cause(f"{parent}/version", FieldCode.INVALID_VALUE, message))


def variant_of(fields: dict[str, Any]) -> Variant:
    variant: Variant = fields.get("variant", BACKGAMMON)
    if not fields.get("rules"):
        return variant
    rules = replace(variant.rules, **fields["rules"])
    require_a_cube_for(rules)
    return replace(variant, rules=rules)


def require_a_cube_for(rules: Rules) -> None:
    if senseless := rules.needing_a_cube():
        causes = [
            Cause(f"/rules/{name}", FieldCode.CONFLICT, "Needs the cube, but use_cube is false.")
            for name in senseless
        ]
        raise caused_by(Code.INVALID_REQUEST, *causes)


@contextmanager
def reading(
    stated: str | Setup, variant: Variant, pointer: str, problem: Code = Code.INVALID_POSITION
) -> Iterator[Reading]:
    """Reads a position field. Faults found within the block are put down to that field."""
    with blaming_position(pointer, problem, by_side=isinstance(stated, Setup)):
        yield positions.read(stated, variant) if isinstance(stated, str) else Reading(stated)


@contextmanager
def blaming_position(
    pointer: str, problem: Code = Code.INVALID_POSITION, *, by_side: bool = False
) -> Iterator[None]:
    try:
        yield
    except InvalidPositionError as error:
        causes = [
            Cause(
                f"{pointer}/{fault.player}" if by_side and fault.player else pointer,
                fault.code,
                fault.message,
            )
            for fault in error.faults
        ]
        raise caused_by(problem, *causes) from None


def require_play_or_after(fields: dict[str, Any], parent: str = "") -> None:
    if "play" in fields and "after" in fields:
        message = "Give play or after, not both."
        raise invalid_request(f"{parent}/after", FieldCode.CONFLICT, message)
    if "play" not in fields and "after" not in fields:
        message = 'Give play or after. Where no move is made, play is "".'
        raise invalid_request(f"{parent}/play", FieldCode.MISSING_FIELD, message)


def moves_of(stated: str | list[Move], pointer: str, roll: Roll | None = None) -> list[Move]:
    try:
        return play_text.read(stated, roll) if isinstance(stated, str) else stated
    except play_text.UnreadablePlayError as error:
        cause = Cause(pointer, Code.UNREADABLE_PLAY, str(error))
        raise caused_by(Code.UNREADABLE_PLAY, cause) from None


@contextmanager
def refusing_ambiguity(pointer: str) -> Iterator[None]:
    try:
        yield
    except AmbiguousPlayError as error:
        raise ambiguous(error, pointer) from None


def ambiguous(error: AmbiguousPlayError, pointer: str) -> ProblemError:
    candidates = [play_text.write(play.steps) for play in error.candidates]
    detail = f"Each route hits a blot on the way. Say which was played: {' or '.join(candidates)}."
    causes = [Cause(pointer, Code.AMBIGUOUS_PLAY, detail)]
    return ProblemError(Code.AMBIGUOUS_PLAY, detail, causes, candidates=candidates)
