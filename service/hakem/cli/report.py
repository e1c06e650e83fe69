"""An audit's report as a director would read it."""

from collections.abc import Iterator

from hakem.api.records.replies import CLEAN, UNFINISHED
from hakem.api.replies import Json
from hakem.notation.words import counted

_WIDEST_NAME = 40


def printable(text: str) -> str:
    """With what would steer a terminal spelt out."""
    return "".join(each if each.isprintable() else ascii(each)[1:-1] for each in text)


def summary(file: str, report: Json) -> str:
    left, right = _names(report)
    play = f"match to {report['length']}" if report["length"] else "money play"
    score = "{}-{}".format(*report["score"])
    verdict = report["verdict"]
    if not report["complete"]:
        verdict = f"incomplete, {'no fault found so far' if verdict == CLEAN else verdict}"
    line = f"{printable(file)}: {verdict}. {left} {score} {right}, {report['variant']}, {play}."
    # A wrong guess shows in the names, so it is said beside them.
    if not (report["encoding"] or "utf").startswith("utf"):
        line += f" Read as {report['encoding']}."
    return line


def score_sheet(report: Json) -> Iterator[str]:
    names = _names(report)
    for game in report["games"]:
        heading = "  Game {:>2} at {}-{}".format(game["number"], *game["score_before"])
        heading += " (Crawford)" if game["crawford"] == "now" else ""
        if game["winner"] is None:
            yield f"{heading}: {UNFINISHED if game['ended_by'] == UNFINISHED else 'drawn'}"
        else:
            how = game["ended_by"].replace("_", "-")
            yield f"{heading}: {names[game['winner']]} wins {counted(game['points'])} ({how})"


def findings(report: Json, *, with_notes: bool) -> Iterator[str]:
    names = _names(report)
    for finding in report["findings"]:
        if finding["severity"] == "note" and not with_notes:
            continue
        place = [
            f"{label} {finding[field]}"
            for field, label in _PLACES.items()
            if finding[field] is not None
        ]
        if (player := finding["player"]) is not None:
            place.append(f"{names[player]} (player {player})")
        yield f"  {finding['severity'].capitalize()} ({finding['code']}) in {', '.join(place)}:"
        yield f"    {printable(finding['message'])}"
        if finding["position"] and finding["severity"] == "error":
            yield f"    {_case(finding)}"
    if report["truncated"]:
        yield "  There are more findings than a report holds."


_PLACES = {"game": "game", "turn": "turn", "line": "line", "action_index": "action"}


def _case(finding: Json) -> str:
    facts = [f"Position {finding['position']}"]
    if finding["roll"]:
        facts.append("roll {}-{}".format(*finding["roll"]))
    if finding["play_text"]:
        facts.append(f"played {printable(finding['play_text'])}")
    return "; ".join(facts)


def _names(report: Json) -> list[str]:
    return [
        printable(name[:_WIDEST_NAME]) + "..." * (len(name) > _WIDEST_NAME) or f"Player {seat}"
        for seat, name in enumerate(report["players"])
    ]
