"""A broken rule and its facts. `explain.plays` chooses its message."""

from dataclasses import dataclass
from enum import auto
from typing import NamedTuple

from hakem.messages import Name
from hakem.rules.board.dice import Dice
from hakem.rules.board.moves import LegalPlay, Move

BLOCK_LENGTH = 6


class PlayRule(Name):
    """The rules that a play can break."""

    NO_CHECKER = auto()
    WRONG_DIRECTION = auto()
    WRONG_DISTANCE = auto()
    TOO_MANY_MOVES = auto()
    BAR_FIRST = auto()
    POINT_BLOCKED = auto()
    NOT_ALL_HOME = auto()
    HIGHER_CHECKER_FIRST = auto()
    DICE_UNUSED = auto()
    LARGER_DIE_REQUIRED = auto()
    UNREACHABLE_POSITION = auto()
    HIT_AND_RUN = auto()
    CHECKER_PINNED = auto()
    FIRST_CHECKER = auto()
    HEAD_LIMIT = auto()
    ILLEGAL_BLOCK = auto()


class Block(Name):
    """The rules that can forbid holding six points in a row."""

    STARTING_QUARTER = auto()
    SHUT_IN = auto()
    NONE_PAST = auto()


class Mismatch(Name):
    """The reasons why no moves, legal or not, lead to a board."""

    OTHER_SIDE = auto()
    MISSED_HIT = auto()
    FALSE_HIT = auto()
    OPPONENT_MOVED = auto()
    CHECKER_RETURNED = auto()
    TOO_DIFFERENT = auto()
    WRONG_PIN = auto()


class Obstacle(NamedTuple):
    """The rule that stops one step, and the point that it is about.

    It becomes a `PlayFault` once it is known which stated move the step belongs to.
    """

    code: PlayRule
    point: int
    block: Block | None = None


@dataclass(frozen=True, slots=True)
class PlayFault:
    """The rule that a play breaks, with the facts that its message needs."""

    code: PlayRule
    step_index: int | None = None
    move: Move | None = None
    die: int | None = None
    point: int | None = None
    """The place that the rule is about, in the mover's numbering."""
    stop: int | None = None
    """Where the move's checker had got to, if it was stopped on its way."""
    also_blocked: int | None = None
    """The closed point where the move would touch down with the dice in the other order."""
    dice: Dice = ()
    """The dice that the other moves leave for this one; for a short play, the dice it used."""
    example: LegalPlay | None = None
    """A legal play which shows that the rule could have been kept."""
    block: Block | None = None
    """The block's row of points begins at `point`, and goes on along the opponent's route."""

    # Only for a play given as the board after it.
    moves_seen: tuple[Move, ...] = ()
    mismatch: Mismatch | None = None
