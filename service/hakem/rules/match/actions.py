"""What the players and the director can do."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import auto
from typing import ClassVar, NamedTuple

from hakem.messages import Name
from hakem.rules.board.dice import Roll
from hakem.rules.board.moves import Move
from hakem.rules.board.position import Position
from hakem.rules.board.setup import Setup
from hakem.rules.finish import Kind
from hakem.rules.match.state import Crawford, MatchCube


class ActionType(Name):
    OPENING_ROLL = auto()
    ROLL = auto()
    PLAY = auto()
    DOUBLE = auto()
    TAKE = auto()
    PASS = auto()
    BEAVER = auto()
    RACCOON = auto()
    RESIGN = auto()
    ACCEPT = auto()
    REJECT = auto()
    FORFEIT = auto()
    SET_POSITION = auto()
    AWARD = auto()
    CLAIM_TIME = auto()
    PAUSE = auto()
    RESUME = auto()
    SET_SCORE = auto()
    SET_CLOCK = auto()


class ActionNote(NamedTuple):
    """The time and the remark that any action may carry."""

    at: int | None = None
    """The time of the action in milliseconds, by the caller's clock."""
    note: str | None = None


@dataclass(frozen=True, slots=True)
class _Action:
    said: ActionNote = field(default=ActionNote(), kw_only=True, compare=False)


@dataclass(frozen=True, slots=True)
class OpeningRoll(_Action):
    type: ClassVar = ActionType.OPENING_ROLL
    player: ClassVar = None
    dice: tuple[int, int]
    """Player 0's die, then player 1's."""


@dataclass(frozen=True, slots=True)
class RollDice(_Action):
    type: ClassVar = ActionType.ROLL
    player: int
    roll: Roll


@dataclass(frozen=True, slots=True)
class MakePlay(_Action):
    type: ClassVar = ActionType.PLAY
    player: int
    stated: Sequence[Move] | Setup
    """The moves, or the board that they left."""
    stands: bool = False
    """The director's ruling that it counts even if it is illegal."""


@dataclass(frozen=True, slots=True)
class Resign(_Action):
    type: ClassVar = ActionType.RESIGN
    player: int
    kind: Kind


@dataclass(frozen=True, slots=True)
class SetPosition(_Action):
    """A director corrects the board, and puts this player on turn."""

    type: ClassVar = ActionType.SET_POSITION
    player: int
    position: Position
    cube: MatchCube | None = None
    """None leaves the cube as it is."""
    roll: Roll | None = None


@dataclass(frozen=True, slots=True)
class Call(_Action):
    """An action that is one word, with no details, such as double, take or forfeit."""

    type: ActionType
    player: int
    concedes_game: bool = False
    """A forfeit in money play with this loses the game under way, and not only the session."""


@dataclass(frozen=True, slots=True)
class Draw(_Action):
    """An opening roll or a roll whose dice are still to be drawn from a seed."""

    type: ActionType
    player: int | None


@dataclass(frozen=True, slots=True)
class Award(_Action):
    """A director gives a player points between games."""

    type: ClassVar = ActionType.AWARD
    player: int
    points: int


@dataclass(frozen=True, slots=True)
class ClockCall(_Action):
    """A director pauses the clock, or starts it again."""

    type: ActionType
    player: ClassVar = None


@dataclass(frozen=True, slots=True)
class SetScore(_Action):
    """A director corrects the score."""

    type: ClassVar = ActionType.SET_SCORE
    player: ClassVar = None
    score: tuple[int, int]
    crawford: Crawford | None = None
    """It is needed only where the score cannot tell."""


@dataclass(frozen=True, slots=True)
class SetClock(_Action):
    """A director corrects both players' reserves, in a pause."""

    type: ClassVar = ActionType.SET_CLOCK
    player: ClassVar = None
    reserve_ms: tuple[int, int]


Action = (
    OpeningRoll
    | RollDice
    | Draw
    | MakePlay
    | Resign
    | Call
    | SetPosition
    | Award
    | ClockCall
    | SetScore
    | SetClock
)

CALLS = (
    ActionType.DOUBLE,
    ActionType.TAKE,
    ActionType.PASS,
    ActionType.BEAVER,
    ActionType.RACCOON,
    ActionType.ACCEPT,
    ActionType.REJECT,
    ActionType.FORFEIT,
    ActionType.CLAIM_TIME,
)
