"""Takes users' text out of the quotes and invisible marks that come with it."""

import re

INVISIBLE = "\x1a\xad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff"
"""Marks that joined files, mail and web pages leave behind, except joiners, which names need."""
_UNSEEN = re.compile(f"[{INVISIBLE}\u200c\u200d]")
_QUOTES = "\"'`\u201c\u201d\u2018\u2019"
_FULL_STOP = re.compile(rf"(?<=\S)\.(?=[{_QUOTES}]?\Z)")


def unwrapped(text: str) -> str:
    """Removes what a sentence, a chat program or a web page puts in and around the text."""
    visible = _UNSEEN.sub("", text).strip()
    return _FULL_STOP.sub("", visible).strip(_QUOTES).strip()
