"""A person's fixes as a query gives them, each as `fix[2.5]=43: 13/10 13/9`."""

import re

from marshmallow import ValidationError

from hakem.documents.schema import Strict, invalid
from hakem.messages import Message

MOST_FIXES, LONGEST_FIX = 100, 1_000
_PLACE = r"[1-9][0-9]{0,8}\.[1-9][0-9]{0,8}"


class FixesField(Strict[dict[tuple[int, int], str]]):
    """Gives each text under its game and turn. The library reads the texts."""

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

    def read(self, value: object) -> dict[tuple[int, int], str]:
        if not isinstance(value, dict) or len(value) > MOST_FIXES:
            raise invalid(Message("too_many_fixes", most=MOST_FIXES))
        fixes, errors = {}, {}
        for place, text in value.items():
            if not re.fullmatch(_PLACE, place):
                errors[place] = invalid(Message("name_each_fix")).messages
            elif not isinstance(text, str) or len(text) > LONGEST_FIX:
                errors[place] = invalid(Message("must_be_short_text", most=LONGEST_FIX)).messages
            else:
                game, _, turn = place.partition(".")
                fixes[int(game), int(turn)] = text
        if errors:
            raise ValidationError(errors)
        return fixes
