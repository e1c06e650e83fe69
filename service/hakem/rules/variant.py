"""What a variant is made of. The variants themselves are in `games`."""

from collections.abc import Callable
from dataclasses import dataclass, field, fields

from hakem.rules.board.moves import Progress
from hakem.rules.board.position import BAR, Position, Side
from hakem.rules.board.tracks import Track
from hakem.rules.finish import Finish, by_bearing_off
from hakem.rules.rule_fields import Rules
from hakem.rules.violation import BLOCK_LENGTH, Obstacle, Violation

Hold = Callable[[Progress, int, int], Obstacle | None]
"""Objects to a step before it is taken, given the turn so far, the origin and the die.

Orders of play that meet are merged, so it must answer alike for all that leave the same board and
the same dice.
"""


@dataclass(frozen=True, slots=True)
class Landing:
    """What happens when a checker comes to a point that the opponent holds."""

    name: str
    closed_by: int
    """How many opposing checkers close a point."""
    capture: Callable[[Side, int], Side] | None = None
    """The opposing side once a checker lands on its blot, at a point in its own numbering."""
    has_bar: bool = False
    has_pins: bool = False
    holds: tuple[Hold, ...] = ()
    """What a capture then forbids."""


Ban = Callable[["Variant", Position], Obstacle | None]
"""Objects to a board that the mover has made."""

Strike = Callable[["Variant", Position, Position], Violation | None]
"""Objects to a play, given the positions before and after it."""


@dataclass(frozen=True, slots=True)
class Variant:
    name: str
    description: str
    start: Position
    track: Track
    landing: Landing
    rules: Rules
    default_length: int
    holds: tuple[Hold, ...] = ()
    step_bans: tuple[Ban, ...] = ()
    """Asked after every step."""
    end_bans: tuple[Ban, ...] = ()
    """Asked where a play ends. The dice rules apply among the plays that remain."""
    strikes: tuple[Strike, ...] = ()
    """Asked after the dice rules, in order. Each gives way if it would strike out every play."""
    early_finish: Callable[[Position], Finish | None] | None = None
    """Ends a game before a side is off. It is asked between turns, from either side."""
    has_draws: bool = False
    checkers: int = field(init=False, compare=False)
    """How many each side has."""
    movement: tuple[object, ...] = field(init=False, compare=False, repr=False)
    """All that says how checkers move. A new field is part of it unless it is named below."""

    def __post_init__(self) -> None:
        others = ("name", "description", "start", "rules", "default_length")
        moving = [each.name for each in fields(self) if each.init and each.name not in others]
        object.__setattr__(self, "movement", tuple(getattr(self, name) for name in moving))
        object.__setattr__(self, "checkers", sum(self.start.mover.checkers))

    def block_from(self, first: int) -> list[int]:
        """Six of the mover's points in a row, counted along the opponent's route."""
        return [self.track[self.track[first] - ahead] for ahead in range(BLOCK_LENGTH)]

    @property
    def order_may_matter(self) -> bool:
        """Whether a journey's later step may be possible only before its earlier one."""
        return bool(self.holds or self.step_bans)

    def opposing(self, position: Position, point: int) -> int:
        """How many of the opponent's checkers stand on one of the mover's points."""
        return position.opponent.checkers[self.track[point]]

    def has_contact(self, position: Position) -> bool:
        """Whether a checker of either side still has an opposing one in its way, or on top."""
        return (
            all(side.checkers[BAR] for side in position)
            or any(side.pinned for side in position)
            or any(
                self.opposing(view, point)
                for view in (position, position.flipped)
                for point in range(1, view.mover.rearmost)
            )
        )

    def end_ban(self, position: Position) -> Obstacle | None:
        """Why no play may end so."""
        for ban in self.end_bans:
            if found := ban(self, position):
                return found
        return None

    def finish(self, position: Position) -> Finish | None:
        """None while the game goes on."""
        return by_bearing_off(position) or (self.early_finish and self.early_finish(position))
