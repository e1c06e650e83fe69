"""Marshmallow, made to coerce nothing and to give each complaint a code."""

from collections.abc import Mapping
from typing import Any, Generic, TypeVar, cast

from marshmallow import EXCLUDE, Schema, ValidationError, fields, post_load, pre_load

from hakem.api.json_schemas import JsonSchema
from hakem.api.problems import FieldCode

T = TypeVar("T")

MOST_NAMES = 64


class Complaint(str):
    """A message that carries its code through marshmallow, which passes on only messages."""

    code: FieldCode

    def __new__(cls, code: FieldCode, message: str) -> "Complaint":
        complaint = super().__new__(cls, message)
        complaint.code = code
        return complaint

    def format(self, *args: object, **kwargs: object) -> "Complaint":
        return self


REQUIRED = Complaint(FieldCode.MISSING_FIELD, "This field is required.")

_MESSAGES: dict[str, Any] = {"required": REQUIRED, "null": "Must not be null."}


class StrictSchema(Schema):
    """Refuses unknown fields, and names the known ones."""

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        known = ", ".join(field.data_key or name for name, field in self.load_fields.items())
        unknown = Complaint(FieldCode.UNKNOWN_FIELD, f"Unknown field. The fields are {known}.")
        self.error_messages = {"unknown": unknown, "type": "Must be an object."}
        self._fields_by_key = [
            (field.data_key or name, name, cast("Strict[Any]", field))
            for name, field in self.load_fields.items()
        ]

    def build(self, loaded: dict[str, Any]) -> Any:
        """The value that the fields make."""
        return loaded

    def load(self, data: Any, **options: Any) -> Any:
        """Marshmallow takes ten times as long as the fields do, so it gets only faulty objects."""
        loaded = self._load_if_sound(data) if type(data) is dict and not options else None
        return super().load(data, **options) if loaded is None else self.build(loaded)

    def _load_if_sound(self, data: dict[str, Any]) -> dict[str, Any] | None:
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
    def _refuse_a_flood(self, data: object, **_: object) -> object:
        """Naming each of many thousands of unknown fields would hold up the worker."""
        if isinstance(data, dict) and len(data) > MOST_NAMES:
            message = f"Has {len(data)} fields, most of them unknown."
            raise ValidationError(Complaint(FieldCode.UNKNOWN_FIELD, message))
        return data


class Strict(fields.Field[T], Generic[T]):
    """A field that states its own JSON Schema. A value that doesn't fit is never coerced."""

    def __init__(self, description: str, json_schema: JsonSchema, **kwargs: Any) -> None:
        super().__init__(metadata={"description": description}, error_messages=_MESSAGES, **kwargs)
        self.json_schema = json_schema

    def read(self, value: object) -> T:
        raise NotImplementedError

    def _deserialize(
        self, value: Any, attr: str | None, data: Mapping[str, Any] | None, **kwargs: Any
    ) -> T:
        return self.read(value)
