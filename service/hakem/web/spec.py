"""Makes the OpenAPI contract from the routes. `openapi.yaml` is a copy: `make openapi`."""

import json
import tomllib
from collections.abc import Iterator, Mapping
from importlib.resources import files
from inspect import getdoc, getmembers
from io import BytesIO
from typing import Any, cast

import orjson
import yaml
from apispec import APISpec
from apispec.ext.marshmallow import MarshmallowPlugin
from flask import Flask
from flask.testing import FlaskClient
from marshmallow import Schema

from hakem import __version__, convert
from hakem.documents import actions, boards, live, setup, state
from hakem.documents import record as json_record
from hakem.documents.fields import ROLL_TEXT, Choice, RollField, TextOr
from hakem.documents.fixes import FixesField
from hakem.documents.schema import Stored, Strict, component_name, extensible, or_null, reference
from hakem.errors import MEDIA_TYPE, STATUS
from hakem.messages import speaking
from hakem.messages.catalogues import ENGLISH, LANGUAGES
from hakem.server.keys import OPEN_PATHS
from hakem.server.metrics import Metrics
from hakem.server.service import Service
from hakem.settings import Settings
from hakem.shapes import REPLIES, Json
from hakem.web import batches, events, exchange, health, matches, plays, positions, records, uploads
from hakem.web import boards as board_requests
from hakem.web.exchange import JSON
from hakem.web.reply_schemas import reply_schemas
from hakem.web.routing import TEXT, Route

RESOURCES = [each.resource for each in (plays, positions, matches, records, events, health)]

_WITH_SCHEMAS = (
    boards,
    actions,
    setup,
    live,
    state,
    json_record,
    board_requests,
    plays,
    batches,
    positions,
    matches,
)
_INTRODUCTION = """\
A referee for backgammon and Turkish tavla. It keeps no state, and no ruling depends on its clock.

- A position is seen from the player on roll (the mover), each side in its own numbering.
- An illegal play is an answer, not an error: 200, `"legal": false` and a `violation`.
- A request that cannot be judged gets a problem document with a stable `code`.
- An unknown field in a request is refused. Replies may gain fields and values in later releases.
- `Accept-Language: tr` gives messages, pictures and reports in Turkish. Codes never change.
- Every reply has an `X-Request-ID`, which is the request's own if it sent one.
"""
_KEY = {"type": "http", "scheme": "bearer", "description": "Needed only if the service has keys."}
_RETRY = {"Retry-After": "The seconds to wait before sending the request again."}
_HEADERS = {401: {"WWW-Authenticate": "Asks for a bearer key."}, 429: _RETRY, 503: _RETRY}
_CACHING = {
    "ETag": "The same for every spelling of a position and roll.",
    "Cache-Control": "The reply may be kept for a day: by any cache, unless the service has keys.",
}
_IF_NONE_MATCH = {
    "name": "If-None-Match",
    "in": "header",
    "description": "The `ETag` of a reply that the caller already has.",
    "schema": TEXT,
}
_ACCEPT_LANGUAGE = {
    "name": "Accept-Language",
    "in": "header",
    "description": f"For messages: {', '.join(LANGUAGES)}. English is the default.",
    "schema": TEXT,
}
_FILE = {"type": "string", "format": "binary"}
_GROUPS = {"rules": boards.RuleOverridesSchema, "expect": boards.ExpectationsSchema}


class _Dumper(yaml.SafeDumper):
    def represent_str(self, data: str) -> yaml.ScalarNode:
        style = "|" if "\n" in data else None
        return self.represent_scalar("tag:yaml.org,2002:str", data, style=style)


_Dumper.add_representer(str, _Dumper.represent_str)


def add_routes(app: Flask, service: Service) -> None:
    for resource in RESOURCES:
        for route in resource.routes:
            route.add_to(app, service)
    app.register_error_handler(Exception, exchange.respond_to)


