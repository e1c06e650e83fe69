"""What an audit has to report, and the list that keeps as much of it as a report may hold."""

from dataclasses import dataclass
from enum import auto

from hakem.messages import Message, Name
from hakem.records.audit.mending import NO_MENDING, Mending
from hakem.rules.board.dice import Roll
from hakem.rules.board.position import Position
from hakem.rules.match.actions import Action
from hakem.rules.match.machine import Refusal
from hakem.rules.match.state import MatchState
from hakem.rules.scoring import Cube


class Severity(Name):
    ERROR = auto()
    NOTE = auto()


class Error(Name):
    """Makes a record irregular."""

    ILLEGAL_PLAY = auto()
    MISSING_PLAY = auto()
    UNREADABLE_TURN = auto()
    OUT_OF_TURN = auto()
    ILLEGAL_CUBE_ACTION = auto()
    ILLEGAL_ACTION = auto()
    PLAY_AFTER_GAME = auto()
    WRONG_POINTS = auto()
    WRONG_SCORE = auto()
    WRONG_MATCH_END = auto()
    DICE_MISMATCH = auto()
    UNEXPECTED_CONDITIONS = auto()


class Note(Name):
    """Accuses nobody."""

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


@dataclass(frozen=True, slots=True)
class Finding:
    code: Error | Note
    message: Message
    game: int
    line: int | None = None
    turn: int | None = None
    player: int | None = None
    action_index: int | None = None
    position: Position | None = None
    """From the player's side."""
    cube: Cube | None = None
    roll: Roll | None = None
    play_text: str | None = None
    refusal: tuple[Refusal, MatchState, Action] | None = None
    """The rule that was broken, in which state, and by what."""
    note: str | None = None
    ruled: bool = False
    """A director let the play stand."""
    mending: Mending = NO_MENDING

    @property
    def severity(self) -> Severity:
        return Severity.ERROR if isinstance(self.code, Error) else Severity.NOTE


class Findings:
    """Notes never crowd out an error."""

    def __init__(self, most: int) -> None:
        self._most = most
        self._kept: dict[Severity, list[tuple[int, Finding]]] = {each: [] for each in Severity}
        self._count = 0
        self.errors = 0
        self.codes: set[Error | Note] = set()
        self.faulty_games: set[int] = set()
        """Those with an error that is not mere damage, whether it is kept or not."""

    def add(self, finding: Finding) -> None:
        kept = self._kept[finding.severity]
        if len(kept) < self._most:
            kept.append((self._count, finding))
        self._count += 1
        self.errors += finding.severity is Severity.ERROR
        self.codes.add(finding.code)
        if finding.severity is Severity.ERROR and finding.code is not Error.UNREADABLE_TURN:
            self.faulty_games.add(finding.game)

    @property
    def truncated(self) -> bool:
        return self._count > self._most

    def listed(self) -> list[Finding]:
        """In the order of the record."""
        kept = (self._kept[Severity.ERROR] + self._kept[Severity.NOTE])[: self._most]
        return [finding for _, finding in sorted(kept)]
