"""The shapes of replies about a position, a score or a variant, for the spec alone."""

from typing import Any

from hakem.api.fields import Choice, Flag, choice_of
from hakem.api.request_schemas import CubeSchema, RuleOverridesSchema
from hakem.api.spec.shapes import (
    FLAG,
    NUMBER,
    TEXT,
    Reply,
    always,
    list_of,
    nullable,
    one_of_known,
    pair_of,
)
from hakem.api.strict import Strict
from hakem.rules.board.position import Player
from hakem.rules.finish import Kind, NoWin
from hakem.rules.games import VARIANTS
from hakem.rules.match.state import OfferType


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
    if isinstance(field, Choice):
        return one_of_known(description, field.options)
    return always(description, FLAG if isinstance(field, Flag) else NUMBER)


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
