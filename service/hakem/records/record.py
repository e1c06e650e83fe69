"""Defines what a reader makes of a match file, whatever its format. Nothing here is judged.

A `Record` holds games, and a game holds entries. An entry is one item of the game, in the order of
the file: a turn, a cube action, a board that is set by hand, a remark or some damage.

A writer is the program or the person that wrote the file. A habit is a writer's way to put
something that looks wrong but is no mistake, such as a forced play that is left blank.
"""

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
    """A detail is a fact about the occasion on which the match was played."""

    EVENT = auto()
    ROUND = auto()
    SITE = auto()
    DATE = auto()
    TRANSCRIBER = auto()


class Leeway(NamedTuple):
    """Leeway marks one of a game's last turns, which the replay judges less strictly.

    Writers often leave the last roll unplayed, cut the winning play short, or write it twice. These
    fields give the replay what it needs to recognise those habits.
    """

    result: "Result | None"
    is_last: bool
    """This is false for the turn before an echo. An echo is a last turn that repeats its moves."""
    echoed: "WrittenTurn | None" = None
    """The turn before, if that has the very same moves."""
    may_be_cut: bool = False
    """The file stops in this turn's line."""


class WrittenTurn(NamedTuple):
    """A written turn is a roll and its play, as the file has them."""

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
        """Whether a play was made that the transcriber did not see, as in `41: ???`."""
        return self.stated is None and self.text is not None


class RecordedAction(NamedTuple):
    """This entry is any action that is not part of a `WrittenTurn`, such as a double or a take."""

    line: int | None
    action: Action
    cube_value: int | None = None
    """The value that a double offers, according to the file."""
    action_index: int | None = None


class Correction(NamedTuple):
    """This entry sets the board or the cube by hand. A field that is None changes nothing."""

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
    """This entry is damage: text that looks like a turn but cannot be read, or a missing part."""

    line: int | None
    player: int | None
    text: str
    """This is empty for a part that is missing."""
    reason: Message


class RepeatedRow(NamedTuple):
    """This entry says that the row on its line is a copy of the row above, number and all."""

    line: int


class Suspect(NamedTuple):
    """A suspect is a place where a turn may be lost, such as an empty row.

    It is reported as damage only if the later turns do not fit the board.
    """

    line: int | None
    reason: Message
    is_slight: bool = False
    """The only sign is some stray text, so a typo is the likelier cause of a later fault."""


class Remark(NamedTuple):
    """A remark is text within a game that is no turn or action, or a message about such text."""

    line: int | None
    text: str | Message
    is_a_habit: bool = False
    """Whether the message describes a habit of this file's writer."""


class Column(Enum):
    """This says how clearly a cell's place in the row shows whose cell it is."""

    PLAIN = auto()
    ODD = auto()
    UNKNOWN = auto()


class Word(IntEnum):
    """This is the word with which a cell ends a game.

    A later member states the points more surely.
    """

    RESIGNED = auto()
    RESIGNS = auto()
    LOSES = auto()
    WINS = auto()


class Claim(NamedTuple):
    """A claim is a cell that names a game's winner: by a win, or by the other player's loss.

    A resignation counts as a loss.
    """

    winner: int
    word: Word
    column: Column


class Result(NamedTuple):
    """This is the result of a game, as the file states it."""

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
        """Whether the match is given up with no change to the score."""
        return self.wins_match and self.points == 0


class GameEnd(NamedTuple):
    """The audit adds this entry at the end of each game.

    It holds what the file says of the result.
    """

    line: int | None
    result: Result | None
    next_score: Score | None
    is_last: bool
    record: "Record"


class Amendment(NamedTuple):
    """An amendment marks a place where a repair or a person's fix has changed the file's entries.

    It stands before the entries that were put in.
    """

    line: int | None
    comment: Message | None
    """The comment that a converted copy has at this place."""
    is_a_fix: bool = False
    turns_skipped: int = 0
    """Keeps the turns numbered as the file has them. It is negative after an added turn."""


class TypedEntry(NamedTuple):
    """This entry is a turn or a cube action from a person's fix.

    It goes to the player who is due.
    """

    line: int | None
    entry: WrittenTurn | RecordedAction


Entry = (
    WrittenTurn
    | RecordedAction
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
    """This is one game of a record, with the facts of its heading and its entries."""

    line: int | None = None
    number: int | None = None
    score: Score | None = None
    entries: list[Entry] = field(default_factory=list)
    result: Result | None = None
    names: tuple[str, str] | None = None
    """The names in this game's heading. `normalise` keeps them only if they are wrong."""
    variant: Variant | None = None
    """This is set only if the file names a variant for this game alone."""
    rules: Mapping[str, Any] = field(default_factory=dict)
    """The rule fields that the file states for this game alone."""
    runs_on: bool = False
    """Nothing marks where it ends, so the entries go on into later games."""
    may_be_cut: bool = False
    """The file stops in the middle of a line, so the last entry may not be whole."""


@dataclass(frozen=True, slots=True)
class Record:
    """A record is all that a match file says, before any of it is judged."""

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
    version: int = 1
    """A JSON record has one. Before version 3, offers to resign were not limited."""
    times_every_offer: bool = True
    """Before version 3, no clock may have run for an offer between games."""
    states_variant: bool = True
    """This is false if the file names no variant, and backgammon is only assumed."""
    encoding: str | None = None
    """What its text was read as. None for a binary file with Unicode names."""
    stops_in_a_heading: bool = False
    """The file is cut where one more game begins."""
    awarded_to: int | None = None
    """The match's winner, if the file names one apart from the games."""
    readings: Mapping[int, Mapping[str, Entry]] = field(default_factory=dict, repr=False)
    """In a match that rotates, an entry with a board may mean something else in each variant.

    These are its readings by variant, under the `id` of the one that stands in its game.
    """

    @property
    def rotation(self) -> tuple[Variant, ...]:
        """The variants that take turns. `variant` is then the first of them."""
        return self.start.rotation if self.start else ()

    @property
    def is_explicit(self) -> bool:
        """Whether it lists every action, so that no writer's habit excuses a gap."""
        return self.format is Format.JSON

    @property
    def has_columns(self) -> bool:
        """Whether the column on the page is all that says whose a turn or a result is."""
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
        case RecordedAction():
            return entry.action.player
    return None


def is_an_action(entry: Entry) -> bool:
    return isinstance(entry, WrittenTurn | RecordedAction | TypedEntry)


def rejected_resignation(line: int | None) -> Remark:
    """Makes a remark of it, since it changes nothing and files often misstate what was offered."""
    return Remark(line, Message("resignation_rejected"))
