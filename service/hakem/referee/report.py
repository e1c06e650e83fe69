"""An audit's report as callers see it. The manual's page on audits explains each field."""

from dataclasses import dataclass, field
from typing import Any, cast

from hakem.documents.schema import Json
from hakem.messages import Part
from hakem.notation import native
from hakem.records.audit import findings
from hakem.records.audit import report as audited
from hakem.referee import violations
from hakem.referee.violations import Violation
from hakem.rules.rule_fields import Rules
from hakem.rules.scoring import Cube

CLEAN, IRREGULAR, UNFINISHED = "clean", "irregular", "unfinished"


@dataclass(frozen=True)
class AuditedGame:
    number: int
    score_before: tuple[int, int]
    crawford: str
    winner: int | None
    points: int | None
    recorded_points: int | None
    ended_by: str
    cube_value: int
    judged: bool


@dataclass(frozen=True)
class Finding:
    severity: str
    code: str
    game: int
    turn: int | None
    player: int | None
    line: int | None
    action_index: int | None
    message: str
    message_parts: tuple[Part, ...] = field(repr=False)
    position: str | None
    roll: tuple[int, int] | None
    play_text: str | None
    cube: Cube | None
    violation: Violation | None = field(repr=False)
    note: str | None
    ruled: bool

    def __str__(self) -> str:
        return self.message


@dataclass(frozen=True)
class Report:
    format: str
    encoding: str | None
    players: tuple[str, str]
    variant: str
    rules: Rules = field(repr=False)
    length: int
    verdict: str
    complete: bool
    score: tuple[int, int]
    winner: int | None
    games: tuple[AuditedGame, ...] = field(repr=False)
    findings: tuple[Finding, ...] = field(repr=False)
    truncated: bool
    dice: str | None

    def to_dict(self) -> Json:
        """The reply of `/v1/records/audit`."""
        return cast(Json, _plain(self))


def _plain(value: Any) -> Any:
    match value:
        case Violation():
            return value.to_dict()
        case Rules():
            return value.to_dict()
        case Cube() | Part():
            return value._asdict()
        case tuple():
            return [*map(_plain, value)]
        case Report() | AuditedGame() | Finding():
            return {name: _plain(each) for name, each in vars(value).items()}
    return value


def report_of(report: audited.Report) -> Report:
    record, variant, found = report.record, report.variant, report.findings
    return Report(
        *(record.format, record.encoding, record.players, variant.name, variant.rules),
        length=record.length,
        verdict=IRREGULAR if found.errors else CLEAN,
        complete=report.is_complete,
        score=report.score,
        winner=report.winner,
        games=tuple(map(_game, report.games)),
        findings=tuple(map(_finding, found.listed())),
        truncated=found.truncated,
        dice=report.dice,
    )


def _game(game: audited.GameReport) -> AuditedGame:
    winner, points, ended_by = game.ending[:3] if game.ending else (None, None, UNFINISHED)
    return AuditedGame(
        *(game.number, game.score_before, game.crawford, winner, points, game.recorded_points),
        *(ended_by, game.cube_value, game.is_judged),
    )


def _finding(found: findings.Finding) -> Finding:
    return Finding(
        *(found.severity, found.code, found.game, found.turn, found.player, found.line),
        *(found.action_index, str(found.message), tuple(found.message.parts())),
        position=found.position and native.write(found.position),
        roll=found.roll and (found.roll.high, found.roll.low),
        play_text=found.play_text,
        cube=found.cube,
        violation=found.refusal and violations.of_action(*found.refusal),
        note=found.note,
        ruled=found.ruled,
    )
