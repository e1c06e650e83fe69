"""A board as 26 signed counts: the opponent's bar, the mover's points 1 to 24, the mover's bar."""

from collections.abc import Sequence

from hakem.rules.board.position import BAR, POINTS, Position
from hakem.rules.board.setup import Setup, SideSetup

PLACES = BAR + 1


def read(counts: Sequence[int]) -> Setup:
    """The mover's checkers are positive. Writers differ on the sign of a bar, so it is ignored."""
    mover = {}
    opponent = {}
    for point in POINTS:
        count = counts[point]
        if count > 0:
            mover[point] = count
        elif count < 0:
            opponent[BAR - point] = -count
    return Setup(SideSetup(mover, bar=abs(counts[BAR])), SideSetup(opponent, bar=abs(counts[0])))


def write(position: Position) -> list[int]:
    mover, opponent = position.mover.checkers, position.opponent.checkers
    return [opponent[BAR], *(mover[point] - opponent[BAR - point] for point in POINTS), mover[BAR]]
