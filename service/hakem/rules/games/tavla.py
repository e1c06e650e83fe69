"""Tavla. Checkers move as in backgammon. The opening and the scoring differ."""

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
