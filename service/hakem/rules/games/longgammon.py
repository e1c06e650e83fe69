"""Longgammon, which has the rules of backgammon and another start."""

from dataclasses import replace

from hakem.rules.board.position import Position
from hakem.rules.games.backgammon import BACKGAMMON

LONGGAMMON = replace(
    BACKGAMMON,
    name="longgammon",
    description="Backgammon with every checker starting on the 24-point.",
    start=Position.both({24: 15}),
)
