"""Checks that a copy, which is a record converted to another format, loses nothing."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import zip_longest

from hakem.errors import cannot_hold
from hakem.messages import Message
from hakem.records.audit.findings import Error, Note, Severity, Slip
from hakem.records.audit.report import JudgedGame, JudgedMatch
from hakem.records.stated_rules import HOUSE_RULES
from hakem.rules.finish import EndedBy
from hakem.rules.games import BACKGAMMON, HYPERGAMMON, NACKGAMMON, PORTES, TAVLA
from hakem.rules.variant import Variant

PORTABLE = (BACKGAMMON, NACKGAMMON, HYPERGAMMON, TAVLA, PORTES)
"""The variants that both a .mat and an SGF file can hold."""
_LAYOUT_SLIPS = (Slip.SWAPPED_DICE, Slip.SWAPPED_TURNS, Slip.REPEATED_TURN, Slip.MISSING_TURN)


def require_portable(report: JudgedMatch, held: Sequence[Variant]) -> None:
    """Refuses a record that the format has no way to show."""
    if report.rotation:
        raise cannot_hold(
            Message("cannot_hold_rotation", names=[each.name for each in report.rotation])
        )
    if (game := report.variant.name) not in [variant.name for variant in held]:
        raise cannot_hold(Message("cannot_hold_variant", game=game))
    for finding in report.findings.listed():
        if finding.code is Note.AWARD:
            raise cannot_hold(Message("cannot_hold_award", game=finding.game))
        if finding.code is Note.SCORE_SET:
            raise cannot_hold(Message("cannot_hold_set_score", game=finding.game))
    if not report.games:
        raise cannot_hold(Message("cannot_hold_no_game"))


def require_readable(report: JudgedMatch) -> None:
    """Refuses a record with a turn that cannot be read, since no copy could show that turn."""
    for finding in report.findings.listed():
        if finding.code is Error.UNREADABLE_TURN and not finding.blame.is_repaired:
            if finding.line:
                raise cannot_hold(Message("cannot_hold_line", line=finding.line))
            raise cannot_hold(Message("cannot_hold_finding", code=finding.code, game=finding.game))


def require_same(original: JudgedMatch, copy: JudgedMatch) -> None:
    """Raises an error for the first difference between the audits of the two."""
    for difference in _differences(original, copy):
        raise cannot_hold(difference)


def _differences(original: JudgedMatch, copy: JudgedMatch) -> Iterator[Message]:
    before, after = _errors(original), _errors(copy)
    # One format may show a slip where another has only the faults that follow from it.
    explained = _games_with_a_slip(original) | _games_with_a_slip(copy)
    explained &= {game for _, game, _, _ in before} & {game for _, game, _, _ in after}
    for code, game, _, _ in before - after:
        if game not in explained:
            yield Message("cannot_hold_finding", code=code, game=game)
    for code, game, _, _ in after - before:
        if game not in explained:
            yield Message("cannot_hold_game", game=game, code=code)
    for first, second in zip_longest(original.games, copy.games):
        if _summary(first) != _summary(second):
            yield Message("cannot_hold_result", game=(first or second).number)
    if (original.score, original.winner) != (copy.score, copy.winner):
        yield Message("cannot_hold_end")
    if original.record.players != copy.record.players:
        yield Message("cannot_hold_names")
    for name in ("jacoby", "beavers", *HOUSE_RULES):
        value = getattr(original.variant.rules, name)
        if value != getattr(copy.variant.rules, name):
            yield Message("cannot_hold_rule", name=name, value=str(value).lower())


def _errors(report: JudgedMatch) -> Counter[tuple[str, int, int | None, int | None]]:
    return Counter(
        (finding.code, finding.game, finding.turn, finding.player)
        for finding in report.findings.listed()
        if finding.severity is Severity.ERROR and not finding.blame.is_repaired
    )


def _games_with_a_slip(report: JudgedMatch) -> set[int]:
    return {
        finding.game
        for finding in report.findings.listed()
        if finding.blame.slip in _LAYOUT_SLIPS and not finding.blame.is_repaired
    }


def _summary(game: JudgedGame | None) -> object:
    """Gives the facts of a game that a copy must keep, as a value to compare."""
    if game is None:
        return None
    ending = game.ending
    if ending is None:
        return game.number, game.score_before
    # Other programs' formats show a loss on time as a forfeit.
    ended_by = EndedBy.FORFEIT if ending.ended_by.ends_the_match else ending.ended_by
    return game.number, game.score_before, ending.winner, ending.points, ended_by
