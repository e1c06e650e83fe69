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
    """It holds the variant, and the rule fields that the file states."""
    overrides: Mapping[str, Any]
    """The rule fields that the caller states or that are assumed. They count above the file's."""
    assumed: tuple[tuple[Note, Message], ...] = ()
    """A note for each thing that neither the file nor the caller states."""

    def notes(self, game: int) -> list[AuditFinding]:
        return [AuditFinding(code, message, game) for code, message in self.assumed]


def as_stated(
    record: Record, overrides: Mapping[str, Any], *, is_variant_given: bool
) -> Conditions:
    """Gives the conditions that the file and the caller state.

    A limit on the cube shows that there is a cube, even in tavla. But a caller who names the
    variant has said which rules hold.
    """
    if "max_cube" in record.rules and not is_variant_given:
        record = replace(record, rules={"use_cube": True, **record.rules})
    return Conditions(record, overrides)


def have_alternatives(stated: Conditions) -> bool:
    """Whether the record could have been played under other conditions than the stated ones."""
    return any(_alternatives(stated))


def likeliest(stated: Conditions, first: JudgedMatch, budget: Budget) -> Conditions:
    """Gives the conditions that fit best. `first` is the audit under the stated ones.

    That audit has errors. Other conditions are taken only if they leave at most half as many.
    """
    best = stated
    most_errors = first.findings.errors // 2
    for alternative in _alternatives(stated):
        settings = RunSettings(alternative.overrides, most_errors=most_errors)
        errors = _errors_in(audit_match(alternative.record, settings, budget), first)
        if errors <= most_errors:
            best = alternative
            most_errors = errors - 1
    return best


def _errors_in(judged: JudgedMatch, first: JudgedMatch) -> int:
    """Counts the errors, with those that are missed because the judging stopped sooner."""
    hidden = sum(
        max(first_time.errors - game.errors, 0)
        for game, first_time in zip(judged.games, first.games, strict=False)
        if game.entries_judged < first_time.entries_judged
    )
    return judged.findings.errors + hidden


def _alternatives(stated: Conditions) -> Iterator[Conditions]:
    """Yields other conditions, the likeliest first. They keep all that is stated."""
    yield from _with_jacoby(stated)
    if stated.record.states_variant:
        return
    nackgammon = _as_variant(stated, NACKGAMMON)
    yield nackgammon
    yield from _with_jacoby(nackgammon)
    # In tavla the starter rolls again, so only there can a game's first roll be a double.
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
