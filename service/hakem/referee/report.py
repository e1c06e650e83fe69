"""An audit's report as callers see it. The manual's page on audits explains each field."""

from dataclasses import dataclass, field
from typing import Annotated

from hakem.messages import MessagePart
from hakem.notation import native, play_text
from hakem.records.audit.findings import AuditFinding, FindingKind, Severity, Slip, WentOn
from hakem.records.audit.live import DiceCheck
from hakem.records.audit.report import JudgedGame, JudgedMatch
from hakem.records.record import Format
from hakem.referee import violations
from hakem.referee.violations import Violation
from hakem.rules.board.dice import handed_over
from hakem.rules.finish import EndedBy
from hakem.rules.games import VARIANTS
from hakem.rules.match.state import Crawford
from hakem.rules.rule_fields import Rules
from hakem.rules.scoring import Cube
from hakem.shapes import LEFT_OUT_IF_NONE, Json, Known, Ref, as_json, reply

CLEAN = "clean"
IRREGULAR = "irregular"
UNREADABLE = "unreadable"
UNFINISHED = "unfinished"


@reply("AuditedGame")
@dataclass(frozen=True)
class AuditedGame:
    """One game of a record."""

    number: Annotated[int, "As the file numbers it, from 1."]
    score_before: Annotated[
        tuple[int, int], "As the file gives it, or as the games before make it."
    ]
    crawford: Annotated[str, "Its place beside the Crawford game.", Known(Crawford)]
    winner: Annotated[int | None, "Player 0 or 1. Null if it is drawn or unfinished."]
    points: Annotated[
        int | None, "What the board and the cube give, or the record where the game was given up."
    ]
    recorded_points: Annotated[int | None, "What the file gives, if anything."]
    ended_by: Annotated[str, "", Known(EndedBy, [UNFINISHED])]
    cube_value: Annotated[int, "The cube as the game ended."]
    judged: Annotated[bool, "False if a fault left the board unknown, so that plays went unjudged."]
    score_after: Annotated[
        tuple[int, int], "`score_before` and the points. What follows may differ."
    ]
    variant: Annotated[str, "This game's.", Known(VARIANTS)]


@reply("Suggestion")
@dataclass(frozen=True)
class Suggestion:
    """A legal turn with which the game's later turns fit."""

    roll: Annotated[tuple[int, int], "The larger die first."]
    play: Annotated[str, "As text. Empty where no die can be played."]


@reply("Details")
@dataclass(frozen=True)
class Details:
    """The occasion. Each is there only if the file gives it."""

    event: Annotated[str | None, "The tournament.", LEFT_OUT_IF_NONE] = None
    round: Annotated[str | None, "The round within it.", LEFT_OUT_IF_NONE] = None
    site: Annotated[str | None, "The place or the server.", LEFT_OUT_IF_NONE] = None
    date: Annotated[str | None, "Usually as 2026-01-13.", LEFT_OUT_IF_NONE] = None
    transcriber: Annotated[str | None, "Who wrote the match down.", LEFT_OUT_IF_NONE] = None


