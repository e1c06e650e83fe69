"""The shapes of a JSON record and of a record's query. Their descriptions are published."""

from marshmallow import ValidationError

from hakem.api.fields import Choice, Flag, Named, Object, Pair, Text, Unread, Whole, by_name
from hakem.api.json_schemas import reference
from hakem.api.matches.request_schemas import actions_field
from hakem.api.matches.state_schemas import STORED_COUNTS
from hakem.api.request_schemas import RuleOverridesSchema
from hakem.api.strict import StrictSchema
from hakem.records.record import Format
from hakem.records.text import character_set
from hakem.rules.games import VARIANTS
from hakem.rules.match.state import SEATS

VERSION = 1
_WRITTEN = by_name((Format.MAT, Format.SGF, Format.JSON))


class EncodingField(Text):
    def read(self, value: object) -> str:
        if not character_set(name := super().read(value)):
            raise ValidationError("Must name an encoding, such as utf-8 or windows-1254.")
        return name.lower()


class AuditQuerySchema(StrictSchema):
    """What overrides the file."""

    variant = Choice("Overrides the file's.", "VariantName", VARIANTS)
    rules = Object("Override the file's rule fields.", RuleOverridesSchema)
    encoding = EncodingField("The file's, such as `windows-1254`. Without it, Hakem detects one.")


class ConvertQuerySchema(AuditQuerySchema):
    """What to write, and what overrides the file."""

    to = Named(
        "The format to write.", {"type": "string", "enum": list(_WRITTEN)}, _WRITTEN, required=True
    )


class RecordDetailsSchema(StrictSchema):
    """The occasion, as the original file gave it."""

    event = Text("The tournament.")
    round = Text("The round within it.")
    site = Text("The place or the server.")
    date = Text("Usually as 2026-01-13.")
    transcriber = Text("Who wrote the match down.")


class SheetResultSchema(StrictSchema):
    """A game's result as it was written down, right or wrong."""

    winner = Whole("Player 0 or 1.", SEATS, required=True)
    points = Whole("What the winner was given.", STORED_COUNTS, required=True)
    wins_match = Flag("The match is said to end here.")
    settled = Flag("The players agreed on the points.")


class SheetGameSchema(StrictSchema):
    """A game's line on the score sheet."""

    first_action = Whole("Where in `actions` it begins, from 0.", STORED_COUNTS, required=True)
    number = Whole("From 1.", STORED_COUNTS[1:], required=True)
    score_before = Pair("As it was written down.", Whole("", STORED_COUNTS), required=True)
    result = Object("Left out for a drawn or unfinished game.", SheetResultSchema)


class JsonRecordSchema(StrictSchema):
    """A whole match, as what `/v1/matches/start` and `/v1/matches/act` take. Callers store it."""

    version = Whole(f"The format of the record, now {VERSION}.", STORED_COUNTS[1:], required=True)
    players = Pair("Player 0's name, then player 1's.", Text(""), required=True)
    setup = Unread("How the match starts.", reference("StartRequest"), required=True)
    actions = actions_field("All that was done, in order.")
    details = Object("Kept from the original file.", RecordDetailsSchema)
    score_sheet = Unread(
        "Every game, but only in a record whose scores don't all follow from its actions.",
        {"type": "array", "items": reference("SheetGame")},
    )
