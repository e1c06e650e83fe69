"""Fields that take exactly what the spec says, and say what they wanted if not."""

import re
from collections.abc import Iterable, Mapping
from enum import StrEnum
from typing import Any, TypeVar

from marshmallow import Schema, ValidationError

from hakem.documents.schema import (
    MOST_NAMES,
    Strict,
    component_name,
    invalid,
    open_set,
    pair_schema,
    reference,
)
from hakem.messages import Message
from hakem.notation import roll_names
from hakem.rules.board.dice import FACES, Roll
from hakem.shapes import Json
from hakem.text import is_a_character_set

T = TypeVar("T")
Member = TypeVar("Member", bound=StrEnum)

ROLL_TEXT = f"([1-6]-?[1-6]|[^0-9]{{4,{roll_names.LONGEST}}})"


class Boolean(Strict[bool]):
    def __init__(self, description: str, **kwargs: Any) -> None:
        super().__init__(description, {"type": "boolean"}, **kwargs)

    def read(self, value: object) -> bool:
        if not isinstance(value, bool):
            raise invalid(Message("must_be_flag"))
        return value


def as_integer(value: object) -> int | None:
    """In JSON Schema 2.0 is an integer, and some stores give numbers back so. True is not one."""
    if type(value) is float and value.is_integer():
        return int(value)
    return value if type(value) is int else None


class Integer(Strict[int]):
    def __init__(self, description: str, allowed: range | tuple[int, ...], **kwargs: Any) -> None:
        json_schema = {"type": "integer", "minimum": allowed[0], "maximum": allowed[-1]}
        super().__init__(description, json_schema, **kwargs)
        self._allowed = allowed

    def read(self, value: object) -> int:
        allowed = self._allowed
        number = value if type(value) is int else as_integer(value)
        if number is not None and number in allowed:
            return number
        if isinstance(allowed, range):
            raise invalid(Message("must_be_in_range", low=allowed[0], high=allowed[-1]))
        raise invalid(Message("must_be_in_series", first=allowed[:4], last=allowed[-1]))


class Text(Strict[str]):
    def __init__(self, description: str, **kwargs: Any) -> None:
        super().__init__(description, {"type": "string"}, **kwargs)

    def read(self, value: object) -> str:
        if not isinstance(value, str):
            raise invalid(Message("must_be_text"))
        return value


class Encoding(Text):
    def read(self, value: object) -> str:
        name = super().read(value)
        if not is_a_character_set(name):
            raise invalid(Message("must_be_encoding"))
        return name.lower()


class Null(Strict[None]):
    def __init__(self, description: str) -> None:
        # openapi-fetch drops a field whose type is null alone, and its requests then don't compile.
        super().__init__(description, {"type": "integer", "const": None}, allow_none=True)

    def read(self, value: object) -> None:
        raise invalid(Message("must_be_null"))


class Unread(Strict[object]):
    """Leaves its value as it is, for a reader that needs the other fields first."""

    def read(self, value: object) -> object:
        return value


class UnreadList(Strict[list[object]]):
    """Its items are read one by one, so that a server can pause between them."""

    def __init__(self, description: str, items: Json, **kwargs: Any) -> None:
        super().__init__(description, {"type": "array", "items": items}, **kwargs)

    def read(self, value: object) -> list[object]:
        if not isinstance(value, list):
            raise invalid(Message("must_be_list"))
        return value


class Named(Strict[T]):
    """Takes one of a set of names, and gives what that name stands for."""

    def __init__(
        self, description: str, json_schema: Json, options: Mapping[str, T], **kwargs: Any
    ) -> None:
        super().__init__(description, json_schema, **kwargs)
        self.options = options

    def read(self, value: object) -> T:
        if isinstance(value, str) and value in self.options:
            return self.options[value]
        raise invalid(Message("must_be_one_of", names=list(self.options)))


class Choice(Named[T]):
    """The spec lists the names as an enum, under `component`."""

    def __init__(
        self, description: str, component: str, options: Mapping[str, T], **kwargs: Any
    ) -> None:
        super().__init__(description, reference(component), options, **kwargs)
        self.component = component


class OpenChoice(Named[T]):
    """A choice that replies hold too, so the spec leaves its set of names open."""

    def __init__(self, description: str, options: Mapping[str, T], **kwargs: Any) -> None:
        shape = open_set(description, options)
        super().__init__(shape["description"], shape, options, **kwargs)


def by_name(members: Iterable[Member]) -> dict[str, Member]:
    return {each.value: each for each in members}


def choice_of(description: str, members: type[StrEnum], **kwargs: Any) -> Choice[StrEnum]:
    return Choice(description, members.__name__, by_name(members), **kwargs)


