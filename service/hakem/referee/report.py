"""An audit's report as callers see it. The manual's page on audits explains each field."""

from dataclasses import dataclass, field
from enum import auto
from typing import Any, cast

from hakem.documents.schema import Json
from hakem.messages import Name, Part
from hakem.notation import native, play_text
from hakem.records.audit import findings
from hakem.records.audit import report as audited
from hakem.records.audit.findings import Error
from hakem.records.audit.mending import WentOn
from hakem.records.record import Record
from hakem.referee import violations
from hakem.referee.violations import Violation
from hakem.rules.match.fouls import MatchRule
from hakem.rules.rule_fields import Rules
from hakem.rules.scoring import Cube

CLEAN, IRREGULAR, UNREADABLE, UNFINISHED = "clean", "irregular", "unreadable", "unfinished"


class FindingKind(Name):
    """What a committee has to do about it."""

    FOUL = auto()
    DOUBT = auto()
    """A foul or a typo: the record does not show which."""
    TYPO = auto()
    SCORE = auto()
    """The result, the score or the conditions of the match."""
    DAMAGE = auto()
    NOTE = auto()


_ON_THE_SHEET = (
    Error.WRONG_POINTS,
    Error.WRONG_SCORE,
    Error.WRONG_MATCH_END,
    Error.UNEXPECTED_CONDITIONS,
)
_MAY_BE_MISWRITTEN = (
    Error.ILLEGAL_PLAY,
    Error.MISSING_PLAY,
    Error.OUT_OF_TURN,
    Error.PLAY_AFTER_GAME,
)
_OUT_OF_ORDER = (MatchRule.NOT_YOUR_TURN, MatchRule.WRONG_PHASE)
"""A cell that a file has lost looks the same."""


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
    score_after: tuple[int, int]


@dataclass(frozen=True)
class Suggestion:
    """A legal turn with which the rest of the game fits."""

    roll: tuple[int, int]
    play: str


@dataclass(frozen=True)
class Details:
    """What a file says of the occasion."""

    event: str | None = None
    round: str | None = None
    site: str | None = None
    date: str | None = None
    transcriber: str | None = None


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
    suggestions: tuple[Suggestion, ...]
    went_on: str | None
    repaired: bool
    kind: str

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
    details: Details = field(repr=False)

    def jumps(self) -> dict[int, tuple[int, int]]:
        """By a game's index: the score that follows it, where that is not its `score_after`."""
        following = [*(game.score_before for game in self.games[1:]), self.score]
        pairs = enumerate(zip(self.games, following, strict=False))
        return {index: score for index, (game, score) in pairs if score != game.score_after}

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
        case Details():
            return {name: each for name, each in vars(value).items() if each is not None}
        case Report() | AuditedGame() | Finding() | Suggestion():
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
        findings=tuple(_finding(each, record) for each in found.listed()),
        truncated=found.truncated,
        dice=report.dice,
        details=Details(**{str(name): text for name, text in record.details.items()}),
    )


def _game(game: audited.GameReport) -> AuditedGame:
    winner, points, ended_by = game.ending[:3] if game.ending else (None, None, UNFINISHED)
    left, right = (
        had + (points or 0) * (seat == winner) for seat, had in enumerate(game.score_before)
    )
    return AuditedGame(
        *(game.number, game.score_before, game.crawford, winner, points, game.recorded_points),
        *(ended_by, game.cube_value, game.is_judged, (left, right)),
    )


def _finding(found: findings.Finding, record: Record) -> Finding:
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
        suggestions=tuple(
            Suggestion((roll.high, roll.low), play_text.write(play.steps))
            for roll, play in found.mending.suggestions
        ),
        went_on=found.mending.went_on,
        repaired=found.mending.is_applied,
        kind=_kind(found, record),
    )


def _kind(found: findings.Finding, record: Record) -> FindingKind:
    code, went_on = found.code, found.mending.went_on
    if not isinstance(code, Error):
        return FindingKind.NOTE
    if went_on is WentOn.WITH_REPAIR:
        return FindingKind.TYPO
    if code is Error.UNREADABLE_TURN:
        return FindingKind.DAMAGE
    # A wrong die leaves the board as a foul would.
    is_plain = went_on is WentOn.AS_WRITTEN and (found.ruled or not found.mending.suggestions)
    if code in _MAY_BE_MISWRITTEN and not is_plain:
        return FindingKind.DOUBT
    if found.refusal and found.refusal[0] in _OUT_OF_ORDER and not record.is_explicit:
        return FindingKind.DOUBT
    return FindingKind.SCORE if code in _ON_THE_SHEET else FindingKind.FOUL
