"""One turn of a game: its legal plays, and the verdict on the play that was made."""

from typing import NamedTuple, Self

from hakem.errors import Code, HakemError
from hakem.messages import Message
from hakem.rules.board.dice import Roll
from hakem.rules.board.moves import Progress
from hakem.rules.board.position import Position
from hakem.rules.variant import Variant


class _TurnFields(NamedTuple):
    variant: Variant
    position: Position
    roll: Roll


class Turn(_TurnFields):
    """A position and a roll to play in it. Making one raises an error if the game is over."""

    __slots__ = ()

    def __new__(cls, variant: Variant, position: Position, roll: Roll) -> Self:
        if finish := variant.finish(position):
            message = finish.explain(finish.winner) + Message("ask_for_the_score")
            raise HakemError(message, code=Code.GAME_OVER)
        return tuple.__new__(cls, (variant, position, roll))

    @property
    def start(self) -> Progress:
        """The turn's progress before any step."""
        return Progress(self.position, self.roll.dice)
