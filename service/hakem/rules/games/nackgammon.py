"""Nackgammon, which has the rules of backgammon and another start."""

from dataclasses import replace

from hakem.rules.board.position import Position
from hakem.rules.games.backgammon import BACKGAMMON

NACKGAMMON = replace(
    BACKGAMMON,
    name="nackgammon",
    description="Backgammon with four back checkers a side.",
    start=Position.both({24: 2, 23: 2, 13: 4, 8: 3, 6: 4}),
)
