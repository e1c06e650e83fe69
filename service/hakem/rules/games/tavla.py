"""Tavla.

- Checkers start and move as in backgammon.
- The winner of the opening roll rolls again to play. The winner of a game starts the next one.
- There is no doubling cube, and so no Crawford game. A mars (gammon) is the highest win.
"""

from dataclasses import replace

from hakem.rules.games.backgammon import BACKGAMMON
from hakem.rules.rule_fields import NextStarter, Opening, Rules

TAVLA = replace(
    BACKGAMMON,
    name="tavla",
    description="The Turkish game: no cube, and a mars (gammon) is the highest win.",
    rules=Rules(
        opening=Opening.ROLL_AGAIN,
        next_starter=NextStarter.WINNER,
        triple_win=False,
        use_cube=False,
        crawford_rule=False,
    ),
    default_length=5,
)
