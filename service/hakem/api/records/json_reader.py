"""Reads a JSON record. It lives here, as its set-up and actions are read as a request's are."""

import re
from collections.abc import Sequence
from typing import Any

from hakem.api import documents, readers
from hakem.api.matches import questions
from hakem.api.problems import Cause, Code, FieldCode, ProblemError, caused_by
from hakem.api.records.schemas import VERSION, JsonRecordSchema, SheetGameSchema
from hakem.notation import play_text
from hakem.records.budget import Budget
from hakem.records.errors import UnreadableRecordError
from hakem.records.record import Detail, Entry, Format, Game, Record, Recorded, Result
from hakem.rules.board.setup import Setup
from hakem.rules.match.actions import MakePlay
from hakem.rules.match.state import MatchState
from hakem.rules.variant import Variant

_RECORD = JsonRecordSchema()
_SHEET_GAME = SheetGameSchema()


def read(text: str, budget: Budget, variant: Variant | None = None) -> Record:
    """`variant` stands in for the set-up's."""
    # Counted beforehand, as parsing cannot pause. A turn has two actions, and at most four steps.
    budget.count_part(text.count("{") + text.count("["))
    try:
        document = documents.parse(text)
    except ValueError as error:
        reason = re.sub(r": line \d+ column.*", "", str(error))
        line = getattr(error, "lineno", None)
        raise UnreadableRecordError(f"This is not valid JSON: {reason}.", line) from None
    try:
        return _record(document, budget, variant)
    except ProblemError as problem:
        if not problem.causes:
            raise
        raise caused_by(Code.UNREADABLE_RECORD, *problem.causes, line=None) from None


def _record(document: dict[str, Any], budget: Budget, variant: Variant | None) -> Record:
    readers.refuse_newer_version(document, VERSION, Code.UNREADABLE_RECORD)
    fields = readers.load(_RECORD, document)
    start = _start(fields["setup"], variant)
    entries: list[Entry] = []
    for index, stated in enumerate(_list(fields, "actions")):
        budget.count_part(2)
        entries.append(_recorded(stated, start.variant, index, budget))
    games = [Game(entries=entries, runs_on=True)]
    if "score_sheet" in fields:
        games = _sheet_games(_list(fields, "score_sheet"), entries, start, budget)
    details = {Detail(name): text for name, text in fields.get("details", {}).items()}
    players, length = fields["players"], start.length
    return Record(Format.JSON, players, start.variant, length, games, details=details, start=start)


def _start(setup: object, variant: Variant | None) -> MatchState:
    if variant and isinstance(setup, dict):
        setup = setup | {"variant": variant.name}
    try:
        return questions.match_to_start(setup)
    except ProblemError as problem:
        causes = [cause._replace(pointer=f"/setup{cause.pointer}") for cause in problem.causes]
        raise caused_by(problem.code, *causes) from None


def _list(fields: dict[str, Any], name: str) -> list[Any]:
    if not isinstance(stated := fields[name], list):
        raise _invalid(f"/{name}", "Must be a list.")
    return stated


def _recorded(stated: Any, variant: Variant, index: int, budget: Budget) -> Recorded:
    action, text = questions.action_of(stated, variant, f"/actions/{index}"), None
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
        lines.append(readers.load(_SHEET_GAME, stated, f"/score_sheet/{index}"))
    bounds = [*(line["first_action"] for line in lines), len(entries)]
    if not lines or bounds[0] or bounds != sorted(bounds):
        raise _invalid("/score_sheet", "The games must begin at action 0, and follow in order.")
    if (lines[0]["number"], lines[0]["score_before"]) != (start.game, start.score):
        raise _invalid("/score_sheet/0", "The first game must have the number and score of setup.")
    return [
        Game(
            number=line["number"],
            score=line["score_before"],
            entries=entries[line["first_action"] : end],
            result=Result(None, **line["result"]) if "result" in line else None,
        )
        for line, end in zip(lines, bounds[1:], strict=True)
    ]


def _invalid(pointer: str, message: str) -> ProblemError:
    return caused_by(Code.UNREADABLE_RECORD, Cause(pointer, FieldCode.INVALID_VALUE, message))
