"""Reads a JSON record, whose set-up and actions are those of the match routes."""

import re
from collections.abc import Sequence
from typing import Any

from hakem.documents import parsing
from hakem.documents.actions import read_in_each, without_results
from hakem.documents.live import check_seed, check_time
from hakem.documents.record import VERSION, JsonRecordSchema, SheetGameSchema
from hakem.documents.setup import read_setup
from hakem.documents.state import refuse_newer_version
from hakem.errors import Code, FieldCode, HakemError, UnreadableRecordError, invalid_field
from hakem.messages import Message
from hakem.notation import play_text
from hakem.records.budget import Budget
from hakem.records.record import (
    Detail,
    Entry,
    Format,
    Game,
    Record,
    RecordedAction,
    Result,
    Unreadable,
    WrittenTurn,
)
from hakem.rules.board.setup import Setup
from hakem.rules.live import Live
from hakem.rules.match.actions import Action, MakePlay, SetClock, SetScore
from hakem.rules.match.state import MatchState
from hakem.rules.rule_fields import Concessions
from hakem.rules.variant import Variant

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
    start, live = _start(fields["setup"], variant)
    seed = fields.get("seed")
    check_seed(seed, live)
    entries: list[Entry] = []
    by_variant: dict[int, dict[str, Entry]] = {}
    last_at = None
    for index, stated in enumerate(fields["actions"]):
        budget.count_part(2)
        readings = _readings(stated, start.variants, index, may_draw=bool(seed))
        recorded = next(
            each for each in readings.values() if isinstance(each, RecordedAction | WrittenTurn)
        )
        if any(each != recorded for each in readings.values()):
            by_variant[id(recorded)] = readings
        entries.append(recorded)
        if isinstance(recorded, WrittenTurn):
            budget.count_turn()
        if live.clock and recorded.action:
            check_time(recorded.action.said.at, last_at, f"/actions/{index}/at")
            last_at = recorded.action.said.at
    needed = _version_needed(start, live, entries)
    if fields["version"] < needed:
        message = Message("needs_version_3") if needed == 3 else Message("needs_version_2")
        raise invalid_field("/version", message, FieldCode.CONFLICT)
    games = [Game(entries=entries, runs_on=True)]
    if "score_sheet" in fields:
        games = _sheet_games(fields["score_sheet"], entries, start, budget)
    details = {Detail(name): text for name, text in fields.get("details", {}).items()}
    return Record(
        Format.JSON,
        fields["players"],
        start.variants[0],
        start.length,
        games,
        details=details,
        start=start,
        live=live,
        seed=seed,
        version=fields["version"],
        readings=by_variant,
    )


def _version_needed(start: MatchState, live: Live, entries: list[Entry]) -> int:
    """A program may keep `concedes_game` or a newer game under the version that it always wrote."""
    if (live.clock and live.clock.break_ms) or any(map(_is_a_correction, entries)):
        return 3
    is_live = live.dice or live.clock or start.rules.concessions is not Concessions.ANY
    return 2 if is_live else 1


def _is_a_correction(entry: Entry) -> bool:
    return type(entry) is RecordedAction and isinstance(entry.action, SetScore | SetClock)


def _start(setup: object, variant: Variant | None) -> tuple[MatchState, Live]:
    if variant and isinstance(setup, dict):
        setup = setup | {"variant": variant.name, "rotation": None}
    try:
        return read_setup(setup)
    except HakemError as error:
        raise error.at("/setup") from None


def _readings(
    stated: Any, variants: Sequence[Variant], index: int, *, may_draw: bool
) -> dict[str, Entry]:
    stated = without_results(stated)
    readings: dict[str, Entry] = {}
    for name, read in read_in_each(
        stated, variants, f"/actions/{index}", may_draw=may_draw
    ).items():
        if isinstance(read, HakemError):
            reason = Message("impossible_set_up", reason=read.reason)
            readings[name] = Unreadable(None, stated.get("player"), "", reason)
        else:
            readings[name] = _recorded(stated, read, index)
    return readings


def _recorded(stated: Any, action: Action, index: int) -> RecordedAction | WrittenTurn:
    if not isinstance(action, MakePlay):
        return RecordedAction(None, action, None, index)
    text = None
    if not isinstance(action.stated, Setup):
        text = stated["play"]
        text = text if isinstance(text, str) else play_text.write_moves(action.stated)
    return WrittenTurn(None, action.player, None, action.stated, text, None, action, index)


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
