"""Names in a file that other programs parse. An awkward one is written twice: tamed, and exact."""

import re
from collections.abc import Callable
from urllib.parse import quote, unquote

Tamer = Callable[[str], str]


def on_one_line(text: str) -> str:
    """Also without the characters that steer a terminal."""
    if not text.isprintable():
        text = "".join(letter if letter.isprintable() else " " for letter in text)
    return re.sub(" +", " ", text).strip()


def exact_form(name: str, tamed: Tamer) -> str | None:
    """None where taming leaves the name as it is."""
    return None if tamed(name) == name else quote(name, safe="")


def restored(written: str, exact: str | None, tamed: Tamer) -> str:
    """An exact form counts only while it fits the name, which someone may have edited since."""
    if exact is not None and tamed(unquote(exact)) == written:
        return unquote(exact)
    return written
