"""A name as a score line can carry it."""

import re

from hakem.records.formats.mat.lines import without_rating
from hakem.records.names import on_one_line

_LONGEST = 100


def simplified(name: str) -> str:
    """Readers end a name at a colon, cut a rating from it, and skip a line that begins with ;."""
    text = on_one_line(name[:_LONGEST].replace(":", " ")).lstrip(";# ")
    if without_rating(text) != text:
        text = on_one_line(text.replace(",", " "))
    # GNU Backgammon takes any line with these letters for the start of a game.
    return re.sub("(?<=Game) ", "_", text) or "?"
