"""An event's report as one page, for a committee to read or print."""

import math
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cache
from itertools import count, groupby
from typing import TYPE_CHECKING, NamedTuple

from hakem.errors import HakemError
from hakem.messages import LANGUAGE, Message
from hakem.records.audit.findings import FindingKind
from hakem.referee import wording
from hakem.referee.board import Board, with_a_rung
from hakem.referee.report import Finding, Report
from hakem.referee.tournament.auditing import AuditedFile, counts_of, duplicates_in
from hakem.rules.board.dice import HandedOver

if TYPE_CHECKING:
    from jinja2 import Template

POLICY = "default-src 'none'; style-src 'unsafe-inline'"
MOST_PICTURED = 500
_STAGES = {"quarter": 8, "eyrek": 8, "semi": 4, "yar": 4, "final": 2}
"""How many players are left in a round with this in its name, in English or Turkish."""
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
    report: Report
    names: list[str]
    findings: dict[str, list[Finding]]
    """By kind, the gravest first."""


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


def write(files: Sequence[AuditedFile]) -> str:
    reports = [(each.name, each.report) for each in files if each.report]
    reports.sort(key=lambda each: _order_of_play(each[1]))
    matches = [_match(number, *each) for number, each in enumerate(reports, 1)]
    events = Counter(filter(None, (each.report.details.event for each in matches)))
    rounds = [[*group] for _, group in groupby(matches, lambda each: _order_of_play(each.report))]
    duplicates, pictured = duplicates_in(files), count()
    return _template().render(
        say=Message,
        language=LANGUAGE.get(),
        wording=wording,
        policy=POLICY,
        event=max(events, key=events.__getitem__) if _leads(events) else None,
        counts=counts_of(files),
        kinds=Counter(found.kind for each in matches for found in each.report.findings),
        headings=_HEADINGS,
        meanings=_MEANINGS,
        matches=matches,
        rounds=[(_heading(_round(group[0].report)), group) for group in rounds],
        unreadable=[each for each in files if each.problem],
        duplicates=duplicates,
        copies={name for group in duplicates for name in group},
        pictures=lambda *case: [*_pictures(*case)] if next(pictured) < MOST_PICTURED else [],
        gaps=_gaps,
    )


def _leads(events: Counter[str]) -> bool:
    return any(2 * times > events.total() for times in events.values())


def _round(report: Report) -> str:
    return re.sub(
        r"(?i)^(?:(?:round|r)\s*)?0*(?=[0-9]+$)", "", (report.details.round or "").strip()
    )


def _order_of_play(report: Report) -> tuple[bool, bool, float, list[str]]:
    """Numbered rounds, then named ones with the final last, then matches that name none."""
    name = _round(report).lower()
    players = next((count for word, count in _STAGES.items() if word in name), math.inf)
    if found := re.search(r"(?:(1/)|(?:last|round of|son) )([0-9]{1,4})", name):
        players = int(found[2]) * (2 if found[1] else 1)
    natural = [part.zfill(9) if part.isdigit() else part for part in re.split("([0-9]+)", name)]
    return not name, not name.isdigit(), -players, natural


def _heading(name: str) -> Message | str:
    return Message("page_round", name=name) if name.isdigit() else name or Message("page_no_round")


def _match(number: int, file: str, report: Report) -> _Match:
    by_kind = {kind: [e for e in report.findings if e.kind == kind] for kind in FindingKind}
    findings = {str(kind): found for kind, found in by_kind.items() if found}
    return _Match(number, file, report, wording.names_in(report), findings)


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
