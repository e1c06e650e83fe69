"""An event's report as a sheet: a row for each finding, and one for a file that has none."""

import csv
import re
from collections.abc import Iterator, Sequence
from io import StringIO

from hakem.referee import wording
from hakem.referee.tournament.auditing import AuditedFile, duplicates_in

_DETAILS = ("event", "round", "date", "transcriber")
_SIDES = ("player_0", "player_1", "score_0", "score_1")
_COLUMNS = (
    *("file", *_DETAILS, *_SIDES),
    *("verdict", "complete", "duplicate_of", "kind", "code", "game", "turn", "line", "player"),
    *("message", "position", "written", "suggestion", "went_on", "repaired"),
)
# Where the list separator is a semicolon, a spreadsheet also begins a cell after one.
_FORMULA = re.compile(r"(^|[;\t\r\n])(?=[\s\"]{0,99}[-=+@\uff1d\uff0b\uff0d\uff20])")
_LONGEST_CELL = 1_000


def write(files: Sequence[AuditedFile]) -> str:
    first_copy = {name: group[0] for group in duplicates_in(files) for name in group[1:]}
    text = StringIO()
    writer = csv.DictWriter(text, _COLUMNS)
    writer.writeheader()
    for file in files:
        about = {
            "file": file.name,
            "verdict": file.verdict,
            "duplicate_of": first_copy.get(file.name),
        }
        for row in _rows(file):
            writer.writerow({name: _cell(value) for name, value in (about | row).items()})
    return "\ufeff" + text.getvalue()


def _cell(value: object) -> object:
    if isinstance(value, bool):
        return str(value).lower()
    if not isinstance(value, str):
        return value
    text = re.sub(r"[\0-\x08\x0b-\x1f\x7f-\x9f]", " ", value[:_LONGEST_CELL])
    return _FORMULA.sub(r"\1'", text)


def _rows(file: AuditedFile) -> Iterator[dict[str, object]]:
    if not (report := file.report):
        yield {"code": file.problem and file.problem.code, "message": str(file.problem)}
        return
    names = wording.names_in(report)
    match: dict[str, object] = {
        **{name: getattr(report.details, name) for name in _DETAILS},
        **dict(zip(_SIDES, (*report.players, *report.score), strict=True)),
        "complete": report.complete,
    }
    if not report.findings:
        yield match
    for found in report.findings:
        yield match | {
            **{name: getattr(found, name) for name in ("kind", "code", "game", "turn", "line")},
            "player": None if found.player is None else names[found.player],
            "message": wording.with_names(found, names),
            "position": found.position,
            # With its roll, as a spreadsheet takes 8/5 alone for a date.
            "written": found.play_text and wording.turn_text(found.roll, found.play_text),
            "suggestion": next(map(wording.suggested, found.suggestions), None),
            "went_on": found.went_on,
            "repaired": found.repaired,
        }
