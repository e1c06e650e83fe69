"""Writes players' names so that other programs can parse them, and reads them back.

A name that would confuse a parser is written twice: simplified, and in an exact, escaped form.
"""

import re
from collections.abc import Callable
from urllib.parse import quote, unquote

Simplifier = Callable[[str], str]


def on_one_line(text: str) -> str:
    """Replaces line breaks and control characters with single spaces."""
    if not text.isprintable():
        text = "".join(letter if letter.isprintable() else " " for letter in text)
    return re.sub(" +", " ", text).strip()


def exact_form(name: str, simplified: Simplifier) -> str | None:
    """Gives the name in escaped form, or None if the simplified name is already exact."""
    return None if simplified(name) == name else quote(name, safe="")


def restored(written: str, exact: str | None, simplified: Simplifier) -> str:
    """Gives the exact name, unless somebody has edited the simplified one since it was written."""
    if exact is not None and simplified(unquote(exact)) == written:
        return unquote(exact)
    return written
