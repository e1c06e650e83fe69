"""The shapes of lists and verdicts, for the spec alone."""

from typing import Any

from hakem.api.json_schemas import reference
from hakem.api.spec.position_schemas import (
    ScoreSchema,
    position_id_field,
)
from hakem.api.spec.problem_schemas import ProblemSchema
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
from hakem.rules.games import VARIANTS
from hakem.rules.violation import Block, Mismatch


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
    position_id = position_id_field()


class PlayListSchema(Reply):
    """The legal plays of a turn."""

    variant = one_of_known("", VARIANTS)
    position = always("The position asked about, in Hakem's notation.", TEXT)
    position_id = position_id_field()
    roll = always("The larger die first.", pair_of(NUMBER))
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
