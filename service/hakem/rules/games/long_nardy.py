"""Long nardy.

- All checkers start on the head, and both sides run the same way round (`tracks.SAME_WAY`).
- One checker closes a point, and nothing is hit (`landing.BLOCKING`).
- One checker may leave the head in a turn, or two with 6-6, 4-4 or 3-3 from the start
  (`head_rules.head_limit`).
- Six points in a row may not be held, even during a play, unless an opposing checker is past them
  (`blocks.none_past`).
- The opening and the scoring are tavla's.
"""

from hakem.rules.board.position import Position
from hakem.rules.board.tracks import SAME_WAY
from hakem.rules.games.tavla import TAVLA
from hakem.rules.movement.landing import BLOCKING
from hakem.rules.variant import HeadRule, Variant
from hakem.rules.violation import Block

LONG_NARDY = Variant(
    name="long_nardy",
    description="The Russian blocking game: fevga's track, with one checker a turn from the head.",
    start=Position.both({24: 15}),
    track=SAME_WAY,
    landing=BLOCKING,
    head_rule=HeadRule.HEAD_LIMIT,
    block_rules=(Block.NONE_PAST,),
    rules=TAVLA.rules,
    default_length=TAVLA.default_length,
)
