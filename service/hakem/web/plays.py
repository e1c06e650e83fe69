"""/v1/plays: lists, verdicts and next steps."""

from typing import Any

from flask import Response

from hakem.documents import replies
from hakem.documents.boards import (
    BOARD,
    PositionRequestSchema,
    ScoreRequestSchema,
    moves_of,
    play_field,
)
from hakem.documents.fields import RollField, TextOr, roll_of
from hakem.documents.schema import Json, StrictSchema, reference
from hakem.fast import path as fast
from hakem.notation import native
from hakem.referee.board import board_of, followed, turn_for
from hakem.rules.games import BACKGAMMON, VARIANTS
from hakem.rules.turn import Turn
from hakem.rules.violation import Block, Mismatch
from hakem.server.service import Service
from hakem.web.exchange import JSON, Answer
from hakem.web.positions import PositionOrState, ScoreSchema, position_id_field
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
)

resource = Resource("plays", "What may be played, and the verdict on what was.")

_CACHE_STATUS = {
    "Cache-Status": "RFC 9211. A cached reply has `hit`, and `detail=memory` or `detail=redis`."
}
BEARING_OFF = {"position": "5,2/6x2", "roll": "42"}


class PlaysQuerySchema(PositionRequestSchema):
    """A position and a roll."""

    roll = RollField("Required unless the position's ID holds a roll.", allow_none=True)


class PlaysRequestSchema(PositionOrState):
    """A position and a roll, or the state of a match."""

    roll = RollField("Required unless the position's ID or `state` holds a roll.", allow_none=True)


class ValidateRequestSchema(PlaysRequestSchema, ScoreRequestSchema):
    """A play to judge. Give exactly one of `play` and `after`."""

    play = play_field()
    after = TextOr(
        "The board that the play left, in any notation, from the same side as `position`.", BOARD
    )


class NextRequestSchema(PlaysRequestSchema, ScoreRequestSchema):
    """A turn under way."""

    steps = play_field("The steps so far, in order, as a list or as text. Undo is sending fewer.")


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
    player = nullable("In a match, who broke the rule.", NUMBER)
    expected = nullable(
        "In a match, the actions that it was waiting for.", list_of(reference("AllowedAction"))
    )


class VerdictSchema(Reply):
    """The verdict on a play."""

    legal = always("Whether the play breaks no rule.", FLAG)
    play = nullable("The play as it is listed. Null unless legal and complete.", PlaySchema)
    violation = nullable("Null if legal.", ViolationSchema)
    outcome = nullable("Null unless the play ends the game. `mover` is who played.", ScoreSchema)


class MoveSchema(Reply):
    """One checker's journey, over one die or several."""

    origin = always("A point, or 25 for the bar.", NUMBER, data_key="from")
    destination = always("A point, or 0 for off.", NUMBER, data_key="to")


class NextStepsSchema(VerdictSchema):
    """The verdict on the steps so far, and what may follow."""

    next = always("The steps that can still end in a listed play.", list_of(StepSchema))
    moves = always("Each journey that can still end legally.", list_of(MoveSchema))
    steps_read = always("`steps` as it was read, with each repeat and leg.", list_of(MoveSchema))
    dice_left = always("The dice not used, whether or not they can be.", list_of(NUMBER))
    position_so_far = always("After the last accepted step, from the mover's side.", TEXT)
    complete = always("Whether the turn is over.", FLAG)


_PLAYS, _QUERY = PlaysRequestSchema(), PlaysQuerySchema()


def turn_to_list(document: Any, schema: StrictSchema = _PLAYS) -> Turn:
    """Stops short of the list itself, which a cache may have."""
    # The commonest request skips the schema: a position, a roll, and perhaps a variant.
    try:
        variant = BACKGAMMON if len(document) == 2 else VARIANTS[document["variant"]]
        turn = fast.read_turn(variant, document["position"], roll_of(document["roll"]))
        if turn and len(document) <= 3:
            return turn
    except (KeyError, TypeError):
        pass
    fields = schema.read(document)
    return turn_for(board_of(fields), fields.get("roll"))


