"""Tawla 31, which is also called maghribiyya.

- All checkers start on the 24-point, and the sides move against each other (`tracks.FACING`).
- One checker closes a point, and nothing is hit (`landing.BLOCKING`).
- The first checker must reach its own home before another leaves
  (`head_rules.first_checker_home`).
- The winner scores a point for each checker that the loser has not borne off.
- The opening is tavla's, and a match is to 31.
"""

from hakem.rules.board.position import Position
from hakem.rules.board.tracks import FACING
from hakem.rules.games.tavla import TAVLA
from hakem.rules.movement.landing import BLOCKING
from hakem.rules.variant import HeadRule, Scoring, Variant

TAWLA31 = Variant(
    name="tawla31",
    description="The Egyptian blocking game, in which each checker that the loser has left scores.",
    start=Position.both({24: 15}),
    track=FACING,
    landing=BLOCKING,
    head_rule=HeadRule.FIRST_CHECKER_HOME,
    scoring=Scoring.BY_CHECKERS,
    rules=TAVLA.rules,
    default_length=31,
    first_version=3,
)
