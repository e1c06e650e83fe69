"""The names that tavla players call the rolls by, such as şeş beş."""

import re
import unicodedata
from itertools import permutations, product

from hakem.rules.board.dice import Roll

LONGEST = 40
_FOURS = ("cihar", "cehar", "car")
_FACES = {"yek": 1, "du": 2, "se": 3, **dict.fromkeys(_FOURS, 4), "penc": 5, "bes": 5, "ses": 6}
_NUMBERS = {"bir": 1, "iki": 2, "uc": 3, "dort": 4, "bes": 5, "alti": 6}
"""The everyday Turkish numbers, as in "iki bir"."""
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


def _plain_names() -> dict[str, tuple[Roll, ...]]:
    """Returns the names that are two everyday numbers, in either order."""
    return {
        first + second: (Roll.of(_NUMBERS[first], _NUMBERS[second]),)
        for first, second in product(_NUMBERS, repeat=2)
    }


_NAMES = {
    **_regular_names(),
    **_plain_names(),
    **{f"seba{link}du": (Roll(3, 2),) for link in _LINKS},
    **{f"dort{four}": (Roll(4, 4),) for four in _FOURS},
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
