"""Reads what a program passes to the library, by the fields that read the same from JSON."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import AbstractContextManager
from typing import Any, cast

from hakem.documents.boards import BOARD, moves_of, play_field
from hakem.documents.fields import RollField, TextOr, roll_of
from hakem.documents.parsing import from_python
from hakem.documents.schema import Json, StrictSchema
from hakem.errors import invalid_field
from hakem.messages import Message, speaking
from hakem.messages.catalogues import LANGUAGES
from hakem.rules.board.dice import Roll
from hakem.rules.board.moves import Move
from hakem.rules.board.setup import Setup

Dice = str | Iterable[int]
"""As "31", "3-1" or (3, 1)."""
Steps = Iterable[Sequence[int] | Mapping[str, Any]]
"""Each as (8, 5), as a `Step`, or as the HTTP API's {"from": 8, "to": 5}."""


class _Schema(StrictSchema):
    roll = RollField("")
    play = play_field()
    after = TextOr("", BOARD)


_SCHEMA = _Schema()


def given(**arguments: object) -> Json:
    """As a JSON document, without the arguments that were left out."""
    document: Json = from_python(
        {name: each for name, each in arguments.items() if each is not None}
    )
    return document


def roll(dice: Dice) -> Roll:
    return roll_of(dice) or cast(Roll, _SCHEMA.read(given(roll=dice))["roll"])


def moves(play: str | Steps, rolled: Roll | None) -> list[Move]:
    if isinstance(play, str):
        return moves_of(play, "/play", rolled)
    # A route has read its moves already.
    if isinstance(play, list) and all(type(each) is Move for each in play):
        return play
    steps = from_python(play)
    if isinstance(steps, list):
        steps = [_as_object(each) if isinstance(each, list) else each for each in steps]
    return cast(list[Move], _SCHEMA.read({"play": steps})["play"])


def _as_object(step: list[object]) -> Json:
    return dict(zip(("from", "to", "die", "hit", "more"), step, strict=False))


def position(after: object) -> str | Setup:
    if isinstance(after, str | Setup):
        return after
    return cast(str | Setup, _SCHEMA.read(given(after=after))["after"])


def language(code: str) -> AbstractContextManager[None]:
    """In its `with` block, messages, pictures and reports are in this language, as "tr"."""
    if code not in LANGUAGES:
        raise invalid_field("/language", Message("must_be_one_of", names=LANGUAGES))
    return speaking(code)
