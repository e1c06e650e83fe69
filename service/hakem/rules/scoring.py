"""Who has won a game, and what it is worth."""

from typing import NamedTuple

from hakem.rules.board.position import BAR, HOME, OFF, Player, Position
from hakem.rules.finish import Finish, Kind, NoWin
from hakem.rules.rule_fields import Rules
from hakem.rules.variant import Variant

DOUBLINGS = range(16)
CUBE_VALUES = tuple(2**doublings for doublings in DOUBLINGS)


class Cube(NamedTuple):
    value: int = 1
    owner: Player | None = None

    @property
    def was_taken(self) -> bool:
        """An automatic double raises the value but leaves the cube centred, so it doesn't count."""
        return self.value > 1 and self.owner is not None


POINTS_FOR = {Kind.SINGLE: 1, Kind.GAMMON: 2, Kind.BACKGAMMON: 3}


class Outcome(NamedTuple):
    winner: Player | None
    kind: Kind | NoWin
    points: int


def score(variant: Variant, position: Position, cube: Cube) -> Outcome | None:
    """The result, or None while the game goes on."""
    finish = variant.finish(position)
    if finish is None:
        return None
    kind = kind_of(variant, position, finish)
    if kind is None:
        return Outcome(None, NoWin.DRAW, 0)
    return Outcome(finish.winner, *worth(variant.rules, kind, cube))


def kind_of(variant: Variant, position: Position, finish: Finish) -> Kind | None:
    """None for a draw."""
    won = position if finish.winner is Player.MOVER else position.flipped
    return (finish.kind or _kind(variant, won)) if finish.winner else None


def worth(rules: Rules, kind: Kind, cube: Cube) -> tuple[Kind, int]:
    """What a win counts as, and its points."""
    counted = Kind.SINGLE if rules.jacoby and not cube.was_taken else kind
    return counted, POINTS_FOR[counted] * cube.value


def kinds_in_reach(variant: Variant, position: Position) -> list[Kind]:
    """The kinds of win that the position and the variant still leave to the mover."""
    highest = _kind(variant, position)
    if highest is Kind.GAMMON and variant.rules.triple_win and _may_be_caught(variant, position):
        highest = Kind.BACKGAMMON
    return [*POINTS_FOR][: POINTS_FOR[highest]]


def _may_be_caught(variant: Variant, position: Position) -> bool:
    """Whether an opposing checker has the mover's home still to cross, or could be sent back."""
    if position.opponent.rearmost >= min(variant.track[1 : HOME + 1]):
        return True
    return variant.landing.has_bar and variant.has_contact(position)


def _kind(variant: Variant, won: Position) -> Kind:
    """What the mover would win if the opponent's checkers ended so."""
    loser = won.opponent
    if loser.checkers[OFF]:
        return Kind.SINGLE
    in_the_winners_home = map(loser.checkers.__getitem__, variant.track[1 : HOME + 1])
    left_behind = loser.checkers[BAR] or any(in_the_winners_home)
    return Kind.BACKGAMMON if left_behind and variant.rules.triple_win else Kind.GAMMON
