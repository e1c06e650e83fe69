"""Many questions in one request. Each is answered as its own route would answer it."""

import logging
from collections import Counter
from collections.abc import Callable, Iterable
from typing import Any, TypeVar

import orjson

from hakem.api import answers, problems, readers, replies
from hakem.api.metrics import verdict_of
from hakem.api.pacing import Pace
from hakem.api.problems import Code, ProblemError
from hakem.api.request_schemas import BatchPlaysRequestSchema, BatchValidateRequestSchema
from hakem.cache.lists import ListCache
from hakem.rules.turn import Turn
from hakem.settings import Settings

log = logging.getLogger(__name__)

Item = TypeVar("Item")
Answer = TypeVar("Answer")

_PLAYS, _VALIDATE = BatchPlaysRequestSchema(), BatchValidateRequestSchema()


class Batch:
    def __init__(self, settings: Settings, pace: Pace) -> None:
        self._settings = settings
        self._pace = pace
        self._plays = 0
        self.verdicts: Counter[str] = Counter()

    def list_plays(self, document: object, cache: ListCache) -> bytes:
        # All are read first, so that Redis can be asked for them at once.
        turns = []
        for item in self._items(readers.load(_PLAYS, document)):
            self._pace.give_way()
            turns.append(_attempt(answers.turn_to_list, item))
        readable = (turn for turn in turns if isinstance(turn, Turn))
        with cache.for_batch(readable, self._pace.give_way) as fetch:
            self._pace.resume()

            def listed(turn: Turn | ProblemError) -> bytes | ProblemError:
                if isinstance(turn, ProblemError):
                    return turn
                body = fetch(turn, replies.play_list).body
                self._plays += replies.count_in(body)
                return body

            return self._results(listed, turns)

    def validate_plays(self, document: object) -> bytes:
        def judged(item: object) -> bytes:
            reply, legal = answers.judged(item)
            self._plays += legal.count
            self.verdicts[verdict_of(reply)] += 1
            return orjson.dumps(reply)

        return self._results(judged, self._items(readers.load(_VALIDATE, document)))

    def _items(self, fields: dict[str, Any]) -> list[object]:
        return readers.bounded_list(fields, "requests", self._settings.max_batch_items, "A batch")

    def _results(
        self, answer: Callable[[Item], bytes | ProblemError], items: Iterable[Item]
    ) -> bytes:
        parts, comma = [b'{"results":['], b""
        for item in items:
            self._pace.give_way()
            refusal = self._refusal()
            outcome: bytes | ProblemError = refusal if refusal else _attempt(answer, item)
            if isinstance(outcome, ProblemError):
                parts += comma, orjson.dumps({"result": None, "problem": outcome.document()})
            else:
                parts += comma, b'{"result":', outcome, b',"problem":null}'
            comma = b","
        return b"".join([*parts, b"]}"])

    def _refusal(self) -> ProblemError | None:
        most = self._settings.max_batch_plays
        if self._plays < most:
            return self._pace.refusal()
        detail = f"The batch reached its {most} plays before this request. Send it in another."
        return ProblemError(Code.TOO_LARGE, detail)


def _attempt(answer: Callable[[Item], Answer], item: Item) -> Answer | ProblemError:
    try:
        return answer(item)
    except ProblemError as problem:
        # Its frames would hold the whole batch until a full collection.
        problem.__context__ = None
        return problem.with_traceback(None)
    except Exception:
        log.exception("A request in a batch failed")
        return problems.internal_error()
