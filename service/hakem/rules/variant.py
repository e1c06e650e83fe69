"""What a variant is made of. The variants themselves are in `games`."""

from collections.abc import Callable
from dataclasses import dataclass, field
from enum import auto

from hakem.messages import Name
from hakem.rules.board.position import BAR, OFF, Position
from hakem.rules.board.tracks import Track
from hakem.rules.finish import Finish, by_bearing_off
from hakem.rules.rule_fields import Rules
from hakem.rules.violation import BLOCK_LENGTH, Block


@dataclass(frozen=True, slots=True)
class Landing:
    """Says what happens when a checker comes to a point that the opponent holds."""

    name: str
    closed_by: int
    """How many opposing checkers close a point: 1 or 2."""
    has_bar: bool = False
    """A blot is hit."""
    has_pins: bool = False
    """A blot is pinned."""


class HeadRule(Name):
    """Limits the checkers that may leave the 24-point."""

    FIRST_CHECKER = auto()
    FIRST_CHECKER_HOME = auto()
    HEAD_LIMIT = auto()


class Scoring(Name):
    """Says what a win is worth, before the cube."""

    BY_KIND = auto()
    """A single is 1, a gammon 2 and a backgammon 3."""
    BY_CHECKERS = auto()
    """Each checker that the loser has not borne off is 1, and every win is a single."""


@dataclass(frozen=True, slots=True)
class EarlyFinish:
    """A rule that ends a game before a side is off."""

    judge: Callable[[Position, Rules], Finish | None]
    """It is asked between turns, from either side."""
    needs_a_pin_on: int | None = None
    """The rule ends no game unless a checker is pinned on its own side's point of this number."""


@dataclass(frozen=True, slots=True)
class Variant:
    """How checkers move is all data, which the general and the compiled generator both read."""

    name: str
    description: str
    start: Position
    track: Track
    landing: Landing
    rules: Rules
    default_length: int
    head_rule: HeadRule | None = None
    block_rules: tuple[Block, ...] = ()
    early_finish: EarlyFinish | None = None
    has_draws: bool = False
    scoring: Scoring = Scoring.BY_KIND
    has_ladders: bool = False
    """A double goes on to the higher doubles. `match.ladders` has that rule."""
    first_version: int = 1
    """The oldest version of a stored state that can hold this game."""
    checkers: int = field(init=False, compare=False)
    """How many each side has."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "checkers", sum(self.start.mover.checkers))

    def block_from(self, first: int) -> list[int]:
        """Six of the mover's points in a row, counted along the opponent's route."""
        return [self.track[self.track[first] - ahead] for ahead in range(BLOCK_LENGTH)]

    @property
    def order_may_matter(self) -> bool:
        """Whether a journey's later step may be possible only before its earlier one."""
        return bool(self.head_rule) or Block.NONE_PAST in self.block_rules

    def opposing(self, position: Position, point: int) -> int:
        """How many of the opponent's checkers stand on one of the mover's points."""
        return position.opponent.checkers[self.track[point]]

    def has_contact(self, position: Position) -> bool:
        """Whether a checker of either side still has an opposing one in its way, or on top."""
        mover, opponent = position
        if (mover.checkers[BAR] and opponent.checkers[BAR]) or mover.pinned or opponent.pinned:
            return True
        return any(
            any(map(other.checkers.__getitem__, self.track[1 : own.rearmost]))
            for own, other in (position, (opponent, mover))
        )

    def finish(self, position: Position) -> Finish | None:
        """None while the game goes on."""
        if self.checkers in (position.mover.checkers[OFF], position.opponent.checkers[OFF]):
            return by_bearing_off(position)
        return self.early_finish.judge(position, self.rules) if self.early_finish else None
