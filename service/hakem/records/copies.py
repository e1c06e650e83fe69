"""Holds a converted record to its original, so that nothing is lost without a word."""

from collections import Counter
from collections.abc import Iterator
from itertools import zip_longest

from hakem.errors import cannot_hold
from hakem.messages import Message
from hakem.records.audit.findings import Error, Note, Severity
from hakem.records.audit.report import GameReport, Report
from hakem.records.stated_rules import HOUSE_RULES
from hakem.rules.games import BACKGAMMON, HYPERGAMMON, NACKGAMMON, PORTES, TAVLA

_PORTABLE = [each.name for each in (BACKGAMMON, NACKGAMMON, HYPERGAMMON, TAVLA, PORTES)]


def require_portable(report: Report) -> None:
    """Refuses a record whose plays other programs would take for illegal, or for none."""
    if (game := report.variant.name) not in _PORTABLE:
        raise cannot_hold(Message("cannot_hold_variant", game=game))
    for finding in report.findings.listed():
        if finding.code is Note.AWARD:
            raise cannot_hold(Message("cannot_hold_award", game=finding.game))
    if not report.games:
        raise cannot_hold(Message("cannot_hold_no_game"))


def require_readable(report: Report) -> None:
    for finding in report.findings.listed():
        if finding.code is Error.UNREADABLE_TURN and not finding.mending.is_applied:
            message = (
                Message("cannot_hold_line", line=finding.line)
                if finding.line
                else Message("cannot_hold_finding", code=finding.code, game=finding.game)
            )
            raise cannot_hold(message)


def require_same(original: Report, copy: Report) -> None:
    """Raises for the first thing that the copy's audit tells differently."""
    for difference in _differences(original, copy):
        raise cannot_hold(difference)


def _differences(original: Report, copy: Report) -> Iterator[Message]:
    before, after = _errors(original), _errors(copy)
    for code, game, _, _ in before - after:
        yield Message("cannot_hold_finding", code=code, game=game)
    for code, game, _, _ in after - before:
        yield Message("cannot_hold_game", game=game, code=code)
    for first, second in zip_longest(original.games, copy.games):
        if _summary(first) != _summary(second):
            yield Message("cannot_hold_result", game=(first or second).number)
    if (original.score, original.winner) != (copy.score, copy.winner):
        yield Message("cannot_hold_end")
    if original.record.players != copy.record.players:
        yield Message("cannot_hold_names")
    for name in ("jacoby", "beavers", *HOUSE_RULES):
        if (value := getattr(original.variant.rules, name)) != getattr(copy.variant.rules, name):
            yield Message("cannot_hold_rule", name=name, value=str(value).lower())


def _errors(report: Report) -> Counter[tuple[str, int, int | None, int | None]]:
    return Counter(
        (finding.code, finding.game, finding.turn, finding.player)
        for finding in report.findings.listed()
        if finding.severity is Severity.ERROR and not finding.mending.is_applied
    )


def _summary(game: GameReport | None) -> object:
    if not (game and (ending := game.ending)):
        return game and (game.number, game.score_before)
    # Other programs' formats show a loss on time as a forfeit.
    return game.number, game.score_before, ending[:2], ending[2].ends_the_match or ending[2]