@speaking(ENGLISH)
def as_yaml() -> str:
    plugin = MarshmallowPlugin()
    spec = APISpec(
        title="Hakem",
        version=__version__,
        openapi_version="3.1.0",
        plugins=[plugin],
        info={"description": _INTRODUCTION, "license": {"name": "MIT", "identifier": "MIT"}},
        servers=[{"url": "/"}],
        security=[{}, {"key": []}],
        tags=[{"name": each.tag, "description": each.description} for each in RESOURCES],
    )
    _add_schemas(spec, plugin)
    spec.components.security_scheme("key", _KEY)
    # The examples are answered by a service of their own, so that no real one counts them.
    add_routes(app := Flask(__name__), Service(Settings(), Metrics(is_on=False)))
    for resource in RESOURCES:
        for route in resource.routes:
            operation = {"tags": [resource.tag]} | _operation(route, app.test_client())
            spec.path(route.path, operations={route.method.lower(): operation})
    parts = spec.to_dict()
    order = ("openapi", "info", "servers", "security", "tags", "paths", "components")
    ordered = {key: parts[key] for key in order}
    # Through JSON, so that enums become plain text and shared objects get no YAML anchors.
    plain = orjson.loads(orjson.dumps(ordered))
    text = yaml.dump(plain, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=100)
    return "# Made by `make openapi`. Change the schemas, not this file.\n" + text


def _operation(route: Route, client: FlaskClient) -> Json:
    operation: Json = {"operationId": route.handler.__name__, "summary": route.summary}
    if description := getdoc(route.handler):
        operation["description"] = " ".join(description.split())
    responses = _responses(route)
    # Tools send a request example as a valid request, so a refused one stands beside its problem.
    answered = {
        name: each for name, each in route.examples.items() if _show(route, name, client, responses)
    }
    first = next(iter(answered.values()), {})
    if route.request and route.has_query:
        conditions = [_IF_NONE_MATCH] if route.is_cacheable else []
        operation["parameters"] = [*_parameters(route.request, first), *conditions]
    if route.path.startswith("/v1/") and route.request:
        operation["parameters"] = [*operation.get("parameters", []), _ACCEPT_LANGUAGE]
    if route.takes_a_file:
        is_one = "file" in first
        body = _file_body(first["file"]) if is_one else _event_body(first["files"])
        operation["requestBody"] = body
    elif route.request and not route.has_query:
        content = {"schema": reference(component_name(type(route.request)))}
        content["examples"] = {name: {"value": each} for name, each in answered.items()}
        operation["requestBody"] = {"required": True, "content": {JSON: content}}
    if route.path in OPEN_PATHS:
        operation["security"] = []
        del responses["401"]
    return operation | {"responses": responses}


def _responses(route: Route) -> Json:
    reply, description = route.reply, "The reply."
    if isinstance(reply, str):
        [shape] = [shape for shape, name in REPLIES.items() if name == reply]
        reply, description = {JSON: reference(reply)}, shape.__doc__ or ""
    headers = {**route.headers, **(_CACHING if route.is_cacheable else {})}
    responses = {"200": _response(description, reply, headers)}
    if route.is_cacheable:
        responses["304"] = _response("The reply has the `If-None-Match` tag.", {}, headers)
    statuses = [400, 401, 413, 429, 500, 503]
    if route.request:
        statuses += [415, 422] if route.method == "POST" else [422]
    for status in sorted(statuses):
        codes = ", ".join(f"`{code}`" for code in STATUS if STATUS[code] == status)
        problem = {MEDIA_TYPE: reference("Problem")}
        responses[str(status)] = _response(
            f"A problem: {codes}.", problem, _HEADERS.get(status, {})
        )
    return responses


def _response(description: str, schemas: Mapping[str, Json], headers: Mapping[str, str]) -> Json:
    parts = {
        "content": {media_type: {"schema": schema} for media_type, schema in schemas.items()},
        "headers": {
            name: {"description": about, "required": True, "schema": TEXT}
            for name, about in headers.items()
        },
    }
    return {"description": description} | {name: part for name, part in parts.items() if part}


def _show(route: Route, name: str, client: FlaskClient, responses: Json) -> bool:
    """Sends an example, and puts the reply under its status. Says whether that is 200."""
    fields = dict(route.examples[name])
    sent: Json = {"json": fields} if route.request else {}
    if route.has_query:
        many = [(BytesIO(text.encode()), name) for name, text in fields.pop("files", {}).items()]
        data = {uploads.FIELD: many} if many else fields.pop("file", None)
        sent = {"data": data, "query_string": fields}
    response = client.open(route.path, method=route.method, **sent)
    example: Json = {"value": response.json if response.is_json else response.text}
    if response.status_code == 200:
        for path, value in route.fixed_in_examples.items():
            _set_field(example["value"], path, value)
    if response.status_code != 200 and not route.has_query:
        example["description"] = f"For `{json.dumps(fields)}`."
    content = responses[str(response.status_code)]["content"][response.mimetype]
    content.setdefault("examples", {})[name] = example
    return response.status_code == 200


def _set_field(document: Json, path: str, value: object) -> None:
    *parents, name = path.split(".")
    for parent in parents:
        document = document[parent]
    document[name] = value


