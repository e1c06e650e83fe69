"""The names that tavla players call the rolls by, such as şeş beş."""

import re
import unicodedata
from itertools import permutations

from hakem.rules.board.dice import Roll

LONGEST = 40
_FACES = {"yek": 1, "du": 2, "se": 3, "cihar": 4, "cehar": 4, "penc": 5, "bes": 5, "ses": 6}
_LINKS = ("", "i", "u", "yi", "yu")
"""What may stand between the two faces in a name."""


def _regular_names() -> dict[str, tuple[Roll, ...]]:
    """Returns the names that are made of two different faces."""
    names: dict[str, tuple[Roll, ...]] = {}
    for first, second in permutations(_FACES, 2):
        # At the start of a name, "du" means twice.
        if first == "du" or _FACES[first] == _FACES[second]:
            continue
        for link in _LINKS:
            names[f"{first}{link}{second}"] = (Roll.of(_FACES[first], _FACES[second]),)
    return names


_NAMES = {
    **_regular_names(),
    **{f"seba{link}du": (Roll(3, 2),) for link in _LINKS},
    "dortcihar": (Roll(4, 4),),
    "dortcehar": (Roll(4, 4),),
    "hepyek": (Roll(1, 1),),
    "dubara": (Roll(2, 2),),
    "duse": (Roll(3, 3),),
    "dubes": (Roll(5, 5),),
    "duses": (Roll(6, 6),),
    "duyek": (Roll(1, 1), Roll(2, 1)),
}


def rolls_named(text: str) -> tuple[Roll, ...]:
    """Returns the rolls that have this name: none, one, or two where players use it for both.

    Accents, hyphens and spaces are ignored.
    """
    if len(text) > LONGEST:
        return ()
    decomposed = unicodedata.normalize("NFD", text.lower())
    letters = re.sub(r"[\W_]", "", decomposed).replace("\N{LATIN SMALL LETTER DOTLESS I}", "i")
    return _NAMES.get(letters, ())
