"""Describes replies in the spec. Replies are not dumped through these, which would be slow."""

from collections.abc import Iterable
from typing import Any

from marshmallow import Schema

from hakem.documents.schema import Json, Strict, component_name, open_set, pair_schema, reference

TEXT: Json = {"type": "string"}
NUMBER: Json = {"type": "integer"}
FLAG: Json = {"type": "boolean"}


class Reply(Schema):
    """Left open in the spec, as later releases may add fields."""


def always(description: str, shape: Json | type[Schema], **kwargs: Any) -> Strict[Any]:
    return sometimes(description, shape, required=True, **kwargs)


def nullable(description: str, shape: Json | type[Schema], **kwargs: Any) -> Strict[Any]:
    return always(description, shape, allow_none=True, **kwargs)


def sometimes(description: str, shape: Json | type[Schema], **kwargs: Any) -> Strict[Any]:
    return Strict(description, _json_schema(shape), **kwargs)


def pair_of(shape: Json | type[Schema]) -> Json:
    return pair_schema(_json_schema(shape))


def list_of(shape: Json | type[Schema]) -> Json:
    return {"type": "array", "items": _json_schema(shape)}


def one_of_known(description: str, known: Iterable[str], **kwargs: Any) -> Strict[Any]:
    shape = open_set(description, known)
    return always(shape["description"], shape, **kwargs)


def _json_schema(shape: Json | type[Schema]) -> Json:
    return shape if isinstance(shape, dict) else reference(component_name(shape))


class FieldErrorSchema(Reply):
    """One thing wrong with a request."""

    pointer = always("A JSON Pointer to the field. A query is pointed at as if a body.", TEXT)
    code = always("Stable between releases.", reference("ErrorCode"))
    message = always("For people. Its wording may change.", TEXT)


class ProblemSchema(Reply):
    """An RFC 9457 problem document."""

    type = always("`about:blank`: tell problems apart by `code`.", TEXT)
    title = always("The name of the HTTP status.", TEXT)
    status = always("The HTTP status.", NUMBER)
    code = always("Stable between releases.", reference("ProblemCode"))
    detail = always("For people. Its wording may change.", TEXT)
    errors = always("The fields at fault, where there are any.", list_of(FieldErrorSchema))
    line = sometimes(
        "For `unreadable_record`: where, from 1. Null if no one line is at fault.",
        NUMBER,
        allow_none=True,
    )
    candidates = sometimes(
        "For `ambiguous_play`: each play that may be meant, as text.", list_of(TEXT)
    )
