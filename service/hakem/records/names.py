"""Names in a file that other programs parse. An odd one is written twice: simple, and exact."""

import re
from collections.abc import Callable
from urllib.parse import quote, unquote

Simplifier = Callable[[str], str]


def on_one_line(text: str) -> str:
    """Also without the characters that control a terminal."""
    if not text.isprintable():
        text = "".join(letter if letter.isprintable() else " " for letter in text)
    return re.sub(" +", " ", text).strip()


def exact_form(name: str, simplified: Simplifier) -> str | None:
    """None where simplifying leaves the name as it is."""
    return None if simplified(name) == name else quote(name, safe="")


def restored(written: str, exact: str | None, simplified: Simplifier) -> str:
    """An exact form counts only while it fits the name, which someone may have edited since."""
    if exact is not None and simplified(unquote(exact)) == written:
        return unquote(exact)
    return written