@reply("Finding")
@dataclass(frozen=True)
class Finding:
    """An irregularity, or a note on how the record was read."""

    severity: Annotated[str, "Only an error makes a record irregular.", Known(Severity)]
    code: Annotated[str, "Stable between releases.", Ref("FindingCode")]
    game: Annotated[int, "The game's number."]
    turn: Annotated[int | None, "Counts both players' turns in the game, from 1."]
    player: Annotated[int | None, "Whose action or result it is about."]
    line: Annotated[int | None, "In a text or SGF file, from 1."]
    action_index: Annotated[int | None, "In a JSON record's `actions`, from 0."]
    message: Annotated[str, "For people. Its wording may change."]
    message_parts: Annotated[tuple[MessagePart, ...], "The same, cut where it names a player."] = (
        field(repr=False)
    )
    position: Annotated[
        str | None, "Before the action, or as the game ended. From `player`'s side."
    ]
    roll: Annotated[tuple[int, int] | None, "The larger die first."]
    play_text: Annotated[str | None, "The play as it is written, or as the board after it shows."]
    cube: Annotated[
        Cube | None, "Beside `position`, where it is in use. `mover` is `player`.", Ref("Cube")
    ]
    violation: Annotated[Violation | None, "The rule of play or of the match that was broken."] = (
        field(repr=False)
    )
    note: Annotated[str | None, "The action's own, in a JSON record."]
    ruled: Annotated[bool, "Whether it is of a play that a director let stand."]
    suggestions: Annotated[
        tuple[Suggestion, ...], "For a faulty turn. The closest to its text first."
    ]
    went_on: Annotated[
        str | None, "Which story the rest of the game fits. Null if none was found.", Known(WentOn)
    ]
    repaired: Annotated[bool, "Whether the audit went on with the slip mended."]
    kind: Annotated[str, "What a committee has to do about it.", Known(FindingKind)]
    slip: Annotated[
        str | None,
        "The transcriber's likeliest mistake behind it. Null if none explains it.",
        Known(Slip),
    ] = None
    handed_over: Annotated[
        int | None,
        "How many dice of `roll` were to be played, if the other player's ladder left them.",
        LEFT_OUT_IF_NONE,
    ] = None

    def __str__(self) -> str:
        return self.message


@reply("AuditReport")
@dataclass(frozen=True)
class Report:
    """Whether a match was played and scored by the rules."""

    format: Annotated[str, "As told from the content.", Known(Format)]
    encoding: Annotated[str | None, "What the text was read as. Null for a binary file in Unicode."]
    players: Annotated[
        tuple[str, str], "Player 0 is the left column, SGF's White, XG's first player."
    ]
    variant: Annotated[str, "The first, in a match that rotates.", Known(VARIANTS)]
    rules: Annotated[Rules, "The rule fields that the record was judged by.", Ref("Rules")] = field(
        repr=False
    )
    length: Annotated[int, "The points that win the match, or 0 for money play."]
    verdict: Annotated[str, "Irregular if any finding is an error.", Known([CLEAN, IRREGULAR])]
    complete: Annotated[bool, "The match or session is finished, and every turn was judged."]
    score: Annotated[tuple[int, int], "After the last game."]
    winner: Annotated[int | None, "Null for an unfinished match, and for money play."]
    games: Annotated[tuple[AuditedGame, ...], "In the file's order."] = field(repr=False)
    findings: Annotated[tuple[Finding, ...], "In the file's order."] = field(repr=False)
    truncated: Annotated[bool, "Whether findings were left out for the limit. Notes go first."]
    dice: Annotated[str | None, "Null unless the dice were committed.", Known(DiceCheck)]
    details: Annotated[Details, "What the file says of the occasion."] = field(repr=False)
    rotation: Annotated[
        tuple[str, ...] | None, "The variants that take turns, if several do.", Known(VARIANTS)
    ] = field(default=None, repr=False)

    def jumps(self) -> dict[int, tuple[int, int]]:
        """Gives the score that follows a game, by its index, where it is not `score_after`."""
        following = [game.score_before for game in self.games[1:]] + [self.score]
        return {
            index: following[index]
            for index, game in enumerate(self.games)
            if following[index] != game.score_after
        }

    def to_dict(self) -> Json:
        """Gives the reply of `/v1/records/audit`."""
        return dict(as_json(self))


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
        rotation=tuple(each.name for each in judged.rotation) or None,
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
        variant=game.variant.name,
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
        position=native.write(found.position) if found.position else None,
        roll=(found.roll.high, found.roll.low) if found.roll else None,
        play_text=found.play_text,
        cube=found.cube,
        violation=violations.of_finding(*found.broken) if found.broken else None,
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
        handed_over=handed_over(found.roll),
    )
