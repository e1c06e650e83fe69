"""Checks a match against the conditions that its event expects."""

from collections.abc import Mapping
from typing import Any

from hakem.messages import Message
from hakem.records.audit.findings import THE_SHEET, AuditFinding, Error
from hakem.records.audit.report import JudgedMatch
from hakem.rules.games import rotation_name


def check(report: JudgedMatch, expected: Mapping[str, Any]) -> None:
    """Adds an error for each condition of the event that the match was not played under."""
    played: dict[str, Any] = report.variant.rules.to_dict() | {
        "length": report.record.length,
        "variant": _name_of_the_match(report),
    }
    game = report.games[0].number if report.games else 1
    for name, due in expected.items():
        actual = played[name]
        if actual == due:
            continue
        if name == "length":
            message = Message("unexpected_length", played=_length(actual), due=_length(due))
        elif name == "variant" and report.rotation:
            games = [Message("a_game", game=each.name) for each in report.rotation]
            message = Message("unexpected_rotation", played=games, due=due)
        elif name == "variant":
            message = Message("unexpected_variant", played=actual, due=due)
        else:
            message = Message(
                "unexpected_rule", name=name, played=str(actual).lower(), due=str(due).lower()
            )
        report.findings.add(
            AuditFinding(Error.UNEXPECTED_CONDITIONS, message, game, blame=THE_SHEET)
        )


def _name_of_the_match(report: JudgedMatch) -> str | None:
    """Gives the variant's name, or the rotation's if it has one."""
    if not report.rotation:
        return report.variant.name
    return rotation_name([each.name for each in report.rotation])


def _length(length: int) -> Message:
    return Message("match_to", length=length) if length else Message("money_play")
