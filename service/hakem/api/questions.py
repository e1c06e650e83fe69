"""From a request's JSON to the checked values that the rules take, or to a problem."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

from marshmallow import Schema, ValidationError
from marshmallow.exceptions import SCHEMA

from hakem.api.fields import Complaint
from hakem.api.problems import Cause, Code, FieldCode, ProblemError, caused_by
from hakem.notation import play_text, positions
from hakem.notation.reading import Reading
from hakem.rules.moves import Move
from hakem.rules.scoring import Cube
from hakem.rules.setup import InvalidPositionError, Setup, check
from hakem.rules.turn import GameOverError, Turn
from hakem.rules.variant import Variant
from hakem.rules.variants import BACKGAMMON


class Question:
    """A request about a position. Each reader raises ProblemError for what cannot be judged."""

    def __init__(self, schema: Schema, document: Any) -> None:
        try:
            self.fields: dict[str, Any] = schema.load(document)
        except ValidationError as error:
            raise caused_by(Code.INVALID_REQUEST, *_causes(error.messages, "")) from None
        self.variant = _variant(self.fields)
        with self.reading("position") as reading:
            self.position = check(reading.setup, self.variant)
        self.context = reading.context

    @contextmanager
    def reading(self, name: str) -> Iterator[Reading]:
        """Reads a position field. Faults found within the block are put down to that field."""
        stated: str | Setup = self.fields[name]
        is_text = isinstance(stated, str)
        try:
            yield (
                positions.read(stated, self.variant) if isinstance(stated, str) else Reading(stated)
            )
        except InvalidPositionError as error:
            causes = [
                Cause(
                    f"/{name}" if is_text or not fault.player else f"/{name}/{fault.player}",
                    fault.code,
                    fault.message,
                )
                for fault in error.faults
            ]
            raise caused_by(Code.INVALID_POSITION, *causes) from None

    def turn(self) -> Turn:
        roll = self.fields.get("roll") or self.context.roll
        if roll is None:
            message = "A roll is required, unless the position's ID holds one."
            raise invalid_request("/roll", FieldCode.MISSING_FIELD, message)
        try:
            return Turn(self.variant, self.position, roll)
        except GameOverError as error:
            raise ProblemError(Code.GAME_OVER, f"{error} Ask for its score instead.") from None

    def cube(self) -> Cube:
        given = self.fields.get("cube")
        cube: Cube = given or self.context.cube or Cube()
        rules = self.variant.rules
        if cube.value > 1 and not rules.use_cube:
            conflict = "the cube is not in use (rules.use_cube is false)"
        elif cube.value > rules.max_cube:
            conflict = f"rules.max_cube is {rules.max_cube}"
        else:
            return cube
        pointer, subject = ("/cube", "The cube") if given else ("/position", "This ID's cube")
        message = f"{subject} is on {cube.value}, but {conflict}."
        raise invalid_request(pointer, FieldCode.CONFLICT, message)

    def moves(self) -> list[Move]:
        stated: str | list[Move] = self.fields["play"]
        try:
            return play_text.read(stated) if isinstance(stated, str) else stated
        except play_text.UnreadablePlayError as error:
            cause = Cause("/play", Code.UNREADABLE_PLAY, str(error))
            raise caused_by(Code.UNREADABLE_PLAY, cause) from None


def invalid_request(pointer: str, code: FieldCode, message: str) -> ProblemError:
    return caused_by(Code.INVALID_REQUEST, Cause(pointer, code, message))


def pointer_to(parent: str, key: object) -> str:
    """RFC 6901."""
    return f"{parent}/{str(key).replace('~', '~0').replace('/', '~1')}"


def _variant(fields: dict[str, Any]) -> Variant:
    variant: Variant = fields.get("variant", BACKGAMMON)
    if not fields.get("rules"):
        return variant
    rules = replace(variant.rules, **fields["rules"])
    if senseless := rules.needing_a_cube():
        causes = [
            Cause(f"/rules/{name}", FieldCode.CONFLICT, "Needs the cube, but use_cube is false.")
            for name in senseless
        ]
        raise caused_by(Code.INVALID_REQUEST, *causes)
    return replace(variant, rules=rules)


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
