"""Holds a converted record to its original, so that nothing is lost without a word."""

from collections import Counter
from collections.abc import Iterator
from itertools import zip_longest

from hakem.records.audit.findings import Error, Severity
from hakem.records.audit.report import GameReport, Report
from hakem.records.errors import CannotHoldError
from hakem.rules.games import BACKGAMMON, HYPERGAMMON, NACKGAMMON

_PORTABLE = [variant.name for variant in (BACKGAMMON, NACKGAMMON, HYPERGAMMON)]
_IN_EVERY_FORMAT = {"use_cube", "max_cube", "crawford_rule", "jacoby", "beavers"}


def require_portable(report: Report, *also_held: str) -> None:
    """Refuses a record that other programs would take for another, or for none."""
    variant = report.variant
    if variant.name not in _PORTABLE:
        raise CannotHoldError(f"the variant {variant.name}")
    for name, value in report.changed_rules.items():
        if name not in {*_IN_EVERY_FORMAT, *also_held}:
            raise CannotHoldError(f"the rule {name}={str(value).lower()}")
    if not report.games:
        raise CannotHoldError("a record with no game")


def require_readable(report: Report) -> None:
    for finding in report.findings.listed():
        if finding.code is Error.UNREADABLE_TURN:
            place = f"on line {finding.line}" if finding.line else f"in game {finding.game}"
            raise CannotHoldError(f"the unreadable_turn {place}")


def require_same(original: Report, copy: Report) -> None:
    """Raises for the first thing that the copy's audit tells differently."""
    for difference in _differences(original, copy):
        raise CannotHoldError(difference)


def _differences(original: Report, copy: Report) -> Iterator[str]:
    before, after = _errors(original), _errors(copy)
    for code, game, _, _ in before - after:
        yield f"the {code} in game {game}"
    for code, game, _, _ in after - before:
        yield f"game {game}, which would read as having the fault {code}"
    for first, second in zip_longest(original.games, copy.games):
        if _summary(first) != _summary(second):
            yield f"the result of game {(first or second).number}"
    if (original.score, original.winner) != (copy.score, copy.winner):
        yield "the end of the match"
    if original.record.players != copy.record.players:
        yield "the players' names"
    for name in ("jacoby", "beavers", "automatic_doubles", "holland"):
        if (value := getattr(original.variant.rules, name)) != getattr(copy.variant.rules, name):
            yield f"the rule {name}={str(value).lower()}"


def _errors(report: Report) -> Counter[tuple[str, int, int | None, int | None]]:
    return Counter(
        (finding.code, finding.game, finding.turn, finding.player)
        for finding in report.findings.listed()
        if finding.severity is Severity.ERROR
    )


def _summary(game: GameReport | None) -> object:
    return game and (game.number, game.score_before, game.ending and game.ending[:3])