@resource.route(
    "POST /v1/plays",
    "List the legal plays",
    request=PlaysRequestSchema(),
    reply=PlayListSchema,
    reads_its_request=True,
    headers=_CACHE_STATUS,
    examples={
        "opening": {"position": "start", "roll": [6, 5], "variant": "tavla"},
        "bearing_off": {"position": "5,2/6x2", "roll": "42"},
        "pinning": {"position": "24x14,13/24x14,17", "roll": "32", "variant": "plakoto"},
        "closed_out": {"position": "bar,6x14/6x2,5x2,4x2,3x2,2x2,1x2", "roll": "6-6"},
        "impossible_position": {"position": "6x16/19x2", "roll": [3, 1]},
        "misspelt_rule": {"position": "start", "roll": [3, 1], "rules": {"jacobi": True}},
        "game_over": {"position": "6x15/-", "roll": [3, 1]},
    },
)
def list_plays(document: object, service: Service) -> Response:
    """One play for each distinct result. Each result is seen from the opponent, so it can be sent
    straight back as the next position.
    """
    return _listed(turn_to_list(document), service)


def _listed(turn: Turn, service: Service) -> Response:
    body, hit, stored = service.cache.fetch(turn, replies.play_list)
    status = f"hit; detail={hit}" if hit else "fwd=miss; stored" if stored else "fwd=miss"
    return Answer(body, headers=[("Cache-Status", f"hakem; {status}")], content_type=JSON)


@resource.route(
    "GET /v1/plays",
    "List the legal plays, cacheably",
    request=_QUERY,
    reply=PlayListSchema,
    reads_its_request=True,
    is_cacheable=True,
    headers=_CACHE_STATUS,
    examples={"bearing_off": BEARING_OFF},
)
def get_plays(document: object, service: Service) -> Response:
    """As the POST, with the fields in the query."""
    return _listed(turn_to_list(document, _QUERY), service)


@resource.route(
    "POST /v1/plays/validate",
    "Judge a play",
    request=ValidateRequestSchema(),
    reply=VerdictSchema,
    examples={
        "blocked": {"position": "start", "roll": [3, 1], "play": "13/12 8/5"},
        "legal": {"position": "start", "roll": [3, 1], "play": "8/5 6/5"},
        "smaller_die": {
            "position": "24,1x14/12x2,4x13",
            "roll": [6, 5],
            "play": [{"from": 24, "to": 19}],
        },
        "by_board": {
            "position": "5,2/6x15",
            "roll": [6, 4],
            "cube": {"value": 2, "owner": "mover"},
            "after": "-/6x15",
        },
        "unreadable": {"position": "start", "roll": [3, 1], "play": "eight to five"},
        "ambiguous": {"position": "24,6x14/7,6,2x13", "roll": [6, 5], "play": "24/13"},
    },
)
def validate_play(fields: Json, service: Service) -> Json:
    """The play is given as moves (`play`) or as the board that it left (`after`). An illegal play
    is an answer, not an error: 200, with the rule that it breaks.
    """
    verdict = board_of(fields).judge(
        fields.get("roll"), fields.get("play"), after=fields.get("after")
    )
    service.metrics.count_verdict("play", verdict.violation.code if verdict.violation else "legal")
    return verdict.to_dict()


@resource.route(
    "POST /v1/plays/next",
    "List the steps that may come next",
    request=NextRequestSchema(),
    reply=NextStepsSchema,
    examples={
        "halfway": {"position": "start", "roll": [3, 1], "steps": [{"from": 8, "to": 5}]},
        "dead_end": {
            "position": "24,13,1x13/22x2,11x2,7x2,6x9",
            "roll": [6, 4],
            "steps": [{"from": 13, "to": 9}],
        },
        "no_roll": {"position": "start", "steps": []},
    },
)
def next_steps(fields: Json, _service: Service) -> Json:
    """For click-to-move boards. Steps apply in the order given. One without a `die` takes the
    smallest that can still end legally.
    """
    steps = fields.get("steps", [])
    verdict, so_far, moves = followed(board_of(fields), fields.get("roll"), steps)
    return verdict.to_dict() | {
        "next": [replies.step(step) for step in so_far.next_steps],
        "dice_left": list(so_far.progress.dice),
        "position_so_far": native.write(so_far.progress.position),
        "complete": so_far.play is not None,
        "moves": [{"from": origin, "to": destination} for origin, destination in moves],
        "steps_read": [{"from": each[0], "to": each[1]} for each in moves_of(steps, "/steps")],
    }
