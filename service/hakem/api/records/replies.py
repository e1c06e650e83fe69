"""An audit's report as JSON. `spec.record_schemas` describes it."""

from dataclasses import asdict

from hakem.api.matches import replies as match_replies
from hakem.api.replies import Json
from hakem.notation import native
from hakem.records.audit.findings import Finding
from hakem.records.audit.report import GameReport, Report

CLEAN, IRREGULAR = "clean", "irregular"
UNFINISHED = "unfinished"


def report(report: Report) -> Json:
    record = report.record
    return {
        "format": record.format,
        "encoding": record.encoding,
        "players": list(record.players),
        "variant": report.variant.name,
        "rules": asdict(report.variant.rules),
        "length": record.length,
        "verdict": IRREGULAR if report.findings.errors else CLEAN,
        "complete": report.is_complete,
        "score": list(report.score),
        "winner": report.winner,
        "games": [_game(game) for game in report.games],
        "findings": [_finding(finding) for finding in report.findings.listed()],
        "truncated": report.findings.truncated,
    }


def _game(game: GameReport) -> Json:
    ending = game.ending
    return {
        "number": game.number,
        "score_before": list(game.score_before),
        "crawford": game.crawford,
        "winner": ending.winner if ending else None,
        "points": ending.points if ending else None,
        "recorded_points": game.recorded_points,
        "ended_by": ending.ended_by if ending else UNFINISHED,
        "cube_value": game.cube_value,
        "judged": game.is_judged,
    }


def _finding(finding: Finding) -> Json:
    return {
        "severity": finding.severity,
        "code": finding.code,
        "game": finding.game,
        "turn": finding.turn,
        "player": finding.player,
        "line": finding.line,
        "action_index": finding.action_index,
        "message": finding.message,
        "position": native.write(finding.position) if finding.position else None,
        "roll": list(finding.roll) if finding.roll else None,
        "play_text": finding.play_text,
        "cube": finding.cube._asdict() if finding.cube else None,
        "violation": match_replies.violation(*finding.refusal) if finding.refusal else None,
    }
