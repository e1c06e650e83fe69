"""Who has won a game, and what it is worth."""

from typing import NamedTuple

from hakem.rules.board.position import BAR, HOME, OFF, Player, Position, Side
from hakem.rules.finish import Finish, Kind, NoWin
from hakem.rules.variant import Scoring, Variant

DOUBLINGS = range(16)
CUBE_VALUES = tuple(2**doublings for doublings in DOUBLINGS)


class Cube(NamedTuple):
    """The doubling cube. Its owner is None while it is in the centre."""

    value: int = 1
    owner: Player | None = None

    @property
    def was_taken(self) -> bool:
        """An automatic double raises the value but leaves the cube centred, so it doesn't count."""
        return self.value > 1 and self.owner is not None


POINTS_FOR = {Kind.SINGLE: 1, Kind.GAMMON: 2, Kind.BACKGAMMON: 3}


class Outcome(NamedTuple):
    """The result of a finished game. The winner is None for a draw."""

    winner: Player | None
    kind: Kind | NoWin
    points: int


def score(variant: Variant, position: Position, cube: Cube) -> Outcome | None:
    """Returns the result of the game, or None while it goes on."""
    finish = variant.finish(position)
    if finish is None:
        return None
    kind = kind_of(variant, position, finish)
    if kind is None:
        return Outcome(None, NoWin.DRAW, 0)
    loser = position.opponent if finish.winner is Player.MOVER else position.mover
    counted_kind, points = worth(variant, loser, kind, cube)
    return Outcome(finish.winner, counted_kind, points)


def kind_of(variant: Variant, position: Position, finish: Finish) -> Kind | None:
    """Returns the kind of win that ended the game, or None for a draw."""
    if finish.winner is None:
        return None
    if finish.kind:
        return finish.kind
    winners_view = position if finish.winner is Player.MOVER else position.flipped
    return _kind_of_win(variant, winners_view)


def worth(variant: Variant, loser: Side, kind: Kind, cube: Cube) -> tuple[Kind, int]:
    """Returns the kind that a win counts as, which the Jacoby rule may lower, and its points."""
    if variant.scoring is Scoring.BY_CHECKERS:
        return kind, (variant.checkers - loser.checkers[OFF]) * cube.value
    counted = Kind.SINGLE if variant.rules.jacoby and not cube.was_taken else kind
    return counted, POINTS_FOR[counted] * cube.value


def kinds_in_reach(variant: Variant, position: Position) -> list[Kind]:
    """Returns the kinds of win that the mover can still reach, from the lowest up."""
    highest = _kind_of_win(variant, position)
    if highest is Kind.GAMMON and variant.rules.triple_win and _may_be_caught(variant, position):
        highest = Kind.BACKGAMMON
    return [kind for kind, points in POINTS_FOR.items() if points <= POINTS_FOR[highest]]


def _may_be_caught(variant: Variant, position: Position) -> bool:
    """Whether an opposing checker has the mover's home still to cross, or could be sent back."""
    if position.opponent.rearmost >= min(variant.track[1 : HOME + 1]):
        return True
    return variant.landing.has_bar and variant.has_contact(position)


def _kind_of_win(variant: Variant, position: Position) -> Kind:
    """Returns what the mover would win if the opponent's checkers ended where they stand."""
    loser = position.opponent
    if loser.checkers[OFF] or variant.scoring is Scoring.BY_CHECKERS:
        return Kind.SINGLE
    if not variant.rules.triple_win:
        return Kind.GAMMON
    winners_home = variant.track[1 : HOME + 1]
    if loser.checkers[BAR] or any(loser.checkers[point] for point in winners_home):
        return Kind.BACKGAMMON
    return Kind.GAMMON
