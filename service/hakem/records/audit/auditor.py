"""This is the way into the audit: it takes a reader's record, and gives the judged match."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from hakem.records.audit import conditions, expectations, fixes
from hakem.records.audit.conditions import Conditions
from hakem.records.audit.match import RunSettings, audit_match
from hakem.records.audit.normalise import normalise
from hakem.records.audit.report import JudgedMatch
from hakem.records.budget import Budget
from hakem.records.record import Record


class AuditOptions(NamedTuple):
    """These are the things that the caller asks of an audit."""

    overrides: Mapping[str, Any]
    """Rule fields, which replace those that the record states."""
    expected: Mapping[str, Any]
    """The conditions that the event expects the match to have."""
    fixes: fixes.Fixes
    is_variant_given: bool
    repairs: bool
    keeps_steps: bool
    """Whether each game keeps its trail, which a replay or a copy is made from."""


def audit(record: Record, choices: AuditOptions, budget: Budget) -> JudgedMatch:
    plain = normalise(record, budget)
    stated = conditions.as_stated(
        plain, choices.overrides, is_variant_given=choices.is_variant_given
    )
    if choices.fixes:
        unfixed = audit_match(
            stated.record, RunSettings(stated.overrides, keeps_steps=True), budget
        )
        stated = stated._replace(record=fixes.applied(choices.fixes, unfixed))

    settings = RunSettings(
        stated.overrides, explains=True, repairs=choices.repairs, keeps_steps=choices.keeps_steps
    )
    if conditions.have_alternatives(stated):
        judged = _under_the_likeliest(stated, settings, budget)
    else:
        judged = audit_match(stated.record, settings, budget)
    expectations.check(judged, choices.expected)
    return judged


def _under_the_likeliest(stated: Conditions, settings: RunSettings, budget: Budget) -> JudgedMatch:
    """Audits a record that leaves its conditions open, under those that fit it best.

    Faults are explained only once the conditions are chosen. A clean file needs just one run.
    """
    judged = audit_match(stated.record, settings._replace(explains=False, repairs=False), budget)
    if not judged.findings.errors:
        return judged
    chosen = conditions.likeliest(stated, judged, budget)
    del judged  # Its steps would double the memory of the next run.
    judged = audit_match(chosen.record, settings._replace(overrides=chosen.overrides), budget)
    for note in chosen.notes(judged.games[0].number):
        judged.findings.add(note)
    return judged
