"""Reads what files of every format state alike: variant, house rules, length and cube limit."""

import re
from typing import Any

from hakem.documents.boards import RuleOverridesSchema
from hakem.documents.parsing import from_text
from hakem.errors import HakemError, UnreadableRecordError
from hakem.messages import Message
from hakem.notation.fields import SCORES
from hakem.rules.games import BACKGAMMON, HYPERGAMMON, ROTATIONS, VARIANTS, changed_rules
from hakem.rules.scoring import CUBE_VALUES
from hakem.rules.variant import Variant

HOUSE_RULES = (
    "opening",
    "next_starter",
    "triple_win",
    "hit_and_run",
    "use_cube",
    "holland",
    "automatic_doubles",
    "concessions",
    "mother",
    "ladder_after",
    "ladder_rest",
)
"""Other programs' tags cannot say these, or can only switch them off."""
_RULES = RuleOverridesSchema()
_OTHER_NAMES = {"standard": BACKGAMMON, "hypergammon3": HYPERGAMMON}


def variant_named(name: str, line: int | None) -> Variant:
    known = {key.replace("_", ""): variant for key, variant in VARIANTS.items()} | _OTHER_NAMES
    if variant := known.get(re.sub(r"[\W_]", "", name.lower())):
        return variant
    if rotation := ROTATIONS.get(name.lower().strip()):
        reason = Message("needs_one_game", name=name, names=[each.name for each in rotation])
        raise UnreadableRecordError(reason, line=line)
    reason = Message("unknown_variant", name=name, games=list(VARIANTS))
    raise UnreadableRecordError(reason, line=line)


def match_length(stated: int, line: int | None) -> int:
    if stated not in SCORES:
        raise UnreadableRecordError(
            Message("length_too_large", most=SCORES[-1], stated=stated), line=line
        )
    return stated


def cube_limit(highest: int) -> dict[str, Any]:
    """Gives a file's cube limit as rule fields.

    A limit of 1 means no cube, and 0 means no limit.
    """
    if highest == 0:
        return {}
    if highest <= 1:
        return {"use_cube": False}
    return {"max_cube": max(value for value in CUBE_VALUES if value <= highest)}


def write_house_rules(variant: Variant) -> str:
    changed = changed_rules(variant).items()
    stated = {name: value for name, value in changed if name in HOUSE_RULES}
    if variant.rules.use_cube and variant.rules.max_cube == 1:
        # In other programs' tags a limit of 1 means no cube, and so no Jacoby rule.
        stated |= {"use_cube": True, "max_cube": 1}
    return " ".join(f"{name}={value}".lower() for name, value in stated.items())


def house_rules(text: str, line: int | None) -> dict[str, Any]:
    """Reads rule fields from text such as `hit_and_run=false triple_win=true`."""
    spaced = " ".join(text.replace(",", " ").split())
    settings = re.sub(" ?= ?", "=", spaced).split()
    pairs = [setting.partition("=") for setting in settings]
    try:
        stated = from_text((f"rules[{name}]", value) for name, _, value in pairs)
        return _RULES.read(stated.get("rules", {}))
    except HakemError as error:
        raise UnreadableRecordError(Message("wrong_house_rules", reason=error), line=line) from None
