"""The question that every judgement of play starts from."""

from dataclasses import dataclass

from hakem.rules.dice import Roll
from hakem.rules.position import Position
from hakem.rules.scoring import winner
from hakem.rules.steps import Progress
from hakem.rules.variant import Variant


class GameOverError(ValueError):
    pass


@dataclass(frozen=True, slots=True)
class Turn:
    variant: Variant
    position: Position
    roll: Roll

    def __post_init__(self) -> None:
        if player := winner(self.position):
            raise GameOverError(f"The game is over: the {player} has borne off every checker.")

    @property
    def start(self) -> Progress:
        return Progress(self.position, self.roll.dice)
