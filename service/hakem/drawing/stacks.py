"""Stacks the checkers on a point, in the same way for the picture and for the text board."""

from typing import NamedTuple

from hakem.rules.board.position import Player, Position
from hakem.rules.variant import Variant

TALLEST = 5


class Checker(NamedTuple):
    player: Player
    is_pinned: bool = False
    total: int | None = None
    """If a stack is too tall to show, its last checker carries the player's total there."""


def pile(player: Player, count: int, room: int = TALLEST) -> list[Checker]:
    """Stacks so many checkers of one player, showing at most `room` of them."""
    if count <= room:
        return [Checker(player)] * count
    return [Checker(player)] * (room - 1) + [Checker(player, total=count)]


def on_point(variant: Variant, position: Position, point: int) -> list[Checker]:
    """Lists a point's checkers from the edge inwards. `point` is in the mover's numbering."""
    own = position.mover.checkers[point]
    theirs = variant.opposing(position, point)
    if point in position.mover.pinned:
        return [Checker(Player.MOVER, is_pinned=True), *pile(Player.OPPONENT, theirs, TALLEST - 1)]
    if variant.track[point] in position.opponent.pinned:
        return [Checker(Player.OPPONENT, is_pinned=True), *pile(Player.MOVER, own, TALLEST - 1)]
    return pile(Player.MOVER, own) + pile(Player.OPPONENT, theirs)
