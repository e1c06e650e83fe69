"""Describes each reply for the contract, from the class that makes it. See `hakem.shapes`."""

from collections.abc import Iterator
from inspect import getdoc
from types import NoneType, UnionType
from typing import Annotated, Any, NotRequired, Union, get_args, get_origin

from hakem.documents.boards import RuleOverridesSchema
from hakem.documents.fields import Boolean, Choice
from hakem.documents.schema import open_set, or_null, pair_schema, reference
from hakem.documents.state import FIRST_VERSION_WITH
from hakem.shapes import PAIR, REPLIES, Json, Known, Ref, ReplyField, fields_of

_TYPES = {int: "integer", float: "number", str: "string", bool: "boolean"}


def reply_schemas() -> Iterator[tuple[str, Json]]:
    """None says anything of other fields. So later releases may add some."""
    for shape, name in REPLIES.items():
        fields = fields_of(shape)
        properties = {field.key: _property(field) for field in fields}
        required = [field.key for field in fields if _is_always_there(field)]
        yield name, _object(getdoc(shape) or "", properties, required)
    yield "Rules", _rules()


def _object(description: str, properties: Json, required: list[str]) -> Json:
    schema = {"description": description, "type": "object", "properties": properties}
    return schema | {"required": sorted(required)} if required else schema


def _is_always_there(field: ReplyField) -> bool:
    return get_origin(field.annotation) is not NotRequired and not field.is_left_out_if_none


def _property(field: ReplyField) -> Json:
    annotation = field.annotation
    if get_origin(annotation) is NotRequired:
        [annotation] = get_args(annotation)
    assert get_origin(annotation) is Annotated, f"{field.name} has no description"
    kind, description, *notes = get_args(annotation)
    may_be_none = get_origin(kind) in (Union, UnionType)
    if may_be_none:
        [kind] = [member for member in get_args(kind) if member is not NoneType]
    schema = _schema(kind, description, notes)
    if may_be_none and not field.is_left_out_if_none:
        schema = or_null(schema)
    return schema | {"description": schema.get("description", description)}


def _schema(kind: Any, description: str, notes: list[object]) -> Json:
    """In a list, the notes but for `PAIR` are about each item."""
    members = get_args(kind)
    if get_origin(kind) in (list, tuple):
        item = _schema(members[0], "", [note for note in notes if note is not PAIR])
        is_a_pair = PAIR in notes or (len(members) == 2 and members[1] is not ...)
        return pair_schema(item) if is_a_pair else {"type": "array", "items": item}
    for note in notes:
        if isinstance(note, Ref):
            return reference(note.component)
        if isinstance(note, Known):
            return open_set(description, note.values)
    if kind == Json:
        return {"type": "object", "additionalProperties": True}
    if get_origin(kind) is dict:
        return {"type": "object", "additionalProperties": _schema(members[1], "", [])}
    return reference(REPLIES[kind]) if kind in REPLIES else {"type": _TYPES[kind]}


def _rules() -> Json:
    """A reply has every rule field that a request may override."""
    properties = {}
    for name, field in RuleOverridesSchema().fields.items():
        description = field.metadata["description"]
        if name in FIRST_VERSION_WITH:
            description += f" A state has it from version {FIRST_VERSION_WITH[name]}."
        if isinstance(field, Choice):
            properties[name] = open_set(description, field.options)
        else:
            kind = "boolean" if isinstance(field, Boolean) else "integer"
            properties[name] = {"type": kind, "description": description}
    required = [name for name in properties if name not in FIRST_VERSION_WITH]
    return _object("Every rule field of a variant.", properties, required)
