"""/v1/batch: many questions in one request. Each is answered as its own route would answer it."""

import logging
from collections import Counter
from collections.abc import Callable, Iterable
from typing import Any, TypeVar, cast

import orjson

from hakem.documents import replies
from hakem.documents.fields import UnreadList
from hakem.documents.schema import Json, Strict, StrictSchema, component_name, reference
from hakem.errors import HakemError, internal_error, too_large
from hakem.messages import Message
from hakem.referee.board import board_of, judged
from hakem.rules.turn import Turn
from hakem.server.pacing import Pace
from hakem.server.service import Service
from hakem.settings import Settings
from hakem.web.plays import (
    BEARING_OFF,
    PlayListSchema,
    PlaysRequestSchema,
    ValidateRequestSchema,
    VerdictSchema,
    resource,
    turn_to_list,
)
from hakem.web.shapes import ProblemSchema, Reply, always, list_of, nullable

log = logging.getLogger(__name__)

Item = TypeVar("Item")
Answer = TypeVar("Answer")

_VALIDATE = ValidateRequestSchema()


def _requests_field(item: type[StrictSchema]) -> UnreadList:
    # Any other value is accepted too, and is answered with its problem.
    items = {"anyOf": [reference(component_name(item)), {}]}
    description = "At most 1,000, unless the service is set otherwise. Each is judged by itself."
    return UnreadList(description, items, required=True)


class BatchPlaysRequestSchema(StrictSchema):
    """Turns to list."""

    requests = _requests_field(PlaysRequestSchema)


class BatchValidateRequestSchema(StrictSchema):
    """Plays to judge."""

    requests = _requests_field(ValidateRequestSchema)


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


def _requests(fields: Json, settings: Settings) -> list[object]:
    if (count := len(fields["requests"])) > (most := settings.max_batch_items):
        raise too_large(Message("too_many_requests", most=most, count=count))
    return list(fields["requests"])


def _results(
    answer: Callable[[Item], tuple[bytes, int]],
    items: Iterable[Item | HakemError],
    pace: Pace,
    most: int,
) -> bytes:
    """`answer` also gives the turn's number of legal plays. The batch may have `most` in all."""
    parts, plays = [], 0
    full = too_large(Message("batch_full", most=most))
    for item in items:
        pace.give_way()
        refusal = pace.refusal() if plays < most else full
        found: tuple[bytes, int] | HakemError
        if refusal or isinstance(item, HakemError):
            found = refusal or cast(HakemError, item)
        else:
            found = _attempt(answer, item)
        if isinstance(found, HakemError):
            parts += [b",", orjson.dumps({"result": None, "problem": found.to_dict()})]
        else:
            parts += [b",", b'{"result":', found[0], b',"problem":null}']
            plays += found[1]
    return b"".join([b'{"results":[', *parts[1:], b"]}"])


def _attempt(answer: Callable[[Item], Answer], item: Item) -> Answer | HakemError:
    try:
        return answer(item)
    except HakemError as problem:
        # Its frames would hold the whole batch until a full collection.
        problem.__context__ = None
        return problem.with_traceback(None)
    except Exception:
        log.exception("A request in a batch failed")
        return internal_error()


@resource.route(
    "POST /v1/batch/plays",
    "List the legal plays of many turns",
    request=BatchPlaysRequestSchema(),
    reply=BatchPlaysSchema,
    examples={
        "one_without_a_roll": {"requests": [BEARING_OFF, {"position": "start"}]},
        "not_a_list": {"requests": BEARING_OFF},
    },
)
def list_plays_in_batch(fields: Json, service: Service) -> bytes:
    """A request that cannot be judged gets its problem, and the others go on. Once the turns so
    far have 50,000 legal plays between them, each remaining request gets `too_large`.
    """
    settings = service.settings
    with Pace(settings.max_judging_ms, service.long_requests) as pace:
        # All are read first, so that Redis can be asked for them at once.
        turns = [_attempt(turn_to_list, each) for each in pace.over(_requests(fields, settings))]
        with service.cache.batch(pace.over(t for t in turns if isinstance(t, Turn))) as batch:
            pace.resume()

            def listed(turn: Turn) -> tuple[bytes, int]:
                body = service.cache.fetch(turn, replies.play_list, batch).body
                return body, replies.count_in(body)

            return _results(listed, turns, pace, settings.max_batch_plays)


@resource.route(
    "POST /v1/batch/validate",
    "Judge many plays",
    request=BatchValidateRequestSchema(),
    reply=BatchVerdictsSchema,
    examples={
        "legal_illegal_and_unreadable": {
            "requests": [BEARING_OFF | {"play": play} for play in ("5/1 2/off", "5/1", "five")]
        },
        "no_requests": {},
    },
)
def validate_plays_in_batch(fields: Json, service: Service) -> bytes:
    """A request that cannot be judged gets its problem, and the others go on. Once the turns so
    far have 50,000 legal plays between them, each remaining request gets `too_large`.
    """
    settings, verdicts = service.settings, Counter[str]()

    def validated(item: object) -> tuple[bytes, int]:
        asked = _VALIDATE.read(item)
        verdict, legal = judged(board_of(asked), *map(asked.get, ("roll", "play", "after")))
        verdicts[verdict.violation.code if verdict.violation else "legal"] += 1
        return orjson.dumps(verdict.to_dict()), len(legal)

    with Pace(settings.max_judging_ms, service.long_requests) as pace:
        results = _results(validated, _requests(fields, settings), pace, settings.max_batch_plays)
    for code, count in verdicts.items():
        service.metrics.count_verdict("play", code, count)
    return results
