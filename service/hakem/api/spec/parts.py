"""The pieces that the spec's operations are made of."""

from collections.abc import Iterator
from typing import Any

from marshmallow import Schema

from hakem.api import problems
from hakem.api.exchange import JSON
from hakem.api.json_schemas import component_name, reference
from hakem.api.problems import STATUS
from hakem.api.replies import Json
from hakem.api.request_schemas import RuleOverridesSchema
from hakem.api.spec import problem_schemas
from hakem.api.spec.shapes import TEXT

_RETRY = {"Retry-After": "The seconds to wait before sending the request again."}
_HEADERS = {401: {"WWW-Authenticate": "Asks for a bearer key."}, 429: _RETRY, 503: _RETRY}


def content_of(media_type: str, schema: type[Schema], examples: dict[str, Json]) -> Json:
    content: Json = {"schema": reference(component_name(schema))}
    if examples:
        content["examples"] = {name: {"value": value} for name, value in examples.items()}
    return {media_type: content}


def reply_of(schema: type[Schema], examples: dict[str, Json]) -> Json:
    return {"description": schema.__doc__, "content": content_of(JSON, schema, examples)}


def problem_reply(status: int, examples: dict[str, Json] | None = None) -> Json:
    codes = ", ".join(f"`{code}`" for code in STATUS if STATUS[code] == status)
    content = content_of(problems.MEDIA_TYPE, problem_schemas.ProblemSchema, examples or {})
    reply = {"description": f"A problem: {codes}.", "content": content}
    return reply | ({"headers": headers_of(_HEADERS[status])} if status in _HEADERS else {})


def responses_of(ok: Json, *statuses: int) -> Json:
    return {"200": ok} | {
        str(status): problem_reply(status)
        for status in sorted((400, 401, 413, 429, 500, 503, *statuses))
    }


def get_of(name: str, tag: str, summary: str, ok: Json, *statuses: int) -> Json:
    responses = responses_of(ok, *statuses)
    return {"operationId": name, "tags": [tag], "summary": summary, "responses": responses}


def headers_of(descriptions: dict[str, str]) -> Json:
    return {
        name: {"description": description, "required": True, "schema": TEXT}
        for name, description in descriptions.items()
    }


def in_query(name: str, field: Any, schema: Json | None = None) -> Json:
    return {
        "name": name,
        "in": "query",
        "required": field.required,
        "description": field.metadata["description"],
        "schema": schema or field.json_schema,
    }


def variant_parameters(variant_field: Any) -> Iterator[Json]:
    yield in_query("variant", variant_field)
    # One parameter for each rule field, as few generated clients can send a deepObject.
    for name, field in RuleOverridesSchema().fields.items():
        yield in_query(f"rules[{name}]", field)
