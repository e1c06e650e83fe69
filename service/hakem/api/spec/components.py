"""The spec's named schemas, made by apispec from the marshmallow ones."""

from inspect import getmembers
from typing import Any

from apispec import APISpec
from apispec.ext.marshmallow import MarshmallowPlugin
from marshmallow import Schema

from hakem.api import request_schemas
from hakem.api.fields import Choice, JsonSchema, Strict, component_name
from hakem.api.spec import codes, reply_schemas

_NULL = {"type": "null"}


def add_schemas(spec: APISpec, plugin: MarshmallowPlugin) -> None:
    assert plugin.converter
    plugin.converter.add_attribute_function(_own_json_schema)
    schemas: dict[str, type[Schema]] = {
        component_name(schema): schema
        for module in (request_schemas, reply_schemas)
        for name, schema in getmembers(module)
        if name.endswith("Schema") and getattr(schema, "_declared_fields", None)
    }
    enums = {}
    for name, schema in sorted(schemas.items()):
        spec.components.schema(name, {"description": schema.__doc__}, schema=schema)
        if issubclass(schema, reply_schemas.Reply):
            # Saying nothing allows new fields too, and generators then give stricter types.
            del spec.components.schemas[name]["additionalProperties"]
        for field in schema().fields.values():
            if isinstance(field, Choice):
                enums[field.component] = {"type": "string", "enum": list(field.options)}
    for name, component in (enums | codes.COMPONENTS).items():
        spec.components.schema(name, component)


def _own_json_schema(_converter: object, field: Strict[Any], **kwargs: Any) -> JsonSchema:
    """Our fields state their own schemas, which replace what apispec would guess."""
    kwargs["ret"].clear()
    shape = dict(field.json_schema)
    if field.allow_none and "type" in shape:
        shape["type"] = [shape["type"], "null"]
    elif field.allow_none:
        shape = {"oneOf": [*shape.get("oneOf", [shape]), _NULL]}
    return shape | {"description": field.metadata["description"]}
