"""What a match file says, whatever its format. Nothing here has been judged."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, IntEnum, auto
from typing import Any, NamedTuple

from hakem.messages import Message, Name
from hakem.rules.board.dice import Roll
from hakem.rules.board.moves import Move
from hakem.rules.board.setup import Setup
from hakem.rules.live import NOT_LIVE, Live
from hakem.rules.match.actions import Action, MakePlay
from hakem.rules.match.state import Crawford, MatchState
from hakem.rules.scoring import DOUBLINGS
from hakem.rules.variant import Variant

NO_LIMIT = DOUBLINGS[-1]
"""For a rule that is a count here, but only on or off in a file."""

Score = tuple[int, int]
Stated = Sequence[Move] | Setup
"""A play is stated as its moves, or as the board that it left."""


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


class Leeway(NamedTuple):
    """What surrounds one of a game's last turns. With the board, it may show a writer's habit."""

    result: "Result | None"
    is_last: bool
    """False for the turn before an echo."""
    echoed: "WrittenTurn | None" = None
    """The turn before, if that has the very same moves."""
    may_be_cut: bool = False
    """The file stops in this turn's line."""


class WrittenTurn(NamedTuple):
    """A roll and its play, as the file has them."""

    line: int | None
    player: int
    roll: Roll | None
    """None in a JSON record, where the dice are those that wait to be played."""
    stated: Stated | None
    """None where no play is shown."""
    text: str | None = None
    """The play as it is written, or the question marks in its place."""
    leeway: Leeway | None = None
    action: MakePlay | None = None
    """Only a JSON record has this. Its rolls are actions of their own."""
    action_index: int | None = None

    @property
    def is_hidden(self) -> bool:
        """A play was made, but the transcriber did not see it."""
        return self.stated is None and self.text is not None


class Recorded(NamedTuple):
    """Any action that is not part of a `WrittenTurn`."""

    line: int | None
    action: Action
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
    next_player: int | None = None
    """Files don't say who is then on turn, so it is whoever acts next."""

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


class RepeatedRow(NamedTuple):
    """The row on this line is the row above once more, with its number."""

    line: int


class Suspect(NamedTuple):
    """A turn may be lost here. It is taken for damage only if what follows doesn't fit."""

    line: int | None
    reason: Message
    is_slight: bool = False
    """The only sign is some stray text, so a typo that explains the misfit is likelier."""


class Remark(NamedTuple):
    """Text within a game that is no part of it, or a sentence about such text."""

    line: int | None
    text: str | Message
    is_a_habit: bool = False
    """The sentence tells how this file's writer puts things."""


class Column(Enum):
    """How clearly a cell of text is one player's."""

    PLAIN = auto()
    ODD = auto()
    UNKNOWN = auto()


class Word(IntEnum):
    """What tells of a game's end. Each gives its points more surely than the one before."""

    RESIGNED = auto()
    RESIGNS = auto()
    LOSES = auto()
    WINS = auto()


class Claim(NamedTuple):
    """A cell that names a game's winner: by a win, or by the other's loss or resignation."""

    winner: int
    word: Word
    column: Column


class Result(NamedTuple):
    line: int | None
    winner: int
    points: int | None
    wins_match: bool = False
    settled: bool = False
    """The players agreed on the points."""
    claims: frozenset[Claim] = frozenset()
    """Where there are any, `winner` is only one of them, and the audit weighs all."""

    @property
    def is_bare_forfeit(self) -> bool:
        """The match is given up, and the score stays as it was."""
        return self.wins_match and self.points == 0


class GameEnd(NamedTuple):
    """The last entry of a plain game. It holds what the file says of the game's outcome."""

    line: int | None
    result: Result | None
    next_score: Score | None
    is_last: bool
    record: "Record"


class Amendment(NamedTuple):
    """It stands before an entry that a repair or a person's fix has put in place of the file's."""

    line: int | None
    comment: Message | None
    """What a copy says here."""
    is_a_fix: bool = False
    turns_skipped: int = 0
    """Turns are numbered as the file has them. This is below 0 after turns that it lacks."""


class TypedEntry(NamedTuple):
    """A turn or a cube action that a person has typed. It is that of the player who is due."""

    line: int | None
    entry: WrittenTurn | Recorded


Entry = (
    WrittenTurn
    | Recorded
    | Correction
    | Unreadable
    | RepeatedRow
    | Suspect
    | Remark
    | GameEnd
    | Amendment
    | TypedEntry
)
"""The last three are the audit's own. No reader gives them."""


@dataclass(slots=True)
class Game:
    line: int | None = None
    number: int | None = None
    score: Score | None = None
    entries: list[Entry] = field(default_factory=list)
    result: Result | None = None
    names: tuple[str, str] | None = None
    """As this game's heading has them. A plain game keeps them only if they are wrong."""
    variant: Variant | None = None
    """Where the file names one for this game alone."""
    rules: Mapping[str, Any] = field(default_factory=dict)
    """The rule fields that the file states for this game alone."""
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
    stops_in_a_heading: bool = False
    """The file is cut where one more game begins."""
    awarded_to: int | None = None
    """The match's winner, if the file names one apart from the games."""

    @property
    def is_explicit(self) -> bool:
        """Whether it lists every action, so that no writer's habit excuses a gap."""
        return self.format is Format.JSON

    @property
    def has_columns(self) -> bool:
        """Whether only its place on the page says whose a turn or a result is."""
        return self.format is Format.MAT


def written_turn(
    line: int | None,
    player: int,
    dice: tuple[int, int],
    stated: Stated | None,
    text: str | None = None,
) -> WrittenTurn:
    return WrittenTurn(line, player, Roll.of(*dice), stated, text or None)


def player_of(entry: Entry) -> int | None:
    match entry:
        case WrittenTurn() | Unreadable():
            return entry.player
        case Recorded():
            return entry.action.player
    return None


def is_an_action(entry: Entry) -> bool:
    return isinstance(entry, WrittenTurn | Recorded | TypedEntry)


def rejected_resignation(line: int | None) -> Remark:
    """Files don't say dependably what was offered, and it changes nothing."""
    return Remark(line, Message("resignation_rejected"))
