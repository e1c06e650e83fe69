"""The shapes of replies, for the spec alone: dumping through marshmallow would be too slow."""

from typing import Any

from hakem.api.fields import (
    Choice,
    Flag,
    Strict,
    choice_of,
    reference,
)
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
    sometimes,
)
from hakem.cache.shared import RedisStatus
from hakem.fast.path import Generator
from hakem.rules.finish import Kind, NoWin
from hakem.rules.match.state import OfferType
from hakem.rules.position import Player
from hakem.rules.variants import VARIANTS
from hakem.rules.violation import Block, Mismatch

ROLL = pair_of(NUMBER)


def _position_id() -> Strict[Any]:
    return nullable("The GNU Backgammon Position ID. Null in a variant that it cannot hold.", TEXT)


class StepSchema(Reply):
    """One checker moved by one die."""

    origin = always("A point, or 25 for the bar.", NUMBER, data_key="from")
    destination = always("A point, or 0 for off.", NUMBER, data_key="to")
    die = always("The die that the step uses.", NUMBER)
    hit = always("Whether it sends a blot to the bar. A pin is no hit.", FLAG)


class PlaySchema(Reply):
    """A legal play."""

    notation = always("As GNU Backgammon writes it.", TEXT)
    steps = always("In an order in which they can be played.", list_of(StepSchema))
    position = always("The result from the opponent's side, ready to be sent back.", TEXT)
    position_id = _position_id()


class PlayListSchema(Reply):
    """The legal plays of a turn."""

    variant = one_of_known("", VARIANTS)
    position = always("The position asked about, in Hakem's notation.", TEXT)
    position_id = _position_id()
    roll = always("The larger die first.", ROLL)
    count = always("How many plays there are.", NUMBER)
    position_if_no_play = nullable(
        "With no legal play, the position from the opponent's side.", TEXT
    )
    plays = always("One for each distinct result, in a fixed order.", list_of(PlaySchema))


class ViolationSchema(Reply):
    """A broken rule. A fact that doesn't apply is null. Points are in the mover's numbering."""

    code = always("Stable between releases.", reference("ViolationCode"))
    message = always("A sentence for the players. Its wording may change.", TEXT)
    step_index = nullable("The move at fault, from 0, with each repeat and leg counted.", NUMBER)
    origin = nullable("Where that move starts.", NUMBER, data_key="from")
    destination = nullable("Where that move ends.", NUMBER, data_key="to")
    die = nullable("The die that cannot be played so, or that had to be played.", NUMBER)
    point = nullable("The point that the rule is about, or 25 for the bar.", NUMBER)
    reason = one_of_known(
        "What makes an `unreachable_position` or an `illegal_block`.",
        [*Mismatch, *Block],
        allow_none=True,
    )
    example_play = nullable("A legal play that proves the point, as text.", TEXT)
    example_steps = nullable("The steps of `example_play`.", list_of(StepSchema))


class ScoreSchema(Reply):
    """Whether the game is over, and what it is worth."""

    over = always("Whether the game has ended.", FLAG)
    winner = choice_of(
        "Null while the game goes on, and for a draw.", Player, required=True, allow_none=True
    )
    kind = one_of_known("What the win counts as, or `draw`.", [*Kind, *NoWin], allow_none=True)
    points = always("The kind's worth times the cube, or 0 while the game goes on.", NUMBER)


class VerdictSchema(Reply):
    """The verdict on a play."""

    legal = always("Whether the play breaks no rule.", FLAG)
    play = nullable("The play as it is listed. Null unless legal and complete.", PlaySchema)
    violation = nullable("Null if legal.", ViolationSchema)
    outcome = nullable("Null unless the play ends the game. `mover` is who played.", ScoreSchema)


class NextStepsSchema(VerdictSchema):
    """The verdict on the steps so far, and what may follow."""

    next = always("The steps that can still end in a listed play.", list_of(StepSchema))
    dice_left = always("The dice not used, whether or not they can be.", list_of(NUMBER))
    position_so_far = always("After the last accepted step, from the mover's side.", TEXT)
    complete = always("Whether the turn is over.", FLAG)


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
    position_id = _position_id()
    match_id = nullable("The GNU Backgammon Match ID, with the mover as player 1.", TEXT)
    xgid = nullable("The XGID, with the mover at the bottom.", TEXT)
    fibs_board = nullable("The FIBS board, addressed to the mover.", TEXT)
    board = always("The object form.", BoardSchema)
    pips = always("The pip counts.", ByPlayerSchema)
    off = always("Checkers borne off.", ByPlayerSchema)
    contact = always("False once the sides have passed each other.", FLAG)
    roll = nullable("The roll that the ID carried, the larger die first.", ROLL)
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


class HealthSchema(Reply):
    """The process is alive."""

    status = one_of_known("", ["ok"])


class MemoryCacheHealthSchema(Reply):
    """The memory cache of the worker that answered."""

    bytes = always("How much it holds.", NUMBER)
    max_bytes = always("Its bound, or 0 when it is off.", NUMBER)


class RedisHealthSchema(Reply):
    """The shared cache. Answers are the same whatever this says."""

    status = one_of_known("`off` means that no Redis is set.", RedisStatus)
    damaged_entries = always("Found by any replica. Back to 0 an hour after the last.", NUMBER)


class ReadinessSchema(Reply):
    """The service can answer."""

    status = one_of_known("", ["ready"])
    version = always("Hakem's release.", TEXT)
    generator = one_of_known("What lists backgammon's plays. Answers are the same.", Generator)
    memory_cache = always("The first tier.", MemoryCacheHealthSchema)
    redis = always("The second tier.", RedisHealthSchema)


class FieldErrorSchema(Reply):
    """One thing wrong with a request."""

    pointer = always("A JSON Pointer to the field. A query is pointed at as if a body.", TEXT)
    code = always("Stable between releases.", reference("ErrorCode"))
    message = always("For people. Its wording may change.", TEXT)


class ProblemSchema(Reply):
    """An RFC 9457 problem document."""

    type = always("`about:blank`: tell problems apart by `code`.", TEXT)
    title = always("The name of the HTTP status.", TEXT)
    status = always("The HTTP status.", NUMBER)
    code = always("Stable between releases.", reference("ProblemCode"))
    detail = always("For people. Its wording may change.", TEXT)
    errors = always("The fields at fault, where there are any.", list_of(FieldErrorSchema))
    line = sometimes(
        "For `unreadable_record`: where, from 1. Null if no one line is at fault.",
        NUMBER,
        allow_none=True,
    )
    candidates = sometimes(
        "For `ambiguous_play`: each play that may be meant, as text.", list_of(TEXT)
    )


def _problem() -> Strict[Any]:
    return nullable("Why there is no result. Its pointers start from this request.", ProblemSchema)


class PlayListResultSchema(Reply):
    """What `/v1/plays` would answer. One of the two fields is null."""

    result = nullable("The list.", PlayListSchema)
    problem = _problem()


class VerdictResultSchema(Reply):
    """What `/v1/plays/validate` would answer. One of the two fields is null."""

    result = nullable("The verdict.", VerdictSchema)
    problem = _problem()


class BatchPlaysSchema(Reply):
    """The lists of a batch."""

    results = always("In the order of the requests.", list_of(PlayListResultSchema))


class BatchVerdictsSchema(Reply):
    """The verdicts of a batch."""

    results = always("In the order of the requests.", list_of(VerdictResultSchema))
