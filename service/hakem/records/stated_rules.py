"""How files name a variant, give a length and limit the cube."""

import re
from typing import Any

from hakem.errors import UnreadableRecordError
from hakem.messages import Message
from hakem.notation.fields import SCORES
from hakem.rules.games import BACKGAMMON, HYPERGAMMON, VARIANTS
from hakem.rules.scoring import CUBE_VALUES
from hakem.rules.variant import Variant

_OTHER_NAMES = {"standard": BACKGAMMON, "hypergammon3": HYPERGAMMON}


def variant_named(name: str, line: int | None) -> Variant:
    known = {each.replace("_", ""): variant for each, variant in VARIANTS.items()} | _OTHER_NAMES
    if variant := known.get(re.sub(r"[\W_]", "", name.lower())):
        return variant
    reason = Message("unknown_variant", name=name, games=list(VARIANTS))
    raise UnreadableRecordError(reason, line=line)


def match_length(stated: int, line: int | None) -> int:
    if stated not in SCORES:
        raise UnreadableRecordError(
            Message("length_too_large", most=SCORES[-1], stated=stated), line=line
        )
    return stated


def cube_limit(highest: int) -> dict[str, Any]:
    """As rule fields. A limit of 1 is no cube, and one of 0 is none stated."""
    if highest <= 1:
        return {"use_cube": False} if highest else {}
    return {"max_cube": max(value for value in CUBE_VALUES if value <= highest)}