def _parameters(schema: Schema, example: Json, form: str = "{}") -> Iterator[Json]:
    for name, field in cast(dict[str, Strict[Any]], schema.fields).items():
        if name in _GROUPS:
            # One parameter for each member, as few generated clients can send a deepObject.
            yield from _parameters(_GROUPS[name](), {}, f"{name}[{{}}]")
            continue
        if isinstance(field, FixesField):
            yield _fixes_parameter(name, field)
            continue
        shape = TEXT if isinstance(field, TextOr) else field.json_schema
        if isinstance(field, RollField):
            shape = TEXT | {"pattern": rf"^({ROLL_TEXT}|\[.*\])$"}
        yield {
            "name": form.format(name),
            "in": "query",
            "required": field.required,
            "description": field.metadata["description"],
            "schema": shape,
        } | ({"example": example[name]} if name in example else {})


def _fixes_parameter(name: str, field: FixesField) -> Json:
    """Its members have no fixed names, so only a deepObject can describe them."""
    return {
        "name": name,
        "in": "query",
        "required": False,
        "description": field.metadata["description"],
        "style": "deepObject",
        "explode": True,
        "schema": field.json_schema,
        "example": {},  # Or /docs would send fixes that it has made up.
    }


def _file_body(example: str) -> Json:
    record = orjson.loads(convert(example.encode(), "json"))
    form = {"type": "object", "properties": {uploads.FIELD: _FILE}, "required": [uploads.FIELD]}
    return {
        "description": "Jellyfish text, SGF, `.xg`, OGXM or a JSON record, told apart by content. "
        "Any content type but a multipart form's means that the body is the file.",
        "required": True,
        "content": {
            # First, as /docs runs the first type's example, and cannot run one of a binary type.
            JSON: {"schema": reference("JsonRecord"), "example": record},
            "application/octet-stream": {"schema": _FILE, "example": example},
            uploads.MULTIPART: {"schema": form},
        },
    }


def _event_body(examples: Mapping[str, str]) -> Json:
    # /docs sends this text until a file is chosen. It would join several into one.
    example = list(examples.values())[:1]
    several = {"type": "array", "items": _FILE, "example": example}
    form = {"type": "object", "properties": {uploads.FIELD: several}, "required": [uploads.FIELD]}
    return {
        "description": "A form with any number of match files and zips, or one zip as the body.",
        "required": True,
        "content": {
            uploads.MULTIPART: {"schema": form},
            "application/octet-stream": {"schema": _FILE},
        },
    }


def _add_schemas(spec: APISpec, plugin: MarshmallowPlugin) -> None:
    assert plugin.converter
    plugin.converter.add_attribute_function(_own_json_schema)
    schemas: dict[str, type[Schema]] = {
        component_name(schema): schema
        for module in _WITH_SCHEMAS
        for name, schema in getmembers(module)
        if name.endswith("Schema") and getattr(schema, "_declared_fields", None)
        # A query's fields are listed as parameters.
        if not name.endswith("QuerySchema") and schema is not boards.ExpectationsSchema
    }
    enums = {}
    for name, schema in sorted(schemas.items()):
        spec.components.schema(name, {"description": schema.__doc__}, schema=schema)
        if issubclass(schema, Stored):
            # Saying nothing allows new fields too, and generators then give stricter types.
            spec.components.schemas[name].pop("additionalProperties", None)
        for field in schema().fields.values():
            if isinstance(field, Choice):
                enums[field.component] = {"type": "string", "enum": list(field.options)}
    others = dict(sorted(reply_schemas())) | enums | {"Action": actions.ACTION} | dict(_codes())
    for name, component in others.items():
        spec.components.schema(name, component)


def _own_json_schema(_converter: object, field: Strict[Any], **kwargs: Any) -> Json:
    """Our fields state their own schemas, which replace what apispec would guess."""
    kwargs["ret"].clear()
    shape = or_null(field.json_schema) if field.allow_none else field.json_schema
    return shape | {"description": field.metadata["description"]}


def _codes() -> Iterator[tuple[str, Json]]:
    for name, kind in tomllib.loads((files("hakem.web") / "codes.toml").read_text("utf-8")).items():
        lines = [f"{kind['description']} More codes may be added.", ""]
        for code, meaning in kind["codes"].items():
            status = f"({STATUS[code]}) " if name == "ProblemCode" else ""
            lines.append(f"- `{code}`: {status}{meaning}")
        yield name, extensible("\n".join(lines), list(kind["codes"]))
