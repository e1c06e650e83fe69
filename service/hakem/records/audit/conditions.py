"""Chooses the variant and rules for a file that does not name them, by trying the likely ones."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from hakem.messages import Message
from hakem.records.audit.findings import AuditFinding, Note
from hakem.records.audit.match import RunSettings, audit_match
from hakem.records.audit.report import JudgedMatch
from hakem.records.budget import Budget
from hakem.records.record import Format, Game, Record, WrittenTurn
from hakem.rules.games import NACKGAMMON, TAVLA
from hakem.rules.match.state import MONEY_PLAY
from hakem.rules.variant import Variant


class Conditions(NamedTuple):
    """Conditions are a variant and rule fields under which a record may have been played."""

    record: Record
    overrides: Mapping[str, Any]
    assumed: tuple[tuple[Note, Message], ...] = ()
    """A note for each thing that neither the file nor the caller states."""

    def notes(self, game: int) -> list[AuditFinding]:
        return [AuditFinding(code, message, game) for code, message in self.assumed]


def as_stated(
    record: Record, overrides: Mapping[str, Any], *, is_variant_given: bool
) -> Conditions:
    """Gives the conditions that the file and the caller state.

    A limit on the cube shows that there is a cube, unless the caller has named the variant.
    """
    if "max_cube" in record.rules and not is_variant_given:
        record = replace(record, rules={"use_cube": True, **record.rules})
    return Conditions(record, overrides)


def are_open(stated: Conditions) -> bool:
    """Whether the record could have been played under other conditions than the stated ones."""
    return any(_alternatives(stated))


def likeliest(stated: Conditions, first: JudgedMatch, budget: Budget) -> Conditions:
    """Gives the conditions that fit best. `first` is the audit under the stated ones.

    Others are taken only where they leave fewer faults, and at most half as many.
    """
    best = stated
    most_faults = first.findings.errors // 2
    for alternative in _alternatives(stated):
        settings = RunSettings(alternative.overrides, most_errors=most_faults)
        faults = _faults_in(audit_match(alternative.record, settings, budget), first)
        if faults <= most_faults:
            best = alternative
            most_faults = faults - 1
    return best


def _faults_in(judged: JudgedMatch, first: JudgedMatch) -> int:
    """Counts the faults, with those that are only hidden because a game's board was lost sooner."""
    hidden = sum(
        max(stated.errors - game.errors, 0)
        for game, stated in zip(judged.games, first.games, strict=False)
        if game.entries_judged < stated.entries_judged
    )
    return judged.findings.errors + hidden


def _alternatives(stated: Conditions) -> Iterator[Conditions]:
    """Yields other conditions, the likeliest first. None overrules the caller or the file."""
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
    """Yields the same conditions with the Jacoby rule, for a money session that may have had it.

    GNU Backgammon plays for money under that rule, but doesn't say so in its text.
    """
    record, overrides, assumed = conditions
    rules = record.variant.rules.to_dict() | {**record.rules, **overrides}
    is_unstated = record.format is Format.MAT and "jacoby" not in {*record.rules, *overrides}
    if is_unstated and record.length == MONEY_PLAY and rules["use_cube"]:
        note = Note.JACOBY_ASSUMED, Message("jacoby_assumed")
        yield Conditions(record, {**overrides, "jacoby": True}, (*assumed, note))


def _opens_with_a_double(game: Game) -> bool:
    first = next((entry for entry in game.entries if isinstance(entry, WrittenTurn)), None)
    return bool(first and first.roll and first.roll.is_double)
