"""Sport nardy, which is long nardy under Russia's sport rules.

- Checkers start and move as in long nardy.
- Each game has an opening roll, and its winner plays those two dice.
- The game has the doubling cube and the Crawford rule. A mars (gammon) is the highest win.
"""

from dataclasses import replace

from hakem.rules.games.long_nardy import LONG_NARDY
from hakem.rules.rule_fields import Rules

SPORT_NARDY = replace(
    LONG_NARDY,
    name="sport_nardy",
    description="Long nardy under Russia's sport rules, with the doubling cube.",
    rules=Rules(triple_win=False),
    default_length=7,
    first_version=3,
)
