"""A referee for backgammon and tavla. The names exported here are public; the rest is private."""

from typing import TYPE_CHECKING

from hakem.errors import (
    AmbiguousPlayError,
    HakemError,
    InvalidPositionError,
    UnreadablePlayError,
    UnreadableRecordError,
)
from hakem.messages.catalogues import LANGUAGES
from hakem.referee.arguments import language
from hakem.referee.board import Board, Play, Plays, Verdict
from hakem.referee.frames import Frame
from hakem.referee.match import GameResult, Match, Seed, new_seed
from hakem.referee.records import audit, convert
from hakem.referee.replay import Replay, replay
from hakem.referee.report import AuditedGame, Details, Finding, Report, Suggestion
from hakem.referee.tournament import EventReport, audit_event
from hakem.referee.tournament.auditing import AuditedFile
from hakem.referee.violations import IllegalActionError, IllegalPlayError, Violation
from hakem.rules.board.moves import Step
from hakem.rules.outcomes import Outcomes, Wins
from hakem.rules.scoring import Outcome

if TYPE_CHECKING:
    from flask import Flask

__all__ = [
    "LANGUAGES",
    "AmbiguousPlayError",
    "AuditedFile",
    "AuditedGame",
    "Board",
    "Details",
    "EventReport",
    "Finding",
    "Frame",
    "GameResult",
    "HakemError",
    "IllegalActionError",
    "IllegalPlayError",
    "InvalidPositionError",
    "Match",
    "Outcome",
    "Outcomes",
    "Play",
    "Plays",
    "Replay",
    "Report",
    "Seed",
    "Step",
    "Suggestion",
    "UnreadablePlayError",
    "UnreadableRecordError",
    "Verdict",
    "Violation",
    "Wins",
    "__version__",
    "audit",
    "audit_event",
    "convert",
    "create_app",
    "language",
    "new_seed",
    "replay",
]
__version__ = "0.1.0"


def create_app() -> "Flask":
    """The WSGI application, set up from the HAKEM_ environment variables."""
    # Imported late: the library needs no Flask, and a gevent worker must patch sockets first.
    from hakem.settings import read_settings
    from hakem.web.app import start

    return start(read_settings())
