"""Finds position IDs in text as people paste it: a program's whole page, or a sentence."""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple
from urllib.parse import unquote

from hakem.errors import InvalidPositionError
from hakem.messages import Message
from hakem.notation import fibs, gnu_ids, ogid, snowie, xgid
from hakem.notation.fields import unreadable
from hakem.notation.reading import StatedPosition
from hakem.rules.board.setup import find_faults
from hakem.rules.games import BACKGAMMON


class Notation(NamedTuple):
    name: str
    read: Callable[[str], StatedPosition]


class Id(NamedTuple):
    notation: Notation
    text: str


XGID = Notation("XGID", xgid.read)
GNU = Notation("GNU Backgammon Position ID", gnu_ids.read)
OGID = Notation("OGID", ogid.read)
FIBS = Notation("FIBS board", fibs.read)
SNOWIE = Notation("Snowie position", snowie.read)

# Not \w: Chinese and Japanese put no space beside an ID, and Markdown puts an underscore there.
_W = "A-Za-z0-9"
_BASE64 = f"[{_W}+/]"
# A damaged ID is found too, so that its reader can say what is wrong with it.
_FIELD = rf"(?::-?[{_W}]++|[^\S\n]*+:[^\S\n]*+(?:-?[0-9]++|[DBR](?![{_W}])))"
_BARE_XGID = rf"(?<![-{_W}])(?=(?![A-Za-z]++:)[-A-Za-z]{{20,32}}+(?=: ?[0-9]){_FIELD}{{2}})"
_BARE_OGID = rf"(?<![{_W}?])(?=[0-9a-p]*+:[0-9a-p]*+:[NWBD?][0-9]++[NOTP](?![{_W}]))"
_NUMBER = " ?-?[0-9]{1,5}+ ?"
_PATTERNS = {
    SNOWIE: re.compile(
        rf"(?<![-{_W};])(?P<id>[0-9]{{1,5}}+;(?:{_NUMBER};){{4}}[^\n]{{1,200}}?(?:;{_NUMBER}){{20,}}+;?)"
    ),
    FIBS: re.compile(rf"(?P<id>(?<![{_W}])(?i:board)(?::[^:\n]{{0,60}}+){{2}}{_FIELD}{{12,}}+)"),
    XGID: re.compile(rf"(?:(?<![{_W}])(?i:xgid) ?= ?|{_BARE_XGID})(?P<id>[^\s:]++{_FIELD}*+)"),
    OGID: re.compile(rf"(?:(?<![{_W}])(?i:ogid) ?= ?|{_BARE_OGID})(?P<id>[{_W}:?]++)"),
}
_TOKEN = re.compile(rf"(?<!{_BASE64}){_BASE64}{{12,14}}+(?!{_BASE64})")
_POSITION_ID = re.compile(".{13}[AQgw]")
_MATCH_ID = re.compile(".{10}[AEIMQUYcgkosw048][A-H]")
_WORD = re.compile("(?!.*AA)(?:[A-Za-z][a-z/]+|[A-Z/]+)")
# In a URL a + arrives as a space.
_JOINED = re.compile(rf":([{_W}+/ ]{{12}}(?=\s*\Z)|{_BASE64}++)")
# Its scores' high bits are zeros, so even a Match ID that has lost a letter shows this run.
_DAMAGED_MATCH_ID = re.compile(
    rf"(?<!{_BASE64})(?={_BASE64}{{0,11}}AA){_BASE64}{{6,13}}+(?!{_BASE64})"
)
_EMPTY_BOARD = "A" * 14


def ids_in(text: str) -> list[Id]:
    """Each of them once. The notation that says the most comes first."""
    found: dict[Notation, list[str]] = {XGID: [], GNU: [], OGID: [], FIBS: [], SNOWIE: []}
    text = unquote(text)  # A link has %3A for each colon.
    for notation, pattern in _PATTERNS.items():
        found[notation] += (each["id"].rstrip(":?") for each in pattern.finditer(text))
        text = pattern.sub(" ", text)
    found[XGID] = [xgid.PREFIX + each for each in found[XGID]]
    found[GNU] += _gnu_ids(text, are_alone=not any(found.values()))
    return [Id(kind, each) for kind, texts in found.items() for each in dict.fromkeys(texts)]


def _gnu_ids(text: str, *, are_alone: bool) -> Iterator[str]:
    """Their labels are in the user's language, so the two IDs are told by their form."""
    tokens = [each for each in _TOKEN.finditer(text) if not _WORD.fullmatch(each[0])]
    boards = [each for each in tokens if _POSITION_ID.fullmatch(each[0])]
    boards = [each for each in boards if _is_sound(each[0])] or boards * are_alone
    matches = [joined[1] for each in boards if (joined := _JOINED.match(text, each.end()))]
    loose = [each[0] for each in tokens if _MATCH_ID.fullmatch(each[0])]
    matches += [each for each in loose if _is_sound(f"{_EMPTY_BOARD}:{each}")]
    if are_alone and not matches:
        matches = loose or _DAMAGED_MATCH_ID.findall(text)
    # Two that differ are enough for a refusal.
    endings = [f":{each}" for each in dict.fromkeys(matches)][:2] or [""]
    yield from (board[0] + ending for board in boards for ending in endings)


def _is_sound(gnu_id: str) -> bool:
    try:
        setup = gnu_ids.read(gnu_id).setup
    except InvalidPositionError:
        return False
    return not (setup.faults if ":" in gnu_id else find_faults(setup, BACKGAMMON))


def read(ids: list[Id]) -> StatedPosition:
    """A page may give one position in several notations, but not two positions."""
    first, *others = ids
    best, best_id = first.notation.read(first.text), first
    for each in others:
        reading = each.notation.read(each.text)
        if _differ(best, reading):
            raise unreadable(Message("two_positions", first=best_id.text, second=each.text))
        if not best.context.match:
            best, best_id = reading, each
    return StatedPosition(best.setup, best.context, best_id.text)


def _differ(first: StatedPosition, second: StatedPosition) -> bool:
    is_told_twice = first.context.match and second.context.match
    return _checkers(first) != _checkers(second) or bool(
        is_told_twice and _moment(first) != _moment(second)
    )


def _checkers(reading: StatedPosition) -> object:
    sides = reading.setup.mover, reading.setup.opponent
    return [({each for each in side.points.items() if each[1]}, side.bar) for side in sides]


def _moment(reading: StatedPosition) -> object:
    """What every notation holds. Not all of them keep a score in money play."""
    context, match = reading.context, reading.context.match
    assert match
    score = match.length and (match.length, match.mover_score, match.opponent_score)
    return context.roll, context.cube, score
