"""Defines an audit's findings, which are its errors and notes, and the list that collects them."""

from dataclasses import dataclass
from enum import auto
from typing import NamedTuple

from hakem.messages import Message, Name
from hakem.rules.board.dice import Roll
from hakem.rules.board.moves import LegalPlay
from hakem.rules.board.position import Position
from hakem.rules.match.actions import Action
from hakem.rules.match.machine import Refusal
from hakem.rules.match.state import MatchState
from hakem.rules.scoring import Cube


class Severity(Name):
    ERROR = auto()
    NOTE = auto()


class Error(Name):
    """An error makes a record irregular."""

    ILLEGAL_PLAY = auto()
    MISSING_PLAY = auto()
    UNREADABLE_TURN = auto()
    OUT_OF_TURN = auto()
    ILLEGAL_CUBE_ACTION = auto()
    ILLEGAL_ACTION = auto()
    PLAY_AFTER_GAME = auto()
    WRONG_POINTS = auto()
    WRONG_WINNER = auto()
    WRONG_SCORE = auto()
    WRONG_MATCH_END = auto()
    NAMES_DIFFER = auto()
    DICE_MISMATCH = auto()
    UNEXPECTED_CONDITIONS = auto()


class Note(Name):
    """A note accuses nobody."""

    UNFINISHED = auto()
    FORFEIT = auto()
    LAST_GAME_POINTS = auto()
    WRITERS_HABIT = auto()
    STRAY_TEXT = auto()
    POSITION_SET = auto()
    JACOBY_ASSUMED = auto()
    WINNER_ASSUMED = auto()
    VARIANT_ASSUMED = auto()
    UNDER_CONCEDED = auto()
    OVER_CONCEDED = auto()
    AWARD = auto()
    SCORE_SET = auto()
    CLOCK_SET = auto()
    FIXED = auto()


class FindingKind(Name):
    """The kind tells a committee what it has to do about a finding."""

    FOUL = auto()
    DOUBT = auto()
    """A foul or a typo: the record does not show which."""
    TYPO = auto()
    SCORE = auto()
    """The result, the score or the conditions of the match."""
    DAMAGE = auto()
    NOTE = auto()


class Slip(Name):
    """A slip is a mistake of whoever wrote the match down."""

    WRONG_POINT = auto()
    MISSING_MOVE = auto()
    WRONG_DIE = auto()
    SWAPPED_DICE = auto()
    SWAPPED_TURNS = auto()
    SWAPPED_COLUMNS = auto()
    REPEATED_TURN = auto()
    MISSING_TURN = auto()
    WRONG_CUBE_VALUE = auto()
    MISSING_DOUBLE = auto()
    WRONG_SCORE = auto()


class WentOn(Name):
    """This says which version of a fault the later turns fit: as it is written, or repaired."""

    AS_WRITTEN = auto()
    WITH_REPAIR = auto()
    EITHER = auto()


class SuggestedTurn(NamedTuple):
    """This is a legal turn that may have been played where the file has a faulty one."""

    roll: Roll
    play: LegalPlay


class Blame(NamedTuple):
    """A blame says who erred, as far as the file shows it."""

    kind: FindingKind
    slip: Slip | None = None
    went_on: WentOn | None = None
    suggestions: tuple[SuggestedTurn, ...] = ()
    is_repaired: bool = False


NOBODY = Blame(FindingKind.NOTE)
THE_SHEET = Blame(FindingKind.SCORE)
THE_FILE = Blame(FindingKind.DAMAGE)
THE_PLAYER = Blame(FindingKind.FOUL)
EITHER_ONE = Blame(FindingKind.DOUBT)


class BrokenRule(NamedTuple):
    """This is a rule, with the action that broke it and the state in which it did so."""

    rule: Refusal
    match: MatchState
    action: Action


@dataclass(frozen=True, slots=True)
class AuditFinding:
    """A finding is one error or note, with its place in the record and the board there."""

    code: Error | Note
    message: Message
    game: int
    line: int | None = None
    blame: Blame = NOBODY
    turn: int | None = None
    player: int | None = None
    action_index: int | None = None
    position: Position | None = None
    """From the player's side."""
    cube: Cube | None = None
    roll: Roll | None = None
    play_text: str | None = None
    broken: BrokenRule | None = None
    note: str | None = None
    ruled: bool = False
    """A director let the play stand."""
    step_index: int | None = None
    """The index, in its game's trail, of the step that the finding is about."""

    @property
    def severity(self) -> Severity:
        return Severity.ERROR if isinstance(self.code, Error) else Severity.NOTE


class Findings:
    """This collects a record's findings, up to a limit. Notes never crowd out an error."""

    def __init__(self, most: int) -> None:
        self._most = most
        self._kept: dict[Severity, list[tuple[int, AuditFinding]]] = {
            severity: [] for severity in Severity
        }
        """Each finding is kept with its place in the order of adding."""
        self._count = 0
        self.errors = 0
        self.codes: set[Error | Note] = set()
        self.has_damage = False
        """Whether some part of the file is lost, and was not repaired."""

    def add(self, finding: AuditFinding) -> None:
        kept = self._kept[finding.severity]
        if len(kept) < self._most:
            kept.append((self._count, finding))
        self._count += 1
        self.codes.add(finding.code)
        if finding.severity is Severity.ERROR:
            self.errors += 1
        if finding.code is Error.UNREADABLE_TURN and not finding.blame.is_repaired:
            self.has_damage = True

    @property
    def truncated(self) -> bool:
        return self._count > self._most

    def listed(self) -> list[AuditFinding]:
        """Gives the findings that a report may hold, in the order of the record."""
        kept = (self._kept[Severity.ERROR] + self._kept[Severity.NOTE])[: self._most]
        return [finding for _, finding in sorted(kept)]
