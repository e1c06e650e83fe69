"""Checks the arguments that a program gives to the library, and reads them into the rules' values.

A dictionary or a list has the form that JSON gives it, so `documents` has the fields that read it.
"""

from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import islice
from typing import Any, TypeVar, cast

from marshmallow import ValidationError

from hakem.documents.boards import (
    BOARD,
    CubeSchema,
    moves_of,
    play_field,
    rules_field,
    variant_field,
)
from hakem.documents.fields import Object, RollField, roll_of
from hakem.documents.schema import Strict, errors_in
from hakem.errors import FieldCode, HakemError, invalid_field, pointer_to
from hakem.messages import Message
from hakem.rules.board.dice import Roll
from hakem.rules.board.moves import Move
from hakem.rules.board.setup import Setup
from hakem.rules.games import VARIANTS, changed_rules
from hakem.rules.match.state import MatchCube
from hakem.rules.rule_fields import MONEY_RULES, Rules
from hakem.rules.scoring import Cube
from hakem.rules.variant import Variant
from hakem.shapes import Json

T = TypeVar("T")

Dice = str | Iterable[int]
"""A roll, as "31", "3-1" or (3, 1)."""
Steps = Iterable[Sequence[int] | Mapping[str, Any]]
"""Each step is a pair such as (8, 5), a `Step`, or the HTTP API's {"from": 8, "to": 5}."""
RuleFields = Mapping[str, Any] | Rules
"""The fields to change, as {"jacoby": True}, or all of them."""

_ROLL, _PLAY, _CUBE = RollField(""), play_field(), Object("", CubeSchema)
_RULES, _VARIANT = rules_field(), variant_field()
_STEP_FIELDS = ("from", "to", "die", "hit", "more")
_SIMPLE = {int, bool, float, type(None)}
# No argument is nearly so long or deep. Past these, it is left for its field to refuse.
_MOST_ITEMS, _DEEPEST = 1_000, 8


def plain(value: Any, depth: int = 0) -> Any:
    """Gives tuples and arrays as lists, NumPy's numbers as Python's, and our values as dicts."""
    if type(value) in _SIMPLE or depth > _DEEPEST:
        return value
    if isinstance(value, str):
        return value if value.isascii() else _whole_text(value)
    if isinstance(value, dict | list) and len(value) > _MOST_ITEMS:
        return value
    if isinstance(value, Mapping):
        return {str(key): plain(item, depth + 1) for key, item in value.items()}
    if isinstance(value, Cube | MatchCube):
        return value._asdict()
    if isinstance(value, Rules):
        return value.to_dict()
    if hasattr(value, "tolist"):
        return plain(value.tolist(), depth + 1)
    if isinstance(value, Iterable):
        return [plain(item, depth + 1) for item in islice(value, _MOST_ITEMS)]
    return int(value) if isinstance(value, int) else value


def _whole_text(text: str) -> str:
    try:
        text.encode()
    except UnicodeEncodeError:
        raise invalid_field("", Message("half_a_character", text=text)) from None
    return text


def given(**arguments: object) -> Json:
    """Gives the arguments that are not None, as plain values."""
    return {name: plain(value) for name, value in arguments.items() if value is not None}


def read(name: str, field: Strict[T], value: object) -> T:
    try:
        return field.read(plain(value))
    except ValidationError as error:
        raise HakemError(*errors_in(error.messages, pointer_to(name))) from None


def wrong_type(name: str, wanted: Message, value: object) -> HakemError:
    pointer = pointer_to(name) if name else ""
    return invalid_field(pointer, wanted + Message("but_it_is", type=type(value).__name__))


def refuse_unknown(names: Iterable[str], known: Collection[str]) -> None:
    for name in names:
        if name not in known:
            message = Message("unknown_argument", known=list(known))
            raise invalid_field(pointer_to(name), message, FieldCode.UNKNOWN_FIELD)


def mapping(name: str, field: Strict[T], value: object) -> T:
    """Reads an argument that is a dictionary, or one of our values that stands for one."""
    if not isinstance(value, Mapping | Rules | Cube | MatchCube):
        raise wrong_type(name, Message("must_be_dictionary"), value)
    return read(name, field, value)


def variant(name: object) -> Variant:
    if type(name) is str and name in VARIANTS:
        return VARIANTS[name]
    return read("variant", _VARIANT, name)


def rules(fields: RuleFields | None) -> Json:
    return {} if fields is None else cast(Json, mapping("rules", _RULES, fields))


def inherited_rules(board: Variant, game: Variant, stated: Json, *, is_for_money: bool) -> Json:
    """Adds a board's house rules to the stated ones, but for those that no longer make sense."""
    inherited = changed_rules(board)
    uses_cube = (game.rules.to_dict() | inherited | stated)["use_cube"]
    if not (uses_cube and is_for_money):
        inherited = {name: inherited[name] for name in inherited if name not in MONEY_RULES}
    return inherited | stated


def cube(value: Mapping[str, Any] | Cube) -> Cube:
    return cast(Cube, mapping("cube", _CUBE, value))


def roll(dice: object) -> Roll:
    return roll_of(dice) or read("roll", _ROLL, dice)


def position(name: str, value: object) -> str | Setup:
    if isinstance(value, str):
        return value
    if not isinstance(value, Mapping):
        raise wrong_type(name, Message("must_be_position"), value)
    return cast(Setup, read(name, BOARD, value))


def moves(name: str, play: object, rolled: Roll | None) -> list[Move]:
    """Reads a play's text or its steps. A text may name its roll, which must then be this one."""
    if isinstance(play, str):
        return moves_of(play, f"/{name}", rolled)
    steps = plain(play)
    if not isinstance(steps, list):
        raise wrong_type(name, Message("must_be_play"), play)
    return cast(list[Move], read(name, _PLAY, [_with_names(step) for step in steps[:_MOST_ITEMS]]))


def _with_names(step: object) -> object:
    return dict(zip(_STEP_FIELDS, step, strict=False)) if isinstance(step, list) else step
