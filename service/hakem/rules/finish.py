"""The ways in which a game ends, and what a win can count as."""

from enum import auto
from typing import NamedTuple

from hakem.messages import Message, Name
from hakem.rules.board.position import Player, Position


class Kind(Name):
    """The kinds of win, from the lowest up."""

    SINGLE = auto()
    GAMMON = auto()
    BACKGAMMON = auto()


class NoWin(Name):
    """A draw is kept apart from `Kind`, as it can be neither won nor resigned."""

    DRAW = auto()


class EndedBy(Name):
    BEAR_OFF = auto()
    PASS = auto()
    RESIGNATION = auto()
    FORFEIT = auto()
    MOTHER = auto()
    TIME = auto()

    @property
    def is_on_the_board(self) -> bool:
        return self in (EndedBy.BEAR_OFF, EndedBy.MOTHER)

    @property
    def ends_the_match(self) -> bool:
        """Whether this ends the whole match at any score. The score then stays as it was."""
        return self in (EndedBy.FORFEIT, EndedBy.TIME)


class Finish(NamedTuple):
    """How a game ended, as far as the board shows it."""

    winner: Player | None
    """None for a draw."""
    by: EndedBy
    kind: Kind | None = None
    """If this is None, the kind follows from where the loser's checkers stand."""

    def explain(self, winner: Player | int | None) -> Message:
        """Says how the game ended. `winner` names the winner, by side or by seat."""
        if self.winner is None:
            return Message("both_mothers_pinned")
        if isinstance(winner, int):
            who = Message("seat", player=winner)
        else:
            who = Message("the_side", side=winner)
        if self.by is EndedBy.MOTHER:
            return Message("mother_pinned", winner=who)
        return Message("borne_off", winner=who)


def by_bearing_off(position: Position) -> Finish | None:
    """Returns the finish if a side has borne off all its checkers."""
    if position.mover.finished:
        return _BORNE_OFF[Player.MOVER]
    return _BORNE_OFF[Player.OPPONENT] if position.opponent.finished else None


_BORNE_OFF = {player: Finish(player, EndedBy.BEAR_OFF) for player in Player}
