"""Reads the turns that a person types in place of a file's, as in `fix[2.5]=43: 13/10 13/9`."""

import re
from collections.abc import Mapping

from marshmallow import ValidationError

from hakem.documents.schema import Strict, invalid
from hakem.errors import invalid_field
from hakem.messages import Message
from hakem.records.audit.fixes import Fixes
from hakem.records.formats.mat import cells
from hakem.records.formats.mat.rows import LEFT, Cell
from hakem.records.record import Recorded, Unreadable, WrittenTurn

MOST_FIXES, LONGEST_FIX = 100, 1_000
_PLACE = r"[1-9][0-9]{0,8}\.[1-9][0-9]{0,8}"

TypedFixes = Mapping[tuple[int, int], str]
"""By game and turn, as in {(2, 5): "43: 13/10 13/9"}."""


def as_a_query(fixes: TypedFixes | None) -> dict[str, str] | None:
    if fixes is None:
        return None
    if not (isinstance(fixes, Mapping) and all(map(_is_a_pair, fixes))):
        raise invalid_field("/fix", Message("must_be_fixes"))
    return {f"{game}.{turn}": text for (game, turn), text in fixes.items()}


def _is_a_pair(key: object) -> bool:
    return isinstance(key, tuple) and len(key) == 2


class FixesField(Strict[Fixes]):
    def __init__(self) -> None:
        json_schema = {
            "type": "object",
            "propertyNames": {"pattern": f"^{_PLACE}$"},
            "additionalProperties": {"type": "string", "maxLength": LONGEST_FIX},
            "maxProperties": MOST_FIXES,
        }
        description = (
            "A person's corrections, each as `fix[GAME.TURN]=43: 13/10 13/9`. An empty text "
            "removes the turn, and turns that are joined by `;` put back those that were lost."
        )
        super().__init__(description, json_schema)

    def read(self, value: object) -> Fixes:
        if not isinstance(value, dict) or len(value) > MOST_FIXES:
            raise invalid(Message("too_many_fixes", most=MOST_FIXES))
        fixes, errors = {}, {}
        for place, text in value.items():
            try:
                fixes[_game_and_turn(place)] = _turns(text)
            except ValidationError as error:
                errors[place] = error.messages
        if errors:
            raise ValidationError(errors)
        return fixes


def _game_and_turn(place: str) -> tuple[int, int]:
    if not re.fullmatch(_PLACE, place):
        raise invalid(Message("name_each_fix"))
    game, _, turn = place.partition(".")
    return int(game), int(turn)


def _turns(text: object) -> list[WrittenTurn | Recorded]:
    if not isinstance(text, str) or len(text) > LONGEST_FIX:
        raise invalid(Message("must_be_short_text", most=LONGEST_FIX))
    return [_turn(cell) for part in text.split(";") if (cell := " ".join(part.split()))]


def _turn(text: str) -> WrittenTurn | Recorded:
    """It is typed as a cell of a .mat is."""
    match cells.read(0, Cell(LEFT, text)):
        case [WrittenTurn() | Recorded() as entry]:
            return entry
        case [Unreadable(reason=reason)]:
            raise invalid(Message("cannot_be_read", text=text) + reason)
    raise invalid(Message("cannot_be_read", text=text) + Message("turn_form"))
