"""The fields by which a request names a board, and the Board that they make."""

from typing import Any

from hakem import Board, HakemError, Match
from hakem.documents.boards import A_POSITION, BOARD, CubeSchema, rules_field, variant_field
from hakem.documents.fields import Object, TextOr, Unread
from hakem.documents.schema import REQUIRED, StrictSchema, reference
from hakem.errors import Code, FieldCode, FieldError, invalid_field
from hakem.messages import Message
from hakem.shapes import Json

_IN_A_STATE = ("position", "roll", "variant", "rules", "cube")


class PositionRequestSchema(StrictSchema):
    """A position, and the game that it belongs to."""

    position = TextOr(A_POSITION, BOARD, required=True)
    variant = variant_field()
    rules = rules_field()


class ScoreRequestSchema(PositionRequestSchema):
    """A position to score."""

    cube = Object(
        "Defaults to the cube inside the position's ID, or else to a centred 1.",
        CubeSchema,
        allow_none=True,
    )


class PositionOrState(PositionRequestSchema):
    position = TextOr(f"Required unless `state` is given. {A_POSITION}", BOARD)
    state = Unread(
        "A match's, in place of the position, roll, variant, rules and cube.",
        reference("MatchState"),
    )

    def read(self, document: Any, pointer: str = "", code: Code = Code.INVALID_REQUEST) -> Json:
        errors = _not_just_one_of_them(document) if isinstance(document, dict) else []
        try:
            fields = super().read(document, pointer, code)
        except HakemError as error:
            errors = sorted([*errors, *error.errors], key=_field_at_fault)
        if errors:
            raise HakemError(*errors, code=code)
        return fields


def _not_just_one_of_them(request: Json) -> list[FieldError]:
    if "state" not in request:
        return [] if "position" in request else [REQUIRED._replace(pointer="/position")]
    return [
        FieldError(f"/{name}", FieldCode.CONFLICT, Message("state_and_field"))
        for name in _IN_A_STATE
        if request.get(name) is not None
    ]


def _field_at_fault(error: FieldError) -> list[str]:
    return error.pointer.split("/")[1:2]


def board_in(request: Json, *, needs_a_roll: bool = True) -> Board:
    if "state" not in request:
        return Board(
            request["position"],
            request.get("variant"),
            request.get("rules"),
            cube=request.get("cube"),
        )
    match = Match.from_dict(request["state"])
    if match.winner is not None:
        raise HakemError(Message("match_over", winner=match.winner), code=Code.GAME_OVER)
    if needs_a_roll and not match.dice:
        raise invalid_field("/state/roll", Message("no_roll_in_state"), FieldCode.MISSING_FIELD)
    return match.board
