"""/v1/batch: many questions in one request. Each is answered as its own route would answer it."""

import logging
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from typing import Annotated, Any, TypedDict, TypeVar

import orjson

from hakem import HakemError
from hakem.cache.lists import Question
from hakem.documents.fields import UnreadList
from hakem.documents.schema import StrictSchema, component_name, reference
from hakem.errors import internal_error, too_large
from hakem.messages import Message
from hakem.server.pacing import Pace
from hakem.server.service import Service
from hakem.settings import Settings
from hakem.shapes import Json, Ref, reply
from hakem.web.boards import board_in
from hakem.web.plays import (
    BEARING_OFF,
    PlaysRequestSchema,
    ValidateRequestSchema,
    question_in,
    resource,
    verdict_code,
)

log = logging.getLogger(__name__)

Item = TypeVar("Item")
Result = TypeVar("Result")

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


_Problem = Annotated[
    Json | None, "Why there is no result. Its pointers start from this request.", Ref("Problem")
]


@reply("PlayListResult")
class PlayListResult(TypedDict):
    """What `/v1/plays` would answer. One of the two fields is null."""

    result: Annotated[orjson.Fragment | None, "The list.", Ref("PlayList")]
    problem: _Problem


@reply("VerdictResult")
class VerdictResult(TypedDict):
    """What `/v1/plays/validate` would answer. One of the two fields is null."""

    result: Annotated[orjson.Fragment | None, "The verdict.", Ref("Verdict")]
    problem: _Problem


@reply("BatchPlays")
class BatchPlays(TypedDict):
    """The lists of a batch."""

    results: Annotated[list[PlayListResult], "In the order of the requests."]


@reply("BatchVerdicts")
class BatchVerdicts(TypedDict):
    """The verdicts of a batch."""

    results: Annotated[list[VerdictResult], "In the order of the requests."]


def _requests(fields: Json, settings: Settings) -> list[object]:
    if (count := len(fields["requests"])) > (most := settings.max_batch_items):
        raise too_large(Message("too_many_requests", most=most, count=count))
    return list(fields["requests"])


def _answers(
    answer: Callable[[Item], tuple[bytes, int]],
    items: Iterable[Item | HakemError],
    pace: Pace,
    most_plays: int,
) -> Iterator[tuple[orjson.Fragment | None, Json | None]]:
    """Gives each item's result or problem. `answer` gives JSON, and the number of plays."""
    plays = 0
    full = too_large(Message("batch_full", most=most_plays))
    for item in items:
        pace.give_way()
        outcome: tuple[bytes, int] | HakemError
        if refusal := pace.refusal() if plays < most_plays else full:
            outcome = refusal
        elif isinstance(item, HakemError):
            outcome = item
        else:
            outcome = _attempt(answer, item)
        if isinstance(outcome, HakemError):
            yield None, outcome.to_dict()
        else:
            written, count = outcome
            plays += count
            yield orjson.Fragment(written), None


def _count_in(play_list: bytes) -> int:
    """Reads a list's `count` without decoding the list."""
    start = play_list.index(b'"count":') + len(b'"count":')
    return int(play_list[start : play_list.index(b",", start)])


def _attempt(answer: Callable[[Item], Result], item: Item) -> Result | HakemError:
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
    reply="BatchPlays",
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
        requests = pace.over(_requests(fields, settings))
        questions = [_attempt(question_in, request) for request in requests]
        readable = (question for question in questions if isinstance(question, Question))
        with service.cache.batch(pace.over(readable)) as batch:
            pace.resume()

            def listed(question: Question) -> tuple[bytes, int]:
                body = service.cache.fetch(question, batch).body
                return body, _count_in(body)

            answers = _answers(listed, questions, pace, settings.max_batch_plays)
            results = [
                PlayListResult(result=result, problem=problem) for result, problem in answers
            ]
    return orjson.dumps(BatchPlays(results=results))


@resource.route(
    "POST /v1/batch/validate",
    "Judge many plays",
    request=BatchValidateRequestSchema(),
    reply="BatchVerdicts",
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

    def validated(request: Any) -> tuple[bytes, int]:
        _VALIDATE.read(request)
        board, roll = board_in(request), request.get("roll")
        verdict = board.judge(roll, request.get("play"), after=request.get("after"))
        verdicts[verdict_code(verdict)] += 1
        return orjson.dumps(verdict.to_dict()), len(board.legal_plays(roll))

    with Pace(settings.max_judging_ms, service.long_requests) as pace:
        answers = _answers(validated, _requests(fields, settings), pace, settings.max_batch_plays)
        results = [VerdictResult(result=result, problem=problem) for result, problem in answers]
    for code, count in verdicts.items():
        service.metrics.count_verdict("play", code, count)
    return orjson.dumps(BatchVerdicts(results=results))
