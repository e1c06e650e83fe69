"""A message is a code and its facts. Only this module makes text of one, from `en.toml`."""

import tomllib
from collections.abc import Callable, Iterable, Iterator
from enum import StrEnum
from functools import cache, partial
from importlib.resources import files
from string import Formatter
from typing import Any, NamedTuple

SENTENCES: dict[str, Any] = tomllib.loads(files(__name__).joinpath("en.toml").read_text("utf-8"))
_LONGEST_QUOTE = 40


class Name(StrEnum):
    """A code, a phase or a kind. It equals its string, and prints as one."""

    __repr__ = str.__repr__


class Part(NamedTuple):
    text: str
    player: int | None = None
    """The player whom the text names, so that a page can show their name in its place."""


class Message:
    __slots__ = ("code", "facts")

    def __init__(self, code: str, /, **facts: Any) -> None:
        self.code = code
        self.facts = facts

    def __str__(self) -> str:
        return "".join([text for text, _ in self._parts()])

    def __repr__(self) -> str:
        return f"<Message {self.code}: {self}>"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Message) and (self.code, self.facts) == (other.code, other.facts)

    def __hash__(self) -> int:
        return hash(self.code)

    def __add__(self, following: "Message") -> "Message":
        """One whole sentence after another."""
        return Message("both", first=self, second=following)

    def parts(self) -> list[Part]:
        joined: list[Part] = []
        for text, player in self._parts():
            if joined and player is joined[-1].player is None:
                text = joined.pop().text + text
            joined += [Part(text, player)] if text else []
        return joined

    def _parts(self) -> Iterator[tuple[str, int | None]]:
        for words, name, form in _parsed(self.code, self.facts.get("count") == 1):
            yield words, None
            if not name:
                continue
            fact = self.facts[name]
            if isinstance(fact, Message):
                yield from fact._parts()
            elif form in ("player", "Player"):
                yield SENTENCES[form].format(value=fact), fact
            else:
                yield FORMS[form](fact), None


@cache
def _parsed(code: str, is_singular: bool) -> list[tuple[str, str | None, str]]:
    entry = SENTENCES[code]
    template = entry if isinstance(entry, str) else entry["one" if is_singular else "other"]
    return [(words, name, form or "") for words, name, form, _ in Formatter().parse(template)]


def _quoted(text: str) -> str:
    """Cut short, and with control characters escaped, so it is safe in a log or a terminal."""
    return repr(text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "...")


def _listed(last_word: str, items: Iterable[object]) -> str:
    *others, last = map(str, items)
    return SENTENCES[last_word].format(others=", ".join(others), last=last) if others else last


FORMS: dict[str, Callable[[Any], str]] = {
    "": str,
    "quoted": _quoted,
    "name": lambda text: (
        text if text.isprintable() and len(text) <= _LONGEST_QUOTE else _quoted(text)
    ),
    "list": lambda items: ", ".join(map(str, items)),
    "and": partial(_listed, "and"),
    "or": partial(_listed, "or"),
    "word": SENTENCES["numbers"].split().__getitem__,
    "points": lambda count: str(Message("points", count=count)),
    "pips": lambda count: str(Message("pips", count=count)),
}
