"""Finds position IDs in text as people paste it: a program's whole page, or a sentence."""

import re
from collections.abc import Callable
from typing import NamedTuple
from urllib.parse import unquote

from hakem.errors import InvalidPositionError
from hakem.messages import Message
from hakem.notation import fibs, gnu_ids, ogid, snowie, xgid
from hakem.notation.fields import unreadable
from hakem.notation.reading import StatedPosition
from hakem.rules.board.setup import SideSetup, find_faults
from hakem.rules.games import BACKGAMMON


class Notation(NamedTuple):
    name: str
    read: Callable[[str], StatedPosition]


class Id(NamedTuple):
    """An ID as it was found in the text, with the notation that it looks like."""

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
# A bare ID is one without its "XGID=" or "OGID=".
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
# The patterns below are for GNU Backgammon's two IDs, which are bare Base64.
_TOKEN = re.compile(rf"(?<!{_BASE64}){_BASE64}{{12,14}}+(?!{_BASE64})")
# Each ID ends in bits that are always zero, which leaves few choices for its last characters.
_POSITION_ID = re.compile(".{13}[AQgw]")
_MATCH_ID = re.compile(".{10}[AEIMQUYcgkosw048][A-H]")
# An ordinary word may be as long as an ID.
_WORD = re.compile("(?!.*AA)(?:[A-Za-z][a-z/]+|[A-Z/]+)")
# In a URL a + arrives as a space.
_JOINED = re.compile(rf":([{_W}+/ ]{{12}}(?=\s*\Z)|{_BASE64}++)")
# Its scores' high bits are zeros, so even a Match ID that has lost a letter shows this run.
_DAMAGED_MATCH_ID = re.compile(
    rf"(?<!{_BASE64})(?={_BASE64}{{0,11}}AA){_BASE64}{{6,13}}+(?!{_BASE64})"
)
_EMPTY_BOARD = "A" * 14


def ids_in(text: str) -> list[Id]:
    """Lists each ID in the text once. Those in the notation that says the most come first."""
    texts: dict[Notation, list[str]] = {XGID: [], GNU: [], OGID: [], FIBS: [], SNOWIE: []}
    text = unquote(text)  # A link has %3A for each colon.
    for notation, pattern in _PATTERNS.items():
        texts[notation] = [match["id"].rstrip(":?") for match in pattern.finditer(text)]
        text = pattern.sub(" ", text)
    texts[XGID] = [xgid.PREFIX + id_text for id_text in texts[XGID]]
    texts[GNU] = _gnu_ids(text, accept_damaged=not any(texts.values()))
    ids = []
    for notation, id_texts in texts.items():
        ids += [Id(notation, id_text) for id_text in dict.fromkeys(id_texts)]
    return ids


def _gnu_ids(text: str, *, accept_damaged: bool) -> list[str]:
    """Finds GNU Backgammon's Position IDs, each joined to a Match ID if the text has one.

    Their labels are in the user's language, so the two are told apart by their form.
    """
    tokens = [token for token in _TOKEN.finditer(text) if not _WORD.fullmatch(token[0])]
    candidates = [token for token in tokens if _POSITION_ID.fullmatch(token[0])]
    position_ids = [token for token in candidates if _is_valid(token[0])]
    if accept_damaged and not position_ids:
        position_ids = candidates

    match_ids = []
    for position_id in position_ids:
        if joined := _JOINED.match(text, position_id.end()):
            match_ids.append(joined[1])
    separate = [token[0] for token in tokens if _MATCH_ID.fullmatch(token[0])]
    match_ids += [match_id for match_id in separate if _is_valid(f"{_EMPTY_BOARD}:{match_id}")]
    if accept_damaged and not match_ids:
        match_ids = separate or _DAMAGED_MATCH_ID.findall(text)

    if not match_ids:
        return [position_id[0] for position_id in position_ids]
    # Two that differ are enough for a refusal.
    first_two = list(dict.fromkeys(match_ids))[:2]
    return [
        f"{position_id[0]}:{match_id}" for position_id in position_ids for match_id in first_two
    ]


def _is_valid(gnu_id: str) -> bool:
    """Whether a lone Position ID is a possible board, or a joined Match ID has no faults."""
    try:
        setup = gnu_ids.read(gnu_id).setup
    except InvalidPositionError:
        return False
    if ":" in gnu_id:
        return not setup.faults
    return not find_faults(setup, BACKGAMMON)


def read(ids: list[Id]) -> StatedPosition:
    """Reads the position that the IDs give, and refuses IDs that give different positions."""
    best_id, *other_ids = ids
    best = best_id.notation.read(best_id.text)
    for other_id in other_ids:
        reading = other_id.notation.read(other_id.text)
        if _differ(best, reading):
            raise unreadable(Message("two_positions", first=best_id.text, second=other_id.text))
        if not best.context.match:
            best, best_id = reading, other_id
    return StatedPosition(best.setup, best.context, best_id.text)


def _differ(first: StatedPosition, second: StatedPosition) -> bool:
    if _checkers(first.setup.mover) != _checkers(second.setup.mover):
        return True
    if _checkers(first.setup.opponent) != _checkers(second.setup.opponent):
        return True
    if first.context.match and second.context.match:
        return _shared_context(first) != _shared_context(second)
    return False


def _checkers(side: SideSetup) -> tuple[dict[int, int], int]:
    occupied = {point: count for point, count in side.points.items() if count}
    return occupied, side.bar


def _shared_context(reading: StatedPosition) -> object:
    """Returns the part of the context that every notation holds."""
    roll, cube, match = reading.context
    assert match
    # Not every notation keeps a score in money play.
    score = (match.length, match.mover_score, match.opponent_score) if match.length else None
    return roll, cube, score
