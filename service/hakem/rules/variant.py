"""What a variant is made of. The records themselves are in `variants`."""

from collections.abc import Callable
from dataclasses import dataclass

from hakem.rules.position import BAR, Position, Side
from hakem.rules.rule_fields import Rules
from hakem.rules.violation import Violation

Track = tuple[int, ...]
"""For each of a player's points, the other player's number for it. It reads the same both ways."""


@dataclass(frozen=True, slots=True)
class Landing:
    """What happens when a checker comes to a point that the opponent holds."""

    closed_by: int
    """How many opposing checkers close a point."""
    capture: Callable[[Side, int], Side]
    """The opposing side once a checker lands on its blot, at a point in its own numbering."""
    has_pins: bool


Strike = Callable[["Variant", Position, Position], Violation | None]
"""Objects to a play, given the positions before and after it.

A play that is objected to is illegal, unless every play is.
"""


@dataclass(frozen=True, slots=True)
class Variant:
    name: str
    description: str
    start: Position
    track: Track
    landing: Landing
    strikes: tuple[Strike, ...]
    rules: Rules
    default_length: int

    @property
    def checkers(self) -> int:
        """How many each side has."""
        return sum(self.start.mover.checkers)

    def opposing(self, position: Position, point: int) -> int:
        """How many of the opponent's checkers stand on one of the mover's points."""
        return position.opponent.checkers[self.track[point]]

    def has_contact(self, position: Position) -> bool:
        """Whether a checker of either side still has an opposing one in its way."""
        return all(side.checkers[BAR] for side in position) or any(
            self.opposing(view, point)
            for view in (position, position.flipped)
            for point in range(1, view.mover.rearmost)
        )
