"""/v1/plays: lists, verdicts, next steps and trees of steps."""

from typing import Any

from flask import Response

from hakem import HakemError, Verdict
from hakem.cache.lists import Question
from hakem.cache.policy import TREE
from hakem.documents.boards import BOARD, play_field
from hakem.documents.fields import RollField, TextOr
from hakem.documents.schema import StrictSchema
from hakem.server.service import Service
from hakem.shapes import Json
from hakem.web.boards import PositionOrState, PositionRequestSchema, ScoreRequestSchema, board_in
from hakem.web.exchange import JSON, Answer
from hakem.web.routing import Resource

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


_PLAYS, _QUERY = PlaysRequestSchema(), PlaysQuerySchema()
_USUAL_FIELDS = ({"position", "roll"}, {"position", "roll", "variant"})


def question_in(request: Any, schema: StrictSchema = _PLAYS) -> Question:
    """Stops short of the list itself, which a cache may have."""
    # The library accepts the usual request just where the schema does. So the schema is needed
    # only for a faulty one, to name all its faults.
    if type(request) is dict and request.keys() in _USUAL_FIELDS and None not in request.values():
        try:
            return Question.about(board_in(request), request["roll"])
        except HakemError:
            pass
    schema.read(request)
    return Question.about(board_in(request), request.get("roll"))


def verdict_code(verdict: Verdict) -> str:
    """Gives the label under which the metrics count it."""
    return verdict.violation.code if verdict.violation else "legal"


@resource.route(
    "POST /v1/plays",
    "List the legal plays",
    request=PlaysRequestSchema(),
    reply="PlayList",
    checks_its_request=True,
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
    return _fetched(question_in(document), service)


def _fetched(question: Question, service: Service) -> Response:
    body, hit, is_stored = service.cache.fetch(question)
    if hit:
        status = f"hit; detail={hit}"
    elif is_stored:
        status = "fwd=miss; stored"
    else:
        status = "fwd=miss"
    return Answer(body, headers=[("Cache-Status", f"hakem; {status}")], content_type=JSON)


@resource.route(
    "GET /v1/plays",
    "List the legal plays, cacheably",
    request=_QUERY,
    reply="PlayList",
    checks_its_request=True,
    is_cacheable=True,
    headers=_CACHE_STATUS,
    examples={"bearing_off": BEARING_OFF},
)
def get_plays(document: object, service: Service) -> Response:
    """As the POST, with the fields in the query."""
    return _fetched(question_in(document, _QUERY), service)


@resource.route(
    "POST /v1/plays/validate",
    "Judge a play",
    request=ValidateRequestSchema(),
    reply="Verdict",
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
    verdict = board_in(fields).judge(
        fields.get("roll"), fields.get("play"), after=fields.get("after")
    )
    service.metrics.count_verdict("play", verdict_code(verdict))
    return verdict.to_dict()


@resource.route(
    "POST /v1/plays/next",
    "List the steps that may come next",
    request=NextRequestSchema(),
    reply="NextSteps",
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
    return board_in(fields).next_steps(fields.get("roll"), fields.get("steps", [])).to_dict()


@resource.route(
    "POST /v1/plays/tree",
    "List every way to play a turn step by step",
    request=PlaysRequestSchema(),
    reply="StepTree",
    checks_its_request=True,
    headers=_CACHE_STATUS,
    examples={"bearing_off": BEARING_OFF, "no_roll": {"position": "start"}},
)
def list_step_tree(document: object, service: Service) -> Response:
    """With this one reply, a board can check each drag and undo it, with no rule of its own. A
    node says what `/v1/plays/next` says after any steps that lead there.
    """
    return _fetched(question_in(document)._replace(kind=TREE), service)
