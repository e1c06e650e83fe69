"""The rules on which variants and clubs differ."""

from dataclasses import dataclass
from enum import auto
from typing import Any

from hakem.messages import Name

MONEY_RULES = ("jacoby", "beavers", "automatic_doubles")


class Opening(Name):
    PLAY_DICE = auto()
    ROLL_AGAIN = auto()


class NextStarter(Name):
    OPENING_ROLL = auto()
    WINNER = auto()


class Concessions(Name):
    ANY = auto()
    CERTAIN = auto()


@dataclass(frozen=True, slots=True)
class Rules:
    """The defaults are backgammon's."""

    opening: Opening = Opening.PLAY_DICE
    next_starter: NextStarter = NextStarter.OPENING_ROLL
    triple_win: bool = True
    hit_and_run: bool = True
    use_cube: bool = True
    max_cube: int = 4096
    crawford_rule: bool = True
    holland: bool = False
    jacoby: bool = False
    beavers: int = 0
    automatic_doubles: int = 0
    concessions: Concessions = Concessions.ANY

    def to_dict(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in self.__match_args__}

    def needing_a_cube(self) -> list[str]:
        """The fields that are switched on, yet make no sense while the cube is not in use."""
        if self.use_cube:
            return []
        return [name for name in MONEY_RULES if getattr(self, name)]
