"""The rules on which variants and clubs differ."""

from dataclasses import dataclass
from enum import auto
from typing import Any

from hakem.messages import Name

MONEY_RULES = ("jacoby", "beavers", "automatic_doubles")
FIRST_VERSION_WITH = {"concessions": 2, "mother": 3, "ladder_after": 3, "ladder_rest": 3}
"""Stored states of an older version lack these fields, and are played with their defaults."""


class Opening(Name):
    """Says whether the winner of the opening roll plays those two dice, or rolls again."""

    PLAY_DICE = auto()
    ROLL_AGAIN = auto()


class NextStarter(Name):
    """Says who starts the next game: the winner of an opening roll, or of the last game."""

    OPENING_ROLL = auto()
    WINNER = auto()


class Concessions(Name):
    """Says whether a player may resign at any time, or only when that loss is certain."""

    ANY = auto()
    CERTAIN = auto()


class Mother(Name):
    """Says whether to pin the opponent's mother ends the game, or the game is played out."""

    ENDS = auto()
    PLAYED_OUT = auto()


class LadderRest(Name):
    """Says whether the dice of a ladder that cannot be played are lost, or go to the opponent."""

    LOST = auto()
    OPPONENT = auto()


@dataclass(frozen=True, slots=True)
class Rules:
    """The rules that a club or a caller may change. The defaults are backgammon's."""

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
    mother: Mother = Mother.ENDS
    ladder_after: int = 6
    ladder_rest: LadderRest = LadderRest.LOST

    def to_dict(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in self.__match_args__}

    def needing_a_cube(self) -> list[str]:
        """Returns the fields that are switched on, but make no sense as the cube is not in use."""
        if self.use_cube:
            return []
        return [name for name in MONEY_RULES if getattr(self, name)]


_DEFAULTS = Rules()


def first_version_for(rules: Rules) -> int:
    """Gives the oldest version of a stored state that can hold these rules."""
    version = 1
    for name, first in FIRST_VERSION_WITH.items():
        if getattr(rules, name) != getattr(_DEFAULTS, name):
            version = max(version, first)
    return version
