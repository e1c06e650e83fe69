"""An audit's report as a director would read it."""

from collections.abc import Iterator

from hakem import AuditedGame, Finding, HakemError, Report
from hakem.messages import Message
from hakem.referee.report import CLEAN, UNFINISHED
from hakem.rules.board.dice import Roll

_WIDEST_NAME = 40
_DICE = {
    "verified": Message("dice_verified"),
    "mismatch": Message("dice_differ"),
    "unverified": Message("dice_unverified"),
}


def printable(text: str) -> str:
    """With what would control a terminal shown as escapes."""
    return "".join(each if each.isprintable() else ascii(each)[1:-1] for each in text)


def lines(file: str, report: Report | HakemError, *, in_full: bool) -> Iterator[str]:
    if isinstance(report, HakemError):
        yield printable(str(Message("file_unreadable", file=file, reason=report)))
        return
    names = [
        name[:_WIDEST_NAME] + "..." * (len(name) > _WIDEST_NAME)
        or str(Message("unnamed", seat=seat))
        for seat, name in enumerate(report.players)
    ]
    yield printable(str(_summary(file, report, names)))
    for game in report.games if in_full else ():
        yield printable(f"  {_game(game, names)}")
    for finding in report.findings:
        if in_full or finding.severity == "error":
            yield from map(printable, _finding(finding, names))
    if report.truncated:
        yield "  " + str(Message("more_findings"))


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
    (left, right), score, game = names, "{}-{}".format(*report.score), report.variant
    line += (
        Message(
            "match_summary", left=left, score=score, right=right, game=game, length=report.length
        )
        if report.length
        else Message("money_summary", left=left, score=score, right=right, game=game)
    )
    if report.dice:
        line += _DICE[report.dice]
    # A wrong guess shows in the names, so it is said beside them.
    is_unicode = (report.encoding or "utf").startswith("utf")
    return line if is_unicode else line + Message("read_as", encoding=report.encoding)


def _game(game: AuditedGame, names: list[str]) -> Message:
    number, score = str(game.number).rjust(2), "{}-{}".format(*game.score_before)
    heading = (
        Message("crawford_heading", number=number, score=score)
        if game.crawford == "now"
        else Message("game_heading", number=number, score=score)
    )
    if game.winner is None:
        return heading + (
            Message("is_unfinished") if game.ended_by == UNFINISHED else Message("is_drawn")
        )
    how = game.ended_by.replace("_", "-")
    return heading + Message("game_won", name=names[game.winner], points=game.points, how=how)


def _finding(finding: Finding, names: list[str]) -> Iterator[str]:
    numbers = (finding.game, finding.turn, finding.line, finding.action_index)
    places = [
        Message("in_game", number=numbers[0]),
        Message("in_turn", number=numbers[1]),
        Message("in_line", number=numbers[2]),
        Message("in_action", number=numbers[3]),
    ]
    places = [place for place, number in zip(places, numbers, strict=True) if number is not None]
    if (player := finding.player) is not None:
        places.append(Message("by_player", name=names[player], player=player))
    is_error, code = finding.severity == "error", finding.code
    yield "  " + str(
        Message("error_heading", code=code, places=places)
        if is_error
        else Message("note_heading", code=code, places=places)
    )
    yield f"    {finding.message}"
    if finding.ruled:
        yield "    " + str(Message("was_ruled"))
    if finding.note:
        yield "    " + str(Message("with_note", note=finding.note))
    if finding.position and is_error:
        case = [Message("case_position", position=finding.position)]
        case += [Message("case_roll", roll=Roll(*finding.roll))] if finding.roll else []
        case += [Message("case_play", play=finding.play_text)] if finding.play_text else []
        yield "    " + "; ".join(map(str, case))
