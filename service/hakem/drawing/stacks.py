"""The checkers on a point, as both kinds of board stack them."""

from typing import NamedTuple

from hakem.rules.board.position import Player, Position
from hakem.rules.variant import Variant

TALLEST = 5


class Checker(NamedTuple):
    player: Player
    is_pinned: bool = False
    total: int | None = None
    """On the last of a stack that is too tall to show: how many of this player's it has."""


def pile(player: Player, count: int, room: int = TALLEST) -> list[Checker]:
    if count <= room:
        return [Checker(player)] * count
    return [*[Checker(player)] * (room - 1), Checker(player, total=count)]


def on_point(variant: Variant, position: Position, point: int) -> list[Checker]:
    """From the edge of the board inwards. `point` is in the mover's numbering."""
    own, theirs = position.mover.checkers[point], variant.opposing(position, point)
    if point in position.mover.pinned:
        return [Checker(Player.MOVER, is_pinned=True), *pile(Player.OPPONENT, theirs, TALLEST - 1)]
    if variant.track[point] in position.opponent.pinned:
        return [Checker(Player.OPPONENT, is_pinned=True), *pile(Player.MOVER, own, TALLEST - 1)]
    return pile(Player.MOVER, own) + pile(Player.OPPONENT, theirs)
