"""The spec's paths."""

import json

from hakem.api import answers, problems
from hakem.api.exchange import JSON
from hakem.api.keys import OPEN_PATHS
from hakem.api.problems import ProblemError
from hakem.api.replies import Json
from hakem.api.routes import health
from hakem.api.service import Service
from hakem.api.spec import health_schemas, position_schemas, query_paths
from hakem.api.spec.operations import LIST_PLAYS, OPERATIONS, Operation
from hakem.api.spec.parts import (
    content_of,
    get_of,
    headers_of,
    problem_reply,
    reply_of,
    responses_of,
)
from hakem.api.spec.shapes import TEXT
from hakem.fast.path import Generator
from hakem.settings import Settings


def paths() -> dict[str, Json]:
    found = {operation.path: {"post": _post(operation)} for operation in OPERATIONS}
    listing = found[LIST_PLAYS.path]
    listing["post"]["responses"]["200"]["headers"] = headers_of(query_paths.CACHE_STATUS)
    listing["get"] = query_paths.get_plays()
    readiness = health.readiness(Service(Settings()).cache)
    # The spec is the same wherever it is served from.
    readiness["generator"] = Generator.COMPILED
    gets = {
        "/v1/positions/board.svg": query_paths.draw_board(),
        "/v1/variants": get_of(
            "list_variants",
            "positions",
            "List the variants and their rules",
            reply_of(position_schemas.VariantListSchema, {"all": answers.list_variants()}),
        ),
        "/healthz": get_of(
            "check_health",
            "service",
            "Check that the process is alive",
            reply_of(health_schemas.HealthSchema, {"alive": health.health()}),
        ),
        "/readyz": get_of(
            "check_readiness",
            "service",
            "Check that the service can answer, and how its caches are",
            reply_of(health_schemas.ReadinessSchema, {"without_redis": readiness}),
        ),
        "/metrics": get_of(
            "get_metrics",
            "service",
            "Fetch the metrics of all of this server's workers",
            {"description": "For Prometheus.", "content": {"text/plain": {"schema": TEXT}}},
        ),
        "/openapi.yaml": get_of(
            "get_spec", "service", "Fetch this contract", {"description": "As `application/yaml`."}
        ),
        "/docs": get_of(
            "get_docs",
            "service",
            "Browse this contract",
            {"description": "A page.", "content": {"text/html": {"schema": TEXT}}},
        ),
    }
    found |= {path: {"get": operation} for path, operation in gets.items()}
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
