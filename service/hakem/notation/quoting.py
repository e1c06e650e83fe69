"""Users' text inside our messages."""

_LONGEST = 40


def quoted(text: str) -> str:
    """Cut short, and with control characters escaped, so it is safe in a log or a terminal."""
    return repr(text if len(text) <= _LONGEST else text[:_LONGEST] + "...")


def quoted_if_odd(name: str) -> str:
    """A field's name, bare where that is safe."""
    return name if name.isprintable() and len(name) <= _LONGEST else quoted(name)
