"""Puts an event's rounds in their order of play, and merges the spellings of one round."""

import math
import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated, NamedTuple

from hakem.messages import Message
from hakem.referee.tournament.auditing import AuditedFile
from hakem.shapes import reply
from hakem.text import folded

# These read a folded name, in English or Turkish.
_ROUND = r"(?:round|rd|r|tur|raund)"
_NUMBERED = re.compile(rf"(?:{_ROUND}\.? ?)?([0-9]{{1,9}})(?:\.|st|nd|rd|th)?(?: ?{_ROUND})?")
_FRACTION = re.compile(r"\b1/([0-9]{1,4})(?: ?final(?:s|ler)?)?\b")
_LAST_SO_MANY = re.compile(r"\b(?:last|round of|son) ([0-9]{1,4})(?: turu)?\b")
_STAGES = {
    re.compile(r"\b(?:quarter|[cç]eyrek)[- ]?(?:final)?(?:s|ler|i)?\b"): 8,
    re.compile(r"\b(?:semi|yari)[- ]?(?:final)?(?:s|ler|i)?\b"): 4,
    re.compile(r"\b(?:(?:third|3rd)[- ]place|[uü][cç][uü]nc[uü]l[uü]k)\b"): 3,
    re.compile(r"\bfinal(?:s|ler|i)?\b"): 2,
}
"""How many players are left at each stage."""


@reply("Round")
@dataclass(frozen=True)
class Round:
    """The matches of one round."""

    name: Annotated[str | None, "As its first file spells it. Null for files that name none."]
    title: Annotated[str, "A heading, in the report's language."]
    files: Annotated[tuple[str, ...], "The names of its files."]


class _Place(NamedTuple):
    """Sorts as rounds are played: numbered ones, named ones, the final, and those with no name."""

    is_unnamed: bool = False
    number: float = math.inf
    players_gone: float = -math.inf
    """The number of players who are left, negated, as fewer play later."""
    other_words: tuple[str, ...] = ()


def rounds_of(files: Iterable[AuditedFile]) -> tuple[Round, ...]:
    spellings: dict[_Place, str] = {}
    members: dict[_Place, list[str]] = {}
    for file in files:
        if file.report:
            name = (file.report.details.round or "").strip()
            place = _place_of(folded(name))
            spellings.setdefault(place, name)
            members.setdefault(place, []).append(file.name)
    return tuple(
        Round(spellings[place] or None, _title(place, spellings[place]), tuple(members[place]))
        for place in sorted(members)
    )


def _place_of(name: str) -> _Place:
    if not name:
        return _Place(is_unnamed=True)
    if found := _NUMBERED.fullmatch(name):
        return _Place(number=int(found[1]))
    if found := _FRACTION.search(name):
        return _at_a_stage(2 * int(found[1]), found)
    if found := _LAST_SO_MANY.search(name):
        return _at_a_stage(int(found[1]), found)
    for stage, players in _STAGES.items():
        if found := stage.search(name):
            return _at_a_stage(players, found)
    return _Place(other_words=_naturally(name))


def _at_a_stage(players: int, stage: re.Match[str]) -> _Place:
    """Other words, as in "consolation final", make it a round of its own."""
    rest = stage.string[: stage.start()] + stage.string[stage.end() :]
    return _Place(players_gone=-players, other_words=_naturally(rest))


def _naturally(name: str) -> tuple[str, ...]:
    """Gives the words, in a form in which "day 2" sorts before "day 10"."""
    words = re.findall(r"[0-9]+|[^\W0-9]+", name)
    return tuple(word.zfill(9) if word.isdigit() else word for word in words)


def _title(place: _Place, name: str) -> str:
    if place.number != math.inf:
        return str(Message("page_round", name=place.number))
    return str(Message("page_no_round")) if place.is_unnamed else name
