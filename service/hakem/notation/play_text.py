"""Plays as text: read as players type them, and written as GNU Backgammon does."""

import re
from collections.abc import Sequence
from itertools import pairwise
from operator import itemgetter

from hakem.errors import Code, FieldError, UnreadablePlayError
from hakem.messages import Message
from hakem.notation.quoting import unwrapped
from hakem.rules.board.dice import Roll
from hakem.rules.board.moves import MOST_MOVES, IllegalStep, Move, Step
from hakem.rules.board.position import BAR, OFF

LONGEST = 256
_MOST_REPEATS = 4
_MOST_WORDS = MOST_MOVES // _MOST_REPEATS
"""So many plain words cannot be more than `MOST_MOVES` moves."""

_DOTLESS_I = "\N{LATIN SMALL LETTER DOTLESS I}"
_NAMES = ("off", *map(str, range(1, BAR)), "bar")
_PLACES = {
    **{name: place for place, name in enumerate(_NAMES)},
    **{str(place): place for place in (OFF, BAR)},
    **{f"0{point}": point for point in range(1, 10)},
    "b": BAR,
    "o": OFF,
    # Tavla players' words. A checker on the bar is "broken", and one that is borne off "collected".
    f"k{_DOTLESS_I}r{_DOTLESS_I}k": BAR,
    "kirik": BAR,
    **dict.fromkeys(("topla", "toplama", "topl"), OFF),
}

# Word processors and phones put their own marks in place of these two.
_DASH = "[-\N{HYPHEN}-\N{HORIZONTAL BAR}\N{MINUS SIGN}]"
_APOSTROPHE = "['\N{RIGHT SINGLE QUOTATION MARK}]"
_ROLL = re.compile(rf"\s*+([1-6])\s?{_DASH}?\s?([1-6])\s?:")
_PLACE = re.compile(rf"[a-z0-9{_DOTLESS_I}]+")
_STAR = r"(?:\s?\*)?"
_COMMENT = r"(?:\s?[!?]{1,2})?[\s,;]*"
_NO_MOVE = re.compile(
    rf"(?:(?:cannot|can{_APOSTROPHE}t|no) move|no play|fans?|dances?|pass|0/0(?!/)"
    rf"|gele|hamle yok)\b{_COMMENT}"
)
_MOVE = re.compile(
    rf"""(?P<path> {_PLACE.pattern} (?: \s? (?:/|{_DASH}) \s? {_PLACE.pattern} {_STAR} )+ )
    (?: \s? \( \s? (?P<times>[0-9]+) \s? \) {_STAR} )?
    {_COMMENT}""",
    re.VERBOSE,
)
_PLAIN_MOVES = {
    f"{start}/{end}{star}{repeat}": (Move(_PLACES[start], _PLACES[end]),) * times
    for start in (*_NAMES[1:], str(BAR))
    for end in (*_NAMES[: _PLACES[start]], str(OFF))
    for star in ("", "*")
    for times, repeat in enumerate(("", "(2)", "(3)", "(4)"), 1)
}
"""Nearly every move is written as one of these, and looking it up is far quicker than parsing."""


def _unreadable(message: Message) -> UnreadablePlayError:
    return UnreadablePlayError(FieldError("", Code.UNREADABLE_PLAY, message))


def read(text: str, roll: Roll | None = None) -> list[Move]:
    """Reads a play as one move for each leg and each repeat, in the order written.

    Stars are dropped. Text that begins with a roll, as in `31: 8/5 6/5`, is refused if that is not
    `roll`.
    """
    if (moves := read_if_plain(text)) is not None:
        return moves
    if reason := other_roll_named(text, roll):
        raise _unreadable(reason)
    return _parsed(" ".join((unwrapped(text) or text).lower().split()))


def other_roll_named(text: str | None, roll: Roll | None) -> Message | None:
    """Returns the objection to a play whose text begins with a roll that is not this one."""
    if not text or ":" not in text or roll is None:
        return None
    prefix = _ROLL.match(unwrapped(text))
    if not prefix:
        return None
    named = Roll.of(int(prefix[1]), int(prefix[2]))
    if named.shows(roll):
        return None
    return Message("play_for_another_roll", named=named, roll=roll)


