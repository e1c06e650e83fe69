"""Makes marshmallow coerce nothing, give each error a code, and state its JSON Schema."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any, Generic, TypeVar, cast

from marshmallow import EXCLUDE, Schema, ValidationError, fields, post_load, pre_load
from marshmallow.exceptions import SCHEMA

from hakem.errors import Code, FieldCode, FieldError, HakemError, pointer_to
from hakem.messages import Message
from hakem.shapes import Json

T = TypeVar("T")

MOST_NAMES = 64
REQUIRED = FieldError("", FieldCode.MISSING_FIELD, Message("required"))
_NULL = FieldError("", FieldCode.INVALID_VALUE, Message("not_null"))
_NO_OBJECT = FieldError("", FieldCode.INVALID_VALUE, Message("must_be_object"))


def invalid(message: Message, code: FieldCode = FieldCode.INVALID_VALUE) -> ValidationError:
    return ValidationError([FieldError("", code, message)])


def errors_in(messages: Any, pointer: str) -> Iterator[FieldError]:
    """Turns marshmallow's nested messages into errors that each point to their field."""
    if not isinstance(messages, dict):
        yield from (each._replace(pointer=pointer + each.pointer) for each in messages)
        return
    # Marshmallow finds unknown fields through a set, so their order varies by process.
    for key in sorted(messages, key=lambda key: (isinstance(key, str), key)):
        yield from errors_in(messages[key], pointer if key == SCHEMA else pointer + pointer_to(key))


def reference(component: str) -> Json:
    return {"$ref": f"#/components/schemas/{component}"}


def pair_schema(item: Json) -> Json:
    return {"type": "array", "items": item, "minItems": 2, "maxItems": 2}


def or_null(schema: Json) -> Json:
    if "type" in schema:
        return schema | {"type": [schema["type"], "null"]}
    return {"oneOf": [*schema.get("oneOf", [schema]), {"type": "null"}]}


def open_set(description: str, known: Iterable[str]) -> Json:
    """A plain string with its known values listed, so that a new one breaks no client."""
    values = list(map(str, known))
    listed = ", ".join(f"`{value}`" for value in values)
    return extensible(f"{description} Known values: {listed}.".lstrip(), values)


def extensible(description: str, values: list[str]) -> Json:
    return {"type": "string", "description": description, "x-extensible-enum": values}


def component_name(schema: type[Schema]) -> str:
    """Gives the schema's name in the contract, which is the class's unless it states another."""
    return str(vars(schema).get("component", schema.__name__.removesuffix("Schema")))


class StrictSchema(Schema):
    """Refuses unknown fields, and names the known ones."""

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        known = [field.data_key or name for name, field in self.load_fields.items()]
        message = Message("unknown_field", known=known)
        messages: Any = {
            "unknown": FieldError("", FieldCode.UNKNOWN_FIELD, message),
            "type": _NO_OBJECT,
        }
        self.error_messages = messages
        self._fields_by_key = [
            (field.data_key or name, name, cast("Strict[Any]", field))
            for name, field in self.load_fields.items()
        ]

    def read(self, document: Any, pointer: str = "", code: Code = Code.INVALID_REQUEST) -> Json:
        """Raises a HakemError with every field that is at fault."""
        try:
            loaded: Json = self.load(document)
        except ValidationError as error:
            raise HakemError(*errors_in(error.messages, pointer), code=code) from None
        return loaded

    def build(self, loaded: dict[str, Any]) -> Any:
        """Makes a value of the fields that were read."""
        return loaded

    def load(self, data: Any, **options: Any) -> Any:
        """Marshmallow takes ten times as long as the fields do, so it gets only faulty objects."""
        loaded = self._load_if_valid(data) if type(data) is dict and not options else None
        return super().load(data, **options) if loaded is None else self.build(loaded)

    def _load_if_valid(self, data: dict[str, Any]) -> dict[str, Any] | None:
        loaded = {}
        for key, name, field in self._fields_by_key:
            if key in data:
                value = data[key]
                if value is None and not field.allow_none:
                    return None
                try:
                    loaded[name] = None if value is None else field.read(value)
                except ValidationError:
                    return None
            elif field.required:
                return None
        may_have_others = self.unknown == EXCLUDE and len(data) <= MOST_NAMES
        return loaded if len(loaded) == len(data) or may_have_others else None

    @post_load
    def _build(self, loaded: dict[str, Any], **_: object) -> Any:
        return self.build(loaded)

    @pre_load
    def _refuse_too_many(self, data: object, **_: object) -> object:
        """Naming each of many thousands of unknown fields would hold up the worker."""
        if isinstance(data, dict) and len(data) > MOST_NAMES:
            raise invalid(Message("too_many_fields", count=len(data)), FieldCode.UNKNOWN_FIELD)
        return data


class Stored(StrictSchema):
    """Reads past unknown fields, which a newer release may have added."""

    class Meta:
        unknown = EXCLUDE


class Strict(fields.Field[T], Generic[T]):
    """A field that states its own JSON Schema. A value that doesn't fit is never coerced."""

    def __init__(self, description: str, json_schema: Json, **kwargs: Any) -> None:
        messages: Any = {"required": [REQUIRED], "null": [_NULL]}
        super().__init__(metadata={"description": description}, error_messages=messages, **kwargs)
        self.json_schema = json_schema

    def read(self, value: object) -> T:
        raise NotImplementedError

    def _deserialize(
        self, value: Any, attr: str | None, data: Mapping[str, Any] | None, **kwargs: Any
    ) -> T:
        return self.read(value)
