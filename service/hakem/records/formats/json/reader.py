"""Reads a JSON record, whose set-up and actions are those of the match routes."""

import re
from collections.abc import Sequence
from typing import Any

from hakem.documents import parsing
from hakem.documents.actions import StartRequestSchema, action_of, match_to_start
from hakem.documents.state import refuse_newer_version
from hakem.errors import Code, HakemError, UnreadableRecordError, invalid_field
from hakem.messages import Message
from hakem.notation import play_text
from hakem.records.budget import Budget
from hakem.records.formats.json.schemas import VERSION, JsonRecordSchema, SheetGameSchema
from hakem.records.record import Detail, Entry, Format, Game, Record, Recorded, Result
from hakem.rules.board.setup import Setup
from hakem.rules.match.actions import MakePlay
from hakem.rules.match.state import MatchState
from hakem.rules.variant import Variant

_SETUP = StartRequestSchema()
_RECORD = JsonRecordSchema()
_SHEET_GAME = SheetGameSchema()


def read(text: str, budget: Budget, variant: Variant | None = None) -> Record:
    """`variant` stands in for the set-up's."""
    # Counted beforehand, as parsing cannot pause. A turn has two actions, and at most four steps.
    budget.count_part(text.count("{") + text.count("["))
    try:
        document = parsing.parse(text)
    except ValueError as error:
        cause = re.sub(r": line \d+ column.*", "", str(error))
        line = getattr(error, "lineno", None)
        raise UnreadableRecordError(Message("record_not_json", cause=cause), line=line) from None
    try:
        return _record(document, budget, variant)
    except HakemError as error:
        raise UnreadableRecordError(*error.errors) if error.errors else error from None


def _record(document: dict[str, Any], budget: Budget, variant: Variant | None) -> Record:
    refuse_newer_version(document, VERSION, Code.UNREADABLE_RECORD)
    fields = _RECORD.read(document)
    start = _start(fields["setup"], variant)
    entries: list[Entry] = []
    for index, stated in enumerate(fields["actions"]):
        budget.count_part(2)
        entries.append(_recorded(stated, start.variant, index, budget))
    games = [Game(entries=entries, runs_on=True)]
    if "score_sheet" in fields:
        games = _sheet_games(fields["score_sheet"], entries, start, budget)
    details = {Detail(name): text for name, text in fields.get("details", {}).items()}
    players, length = fields["players"], start.length
    return Record(Format.JSON, players, start.variant, length, games, details=details, start=start)


def _start(setup: object, variant: Variant | None) -> MatchState:
    if variant and isinstance(setup, dict):
        setup = setup | {"variant": variant.name}
    try:
        return match_to_start(_SETUP.read(setup))
    except HakemError as error:
        raise error.at("/setup") from None


def _recorded(stated: Any, variant: Variant, index: int, budget: Budget) -> Recorded:
    action, text = action_of(stated, variant, f"/actions/{index}"), None
    if isinstance(action, MakePlay):
        budget.count_turn()
        if not isinstance(action.stated, Setup):
            text = stated["play"]
            text = text if isinstance(text, str) else play_text.write_moves(action.stated)
    return Recorded(None, action, text, action_index=index)


def _sheet_games(
    sheet: Sequence[object], entries: list[Entry], start: MatchState, budget: Budget
) -> list[Game]:
    lines = []
    for index, stated in enumerate(sheet):
        budget.count_game()
        lines.append(_SHEET_GAME.read(stated, f"/score_sheet/{index}"))
    bounds = [*(line["first_action"] for line in lines), len(entries)]
    if not lines or bounds[0] or bounds != sorted(bounds):
        raise invalid_field("/score_sheet", Message("sheet_order"))
    if (lines[0]["number"], lines[0]["score_before"]) != (start.game, start.score):
        raise invalid_field("/score_sheet/0", Message("sheet_start"))
    return [
        Game(
            number=line["number"],
            score=line["score_before"],
            entries=entries[line["first_action"] : end],
            result=Result(None, **line["result"]) if "result" in line else None,
        )
        for line, end in zip(lines, bounds[1:], strict=True)
    ]
