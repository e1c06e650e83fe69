"""How files name a variant and limit the cube, and which rules they have words for."""

import re
from dataclasses import asdict
from typing import Any

from hakem.notation.quoting import quoted
from hakem.records.errors import CannotHoldError, UnreadableRecordError
from hakem.rules.scoring import CUBE_VALUES
from hakem.rules.variant import Variant
from hakem.rules.variants import BACKGAMMON, HYPERGAMMON, NACKGAMMON, VARIANTS

_OTHER_NAMES = {"standard": BACKGAMMON, "hypergammon3": HYPERGAMMON}
_PORTABLE = [variant.name for variant in (BACKGAMMON, NACKGAMMON, HYPERGAMMON)]
_IN_EVERY_FORMAT = {"use_cube", "max_cube", "crawford_rule", "jacoby", "beavers"}


def variant_named(name: str, line: int | None) -> Variant:
    known = {each.replace("_", ""): variant for each, variant in VARIANTS.items()} | _OTHER_NAMES
    if variant := known.get(re.sub(r"[\W_]", "", name.lower())):
        return variant
    reason = f"The game is {quoted(name)}, but Hakem referees only {', '.join(VARIANTS)}."
    raise UnreadableRecordError(reason, line)


def cube_limit(highest: int) -> dict[str, Any]:
    """As rule fields. A limit of 1 is no cube, and one of 0 is none stated."""
    if highest <= 1:
        return {"use_cube": False} if highest else {}
    return {"max_cube": max(value for value in CUBE_VALUES if value <= highest)}


def require_portable(variant: Variant, *also_held: str) -> None:
    """Refuses a game that other programs would take for another."""
    if variant.name not in _PORTABLE:
        raise CannotHoldError(f"the variant {variant.name}")
    usual = asdict(VARIANTS[variant.name].rules)
    for name, value in asdict(variant.rules).items():
        if value != usual[name] and name not in {*_IN_EVERY_FORMAT, *also_held}:
            raise CannotHoldError(f"the rule {name}={str(value).lower()}")
