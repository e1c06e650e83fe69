"""SGF's names for the players and the places. Both players use the same letter for a point."""

from string import ascii_lowercase

from hakem.rules.board.position import POINTS

COLOURS = ("W", "B")
_POINTS = ascii_lowercase[: len(POINTS)]

LETTERS = (f"z{_POINTS}y", f"z{_POINTS[::-1]}y")
"""For each player, the letter of each place from OFF to BAR."""
