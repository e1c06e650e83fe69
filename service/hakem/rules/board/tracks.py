"""How the two players' numbers for the points fit together."""

from hakem.rules.board.position import BAR, OFF, POINTS

Track = bytes
"""For each of a player's points, the other player's number for it. It reads the same both ways."""

FACING: Track = bytes(BAR - place for place in range(BAR + 1))
"""The sides move against each other: my 24 is their 1."""

SAME_WAY: Track = bytes((OFF, *POINTS[12:], *POINTS[:12], BAR))
"""The sides go the same way round from opposite corners: my 24 is their 12."""
