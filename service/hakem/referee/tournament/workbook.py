"""An event's report as an Excel workbook, with a sheet of matches and one of findings."""

import datetime
from collections.abc import Iterable, Iterator, Sequence
from io import BytesIO
from typing import TYPE_CHECKING, Any

from hakem.messages import Message
from hakem.referee import wording
from hakem.referee.report import Finding, Report
from hakem.referee.tournament import judged_by

if TYPE_CHECKING:
    from hakem.referee.tournament import EventReport

Cell = Message | str | int | None
Columns = Sequence[tuple[Message, int]]
"""Each has its heading, and its width in characters."""

_LONGEST_CELL = 1_000
_WHICH_MATCH = [
    (Message("column_round"), 14),
    (Message("column_file"), 26),
    (Message("column_first_player"), 20),
    (Message("column_second_player"), 20),
]
_MATCHES = [
    *_WHICH_MATCH,
    (Message("column_winner"), 20),
    (Message("column_first_score"), 9),
    (Message("column_second_score"), 9),
    (Message("column_length"), 10),
    (Message("judged_variant"), 14),
    (Message("column_verdict"), 20),
    (Message("column_decision"), 44),
    (Message("column_copy_of"), 26),
    (Message("judged_date"), 12),
]
_FINDINGS = [
    *_WHICH_MATCH,
    (Message("column_kind"), 16),
    (Message("column_finding"), 22),
    (Message("column_game"), 8),
    (Message("column_turn"), 8),
    (Message("column_line"), 8),
    (Message("column_player"), 20),
    (Message("column_message"), 70),
    (Message("column_written"), 22),
    (Message("column_suggested"), 22),
    (Message("column_mended"), 11),
    (Message("column_position"), 44),
]
_TERMS = [(Message("page_judged_by"), 24), (Message("column_value"), 50)]


def write(event: "EventReport") -> bytes:
    # Imported late, as few programs need it.
    from xlsxwriter import Workbook

    with Workbook(written := BytesIO(), {"in_memory": True}) as workbook:
        _add_sheet(workbook, Message("sheet_matches"), _MATCHES, _matches(event))
        _add_sheet(workbook, Message("sheet_findings"), _FINDINGS, _findings(event))
        if terms := event.judged_by:
            _add_sheet(workbook, Message("page_judged_by"), _TERMS, judged_by.in_words(terms))
            # So that one event gives the same bytes all day.
            workbook.set_properties({"created": datetime.datetime.fromisoformat(terms.date)})
    return written.getvalue()


def _add_sheet(
    workbook: Any, name: Message, columns: Columns, rows: Iterable[Sequence[Cell]]
) -> None:
    sheet = workbook.add_worksheet(str(name))
    bold = workbook.add_format({"bold": True, "bottom": 1, "text_wrap": True})
    wrapped = workbook.add_format({"text_wrap": True, "valign": "top"})
    for column, (heading, width) in enumerate(columns):
        sheet.set_column(column, column, width, wrapped)
        sheet.write_string(0, column, str(heading), bold)
    row = 0
    for row, cells in enumerate(rows, 1):
        for column, cell in enumerate(cells):
            if isinstance(cell, int):
                sheet.write_number(row, column, cell)
            elif cell:
                # As a string, no text becomes a formula, a date or a link.
                sheet.write_string(row, column, _plain(str(cell)[:_LONGEST_CELL]))
    sheet.freeze_panes(1, 0)
    sheet.autofilter(0, 0, row, len(columns) - 1)


def _plain(text: str) -> str:
    """XlsxWriter takes a text between these tags for its own markup, and would not escape it."""
    return f"{text} " if text.startswith("<r>") and text.endswith("</r>") else text


def _in_order_of_play(event: "EventReport") -> Iterator[tuple[str, list[Cell], Report]]:
    """Gives each file's name, the cells that say which match it is, and its report."""
    reports = {file.name: file.report for file in event.files if file.report}
    short_names = event._short_name_of
    for round_ in event.rounds:
        for name in round_.files:
            report = reports[name]
            title = round_.title if round_.name else None
            yield name, [title, short_names[name], *wording.names_in(report)], report


def _matches(event: "EventReport") -> Iterator[list[Cell]]:
    decisions = {decision.file: decision.message for decision in event.decisions}
    short_names = event._short_name_of
    originals = {
        copy.name: short_names[match.file.name] for match in event._matches for copy in match.copies
    }
    for name, which_match, report in _in_order_of_play(event):
        yield [
            *which_match,
            None if report.winner is None else wording.names_in(report)[report.winner],
            *report.score,
            report.length or Message("money_play"),
            wording.game_played(report),
            _verdict(report),
            decisions.get(name),
            originals.get(name),
            report.details.date,
        ]
    for file in event.files:
        if file.problem:
            empty = [None] * 7
            yield [
                None,
                short_names[file.name],
                *empty,
                Message("page_unreadable"),
                str(file.problem),
            ]


def _verdict(report: Report) -> Message:
    if report.verdict != "clean":
        return Message("page_irregular")
    return Message("page_clean") if report.complete else Message("page_clean_so_far")


def _findings(event: "EventReport") -> Iterator[list[Cell]]:
    counted = {match.file.name for match in event._matches}
    for name, which_match, report in _in_order_of_play(event):
        if name in counted:
            for finding in report.findings:
                yield [*which_match, *_finding(finding, wording.names_in(report))]


def _finding(finding: Finding, names: list[str]) -> list[Cell]:
    return [
        Message("a_kind_of_finding", kind=finding.kind),
        Message("a_finding", code=finding.code),
        finding.game,
        finding.turn,
        finding.line,
        None if finding.player is None else names[finding.player],
        wording.with_names(finding, names),
        wording.turn_text(finding.roll, finding.play_text) if finding.play_text else None,
        next(map(wording.suggested, finding.suggestions), None),
        Message("column_yes") if finding.repaired else None,
        finding.position,
    ]
