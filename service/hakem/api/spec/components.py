"""The spec's named schemas, made by apispec from the marshmallow ones."""

from inspect import getmembers
from typing import Any

from apispec import APISpec
from apispec.ext.marshmallow import MarshmallowPlugin
from marshmallow import Schema

from hakem.api import request_schemas
from hakem.api.fields import Choice
from hakem.api.json_schemas import JsonSchema, component_name
from hakem.api.matches import request_schemas as match_requests
from hakem.api.matches import state_schemas
from hakem.api.records import schemas as json_record_schemas
from hakem.api.spec import (
    codes,
    health_schemas,
    match_schemas,
    play_schemas,
    position_schemas,
    problem_schemas,
    record_schemas,
)
from hakem.api.spec.shapes import Reply
from hakem.api.strict import Strict

_NULL = {"type": "null"}
_MODULES = (
    *(request_schemas, play_schemas, position_schemas, problem_schemas, health_schemas),
    *(match_requests, state_schemas, match_schemas),
    *(json_record_schemas, record_schemas),
)


def add_schemas(spec: APISpec, plugin: MarshmallowPlugin) -> None:
    assert plugin.converter
    plugin.converter.add_attribute_function(_own_json_schema)
    schemas: dict[str, type[Schema]] = {
        component_name(schema): schema
        for module in _MODULES
        for name, schema in getmembers(module)
        if name.endswith("Schema") and getattr(schema, "_declared_fields", None)
        # A query's fields are listed as parameters.
        if not name.endswith("QuerySchema")
    }
    enums = {}
    for name, schema in sorted(schemas.items()):
        spec.components.schema(name, {"description": schema.__doc__}, schema=schema)
        if issubclass(schema, Reply | state_schemas.Stored):
            # Saying nothing allows new fields too, and generators then give stricter types.
            spec.components.schemas[name].pop("additionalProperties", None)
        for field in schema().fields.values():
            if isinstance(field, Choice):
                enums[field.component] = {"type": "string", "enum": list(field.options)}
    for name, component in (enums | {"Action": match_requests.ACTION} | codes.COMPONENTS).items():
        spec.components.schema(name, component)


def _own_json_schema(_converter: object, field: Strict[Any], **kwargs: Any) -> JsonSchema:
    """Our fields state their own schemas, which replace what apispec would guess."""
    kwargs["ret"].clear()
    shape = dict(field.json_schema)
    lacks_null = field.allow_none and shape != _NULL
    if lacks_null and "type" in shape:
        shape["type"] = [shape["type"], "null"]
    elif lacks_null:
        shape = {"oneOf": [*shape.get("oneOf", [shape]), _NULL]}
    return shape | {"description": field.metadata["description"]}
