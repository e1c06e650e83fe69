"""Writes an audit's report as plain text, for a terminal."""

from collections.abc import Iterator

from hakem.errors import HakemError
from hakem.messages import Message
from hakem.referee import wording
from hakem.referee.report import CLEAN, AuditedGame, Finding, Report
from hakem.rules.board.dice import Roll
from hakem.text import printable

_WIDEST_NAME = 40


def lines(file: str, report: Report | HakemError, *, in_full: bool) -> Iterator[str]:
    """Unless it is `in_full`, the text has only the summary and the errors."""
    if isinstance(report, HakemError):
        yield printable(str(Message("file_unreadable", file=file, reason=report)))
        return
    names, jumps = wording.names_in(report, _WIDEST_NAME), report.jumps()
    yield printable(str(_summary(file, report, names)))
    for index, game in enumerate(report.games if in_full else ()):
        yield printable(f"  {_heading(game) + wording.result(game, names)}")
        if index in jumps:
            yield f"    {wording.score_jump(game, jumps[index])}"
    for finding in report.findings:
        if in_full or finding.severity == "error":
            yield from map(printable, _finding(finding, names))
    if report.truncated:
        yield "  " + str(Message("more_findings"))


def _summary(file: str, report: Report, names: list[str]) -> Message:
    line = _verdict(file, report)
    left, right = names
    facts = {
        "left": left,
        "right": right,
        "score": wording.score_text(report.score),
        "game": wording.game_played(report),
    }
    if report.length:
        line += Message("match_summary", **facts, length=report.length)
    else:
        line += Message("money_summary", **facts)
    if dice := wording.dice_check(report):
        line += dice
    # A wrong guess shows in the names, so it is said beside them.
    is_unicode = (report.encoding or "utf").startswith("utf")
    return line if is_unicode else line + Message("read_as", encoding=report.encoding)


def _verdict(file: str, report: Report) -> Message:
    if report.verdict == CLEAN and report.complete:
        return Message("file_clean", file=file)
    if report.verdict == CLEAN:
        return Message("file_incomplete", file=file)
    if report.complete:
        return Message("file_irregular", file=file)
    return Message("file_incomplete_irregular", file=file)


def _heading(game: AuditedGame) -> Message:
    number, score = str(game.number).rjust(2), wording.score_text(game.score_before)
    if game.crawford == "now":
        return Message("crawford_heading", number=number, score=score)
    return Message("game_heading", number=number, score=score)


def _finding(finding: Finding, names: list[str]) -> Iterator[str]:
    places: list[Message | str] = [*wording.location_of(finding)]
    if (player := finding.player) is not None:
        places.append(names[player])
    yield "  " + str(Message("error_heading", kind=finding.kind, code=finding.code, places=places))
    yield f"    {wording.with_names(finding, names)}"
    if finding.position and finding.severity == "error":
        case = [Message("case_position", position=finding.position)]
        if finding.roll:
            case.append(Message("case_roll", roll=Roll(*finding.roll)))
        if finding.play_text:
            case.append(Message("case_play", play=finding.play_text))
        yield "    " + "; ".join(map(str, case))
    yield from (f"    {remark}" for remark in wording.remarks(finding))
