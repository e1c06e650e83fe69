"""The way into the audit: from what a reader gives to the judged match."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from hakem.records.audit import conditions, expectations, fixes
from hakem.records.audit.conditions import Conditions
from hakem.records.audit.match import Pass, audit_match
from hakem.records.audit.normalise import normalise
from hakem.records.audit.report import JudgedMatch
from hakem.records.budget import Budget
from hakem.records.record import Record


class AuditChoices(NamedTuple):
    """What the caller asks for."""

    overrides: Mapping[str, Any]
    """Rule fields, which count for more than the record's own."""
    expected: Mapping[str, Any]
    fixes: fixes.Fixes
    is_variant_given: bool
    repairs: bool
    keeps_steps: bool


def audit(record: Record, choices: AuditChoices, budget: Budget) -> JudgedMatch:
    plain = normalise(record, budget)
    stated = conditions.as_stated(
        plain, choices.overrides, is_variant_given=choices.is_variant_given
    )
    if choices.fixes:
        unfixed = audit_match(stated.record, Pass(stated.overrides, keeps_steps=True), budget)
        stated = stated._replace(record=fixes.applied(choices.fixes, unfixed))

    # A clean file needs only this pass, which explains nothing.
    judged = audit_match(
        stated.record, Pass(stated.overrides, keeps_steps=choices.keeps_steps), budget
    )
    if judged.findings.errors:
        chosen = _likeliest(stated, judged.findings.errors, budget)
        how = Pass(
            chosen.overrides,
            explains=True,
            repairs=choices.repairs,
            keeps_steps=choices.keeps_steps,
        )
        del judged  # Its steps would double the memory of the next pass.
        judged = audit_match(chosen.record, how, budget)
        for note in chosen.notes(judged.games[0].number if judged.games else 1):
            judged.findings.add(note)
    expectations.hold_to(judged, choices.expected)
    return judged


def _likeliest(stated: Conditions, errors: int, budget: Budget) -> Conditions:
    best, most_errors = stated, conditions.most_errors(errors)
    for other in conditions.others(stated):
        how = Pass(other.overrides, most_errors=most_errors)
        found = audit_match(other.record, how, budget).findings.errors
        if found <= most_errors:
            best, most_errors = other, found - 1
    return best
