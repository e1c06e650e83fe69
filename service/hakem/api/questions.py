"""From the JSON of a request about a position to the checked values that the rules take."""

from typing import Any

from marshmallow import Schema

from hakem.api import readers
from hakem.api.fields import roll_of
from hakem.api.problems import Code, FieldCode, ProblemError, invalid_request
from hakem.fast import path as fast
from hakem.notation.reading import Context
from hakem.rules.board.dice import Roll
from hakem.rules.board.setup import check
from hakem.rules.games import BACKGAMMON, VARIANTS
from hakem.rules.scoring import Cube
from hakem.rules.turn import GameOverError, Turn

_NO_CONTEXT, _CENTRED = Context(), Cube()


def plain_turn(document: Any) -> Turn | None:
    """The commonest request, read at once: a position, a roll, and perhaps a variant."""
    try:
        if len(document) > 3:
            return None
        variant = BACKGAMMON if len(document) == 2 else VARIANTS[document["variant"]]
        return fast.read_turn(variant, document["position"], roll_of(document["roll"]))
    except (KeyError, TypeError):
        return None


class Question:
    """Each reader raises ProblemError for what cannot be judged."""

    def __init__(self, schema: Schema, document: Any) -> None:
        self.fields = readers.load(schema, document)
        self.variant = readers.variant_of(self.fields)
        stated = self.fields["position"]
        self.found_id: str | None = None
        if position := fast.read_position(stated, self.variant):
            self.position, self.context = position, _NO_CONTEXT
            return
        with readers.reading(stated, self.variant, "/position") as reading:
            self.position = check(reading.setup, self.variant)
        self.context, self.found_id = reading.context, reading.found_id

    @property
    def roll(self) -> Roll | None:
        return self.fields.get("roll") or self.context.roll

    def turn(self) -> Turn:
        if (roll := self.roll) is None:
            message = "A roll is required, unless the position's ID holds one."
            raise invalid_request("/roll", FieldCode.MISSING_FIELD, message)
        try:
            return Turn(self.variant, self.position, roll)
        except GameOverError as error:
            raise ProblemError(Code.GAME_OVER, f"{error} Ask for its score instead.") from None

    def cube(self) -> Cube:
        given = self.fields.get("cube")
        cube: Cube = given or self.context.cube or _CENTRED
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
