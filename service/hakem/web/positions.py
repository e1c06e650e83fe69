"""/v1/positions and its picture, /v1/score and /v1/variants."""

from typing import Annotated, Any, TypedDict

from flask import Response
from marshmallow import ValidationError

import hakem
from hakem import Board
from hakem.documents.boards import BOARD, colour_field, cube_value_as_text, owner_field, play_field
from hakem.documents.fields import Named, RollField, TextOr
from hakem.documents.schema import invalid
from hakem.errors import FieldCode
from hakem.messages import Message
from hakem.server.service import Service
from hakem.shapes import Json, Ref, reply
from hakem.web.boards import PositionOrState, PositionRequestSchema, ScoreRequestSchema, board_in
from hakem.web.routing import TEXT, Resource

resource = Resource("positions", "Positions, their pictures, scores and variants.")

_PICTURES = {"svg": (Board.svg, "image/svg+xml"), "text": (Board.diagram, "text/plain")}
# Opened by itself, an SVG is a document.
_INERT = {"Content-Security-Policy": "default-src 'none'", "X-Content-Type-Options": "nosniff"}


class BoardQuerySchema(PositionRequestSchema):
    """What to draw."""

    roll = RollField("Defaults to the ID's. With none, no dice are drawn.")
    play = play_field("A play to draw as arrows and to judge, on the board before it.")
    steps = play_field("In place of `play`, a turn under way, drawn on the board after its steps.")
    after = TextOr("In place of `play`, the board that it left, from the same side.", BOARD)
    mover = colour_field()
    cube = cube_value_as_text(
        "The cube's value. Defaults to the ID's cube, or else to a centred 1."
    )
    cube_owner = owner_field("Beside `cube`. Left out while it is centred.")
    format = Named(
        "`text` is the board in ASCII. Defaults to `svg`.",
        {"type": "string", "enum": list(_PICTURES)},
        _PICTURES,
    )

    def build(self, loaded: dict[str, Any]) -> dict[str, Any]:
        if "cube_owner" in loaded and "cube" not in loaded:
            missing = invalid(Message("owner_without_cube"), FieldCode.MISSING_FIELD)
            raise ValidationError({"cube": missing.messages})
        return loaded


class OutcomesRequestSchema(PositionOrState):
    """A position, with a roll or without, or the state of a match."""

    roll = RollField("Defaults to the ID's. With none, any roll may come.", allow_none=True)


@reply("VariantList")
class VariantList(TypedDict):
    """The games that Hakem referees."""

    variants: Annotated[list[Json], "In a fixed order.", Ref("Variant")]


@resource.route(
    "POST /v1/positions",
    "Check and describe a position",
    request=PositionRequestSchema(),
    reply="PositionReport",
    examples={
        "xgid": {"position": "XGID=-b----E-C--AeD---bAdb---A-:1:1:1:52:2:4:0:7:10"},
        "object": {
            "position": {
                "mover": {"points": {"24": 2}, "bar": 1},
                "opponent": {"points": {"6": 5}, "off": 10},
            }
        },
        "several_faults": {"position": "26,6x15/19x2,7p"},
    },
)
def describe_position(fields: Json, _service: Service) -> Json:
    """Reads a position in any notation and gives it back in all of them."""
    return board_in(fields).to_dict()


@resource.route(
    "GET /v1/positions/board.svg",
    "Draw a position, and a play on it",
    request=BoardQuerySchema(),
    reply={media_type: TEXT for _, media_type in _PICTURES.values()},
    is_cacheable=True,
    examples={"bearing_off": {"position": "5,2/6x2", "roll": "42", "format": "text"}},
)
def draw_board(fields: Json, _service: Service) -> Response:
    """An illegal play is an answer, not an error: 200, with the move at fault marked. The
    picture's `title` and `desc` say in words all that it shows.
    """
    if "cube" in fields:
        fields = fields | {
            "cube": {"value": int(fields["cube"]), "owner": fields.get("cube_owner")}
        }
    draw, media_type = _PICTURES[fields.get("format", "svg")]
    options = {name: fields[name] for name in ("steps", "after", "mover") if name in fields}
    picture = draw(board_in(fields), fields.get("roll"), fields.get("play"), **options)
    return Response(picture, headers=_INERT, mimetype=media_type)


@resource.route(
    "POST /v1/score",
    "Score a game",
    request=ScoreRequestSchema(),
    reply="Score",
    examples={
        "backgammon": {"position": "bar,6x14/-", "cube": {"value": 2, "owner": "mover"}},
        "mars": {"position": "bar,6x14/-", "variant": "tavla"},
        "draw": {"position": "24p,6x13,1/24p,6x13,1", "variant": "plakoto"},
        "not_over": {"position": "start"},
        "cube_in_tavla": {"position": "6x15/-", "variant": "tavla", "cube": {"value": 2}},
    },
)
def score_game(fields: Json, _service: Service) -> Json:
    """Says whether the game is over, who won, and for how many points."""
    return board_in(fields).score().to_dict()


@resource.route(
    "POST /v1/outcomes",
    "Say which results are still possible",
    request=OutcomesRequestSchema(),
    reply="Outcomes",
    examples={
        "can_still_be_lost": {"position": "3,1x3/1x5"},
        "certain_gammon": {"position": "2,1/18x2,6x13", "roll": "21", "variant": "tavla"},
        "with_contact": {"position": "start"},
        "no_position": {},
    },
)
def list_outcomes(fields: Json, _service: Service) -> Json:
    """True and false are never wrong. Every race is decided. With contact, most is null."""
    return board_in(fields, needs_a_roll=False).outcomes(fields.get("roll")).to_dict()


@resource.route(
    "GET /v1/variants",
    "List the variants and their rules",
    reply="VariantList",
    examples={"all": {}},
)
def list_variants(_fields: None, _service: Service) -> Json:
    return {**VariantList(variants=[variant.to_dict() for variant in hakem.variants()])}
