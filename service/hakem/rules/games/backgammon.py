"""Backgammon.

- The sides move against each other (`tracks.FACING`).
- Two checkers close a point. A blot is hit, and must enter from the bar (`landing.HITTING`).
- The game has the doubling cube and the triple win (the defaults of `Rules`).
"""

from hakem.rules.board.position import Position
from hakem.rules.board.tracks import FACING
from hakem.rules.movement.landing import HITTING
from hakem.rules.rule_fields import Rules
from hakem.rules.variant import Variant

BACKGAMMON = Variant(
    name="backgammon",
    description="The international game, with the doubling cube and the triple win.",
    start=Position.both({24: 2, 13: 5, 8: 3, 6: 5}),
    track=FACING,
    landing=HITTING,
    rules=Rules(),
    default_length=7,
)
