"""Fevga.

- All checkers start on the head, and both sides run the same way round (`tracks.SAME_WAY`).
- One checker closes a point, and nothing is hit (`landing.BLOCKING`).
- The first checker must pass the opponent's head before another leaves
  (`head_rules.first_checker`).
- A play may not end with all six points of the starting quarter held (`blocks.starting_quarter`).
- A play may not end with six points held directly in front of a stack of all the opposing
  checkers, unless every play does (`blocks.shut_in`).
- The opening and the scoring are tavla's.
"""

from hakem.rules.board.position import Position
from hakem.rules.board.tracks import SAME_WAY
from hakem.rules.games.tavla import TAVLA
from hakem.rules.movement.landing import BLOCKING
from hakem.rules.variant import HeadRule, Variant
from hakem.rules.violation import Block

FEVGA = Variant(
    name="fevga",
    description="The Greek blocking game: both sides run one way, and one checker closes a point.",
    start=Position.both({24: 15}),
    track=SAME_WAY,
    landing=BLOCKING,
    head_rule=HeadRule.FIRST_CHECKER,
    block_rules=(Block.STARTING_QUARTER, Block.SHUT_IN),
    rules=TAVLA.rules,
    default_length=TAVLA.default_length,
)
