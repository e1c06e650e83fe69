"""States the shape of each reply once, as a class that both makes the JSON and describes it.

A field's type and its note say what it holds:

    winner: Annotated[int | None, "Null for a draw."]

A public value whose fields are its reply is a dataclass or a named tuple, and `as_json` writes it.
Any other reply is a TypedDict, and calling it makes the JSON. `web/reply_schemas.py` makes the
contract from both kinds.
"""

from collections.abc import Callable, Iterable
from functools import cache
from typing import Any, NamedTuple, TypeVar, get_type_hints

Json = dict[str, Any]
Shape = TypeVar("Shape", bound=type)

REPLIES: dict[type, str] = {}
"""Each class that is a reply or a part of one, with its name in the contract."""

_KEYS = {"origin": "from", "destination": "to"}
"""Python has no field that is named `from`."""
_AS_THEY_ARE = {int, float, str, bool, dict, type(None)}


class Known:
    """A note that lists a text field's values. Later releases may add to them."""

    def __init__(self, *groups: Iterable[str]) -> None:
        self.values = [str(value) for group in groups for value in group]


class Ref(NamedTuple):
    """A note that names the part of the contract which describes a field, or each of its items."""

    component: str


PAIR = object()
"""A note for a list that always has two items."""
LEFT_OUT_IF_NONE = object()
"""A note for a value's field that is not written as null."""


def reply(name: str) -> Callable[[Shape], Shape]:
    """Lists a class in the contract under this name. Its docstring is published there."""

    def register(shape: Shape) -> Shape:
        REPLIES[shape] = name
        return shape

    return register


class ReplyField(NamedTuple):
    name: str
    key: str
    annotation: Any
    is_left_out_if_none: bool


@cache
def fields_of(shape: type) -> list[ReplyField]:
    fields = []
    for name, annotation in get_type_hints(shape, include_extras=True).items():
        if not name.startswith("_"):
            is_left_out = LEFT_OUT_IF_NONE in getattr(annotation, "__metadata__", ())
            fields.append(ReplyField(name, _KEYS.get(name, name), annotation, is_left_out))
    return fields


def as_json(value: Any) -> Any:
    """Writes a value as the lists and dictionaries of JSON."""
    kind: Any = type(value)
    if kind in _AS_THEY_ARE or isinstance(value, str):
        return value
    if kind in (tuple, list):
        return [as_json(item) for item in value]
    if kind not in REPLIES:
        return value._asdict() if isinstance(value, tuple) else value.to_dict()  # type: ignore[attr-defined]
    written = {}
    for name, key, _, is_left_out_if_none in fields_of(kind):
        field = getattr(value, name)
        if type(field) not in _AS_THEY_ARE:
            written[key] = as_json(field)
        elif field is not None or not is_left_out_if_none:
            written[key] = field
    return written
