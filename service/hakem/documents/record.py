"""The shape of a JSON record. Its descriptions are published."""

from hakem.documents.fields import (
    Boolean,
    Integer,
    Object,
    Pair,
    Text,
    Unread,
    UnreadList,
)
from hakem.documents.live import Hex
from hakem.documents.schema import StrictSchema, reference
from hakem.documents.state import STORED_COUNTS
from hakem.rules.match.state import SEATS

VERSION = 3
"""This is the newest. A record is written in the oldest version that holds it."""


class RecordDetailsSchema(StrictSchema):
    """The occasion, as the original file gave it."""

    event = Text("The tournament.")
    round = Text("The round within it.")
    site = Text("The place or the server.")
    date = Text("Usually as 2026-01-13.")
    transcriber = Text("Who wrote the match down.")


class SheetResultSchema(StrictSchema):
    """A game's result as it was written down, right or wrong."""

    winner = Integer("Player 0 or 1.", SEATS, required=True)
    points = Integer("What the winner was given.", STORED_COUNTS, required=True)
    wins_match = Boolean("The match is said to end here.")
    settled = Boolean("The players agreed on the points.")


class SheetGameSchema(StrictSchema):
    """A game's line on the score sheet."""

    first_action = Integer("Where in `actions` it begins, from 0.", STORED_COUNTS, required=True)
    number = Integer("From 1.", STORED_COUNTS[1:], required=True)
    score_before = Pair("As it was written down.", Integer("", STORED_COUNTS), required=True)
    result = Object("Left out for a drawn or unfinished game.", SheetResultSchema)


class JsonRecordSchema(StrictSchema):
    """A whole match, as what `/v1/matches/start` and `/v1/matches/act` take. Callers store it."""

    version = Integer(
        "1, or 2 for a live match. 3 with breaks, `set_score`, `set_clock` or `concedes_game`.",
        STORED_COUNTS[1:],
        required=True,
    )
    players = Pair("Player 0's name, then player 1's.", Text(""), required=True)
    setup = Unread("How the match starts.", reference("StartRequest"), required=True)
    actions = UnreadList(
        "All that was done, in order: as it was sent, or as the `events` that came back.",
        {"anyOf": [reference("Action"), reference("Event")]},
        required=True,
    )
    seed = Hex("Of the committed dice, once it has been revealed.", allow_none=True)
    details = Object("Kept from the original file.", RecordDetailsSchema)
    score_sheet = UnreadList(
        "Every game, but only in a record whose scores don't all follow from its actions.",
        reference("SheetGame"),
    )
