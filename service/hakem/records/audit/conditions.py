"""Many files name no variant or rules. The few likely sets of conditions are all tried here."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from hakem.messages import Message
from hakem.records.audit.findings import AuditFinding, Note
from hakem.records.audit.match import Pass, audit_match
from hakem.records.audit.report import JudgedMatch
from hakem.records.budget import Budget
from hakem.records.record import Format, Game, Record, WrittenTurn
from hakem.rules.games import NACKGAMMON, TAVLA
from hakem.rules.match.state import MONEY_PLAY
from hakem.rules.variant import Variant


class Conditions(NamedTuple):
    """A variant and rule fields under which a record may have been played."""

    record: Record
    overrides: Mapping[str, Any]
    assumed: tuple[tuple[Note, Message], ...] = ()

    def notes(self, game: int) -> list[AuditFinding]:
        return [AuditFinding(code, message, game) for code, message in self.assumed]


def as_stated(
    record: Record, overrides: Mapping[str, Any], *, is_variant_given: bool
) -> Conditions:
    """A limit on the cube shows that there is one, unless the caller has named the variant."""
    if "max_cube" in record.rules and not is_variant_given:
        record = replace(record, rules={"use_cube": True, **record.rules})
    return Conditions(record, overrides)


def are_open(stated: Conditions) -> bool:
    return any(_others(stated))


def likeliest(stated: Conditions, first: JudgedMatch, budget: Budget) -> Conditions:
    """`first` is the audit under the stated conditions.

    Others are taken only where they leave fewer faults, and at most half as many.
    """
    best, most_faults = stated, first.findings.errors // 2
    for other in _others(stated):
        judged = audit_match(other.record, Pass(other.overrides, most_errors=most_faults), budget)
        if (faults := _faults_in(judged, first)) <= most_faults:
            best, most_faults = other, faults - 1
    return best


def _faults_in(judged: JudgedMatch, first: JudgedMatch) -> int:
    """Conditions that lose a game's board sooner have only hidden that game's other faults."""
    hidden = sum(
        max(stated.errors - game.errors, 0)
        for game, stated in zip(judged.games, first.games, strict=False)
        if game.entries_judged < stated.entries_judged
    )
    return judged.findings.errors + hidden


def _others(stated: Conditions) -> Iterator[Conditions]:
    """The likeliest first. None of them overrules what the caller or the file states."""
    yield from _with_jacoby(stated)
    if stated.record.states_variant:
        return
    nackgammon = _as_variant(stated, NACKGAMMON)
    yield nackgammon
    yield from _with_jacoby(nackgammon)
    if any(map(_opens_with_a_double, stated.record.games)):
        yield _as_variant(stated, TAVLA)


def _as_variant(stated: Conditions, variant: Variant) -> Conditions:
    note = Note.VARIANT_ASSUMED, Message("variant_assumed", game=variant.name)
    return Conditions(replace(stated.record, variant=variant), stated.overrides, (note,))


def _with_jacoby(conditions: Conditions) -> Iterator[Conditions]:
    """GNU Backgammon plays for money under the Jacoby rule, but doesn't say so in its text."""
    record, overrides, assumed = conditions
    rules = record.variant.rules.to_dict() | {**record.rules, **overrides}
    is_unsaid = record.format is Format.MAT and "jacoby" not in {*record.rules, *overrides}
    if is_unsaid and record.length == MONEY_PLAY and rules["use_cube"]:
        note = Note.JACOBY_ASSUMED, Message("jacoby_assumed")
        yield Conditions(record, {**overrides, "jacoby": True}, (*assumed, note))


def _opens_with_a_double(game: Game) -> bool:
    first = next((entry for entry in game.entries if isinstance(entry, WrittenTurn)), None)
    return bool(first and first.roll and first.roll.is_double)
