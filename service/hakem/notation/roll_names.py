"""The names that tavla players call the rolls by, such as şeş beş."""

import re
import unicodedata
from itertools import permutations, product

from hakem.rules.board.dice import Roll

LONGEST = 40
_FACES = {"yek": 1, "du": 2, "se": 3, "cihar": 4, "cehar": 4, "penc": 5, "bes": 5, "ses": 6}
_LINKS = ("", "i", "u", "yi", "yu")
# At the start of a name, "du" means twice.
_NAMES = {
    **{
        f"{first}{link}{second}": (Roll.of(_FACES[first], _FACES[second]),)
        for (first, second), link in product(permutations(_FACES, 2), _LINKS)
        if first != "du" and _FACES[first] != _FACES[second]
    },
    **{f"seba{link}du": (Roll(3, 2),) for link in _LINKS},
    **dict.fromkeys(("dortcihar", "dortcehar"), (Roll(4, 4),)),
    "hepyek": (Roll(1, 1),),
    "dubara": (Roll(2, 2),),
    "duse": (Roll(3, 3),),
    "dubes": (Roll(5, 5),),
    "duses": (Roll(6, 6),),
    "duyek": (Roll(1, 1), Roll(2, 1)),
}


def rolls_named(text: str) -> tuple[Roll, ...]:
    """With or without accents, hyphens and spaces. Players use one name for two rolls."""
    if len(text) > LONGEST:
        return ()
    plain = unicodedata.normalize("NFD", text.lower()).replace(
        "\N{LATIN SMALL LETTER DOTLESS I}", "i"
    )
    return _NAMES.get(re.sub(r"[\W_]", "", plain), ())
