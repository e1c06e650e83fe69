"""Users' text: inside our messages, and out of the quotes that they put around it."""

import re

INVISIBLE = "\x1a\xad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff"
"""Joined files, mail and web pages leave these behind. Not the joiners, which names need."""
_UNSEEN = re.compile(f"[{INVISIBLE}\u200c\u200d]")
_QUOTES = "\"'`\u201c\u201d\u2018\u2019"
_FULL_STOP = re.compile(rf"(?<=\S)\.(?=[{_QUOTES}]?\Z)")
_LONGEST = 40


def unwrapped(text: str) -> str:
    """Without what a sentence, a chat program or a web page puts in and around it."""
    return _FULL_STOP.sub("", _UNSEEN.sub("", text).strip()).strip(_QUOTES).strip()


def quoted(text: str) -> str:
    """Cut short, and with control characters escaped, so it is safe in a log or a terminal."""
    return repr(text if len(text) <= _LONGEST else text[:_LONGEST] + "...")


def quoted_if_odd(name: str) -> str:
    """A field's name, bare where that is safe."""
    return name if name.isprintable() and len(name) <= _LONGEST else quoted(name)
