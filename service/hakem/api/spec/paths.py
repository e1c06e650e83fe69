"""The spec's paths."""

import json
from collections.abc import Iterator
from typing import Any

from marshmallow import Schema

from hakem.api import answers, problems
from hakem.api.exchange import JSON
from hakem.api.fields import ROLL_TEXT, component_name, reference
from hakem.api.problems import STATUS, ProblemError
from hakem.api.replies import Json
from hakem.api.request_schemas import PlaysRequestSchema, RuleOverridesSchema
from hakem.api.routes import health
from hakem.api.spec import reply_schemas
from hakem.api.spec.operations import LIST_PLAYS, OPERATIONS, Operation
from hakem.api.spec.shapes import TEXT
from hakem.cache.lists import ListCache
from hakem.settings import Settings

_CACHE_STATUS = {
    "Cache-Status": "RFC 9211. A cached reply has `hit`, and `detail=memory` or `detail=redis`."
}
_CACHING = {
    **_CACHE_STATUS,
    "ETag": "The same for every spelling of a position and roll.",
    "Cache-Control": "Lets any cache keep the list for a day.",
}


def paths() -> dict[str, Json]:
    found = {operation.path: {"post": _post(operation)} for operation in OPERATIONS}
    listing = found[LIST_PLAYS.path]
    listing["post"]["responses"]["200"]["headers"] = _headers(_CACHE_STATUS)
    listing["get"] = _get_plays()
    readiness = health.readiness(ListCache(Settings()))
    return found | {
        "/v1/variants": _get(
            "list_variants",
            "positions",
            "List the variants and their rules",
            _reply(reply_schemas.VariantListSchema, {"all": answers.list_variants()}),
        ),
        "/healthz": _get(
            "check_health",
            "service",
            "Check that the process is alive",
            _reply(reply_schemas.HealthSchema, {"alive": health.health()}),
        ),
        "/readyz": _get(
            "check_readiness",
            "service",
            "Check that the service can answer, and how its caches are",
            _reply(reply_schemas.ReadinessSchema, {"without_redis": readiness}),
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


def _content(media_type: str, schema: type[Schema], examples: dict[str, Json]) -> Json:
    content: Json = {"schema": reference(component_name(schema))}
    if examples:
        content["examples"] = {name: {"value": value} for name, value in examples.items()}
    return {media_type: content}


def _reply(schema: type[Schema], examples: dict[str, Json]) -> Json:
    return {"description": schema.__doc__, "content": _content(JSON, schema, examples)}


def _problem(status: int, examples: dict[str, Json] | None = None) -> Json:
    codes = ", ".join(f"`{code}`" for code in STATUS if STATUS[code] == status)
    content = _content(problems.MEDIA_TYPE, reply_schemas.ProblemSchema, examples or {})
    return {"description": f"A problem: {codes}.", "content": content}


def _responses(ok: Json, *statuses: int) -> Json:
    return {"200": ok} | {
        str(status): _problem(status) for status in sorted((400, 413, 500, *statuses))
    }


def _headers(descriptions: dict[str, str]) -> Json:
    return {
        name: {"description": description, "required": True, "schema": TEXT}
        for name, description in descriptions.items()
    }


def _post(operation: Operation) -> Json:
    answered, refused = {}, {}
    for name, request in operation.examples.items():
        try:
            answered[name] = operation.answer(request)
        except ProblemError as problem:
            refused[name] = problem.document()
    # Tools send a request example as a valid request, so a refused one stands beside its problem.
    requests = {name: operation.examples[name] for name in answered}
    unprocessable = _problem(422, refused)
    for name, example in unprocessable["content"][problems.MEDIA_TYPE]["examples"].items():
        example["description"] = f"For `{json.dumps(operation.examples[name])}`."
    return {
        "operationId": operation.name,
        "tags": [operation.tag],
        "summary": operation.summary,
        "description": operation.description,
        "requestBody": {"required": True, "content": _content(JSON, operation.request, requests)},
        "responses": _responses(_reply(operation.reply, answered), 415, 422)
        | {"422": unprocessable},
    }


def _get(name: str, tag: str, summary: str, ok: Json, *statuses: int) -> Json:
    responses = _responses(ok, *statuses)
    return {"get": {"operationId": name, "tags": [tag], "summary": summary, "responses": responses}}


def _get_plays() -> Json:
    example = {"position": "5,2/6x2", "roll": "42"}
    ok = _reply(LIST_PLAYS.reply, {"bearing_off": LIST_PLAYS.answer(example)})
    ok["headers"] = _headers(_CACHING)
    operation: Json = _get("get_plays", "plays", "List the legal plays, cacheably", ok, 422)["get"]
    operation["description"] = "As the POST, with the fields in the query."
    operation["parameters"] = list(_plays_parameters(example))
    operation["responses"]["304"] = {
        "description": "The list has the `If-None-Match` tag.",
        "headers": _headers(_CACHING),
    }
    return operation


def _plays_parameters(example: Json) -> Iterator[Json]:
    def query(name: str, field: Any, schema: Json | None = None) -> Json:
        parameter = {
            "name": name,
            "in": "query",
            "required": field.required,
            "description": field.metadata["description"],
            "schema": schema or field.json_schema,
        }
        return parameter | ({"example": example[name]} if name in example else {})

    fields = PlaysRequestSchema().fields
    yield query("position", fields["position"], TEXT)
    yield query("roll", fields["roll"], TEXT | {"pattern": rf"^({ROLL_TEXT}|\[.*\])$"})
    yield query("variant", fields["variant"])
    # One parameter for each rule field, as few generated clients can send a deepObject.
    for name, field in RuleOverridesSchema().fields.items():
        yield query(f"rules[{name}]", field)
    yield {
        "name": "If-None-Match",
        "in": "header",
        "description": "The `ETag` of a list that the caller already has.",
        "schema": TEXT,
    }
