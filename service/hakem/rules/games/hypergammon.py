"""Hypergammon, which has the rules of backgammon and another start."""

from dataclasses import replace

from hakem.rules.board.position import Position
from hakem.rules.games.backgammon import BACKGAMMON

HYPERGAMMON = replace(
    BACKGAMMON,
    name="hypergammon",
    description="Backgammon with three checkers a side.",
    start=Position.both({24: 1, 23: 1, 22: 1}),
)
