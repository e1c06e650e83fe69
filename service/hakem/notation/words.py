"""Small turns of English that every kind of message needs."""

from collections.abc import Iterable


def counted(count: int, noun: str = "point") -> str:
    return f"{count} {noun}" if count == 1 else f"{count} {noun}s"


def listed(items: Iterable[object], last_joint: str) -> str:
    """As in "1, 2 or 3"."""
    *others, last = map(str, items)
    return f"{', '.join(others)} {last_joint} {last}" if others else last
