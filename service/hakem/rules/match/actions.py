"""What the players and the director can do."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import auto
from typing import ClassVar

from hakem.messages import Name
from hakem.rules.board.dice import Roll
from hakem.rules.board.moves import Move
from hakem.rules.board.position import Position
from hakem.rules.board.setup import Setup
from hakem.rules.finish import Kind
from hakem.rules.match.state import SeatedCube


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


@dataclass(frozen=True, slots=True)
class OpeningRoll:
    type: ClassVar = ActionType.OPENING_ROLL
    player: ClassVar = None
    dice: tuple[int, int]
    """Player 0's die, then player 1's."""


@dataclass(frozen=True, slots=True)
class RollDice:
    type: ClassVar = ActionType.ROLL
    player: int
    roll: Roll


@dataclass(frozen=True, slots=True)
class MakePlay:
    type: ClassVar = ActionType.PLAY
    player: int
    stated: Sequence[Move] | Setup
    """The moves, or the board that they left."""
    stands: bool = False
    """The director's ruling that it counts even if it is illegal."""


@dataclass(frozen=True, slots=True)
class Resign:
    type: ClassVar = ActionType.RESIGN
    player: int
    kind: Kind


@dataclass(frozen=True, slots=True)
class SetPosition:
    type: ClassVar = ActionType.SET_POSITION
    player: int
    position: Position
    cube: SeatedCube | None = None
    """None leaves the cube as it is."""
    roll: Roll | None = None


@dataclass(frozen=True, slots=True)
class Call:
    """An action that a word says in full, such as double, take or forfeit."""

    type: ActionType
    player: int


Action = OpeningRoll | RollDice | MakePlay | Resign | SetPosition | Call

CALLS = (
    ActionType.DOUBLE,
    ActionType.TAKE,
    ActionType.PASS,
    ActionType.BEAVER,
    ActionType.RACCOON,
    ActionType.ACCEPT,
    ActionType.REJECT,
    ActionType.FORFEIT,
)
