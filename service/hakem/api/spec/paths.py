"""The spec's paths."""

import json
from collections.abc import Iterator

from hakem.api import answers, problems
from hakem.api.exchange import JSON
from hakem.api.fields import ROLL_TEXT
from hakem.api.keys import OPEN_PATHS
from hakem.api.problems import ProblemError
from hakem.api.replies import Json
from hakem.api.request_schemas import PlaysRequestSchema
from hakem.api.routes import health
from hakem.api.service import Service
from hakem.api.spec import health_schemas, position_schemas
from hakem.api.spec.operations import LIST_PLAYS, OPERATIONS, Operation
from hakem.api.spec.parts import (
    content_of,
    headers_of,
    in_query,
    problem_reply,
    reply_of,
    responses_of,
    variant_parameters,
)
from hakem.api.spec.shapes import TEXT
from hakem.fast.path import Generator
from hakem.settings import Settings

_CACHE_STATUS = {
    "Cache-Status": "RFC 9211. A cached reply has `hit`, and `detail=memory` or `detail=redis`."
}
_CACHING = {
    **_CACHE_STATUS,
    "ETag": "The same for every spelling of a position and roll.",
    "Cache-Control": "The list may be kept for a day: by any cache, unless the service has keys.",
}


def paths() -> dict[str, Json]:
    found = {operation.path: {"post": _post(operation)} for operation in OPERATIONS}
    listing = found[LIST_PLAYS.path]
    listing["post"]["responses"]["200"]["headers"] = headers_of(_CACHE_STATUS)
    listing["get"] = _get_plays()
    readiness = health.readiness(Service(Settings()).cache)
    # The spec is the same wherever it is served from.
    readiness["generator"] = Generator.COMPILED
    found |= {
        "/v1/variants": _get(
            "list_variants",
            "positions",
            "List the variants and their rules",
            reply_of(position_schemas.VariantListSchema, {"all": answers.list_variants()}),
        ),
        "/healthz": _get(
            "check_health",
            "service",
            "Check that the process is alive",
            reply_of(health_schemas.HealthSchema, {"alive": health.health()}),
        ),
        "/readyz": _get(
            "check_readiness",
            "service",
            "Check that the service can answer, and how its caches are",
            reply_of(health_schemas.ReadinessSchema, {"without_redis": readiness}),
        ),
        "/metrics": _get(
            "get_metrics",
            "service",
            "Fetch the metrics of all of this server's workers",
            {"description": "For Prometheus.", "content": {"text/plain": {"schema": TEXT}}},
        ),
        "/openapi.yaml": _get(
            "get_spec", "service", "Fetch this contract", {"description": "As `application/yaml`."}
        ),
        "/docs": _get(
            "get_docs",
            "service",
            "Browse this contract",
            {"description": "A page.", "content": {"text/html": {"schema": TEXT}}},
        ),
    }
    for path in OPEN_PATHS:
        found[path]["get"]["security"] = []
        del found[path]["get"]["responses"]["401"]
    return found


def _post(operation: Operation) -> Json:
    answered, refused = {}, {}
    for name, request in operation.examples.items():
        try:
            answered[name] = operation.answer(request)
        except ProblemError as problem:
            refused[name] = problem.document()
    # Tools send a request example as a valid request, so a refused one stands beside its problem.
    requests = {name: operation.examples[name] for name in answered}
    unprocessable = problem_reply(422, refused)
    for name, example in unprocessable["content"][problems.MEDIA_TYPE]["examples"].items():
        example["description"] = f"For `{json.dumps(operation.examples[name])}`."
    return {
        "operationId": operation.name,
        "tags": [operation.tag],
        "summary": operation.summary,
        "description": operation.description,
        "requestBody": {"required": True, "content": content_of(JSON, operation.request, requests)},
        "responses": responses_of(reply_of(operation.reply, answered), 415, 422)
        | {"422": unprocessable},
    }


def _get(name: str, tag: str, summary: str, ok: Json, *statuses: int) -> Json:
    responses = responses_of(ok, *statuses)
    return {"get": {"operationId": name, "tags": [tag], "summary": summary, "responses": responses}}


def _get_plays() -> Json:
    example = {"position": "5,2/6x2", "roll": "42"}
    ok = reply_of(LIST_PLAYS.reply, {"bearing_off": LIST_PLAYS.answer(example)})
    ok["headers"] = headers_of(_CACHING)
    operation: Json = _get("get_plays", "plays", "List the legal plays, cacheably", ok, 422)["get"]
    operation["description"] = "As the POST, with the fields in the query."
    operation["parameters"] = list(_plays_parameters(example))
    operation["responses"]["304"] = {
        "description": "The list has the `If-None-Match` tag.",
        "headers": headers_of(_CACHING),
    }
    return operation


def _plays_parameters(example: Json) -> Iterator[Json]:
    fields, dice = PlaysRequestSchema().fields, TEXT | {"pattern": rf"^({ROLL_TEXT}|\[.*\])$"}
    yield in_query("position", fields["position"], TEXT) | {"example": example["position"]}
    yield in_query("roll", fields["roll"], dice) | {"example": example["roll"]}
    yield from variant_parameters(fields["variant"])
    yield {
        "name": "If-None-Match",
        "in": "header",
        "description": "The `ETag` of a list that the caller already has.",
        "schema": TEXT,
    }
