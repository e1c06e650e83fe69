"""A referee for backgammon and tavla.

The names that are exported here are public, and so is `hakem.arrays`. The rest is private.
"""

from typing import TYPE_CHECKING

from hakem.errors import (
    AmbiguousPlayError,
    FieldError,
    HakemError,
    InvalidPositionError,
    TooLargeError,
    UnreadablePlayError,
    UnreadableRecordError,
)
from hakem.limits import Limits
from hakem.messages import MessagePart
from hakem.messages.catalogues import LANGUAGES
from hakem.referee.about import (
    FormatInfo,
    VariantInfo,
    formats,
    generator,
    language,
    rolls_named,
    use_fast_path,
    variants,
)
from hakem.referee.board import Board, Play, Plays
from hakem.referee.frames import Frame
from hakem.referee.match import GameResult, Match, MatchVerdict
from hakem.referee.records import audit, convert
from hakem.referee.replay import Replay, replay
from hakem.referee.report import AuditedGame, Details, Finding, Report, Suggestion
from hakem.referee.seeds import Seed, new_seed
from hakem.referee.step_tree import StepTree, TreeNode, TreeStep
from hakem.referee.tournament import EventReport, audit_each, audit_event
from hakem.referee.tournament.auditing import AuditedFile
from hakem.referee.tournament.decisions import Decision, PlayerSummary
from hakem.referee.tournament.dice_statistics import Chances, DiceFigures, DiceStatistics, Entries
from hakem.referee.tournament.files import MatchFile
from hakem.referee.tournament.judged_by import JudgedBy
from hakem.referee.tournament.rounds import Round
from hakem.referee.tournament.sources import FoundFiles, find_match_files
from hakem.referee.verdicts import GameScore, Journey, NextSteps, Verdict
from hakem.referee.violations import IllegalActionError, IllegalPlayError, Violation
from hakem.rules.board.moves import IllegalStep, Step
from hakem.rules.match.permission import Allowed
from hakem.rules.match.state import MatchCube, PendingOffer
from hakem.rules.outcomes import Outcomes, Wins
from hakem.rules.rule_fields import Rules
from hakem.rules.scoring import Cube, Outcome

if TYPE_CHECKING:
    from flask import Flask

__all__ = [
    "LANGUAGES",
    "Allowed",
    "AmbiguousPlayError",
    "AuditedFile",
    "AuditedGame",
    "Board",
    "Chances",
    "Cube",
    "Decision",
    "Details",
    "DiceFigures",
    "DiceStatistics",
    "Entries",
    "EventReport",
    "FieldError",
    "Finding",
    "FormatInfo",
    "FoundFiles",
    "Frame",
    "GameResult",
    "GameScore",
    "HakemError",
    "IllegalActionError",
    "IllegalPlayError",
    "IllegalStep",
    "InvalidPositionError",
    "Journey",
    "JudgedBy",
    "Limits",
    "Match",
    "MatchCube",
    "MatchFile",
    "MatchVerdict",
    "MessagePart",
    "NextSteps",
    "Outcome",
    "Outcomes",
    "PendingOffer",
    "Play",
    "PlayerSummary",
    "Plays",
    "Replay",
    "Report",
    "Round",
    "Rules",
    "Seed",
    "Step",
    "StepTree",
    "Suggestion",
    "TooLargeError",
    "TreeNode",
    "TreeStep",
    "UnreadablePlayError",
    "UnreadableRecordError",
    "VariantInfo",
    "Verdict",
    "Violation",
    "Wins",
    "__version__",
    "audit",
    "audit_each",
    "audit_event",
    "convert",
    "create_app",
    "find_match_files",
    "formats",
    "generator",
    "language",
    "new_seed",
    "replay",
    "rolls_named",
    "use_fast_path",
    "variants",
]
__version__ = "0.1.0"


def create_app() -> "Flask":
    """Makes the WSGI application, set up from the HAKEM_ environment variables."""
    # Imported late: the library needs no Flask, and a gevent worker must patch sockets first.
    from hakem.settings import read_settings
    from hakem.web.app import start

    return start(read_settings())
