"""A board to look at: a query in, a picture or text out."""

from collections.abc import Callable
from typing import Any, NamedTuple

from marshmallow import ValidationError

from hakem.api import readers
from hakem.api.fields import Named, RollField, choice_of
from hakem.api.problems import FieldCode, invalid_request
from hakem.api.questions import Question
from hakem.api.request_schemas import PositionRequestSchema, play_field
from hakem.api.strict import Complaint
from hakem.drawing import picture, scene, text
from hakem.drawing.scene import Scene
from hakem.fast import path as fast
from hakem.rules.board.position import Player
from hakem.rules.scoring import CUBE_VALUES, Cube


class Medium(NamedTuple):
    draw: Callable[[Scene], str]
    media_type: str


MEDIA = {"svg": Medium(picture.draw, "image/svg+xml"), "text": Medium(text.draw, "text/plain")}


class BoardQuerySchema(PositionRequestSchema):
    """What to draw."""

    roll = RollField("Defaults to the ID's. With none, no dice are drawn.")
    play = play_field("A play to draw as arrows and to judge, on the board before it.")
    steps = play_field("In place of `play`, a turn under way, drawn on the board after its steps.")
    cube = Named(
        "The cube's value. Defaults to the ID's cube, or else to a centred 1.",
        {"type": "integer", "minimum": CUBE_VALUES[0], "maximum": CUBE_VALUES[-1]},
        {str(value): value for value in CUBE_VALUES},
    )
    cube_owner = choice_of("Beside `cube`. Left out while it is centred.", Player)
    format = Named(
        "`text` is the board in ASCII. Defaults to `svg`.",
        {"type": "string", "enum": list(MEDIA)},
        MEDIA,
    )

    def build(self, loaded: dict[str, Any]) -> dict[str, Any]:
        if "cube" in loaded:
            return loaded | {"cube": Cube(loaded["cube"], loaded.get("cube_owner"))}
        if "cube_owner" in loaded:
            missing = Complaint(FieldCode.MISSING_FIELD, "cube_owner needs the cube's value.")
            raise ValidationError({"cube": [missing]})
        return loaded


_QUERY = BoardQuerySchema()
_SCENES = {"play": scene.of_play, "steps": scene.of_steps}


def draw(document: object) -> tuple[str, str]:
    """The board, and its media type."""
    question = Question(_QUERY, document)
    medium: Medium = question.fields.get("format", MEDIA["svg"])
    return medium.draw(_scene(question)), medium.media_type


def beside_a_list(document: object) -> str:
    """As text. The cube has no bearing on a list, so one that the rules forbid is not refused."""
    question = Question(_QUERY, document)
    cube = (question.context.cube or Cube()) if question.variant.rules.use_cube else None
    return text.draw(Scene(question.variant, question.position, cube, question.roll))


def _scene(question: Question) -> Scene:
    if question.fields.keys() >= _SCENES.keys():
        raise invalid_request("/steps", FieldCode.CONFLICT, "Give play or steps, not both.")
    stated = question.cube()
    cube = stated if question.variant.rules.use_cube else None
    for name, scene_of in _SCENES.items():
        if name in question.fields:
            legal = fast.legal_plays(question.turn())
            moves = readers.moves_of(question.fields[name], f"/{name}", legal.turn.roll)
            with readers.refusing_ambiguity(f"/{name}"):
                return scene_of(legal, moves, cube)
    return Scene(question.variant, question.position, cube, question.roll)
