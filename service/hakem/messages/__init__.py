"""A message is a code and its facts. Only this module makes text of one, in the language in use."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from enum import StrEnum
from functools import cache, partial
from string import Formatter
from typing import Annotated, Any, NamedTuple

from hakem.messages.catalogues import ENGLISH, SENTENCES, catalogue
from hakem.shapes import reply

LANGUAGE = ContextVar("language", default=ENGLISH)
"""The language in use. Each thread, task and connection has its own."""
_LONGEST_QUOTE = 40


@contextmanager
def speaking(language: str) -> Iterator[None]:
    """Puts messages into this language until the `with` block ends."""
    token = LANGUAGE.set(language)
    try:
        yield
    finally:
        LANGUAGE.reset(token)


class Name(StrEnum):
    """A code, a phase or a kind. It equals its string, and prints as one."""

    __repr__ = str.__repr__


@reply("MessagePart")
class MessagePart(NamedTuple):
    """A piece of a message."""

    text: Annotated[str, "The pieces' texts together are the message."]
    player: Annotated[
        int | None, "The player whom this piece names. A page can show the name instead."
    ] = None


class Message:
    """A sentence that is not yet in any language: its code in the catalogue, and its facts."""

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
        """Joins two messages, as one whole sentence after another."""
        return Message("both", first=self, second=following)

    def about(self, player: "int | Message") -> "Message":
        """Returns the same message as it is told to a third party, such as a committee.

        A sentence that says "you" has a twin in the catalogue's table `reported`.
        The player is a seat, or words such as "the mover".
        """
        facts = {
            name: fact.about(player) if isinstance(fact, Message) else fact
            for name, fact in self.facts.items()
        }
        twin = f"reported.{self.code}"
        if twin in SENTENCES:
            return Message(twin, **facts, player=player)
        return Message(self.code, **facts)

    def parts(self) -> list[MessagePart]:
        """Returns the text in pieces, with each mention of a player as a piece of its own."""
        joined: list[MessagePart] = []
        for text, player in self._parts():
            if player is None and joined and joined[-1].player is None:
                text = joined.pop().text + text
            if text:
                joined.append(MessagePart(text, player))
        return joined

    def _parts(self) -> Iterator[tuple[str, int | None]]:
        asked_for = LANGUAGE.get()
        # An untranslated sentence is English throughout: in its plural, and in its facts' words.
        language = ENGLISH if self.code in catalogue(asked_for).untranslated else asked_for
        form_number = catalogue(language).form_for(self.facts.get("count", 0))
        for words, name, form in _parsed(language, self.code, form_number):
            yield words, None
            if not name:
                continue
            fact = self.facts[name]
            if isinstance(fact, Message):
                yield from fact._parts()
            elif language == asked_for:
                yield _written(fact, form)
            else:
                with speaking(language):
                    part = _written(fact, form)
                yield part


def _written(fact: Any, form: str) -> tuple[str, int | None]:
    """Writes a fact in the form that its sentence asks for, with the player whom it names."""
    if form in ("player", "Player"):
        return str(Message(form, value=fact)), fact
    if form in FORMS:
        return FORMS[form](fact), None
    return term(form, fact), None


@cache
def _parsed(language: str, code: str, form_number: int) -> list[tuple[str, str | None, str]]:
    """Splits a sentence into runs of words, each with the name and form of the fact after it."""
    entry = catalogue(language).sentences[code]
    template = entry if isinstance(entry, str) else entry[min(form_number, len(entry) - 1)]
    return [(words, name, form or "") for words, name, form, _ in Formatter().parse(template)]


def term(family: str, value: object) -> str:
    """Returns the words for a value of some family of codes, such as a kind of win.

    If the family's name begins with a capital, so do the words.
    """
    code = f"{family.lower()}.{value}"
    words = str(Message(code)) if code in SENTENCES else str(value)
    if not family[0].isupper():
        return words
    # Python does not know that Turkish has two kinds of i.
    if words.startswith("i") and LANGUAGE.get() == "tr":
        return "\N{LATIN CAPITAL LETTER I WITH DOT ABOVE}" + words[1:]
    return words[:1].upper() + words[1:]


def _quoted(text: str) -> str:
    """Quotes a user's text, cut short and escaped, so that it is safe in a log or a terminal."""
    return repr(text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "...")


def _name(text: str) -> str:
    """Returns a name as it is, unless it is too long or has control characters."""
    return text if text.isprintable() and len(text) <= _LONGEST_QUOTE else _quoted(text)


def _listed(last_word: str, items: Iterable[object]) -> str:
    *others, last = map(str, items)
    return str(Message(last_word, others=", ".join(others), last=last)) if others else last


# How to write a fact, by the form that a sentence asks for, as in `{text:quoted}`.
FORMS: dict[str, Callable[[Any], str]] = {
    "": str,
    "quoted": _quoted,
    "name": _name,
    "list": lambda items: ", ".join(map(str, items)),
    "and": partial(_listed, "and"),
    "or": partial(_listed, "or"),
    "word": lambda count: str(Message("numbers")).split()[count],
    "points": lambda count: str(Message("points", count=count)),
    "pips": lambda count: str(Message("pips", count=count)),
}