class Pair(Strict[tuple[T, T]]):
    def __init__(self, description: str, item: Strict[T], **kwargs: Any) -> None:
        super().__init__(description, pair_schema(item.json_schema), **kwargs)
        self._item = item

    def read(self, value: object) -> tuple[T, T]:
        if not isinstance(value, list) or len(value) != 2:
            raise invalid(Message("must_be_pair"))
        first, second = _read_each(self._item, enumerate(value))
        return first, second


class ListOf(Strict[list[T]]):
    def __init__(self, description: str, item: Strict[T], most: int, **kwargs: Any) -> None:
        json_schema = {"type": "array", "items": item.json_schema, "maxItems": most}
        super().__init__(description, json_schema, **kwargs)
        self._item = item
        self._most = most

    def read(self, value: object) -> list[T]:
        # The length comes first, so that a huge list costs nothing.
        if not isinstance(value, list) or len(value) > self._most:
            raise invalid(Message("must_be_short_list", most=self._most))
        return _read_each(self._item, enumerate(value))


class PointCounts(Strict[dict[int, int]]):
    """Any small number passes as a point, so that a wrong one is listed with the other faults."""

    _POINT = "(0|[1-9][0-9]{0,3})"

    def __init__(self, description: str, count: Integer, **kwargs: Any) -> None:
        json_schema = {
            "type": "object",
            "propertyNames": {"pattern": "^([1-9]|1[0-9]|2[0-4])$"},
            "additionalProperties": count.json_schema,
        }
        super().__init__(description, json_schema, **kwargs)
        self._count = count

    def read(self, value: object) -> dict[int, int]:
        if not isinstance(value, dict) or len(value) > MOST_NAMES:
            raise invalid(Message("must_be_counts"))
        if strays := [key for key in value if not re.fullmatch(self._POINT, key)]:
            raise ValidationError(
                {key: invalid(Message("must_be_point")).messages for key in strays}
            )
        return dict(zip(map(int, value), _read_each(self._count, value.items()), strict=True))


def _read_each(field: Strict[T], items: Iterable[tuple[Any, object]]) -> list[T]:
    values, errors = [], {}
    for key, item in items:
        try:
            values.append(field.read(item))
        except ValidationError as error:
            errors[key] = error.messages
    if errors:
        raise ValidationError(errors)
    return values


class Object(Strict[Any]):
    def __init__(self, description: str, schema: type[Schema], **kwargs: Any) -> None:
        super().__init__(description, reference(component_name(schema)), **kwargs)
        self.schema = schema()

    def read(self, value: Any) -> Any:
        return self.schema.load(value)


class TextOr(Strict[str | T]):
    """Text in a notation, left for the notation layer to read, or the same thing as a structure."""

    def __init__(self, description: str, structure: Strict[T], **kwargs: Any) -> None:
        super().__init__(
            description, {"oneOf": [{"type": "string"}, structure.json_schema]}, **kwargs
        )
        self._structure = structure
        self._is_list = isinstance(structure, ListOf)

    def read(self, value: object) -> str | T:
        if isinstance(value, str):
            return value
        if self._is_list and not isinstance(value, list):
            raise invalid(Message("must_be_text_or_list"))
        if not (self._is_list or isinstance(value, dict)):
            raise invalid(Message("must_be_text_or_object"))
        return self._structure.read(value)


class RollField(Strict[Roll]):
    def __init__(self, description: str, **kwargs: Any) -> None:
        die = {"type": "integer", "minimum": FACES[0], "maximum": FACES[-1]}
        forms = [pair_schema(die), {"type": "string", "pattern": f"^{ROLL_TEXT}$"}]
        super().__init__(description, {"oneOf": forms}, **kwargs)

    def read(self, value: object) -> Roll:
        if roll := roll_of(value):
            return roll
        named = roll_names.rolls_named(value) if isinstance(value, str) else ()
        if len(named) == 1:
            return named[0]
        raise invalid(Message("roll_in_doubt", rolls=named) if named else Message("must_be_roll"))


ROLL_SPELLINGS = {
    spelling: Roll.of(first, second)
    for first in FACES
    for second in FACES
    for spelling in ((first, second), f"{first}{second}", f"{first}-{second}")
}
_PAIRS, _NUMBERS = (list, tuple), (int, float)


def roll_of(value: object) -> Roll | None:
    """Reads the usual spellings of a roll. Any other value gives None."""
    if isinstance(value, str):
        return ROLL_SPELLINGS.get(value)
    if isinstance(value, _PAIRS) and len(value) == 2:
        first, second = value
        # As a key, true would pass for 1.
        if type(first) in _NUMBERS and type(second) in _NUMBERS:
            return ROLL_SPELLINGS.get((first, second))
    return None
