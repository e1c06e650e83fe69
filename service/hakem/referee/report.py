"""An audit's report as callers see it. The manual's page on audits explains each field."""

from dataclasses import dataclass, field
from typing import Any, cast

from hakem.documents.schema import Json
from hakem.messages import MessagePart
from hakem.notation import native, play_text
from hakem.records.audit.findings import AuditFinding
from hakem.records.audit.report import JudgedGame, JudgedMatch
from hakem.referee import violations
from hakem.referee.violations import Violation
from hakem.rules.rule_fields import Rules
from hakem.rules.scoring import Cube

CLEAN, IRREGULAR, UNREADABLE, UNFINISHED = "clean", "irregular", "unreadable", "unfinished"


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
    message_parts: tuple[MessagePart, ...] = field(repr=False)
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
    slip: str | None = None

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
        case Cube() | MessagePart():
            return value._asdict()
        case tuple():
            return [*map(_plain, value)]
        case Details():
            return {name: each for name, each in vars(value).items() if each is not None}
        case Report() | AuditedGame() | Finding() | Suggestion():
            return {name: _plain(each) for name, each in vars(value).items()}
    return value


def report_of(judged: JudgedMatch) -> Report:
    record, findings = judged.record, judged.findings
    return Report(
        format=record.format,
        encoding=record.encoding,
        players=record.players,
        variant=judged.variant.name,
        rules=judged.variant.rules,
        length=record.length,
        verdict=IRREGULAR if findings.errors else CLEAN,
        complete=judged.is_complete,
        score=judged.score,
        winner=judged.winner,
        games=tuple(map(_game, judged.games)),
        findings=tuple(map(_finding, findings.listed())),
        truncated=findings.truncated,
        dice=judged.dice,
        details=Details(**{str(name): text for name, text in record.details.items()}),
    )


def _game(game: JudgedGame) -> AuditedGame:
    ending, score = game.ending, list(game.score_before)
    if ending and ending.winner is not None:
        score[ending.winner] += ending.points
    return AuditedGame(
        number=game.number,
        score_before=game.score_before,
        crawford=game.crawford,
        winner=ending.winner if ending else None,
        points=ending.points if ending else None,
        recorded_points=game.recorded_points,
        ended_by=ending.ended_by if ending else UNFINISHED,
        cube_value=game.cube_value,
        judged=game.is_judged,
        score_after=(score[0], score[1]),
    )


def _finding(found: AuditFinding) -> Finding:
    blame = found.blame
    return Finding(
        severity=found.severity,
        code=found.code,
        game=found.game,
        turn=found.turn,
        player=found.player,
        line=found.line,
        action_index=found.action_index,
        message=str(found.message),
        message_parts=tuple(found.message.parts()),
        position=found.position and native.write(found.position),
        roll=found.roll and (found.roll.high, found.roll.low),
        play_text=found.play_text,
        cube=found.cube,
        violation=found.broken and violations.of_action(*found.broken),
        note=found.note,
        ruled=found.ruled,
        suggestions=tuple(
            Suggestion((roll.high, roll.low), play_text.write(play.steps))
            for roll, play in blame.suggestions
        ),
        went_on=blame.went_on,
        repaired=blame.is_repaired,
        kind=blame.kind,
        slip=blame.slip,
    )
