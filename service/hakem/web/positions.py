"""/v1/positions and its picture, /v1/score and /v1/variants."""

from dataclasses import replace
from typing import Any

from flask import Response
from marshmallow import ValidationError

from hakem.documents import replies
from hakem.documents.boards import (
    A_POSITION,
    BOARD,
    CubeSchema,
    PositionRequestSchema,
    RuleOverridesSchema,
    ScoreRequestSchema,
    play_field,
)
from hakem.documents.fields import Boolean, Choice, Named, RollField, TextOr, Unread, choice_of
from hakem.documents.schema import REQUIRED, Json, Strict, invalid, open_set, reference
from hakem.drawing import picture, text
from hakem.errors import Code, FieldCode, HakemError, invalid_field
from hakem.messages import Message
from hakem.notation import native
from hakem.referee.board import board_of, cube_of, scene_of
from hakem.rules.board.position import POINTS, Player
from hakem.rules.finish import Kind, NoWin
from hakem.rules.games import VARIANTS
from hakem.rules.match.consistency import conflict
from hakem.rules.match.state import OfferType
from hakem.rules.scoring import CUBE_VALUES, Cube
from hakem.rules.variant import Variant
from hakem.server.service import Service
from hakem.web.routing import Resource
from hakem.web.shapes import (
    FLAG,
    NUMBER,
    TEXT,
    Reply,
    always,
    list_of,
    nullable,
    one_of_known,
    pair_of,
    sometimes,
)

resource = Resource("positions", "Positions, their pictures, scores and variants.")

_STATE, _IN_A_STATE = reference("MatchState"), ("position", "roll", "variant", "rules", "cube")
_MEDIA = {"svg": (picture.draw, "image/svg+xml"), "text": (text.draw, "text/plain")}
_LIGHT = {"light": Player.MOVER, "dark": Player.OPPONENT}
# Opened by itself, an SVG is a document.
_INERT = {"Content-Security-Policy": "default-src 'none'", "X-Content-Type-Options": "nosniff"}


class BoardQuerySchema(PositionRequestSchema):
    """What to draw."""

    roll = RollField("Defaults to the ID's. With none, no dice are drawn.")
    play = play_field("A play to draw as arrows and to judge, on the board before it.")
    steps = play_field("In place of `play`, a turn under way, drawn on the board after its steps.")
    after = TextOr("In place of `play`, the board that it left, from the same side.", BOARD)
    mover = Named(
        "The mover's colour. Light sits at the bottom, and is the default.",
        {"type": "string", "enum": list(_LIGHT)},
        _LIGHT,
    )
    cube = Named(
        "The cube's value. Defaults to the ID's cube, or else to a centred 1.",
        {"type": "integer", "minimum": CUBE_VALUES[0], "maximum": CUBE_VALUES[-1]},
        {str(value): value for value in CUBE_VALUES},
    )
    cube_owner = choice_of("Beside `cube`. Left out while it is centred.", Player)
    format = Named(
        "`text` is the board in ASCII. Defaults to `svg`.",
        {"type": "string", "enum": list(_MEDIA)},
        _MEDIA,
    )

    def build(self, loaded: dict[str, Any]) -> dict[str, Any]:
        if "cube" in loaded:
            return loaded | {"cube": Cube(loaded["cube"], loaded.get("cube_owner"))}
        if "cube_owner" in loaded:
            missing = invalid(Message("owner_without_cube"), FieldCode.MISSING_FIELD)
            raise ValidationError({"cube": missing.messages})
        return loaded


class PositionOrState(PositionRequestSchema):
    position = TextOr(f"Required unless `state` is given. {A_POSITION}", BOARD)
    state = Unread("A match's, in place of the position, roll, variant, rules and cube.", _STATE)

    def read(self, document: Any, pointer: str = "", code: Code = Code.INVALID_REQUEST) -> Json:
        errors = []
        if isinstance(document, dict) and "state" in document:
            said = (name for name in _IN_A_STATE if document.get(name) is not None)
            errors = [conflict(name, Message("state_and_field")) for name in said]
        elif isinstance(document, dict) and "position" not in document:
            errors = [REQUIRED._replace(pointer="/position")]
        try:
            fields = super().read(document, pointer, code)
        except HakemError as error:
            errors = sorted([*errors, *error.errors], key=lambda each: each.pointer.split("/")[1:2])
        if errors:
            raise HakemError(*errors, code=code)
        return fields


