"""The games that Hakem referees, each as a record in a file of its own.

A record chooses its rules from `rules.movement` and `rules.board.tracks`. No other code in the
rules imports a game.
"""

from collections.abc import Sequence
from typing import Any

from hakem.rules.games.backgammon import BACKGAMMON as BACKGAMMON
from hakem.rules.games.fevga import FEVGA as FEVGA
from hakem.rules.games.gulbahar import GULBAHAR
from hakem.rules.games.hypergammon import HYPERGAMMON as HYPERGAMMON
from hakem.rules.games.long_nardy import LONG_NARDY as LONG_NARDY
from hakem.rules.games.longgammon import LONGGAMMON as LONGGAMMON
from hakem.rules.games.mahbusa import MAHBUSA
from hakem.rules.games.nackgammon import NACKGAMMON as NACKGAMMON
from hakem.rules.games.plakoto import PLAKOTO as PLAKOTO
from hakem.rules.games.portes import PORTES as PORTES
from hakem.rules.games.sport_nardy import SPORT_NARDY
from hakem.rules.games.tapa import TAPA
from hakem.rules.games.tavla import TAVLA as TAVLA
from hakem.rules.games.tavli import TAVLI
from hakem.rules.games.tawla31 import TAWLA31
from hakem.rules.variant import Variant

VARIANTS = {
    variant.name: variant
    for variant in (
        BACKGAMMON,
        TAVLA,
        NACKGAMMON,
        HYPERGAMMON,
        LONGGAMMON,
        PORTES,
        PLAKOTO,
        FEVGA,
        LONG_NARDY,
        GULBAHAR,
        TAWLA31,
        MAHBUSA,
        TAPA,
        SPORT_NARDY,
    )
}
ROTATIONS = {**TAVLI}
"""The matches that have a name of their own, each with the variants that take turns in it."""


def rotation_name(names: Sequence[str]) -> str | None:
    """Gives the name of the match in which these variants take turns, if it has one."""
    for name, variants in ROTATIONS.items():
        if list(names) == [variant.name for variant in variants]:
            return name
    return None


def changed_rules(variant: Variant) -> dict[str, Any]:
    """Returns the rule fields that differ from the usual ones for the game of this name."""
    usual = VARIANTS[variant.name].rules.to_dict()
    rules = variant.rules.to_dict()
    return {name: value for name, value in rules.items() if value != usual[name]}
