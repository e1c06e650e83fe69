"""What a match file says, whatever its format. Nothing here has been judged."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from itertools import product
from typing import Any, NamedTuple

from hakem.messages import Message, Name
from hakem.rules.board.dice import FACES, Roll
from hakem.rules.board.moves import Move
from hakem.rules.board.setup import Setup
from hakem.rules.live import NOT_LIVE, Live
from hakem.rules.match.actions import Action, MakePlay, RollDice
from hakem.rules.match.state import SEATS, Crawford, MatchState
from hakem.rules.scoring import DOUBLINGS
from hakem.rules.variant import Variant

NO_LIMIT = DOUBLINGS[-1]
"""For a rule that is a count here, but only on or off in a file."""

Score = tuple[int, int]


class Format(Name):
    MAT = auto()
    SGF = auto()
    XG = auto()
    JSON = auto()
    OGXM = auto()


class Detail(Name):
    """What a record says of the occasion."""

    EVENT = auto()
    ROUND = auto()
    SITE = auto()
    DATE = auto()
    TRANSCRIBER = auto()


class Recorded(NamedTuple):
    line: int | None
    action: Action
    text: str | None = None
    """A play as it was written, or the question marks in place of a roll's play."""
    cube_value: int | None = None
    """What a double is said to offer."""
    action_index: int | None = None


class Correction(NamedTuple):
    """The board or the cube is set by hand. What is None stays as it is."""

    line: int | None
    board: Setup | None = None
    """From player 0's side."""
    cube_value: int | None = None
    cube_owner: int | None = None
    centres_cube: bool = False

    @property
    def raises_a_centred_cube(self) -> bool:
        return self.cube_owner is None and (self.cube_value or 1) > 1


class Unreadable(NamedTuple):
    """Damage, such as text that only looks like a turn."""

    line: int | None
    player: int | None
    text: str
    """Empty for what is missing."""
    reason: Message


class Suspect(NamedTuple):
    """A turn may be lost here. It is taken for damage only if what follows doesn't fit."""

    line: int | None
    reason: Message


class Remark(NamedTuple):
    """Is no part of the game."""

    line: int | None
    text: str | Message


Entry = Recorded | Correction | Unreadable | Suspect | Remark


class Result(NamedTuple):
    line: int | None
    winner: int
    points: int | None
    wins_match: bool = False
    settled: bool = False
    """The players agreed on the points."""

    @property
    def is_bare_forfeit(self) -> bool:
        """The match is given up, and the score stays as it was."""
        return self.wins_match and self.points == 0


class Column(Enum):
    """How clearly a cell of text is one player's."""

    PLAIN = auto()
    ODD = auto()
    UNKNOWN = auto()


class Claim(NamedTuple):
    """A cell that names a game's winner: by a win, or by the other's loss or resignation."""

    winner: int
    is_a_win: bool
    column: Column


@dataclass(slots=True)
class Game:
    line: int | None = None
    number: int | None = None
    score: Score | None = None
    entries: list[Entry] = field(default_factory=list)
    result: Result | None = None
    claims: set[Claim] = field(default_factory=set)
    """Where there are any, the result's winner is only one of them, and the audit weighs all."""
    runs_on: bool = False
    """Nothing marks where it ends, so the entries go on into later games."""
    may_be_cut: bool = False
    """The file stops in the middle of a line, so the last entry may not be whole."""


@dataclass(frozen=True, slots=True)
class Record:
    format: Format
    players: tuple[str, str]
    variant: Variant
    length: int
    games: Sequence[Game]
    rules: Mapping[str, Any] = field(default_factory=dict)
    """The rule fields that the file states."""
    crawford: Crawford | None = None
    """The first game's place, if the file states it."""
    details: Mapping[Detail, str] = field(default_factory=dict)
    start: MatchState | None = None
    """The state before the first entry, if the file gives all of it."""
    live: Live = NOT_LIVE
    seed: bytes | None = field(default=None, repr=False)
    states_variant: bool = True
    """False where backgammon is only assumed."""
    encoding: str | None = None
    """What its text was read as. None for a binary file with Unicode names."""

    @property
    def is_explicit(self) -> bool:
        """Whether it lists every action, so that no writer's habit excuses a gap."""
        return self.format is Format.JSON


_ROLLS = {
    (player, first, second): RollDice(player, Roll.of(first, second))
    for player, first, second in product(SEATS, FACES, FACES)
}


def turn(
    line: int | None,
    player: int,
    dice: Sequence[int],
    stated: Sequence[Move] | Setup | None,
    text: str | None = None,
) -> list[Entry]:
    """A roll, and its play if one is shown."""
    roll = _ROLLS[player, dice[0], dice[1]]
    if stated is None:
        return [Recorded(line, roll, text if text and "?" in text else None)]
    return [Recorded(line, roll), Recorded(line, MakePlay(player, stated), text)]


def rejected_resignation(line: int | None) -> Remark:
    """Files don't say dependably what was offered, and it changes nothing."""
    return Remark(line, Message("resignation_rejected"))