class OutcomesRequestSchema(PositionOrState):
    """A position, with a roll or without, or the state of a match."""

    roll = RollField("Defaults to the ID's. With none, any roll may come.", allow_none=True)


class WinsSchema(Reply):
    """Whether a side can still win in exactly each way. Null is for what is not known."""

    single = nullable("With an opposing checker borne off.", FLAG)
    gammon = nullable("With none borne off, where that is not a backgammon.", FLAG)
    backgammon = nullable("Only under `triple_win`.", FLAG)


class OutcomesSchema(Reply):
    """What can still happen, with some dice and some legal plays, however bad."""

    mover = always("The player on roll.", WinsSchema)
    opponent = always("The other player.", WinsSchema)


def position_id_field() -> Strict[Any]:
    return nullable("The GNU Backgammon Position ID. Null in a variant that it cannot hold.", TEXT)


class ScoreSchema(Reply):
    """Whether the game is over, and what it is worth."""

    over = always("Whether the game has ended.", FLAG)
    winner = choice_of(
        "Null while the game goes on, and for a draw.", Player, required=True, allow_none=True
    )
    kind = one_of_known("What the win counts as, or `draw`.", [*Kind, *NoWin], allow_none=True)
    points = always("The kind's worth times the cube, or 0 while the game goes on.", NUMBER)


class SideSchema(Reply):
    """One player's checkers, in that player's own numbering."""

    points = always("Counts by point.", {"type": "object", "additionalProperties": NUMBER})
    bar = always("Checkers on the bar.", NUMBER)
    off = always("Checkers borne off.", NUMBER)
    pinned = always("Points on which a checker is pinned.", list_of(NUMBER))


class BoardSchema(Reply):
    """A position as an object."""

    mover = always("The player on roll.", SideSchema)
    opponent = always("The other player.", SideSchema)


class ByPlayerSchema(Reply):
    """A number for each player."""

    mover = always("For the player on roll.", NUMBER)
    opponent = always("For the other player.", NUMBER)


class OfferSchema(Reply):
    """An offer that awaits its answer."""

    type = one_of_known("", OfferType)
    by = choice_of("Who made it.", Player, required=True)
    kind = one_of_known("What a resignation gives up.", Kind, allow_none=True)


class MatchContextSchema(Reply):
    """What an ID says about the match. Null stands for what that notation doesn't say."""

    length = always("0 is money play.", NUMBER)
    score = always("The points won so far.", ByPlayerSchema)
    crawford_game = nullable("Whether this is the Crawford game.", FLAG)
    jacoby = nullable("Whether the Jacoby rule applies.", FLAG)
    beavers = nullable("Whether beavers are allowed.", FLAG)
    max_cube = nullable("The cube's highest value.", NUMBER)
    offer = nullable("Null when none is pending.", OfferSchema)


class PositionReportSchema(Reply):
    """A possible position, in every notation. An ID is null in a variant that it cannot hold."""

    variant = one_of_known("", VARIANTS)
    position = always("In Hakem's notation.", TEXT)
    position_id = position_id_field()
    match_id = nullable("The GNU Backgammon Match ID, with the mover as player 1.", TEXT)
    xgid = nullable("The XGID, with the mover at the bottom.", TEXT)
    fibs_board = nullable("The FIBS board, addressed to the mover, or to a doubled opponent.", TEXT)
    ogid = nullable("OpenGammon's OGID, with the mover as White.", TEXT)
    found_id = nullable("The ID that was picked out, if `position` held more than an ID.", TEXT)
    board = always("The object form.", BoardSchema)
    pips = always("The pip counts.", ByPlayerSchema)
    off = always("Checkers borne off.", ByPlayerSchema)
    contact = always("False once the sides have passed each other.", FLAG)
    roll = nullable("The roll that the ID carried, the larger die first.", pair_of(NUMBER))
    cube = nullable("The cube that the ID carried.", CubeSchema)
    match = nullable("The match context that the ID carried.", MatchContextSchema)


