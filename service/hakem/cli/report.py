"""An audit's report as a director would read it."""

from collections.abc import Iterator

from hakem import AuditedGame, EventReport, Finding, HakemError, Report
from hakem.messages import Message
from hakem.referee import wording
from hakem.referee.report import CLEAN
from hakem.rules.board.dice import Roll

_WIDEST_NAME = 40


def printable(text: str) -> str:
    """With what would control a terminal shown as escapes."""
    return "".join(each if each.isprintable() else ascii(each)[1:-1] for each in text)


def lines(file: str, report: Report | HakemError, *, in_full: bool) -> Iterator[str]:
    if isinstance(report, HakemError):
        yield printable(str(Message("file_unreadable", file=file, reason=report)))
        return
    names, jumps = wording.names_in(report, _WIDEST_NAME), report.jumps()
    yield printable(str(_summary(file, report, names)))
    for index, game in enumerate(report.games if in_full else ()):
        yield printable(f"  {_heading(game) + wording.result(game, names)}")
        if index in jumps:
            yield f"    {wording.jump(game, jumps[index])}"
    for finding in report.findings:
        if in_full or finding.severity == "error":
            yield from map(printable, _finding(finding, names))
    if report.truncated:
        yield "  " + str(Message("more_findings"))


def tally(event: EventReport, others: int) -> Iterator[str]:
    for names in event.duplicates:
        yield printable(str(Message("tally_duplicates", names=names)))
    counts = Message("tally", **event.counts)
    reports = [file.report for file in event.files if file.report and file.verdict == CLEAN]
    if incomplete := sum(not each.complete for each in reports):
        counts += Message("tally_incomplete", count=incomplete)
    yield str(counts + Message("tally_others", count=others) if others else counts)


def _summary(file: str, report: Report, names: list[str]) -> Message:
    if report.verdict == CLEAN:
        line = (
            Message("file_clean", file=file)
            if report.complete
            else Message("file_incomplete", file=file)
        )
    else:
        line = (
            Message("file_irregular", file=file)
            if report.complete
            else Message("file_incomplete_irregular", file=file)
        )
    (left, right), score, game = names, wording.score(report.score), report.variant
    line += (
        Message(
            "match_summary", left=left, score=score, right=right, game=game, length=report.length
        )
        if report.length
        else Message("money_summary", left=left, score=score, right=right, game=game)
    )
    if dice := wording.dice(report):
        line += dice
    # A wrong guess shows in the names, so it is said beside them.
    is_unicode = (report.encoding or "utf").startswith("utf")
    return line if is_unicode else line + Message("read_as", encoding=report.encoding)


def _heading(game: AuditedGame) -> Message:
    number, score = str(game.number).rjust(2), wording.score(game.score_before)
    if game.crawford == "now":
        return Message("crawford_heading", number=number, score=score)
    return Message("game_heading", number=number, score=score)


def _finding(finding: Finding, names: list[str]) -> Iterator[str]:
    places: list[Message | str] = [*wording.place(finding)]
    if (player := finding.player) is not None:
        places.append(names[player])
    yield "  " + str(Message("error_heading", kind=finding.kind, code=finding.code, places=places))
    yield f"    {wording.with_names(finding, names)}"
    if finding.position and finding.severity == "error":
        case = [Message("case_position", position=finding.position)]
        case += [Message("case_roll", roll=Roll(*finding.roll))] if finding.roll else []
        case += [Message("case_play", play=finding.play_text)] if finding.play_text else []
        yield "    " + "; ".join(map(str, case))
    yield from (f"    {remark}" for remark in wording.remarks(finding))
