"""An event's report as one page, for a committee to read or print."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from itertools import count
from typing import TYPE_CHECKING, NamedTuple

from hakem.errors import HakemError
from hakem.messages import LANGUAGE, Message
from hakem.records.audit.findings import FindingKind
from hakem.referee import wording
from hakem.referee.board import Board, with_a_rung
from hakem.referee.report import Finding, Report
from hakem.referee.tournament import judged_by
from hakem.rules.board.dice import HandedOver

if TYPE_CHECKING:
    from jinja2 import Template

    from hakem.referee.tournament import EventReport

POLICY = "default-src 'none'; style-src 'unsafe-inline'"
MOST_PICTURED = 500
_WORTH_SHOWING = 0.05
_MOST_ODDS = 1_000_000
_HEADINGS = {
    FindingKind.FOUL: Message("page_fouls"),
    FindingKind.DOUBT: Message("page_doubts"),
    FindingKind.TYPO: Message("page_typos"),
    FindingKind.SCORE: Message("page_score"),
    FindingKind.DAMAGE: Message("page_damage"),
    FindingKind.NOTE: Message("page_notes"),
}
_MEANINGS = {
    FindingKind.FOUL: Message("page_fouls_are"),
    FindingKind.DOUBT: Message("page_doubts_are"),
    FindingKind.TYPO: Message("page_typos_are"),
    FindingKind.SCORE: Message("page_score_is"),
    FindingKind.DAMAGE: Message("page_damage_is"),
}


class _Match(NamedTuple):
    number: int
    file: str
    """Its short name."""
    round: str
    report: Report
    names: list[str]
    findings: dict[str, list[Finding]]
    """By kind, the gravest first."""
    is_a_copy: bool
    """Another file holds the same match, and the faults are counted there."""


@cache
def _template() -> "Template":
    # Imported late, as it takes as long as all the rest of the library.
    from jinja2 import Environment, PackageLoader, StrictUndefined

    loader = PackageLoader(__package__, ".")
    options = Environment(
        loader=loader,
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    return options.get_template("page.html")


def write(event: "EventReport") -> str:
    matches = _matches_by_file(event)
    counted = [match for match in matches.values() if not match.is_a_copy]
    titles = Counter(filter(None, (match.report.details.event for match in counted)))
    pictured = count()
    return _template().render(
        say=Message,
        language=LANGUAGE.get(),
        wording=wording,
        policy=POLICY,
        event=event,
        title=next((name for name in titles if 2 * titles[name] > titles.total()), None),
        terms=list(judged_by.in_words(event.judged_by)) if event.judged_by else [],
        kinds=Counter(found.kind for match in counted for found in match.report.findings),
        headings=_HEADINGS,
        meanings=_MEANINGS,
        matches=matches,
        short_names=event._short_name_of,
        to_decide={decision.file for decision in event.decisions},
        pictures=lambda *case: [*_pictures(*case)] if next(pictured) < MOST_PICTURED else [],
        gaps=_gaps,
        chance=_chance,
    )


def _matches_by_file(event: "EventReport") -> dict[str, _Match]:
    reports = {file.name: file.report for file in event.files if file.report}
    copies = {copy.name for match in event._matches for copy in match.copies}
    matches: dict[str, _Match] = {}
    for round_ in event.rounds:
        for name in round_.files:
            report = reports[name]
            matches[name] = _Match(
                number=len(matches) + 1,
                file=event._short_name_of[name],
                round=round_.title,
                report=report,
                names=wording.names_in(report),
                findings=_by_kind(report),
                is_a_copy=name in copies,
            )
    return matches


def _by_kind(report: Report) -> dict[str, list[Finding]]:
    by_kind = {
        str(kind): [each for each in report.findings if each.kind == kind] for kind in FindingKind
    }
    return {kind: findings for kind, findings in by_kind.items() if findings}


def _chance(p: float | None) -> Message | str:
    """Writes a chance as "1 in 40", which needs no decimal mark."""
    if p is None:
        return ""
    if p > _WORTH_SHOWING:
        return Message("page_common")
    if p < 1 / _MOST_ODDS:
        return Message("page_under_one_in", odds=_MOST_ODDS)
    return Message("page_one_in", odds=round(float(f"{1 / p:.2g}")))


def _gaps(report: Report) -> Iterator[Message]:
    """Why a report is not complete."""
    if games := [game.number for game in report.games if not game.judged]:
        yield Message("page_not_judged", games=games, count=len(games))
    if report.length and report.winner is None:
        yield Message("match_unfinished")
    elif not games:
        yield Message("page_has_a_gap")


def _pictures(report: Report, finding: Finding) -> Iterator[tuple[Message, str]]:
    """The turn as it is written, and then the first suggestion."""
    cube = finding.cube and finding.cube._asdict()
    rules = report.rules.to_dict() | {
        "max_cube": max(report.rules.max_cube, finding.cube.value if finding.cube else 1)
    }
    variants = {game.number: game.variant for game in report.games}
    variant = variants.get(finding.game, report.variant)
    board = Board(finding.position or "", variant, rules, cube=cube)
    if finding.roll and finding.handed_over:
        board = with_a_rung(board, HandedOver(finding.roll[0], finding.handed_over))
    picture = None
    if finding.roll and finding.play_text:
        with suppress(HakemError):
            picture = board.svg(finding.roll, finding.play_text)
    written = wording.turn_text(finding.roll, finding.play_text)
    yield (
        Message("page_as_written", turn=written) if written else Message("page_the_board"),
        picture or board.svg(finding.roll),
    )
    for best in finding.suggestions[:1]:
        yield (
            Message("page_suggested", turn=wording.suggested(best)),
            board.svg(best.roll, best.play),
        )
