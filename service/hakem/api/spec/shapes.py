"""The words in which the spec describes replies. Dumping through them would be too slow."""

from collections.abc import Iterable
from typing import Any

from marshmallow import Schema

from hakem.api.json_schemas import JsonSchema, component_name, open_set, pair_schema, reference
from hakem.api.strict import Strict

TEXT: JsonSchema = {"type": "string"}
NUMBER: JsonSchema = {"type": "integer"}
FLAG: JsonSchema = {"type": "boolean"}


class Reply(Schema):
    """Left open in the spec, as later releases may add fields."""


def always(description: str, shape: JsonSchema | type[Schema], **kwargs: Any) -> Strict[Any]:
    return sometimes(description, shape, required=True, **kwargs)


def nullable(description: str, shape: JsonSchema | type[Schema], **kwargs: Any) -> Strict[Any]:
    return always(description, shape, allow_none=True, **kwargs)


def sometimes(description: str, shape: JsonSchema | type[Schema], **kwargs: Any) -> Strict[Any]:
    return Strict(description, _json_schema(shape), **kwargs)


def pair_of(shape: JsonSchema | type[Schema]) -> JsonSchema:
    return pair_schema(_json_schema(shape))


def list_of(shape: JsonSchema | type[Schema]) -> JsonSchema:
    return {"type": "array", "items": _json_schema(shape)}


def one_of_known(description: str, known: Iterable[str], **kwargs: Any) -> Strict[Any]:
    shape = open_set(description, known)
    return always(shape["description"], shape, **kwargs)


def _json_schema(shape: JsonSchema | type[Schema]) -> JsonSchema:
    return shape if isinstance(shape, dict) else reference(component_name(shape))