def _rule_in_reply(field: Any) -> Strict[Any]:
    description = field.metadata["description"]
    if field.name == "concessions":
        shape = open_set(f"{description} A state of version 1 leaves it out.", field.options)
        return sometimes(shape["description"], shape)
    if isinstance(field, Choice):
        return one_of_known(description, field.options)
    return always(description, FLAG if isinstance(field, Boolean) else NUMBER)


RulesSchema = Reply.from_dict(
    {name: _rule_in_reply(field) for name, field in RuleOverridesSchema().fields.items()},
    name="RulesSchema",
)

RulesSchema.__doc__ = "Every rule field of a variant."


class VariantSchema(Reply):
    """A game that Hakem referees."""

    name = one_of_known("What requests send as `variant`.", VARIANTS)
    description = always("One line for people.", TEXT)
    start = always("The opening position, in Hakem's notation.", TEXT)
    checkers = always("How many each side has.", NUMBER)
    landing = one_of_known(
        "What a lone opposing checker means: it is hit, it is pinned, or it blocks the point.",
        dict.fromkeys(variant.landing.name for variant in VARIANTS.values()),
    )
    track = always("The opponent's number for each of a player's points 1 to 24.", list_of(NUMBER))
    default_length = always("The usual length of a match.", NUMBER)
    rules = always("The values that a request's `rules` override.", RulesSchema)


class VariantListSchema(Reply):
    """The games that Hakem referees."""

    variants = always("In a fixed order.", list_of(VariantSchema))


@resource.route(
    "POST /v1/positions",
    "Check and describe a position",
    request=PositionRequestSchema(),
    reply=PositionReportSchema,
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
    return board_of(fields).to_dict()


@resource.route(
    "GET /v1/positions/board.svg",
    "Draw a position, and a play on it",
    request=BoardQuerySchema(),
    reply={media_type: TEXT for _, media_type in _MEDIA.values()},
    is_cacheable=True,
    examples={"bearing_off": {"position": "5,2/6x2", "roll": "42", "format": "text"}},
)
def draw_board(fields: Json, _service: Service) -> Response:
    """An illegal play is an answer, not an error: 200, with the move at fault marked. The
    picture's `title` and `desc` say in words all that it shows.
    """
    board = board_of(fields)
    if "play" in fields and "steps" in fields:
        raise invalid_field("/steps", Message("play_and_steps"), FieldCode.CONFLICT)
    if "after" in fields and fields.keys() & {"play", "steps"}:
        raise invalid_field("/after", Message("play_and_after"), FieldCode.CONFLICT)
    draw, media_type = fields.get("format", _MEDIA["svg"])
    scene = scene_of(board, *map(fields.get, ("roll", "play", "steps", "after")))
    scene = replace(scene, light=fields.get("mover", Player.MOVER))
    return Response(draw(scene), headers=_INERT, mimetype=media_type)


@resource.route(
    "POST /v1/score",
    "Score a game",
    request=ScoreRequestSchema(),
    reply=ScoreSchema,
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
    board = board_of(fields)
    cube_of(board)  # An impossible cube is refused even while the game goes on.
    return replies.outcome(board.outcome)


@resource.route(
    "POST /v1/outcomes",
    "Say which results are still possible",
    request=OutcomesRequestSchema(),
    reply=OutcomesSchema,
    examples={
        "can_still_be_lost": {"position": "3,1x3/1x5"},
        "certain_gammon": {"position": "2,1/18x2,6x13", "roll": "21", "variant": "tavla"},
        "with_contact": {"position": "start"},
        "no_position": {},
    },
)
def list_outcomes(fields: Json, _service: Service) -> Json:
    """True and false are never wrong. Every race is decided. With contact, most is null."""
    return board_of(fields, needs_a_roll=False).outcomes(fields.get("roll")).to_dict()


@resource.route(
    "GET /v1/variants",
    "List the variants and their rules",
    reply=VariantListSchema,
    examples={"all": {}},
)
def list_variants(_fields: None, _service: Service) -> Json:
    return {"variants": [_variant(each) for each in VARIANTS.values()]}


def _variant(variant: Variant) -> Json:
    return {
        "name": variant.name,
        "description": variant.description,
        "start": native.write(variant.start),
        "checkers": variant.checkers,
        "landing": variant.landing.name,
        "track": [variant.track[point] for point in POINTS],
        "default_length": variant.default_length,
        "rules": variant.rules.to_dict(),
    }
