"""The pieces of JSON Schema that requests and replies are described with."""

from collections.abc import Iterable
from typing import Any

from marshmallow import Schema

JsonSchema = dict[str, Any]


def reference(component: str) -> JsonSchema:
    return {"$ref": f"#/components/schemas/{component}"}


def pair_schema(item: JsonSchema) -> JsonSchema:
    return {"type": "array", "items": item, "minItems": 2, "maxItems": 2}


def open_set(description: str, known: Iterable[str]) -> JsonSchema:
    """A plain string with its known values listed, so that a new one breaks no client."""
    values = list(map(str, known))
    listed = ", ".join(f"`{value}`" for value in values)
    return extensible(f"{description} Known values: {listed}.".lstrip(), values)


def extensible(description: str, values: list[str]) -> JsonSchema:
    return {"type": "string", "description": description, "x-extensible-enum": values}


def component_name(schema: type[Schema]) -> str:
    return schema.__name__.removesuffix("Schema")