def read_if_plain(text: str) -> list[Move] | None:
    """Reads a play whose moves are all in `_PLAIN_MOVES`, and returns None for any other."""
    words = text.lower().split()
    if len(words) > _MOST_WORDS:
        return None
    moves: list[Move] = []
    for word in words:
        if word not in _PLAIN_MOVES:
            return None
        moves += _PLAIN_MOVES[word]
    return moves


def _parsed(text: str) -> list[Move]:
    if len(text) > LONGEST:
        raise _unreadable(Message("play_too_long", longest=LONGEST, count=len(text)))
    moves: list[Move] = []
    if named := _ROLL.match(text):
        text = text[named.end() :].lstrip()
    cursor = 0
    while cursor < len(text):
        if no_move := _NO_MOVE.match(text, cursor):
            cursor = no_move.end()
            continue
        written = _MOVE.match(text, cursor)
        if not written:
            raise _unreadable(Message("unreadable_move", text=text[cursor:]))
        legs = _legs(written["path"])
        times = int(written["times"] or 1)
        if times == 0:
            raise _unreadable(Message("repeated_never", text=written[0].strip()))
        if len(moves) + len(legs) * times > MOST_MOVES:
            raise _unreadable(Message("play_too_many_moves", text=text, most_moves=MOST_MOVES))
        moves += legs * times
        cursor = written.end()
    return moves


def _legs(path: str) -> list[Move]:
    """Reads a path such as `24/18*/13` as one move for each leg."""
    names = _PLACE.findall(path)
    for name in names:
        if name not in _PLACES:
            raise _unreadable(Message("unreadable_place", path=path, name=name))
    places = [_PLACES[name] for name in names]
    if OFF in places[:-1]:
        raise _unreadable(Message("already_off", path=path))
    return [Move(origin, destination) for origin, destination in pairwise(places)]


def write_move(move: Move) -> str:
    return f"{_NAMES[move.origin]}/{_NAMES[move.destination]}"


def write_moves(moves: Sequence[Move]) -> str:
    return " ".join([write_move(move) for move in moves])


def write_each(steps: Sequence[Step | IllegalStep]) -> str:
    """Writes each step by itself. Joined up, an illegal play's steps could read as a legal play."""
    return " ".join(write([step]) for step in steps)


def write(steps: Sequence[Step | IllegalStep]) -> str:
    """Writes a play with its steps joined up, naming a stop on the way only where it hits."""
    blots = {step.destination for step in steps if step.hit}
    journeys = _journeys(steps, blots)
    moves = []
    for journey in dict.fromkeys(journeys):
        origin, *stops = journey
        move = _NAMES[origin]
        for stop in stops:
            # Only the first checker to arrive gets the star.
            move += f"/{_NAMES[stop]}*" if stop in blots else f"/{_NAMES[stop]}"
            blots.discard(stop)
        times = journeys.count(journey)
        moves.append(move if times == 1 else f"{move}({times})")
    return " ".join(moves)


def _journeys(steps: Sequence[Step | IllegalStep], blots: set[int]) -> list[tuple[int, ...]]:
    """Joins steps into journeys: a checker's origin, any blots on its way, and its destination.

    A step is never joined to one played before it, as the rules may forbid the other order.
    """
    legs = [(order, step.origin, step.destination) for order, step in enumerate(steps)]
    legs.sort(key=itemgetter(1, 2), reverse=True)  # From the rearmost checker forwards.
    journeys = []
    while legs:
        latest, start, end = legs.pop(0)
        journey = [start, end]
        for leg in legs.copy():
            order, origin, destination = leg
            if origin == journey[-1] and order > latest:
                legs.remove(leg)
                latest = order
                if origin not in blots:
                    journey.pop()
                journey.append(destination)
        journeys.append(tuple(journey))
    return journeys
