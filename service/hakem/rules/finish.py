"""The ways in which a game ends, and what a win can count as."""

from enum import StrEnum, auto
from typing import NamedTuple

from hakem.rules.board.position import Player, Position


class Kind(StrEnum):
    SINGLE = auto()
    GAMMON = auto()
    BACKGAMMON = auto()


class NoWin(StrEnum):
    """Apart from Kind, as it can be neither won nor resigned."""

    DRAW = auto()


class EndedBy(StrEnum):
    BEAR_OFF = auto()
    PASS = auto()
    RESIGNATION = auto()
    FORFEIT = auto()
    MOTHER = auto()

    @property
    def is_on_the_board(self) -> bool:
        return self not in (EndedBy.PASS, EndedBy.RESIGNATION, EndedBy.FORFEIT)


class Finish(NamedTuple):
    """What a board says of a game that is over."""

    winner: Player | None
    """None for a draw."""
    by: EndedBy
    cause: str
    """A clause, with {} where it names the winner."""
    kind: Kind | None = None
    """None leaves it to where the loser's checkers stand."""

    def told(self, winner: str | None = None) -> str:
        return self.cause.format(winner or f"the {self.winner}")


def by_bearing_off(position: Position) -> Finish | None:
    if position.mover.finished:
        return _BORNE_OFF[Player.MOVER]
    return _BORNE_OFF[Player.OPPONENT] if position.opponent.finished else None


_BORNE_OFF = {
    player: Finish(player, EndedBy.BEAR_OFF, "{} has borne off every checker") for player in Player
}
