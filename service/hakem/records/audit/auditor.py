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

    how = Pass(
        stated.overrides, explains=True, repairs=choices.repairs, keeps_steps=choices.keeps_steps
    )
    if conditions.are_open(stated):
        judged = _under_the_likeliest(stated, how, budget)
    else:
        judged = audit_match(stated.record, how, budget)
    expectations.hold_to(judged, choices.expected)
    return judged


def _under_the_likeliest(stated: Conditions, how: Pass, budget: Budget) -> JudgedMatch:
    """Faults are explained only once the conditions are chosen. A clean file needs one pass."""
    judged = audit_match(stated.record, how._replace(explains=False, repairs=False), budget)
    if not judged.findings.errors:
        return judged
    chosen = conditions.likeliest(stated, judged, budget)
    del judged  # Its steps would double the memory of the next pass.
    judged = audit_match(chosen.record, how._replace(overrides=chosen.overrides), budget)
    for note in chosen.notes(judged.games[0].number):
        judged.findings.add(note)
    return judged
