"""Gülbahar, which is also called gul bara.

- All checkers start on the 24-point, and both sides run the same way round (`tracks.SAME_WAY`).
- One checker closes a point, and nothing is hit (`landing.BLOCKING`).
- After `ladder_after` turns, a double is a ladder: four of that number, then four of the next, and
  so on up to the sixes (`match.ladders`).
- A rung that cannot be played in full ends the climb. The rest is lost, or with
  `ladder_rest: opponent` the opponent plays it.
- The opening and the scoring are tavla's.
"""

from hakem.rules.board.position import Position
from hakem.rules.board.tracks import SAME_WAY
from hakem.rules.games.tavla import TAVLA
from hakem.rules.movement.landing import BLOCKING
from hakem.rules.variant import Variant

GULBAHAR = Variant(
    name="gulbahar",
    description="The Turkish blocking game, in which a double climbs on to the higher doubles.",
    start=Position.both({24: 15}),
    track=SAME_WAY,
    landing=BLOCKING,
    has_ladders=True,
    rules=TAVLA.rules,
    default_length=TAVLA.default_length,
    first_version=3,
)
