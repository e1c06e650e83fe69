"""Splits a Jellyfish text into lines, and reads those that give it its structure."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from hakem.errors import UnreadableRecordError
from hakem.messages import Message
from hakem.notation.quoting import INVISIBLE
from hakem.records.budget import Budget
from hakem.records.names import on_one_line
from hakem.records.record import Score

LONGEST = 10_000
_LONGEST_SCORE_LINE = 600
_LONGEST_NAME = 100

_GAP = r"[^\S\n]*+"
# `Game 3`, `Game 3:` or `Game 3 (Crawford)`.
GAME = re.compile(rf"game{_GAP}([0-9]{{1,9}}){_GAP}(?::|\([^()\n]{{0,40}}\))?", re.IGNORECASE)
# `7 point match` or `7-points match`.
LENGTH = re.compile(rf"([0-9]{{1,9}}){_GAP}-?{_GAP}points?{_GAP}match\b", re.IGNORECASE)
SET_POS = re.compile(r"; *+set *+pos *+= *+(.*)", re.IGNORECASE)
# Invisible characters. The two joiners are kept after a letter, where a name may need them.
_UNSEEN = re.compile(f"[{INVISIBLE}]|(?<!\\S)[\u200c\u200d]")
_NOT_BLANK = re.compile(r"((?:[^\S\n]*+\n)*+)(.*+)")
"""The blank lines before a line, and then that line."""
_NO_LEADING_0 = "0|[1-9][0-9]{0,8}+"
# `Ann : 2    Bob : 0`. A name may look like a score, so a wide gap is tried first.
# GNU Backgammon leaves no gap at all after a long left name.
_SCORE_LINES = [
    re.compile(rf"(.*?): *+({score}){gap}(.*): *+([0-9]{{1,9}})")
    for score, gap in (("[0-9]{1,9}+", "  "), (_NO_LEADING_0, " "), (_NO_LEADING_0, ""))
]
# A rating after a name, as in `Ann, 1650.25`.
_RATING = re.compile(r", ?[0-9]{3,4}(\.[0-9]+)?$")


class Line(NamedTuple):
    number: int
    text: str
    """The text has no tabs or odd spaces, so its columns are those that an editor shows."""

    @property
    def bare(self) -> str:
        return self.text.strip()

    @property
    def is_comment(self) -> bool:
        return self.bare.startswith((";", "#"))


def too_long(text: str, line: int) -> UnreadableRecordError | None:
    if len(text) <= LONGEST:
        return None
    reason = Message("line_too_long", count=len(text), longest=LONGEST)
    return UnreadableRecordError(reason, line=line)


def lines_of(text: str, budget: Budget) -> Iterator[Line]:
    """Yields the lines that are not blank."""
    number = 1
    for gap, line in map(re.Match.groups, _NOT_BLANK.finditer(text)):
        budget.count_part()
        number += gap.count("\n")
        # The plain space is the only printable one.
        if len(line) > LONGEST or not line.isprintable():
            line = _with_plain_spaces(line, number)
        if line := line.rstrip():
            # This is much quicker than `Line(number, line)`.
            yield tuple.__new__(Line, (number, line))


def _with_plain_spaces(line: str, number: int) -> str:
    if refusal := too_long(line, number):
        raise refusal
    line = _UNSEEN.sub("", line).expandtabs()
    if refusal := too_long(line, number):
        raise refusal
    return re.sub(r"[^\S ]", " ", line)


def without_rating(name: str) -> str:
    return _RATING.sub("", name.strip()).rstrip()


def simplified_name(name: str) -> str:
    """Gives a name in a form that a score line can carry.

    Readers end a name at a colon, cut a rating from it, and skip a line that begins with `;`.
    """
    text = on_one_line(name[:_LONGEST_NAME].replace(":", " ")).lstrip(";# ")
    if without_rating(text) != text:
        text = on_one_line(text.replace(",", " "))
    # GNU Backgammon takes any line with these letters for the start of a game.
    return re.sub("(?<=Game) ", "_", text) or "?"


def read_score_line(line: Line, right_name: str = "") -> tuple[tuple[str, str], Score] | None:
    """Gives the names and the score, or None if this is no score line.

    If the right name begins with a digit and has no gap before it, only a known `right_name` can
    tell its digits from those of the left score.
    """
    patterns = _SCORE_LINES
    if right_name[:1].isdigit():
        known = rf"(.*?): *+([0-9]{{1,9}}?)({re.escape(right_name)}) *+: *+([0-9]{{1,9}})"
        patterns = [re.compile(known), *patterns]
    if len(line.bare) <= _LONGEST_SCORE_LINE:
        for pattern in patterns:
            if parts := pattern.fullmatch(line.bare):
                names = without_rating(parts[1]), without_rating(parts[3])
                return names, (int(parts[2]), int(parts[4]))
    return None


def read_names_line(line: Line) -> tuple[str, str] | None:
    """Reads two names with no scores. With no wide gap between them, each must be one word."""
    if line.is_comment or len(line.bare) > _LONGEST_SCORE_LINE or ":" in line.bare:
        return None
    names = re.split("  +", line.bare) if "  " in line.bare else line.bare.split()
    if len(names) != 2 or not line.bare.isprintable():
        return None
    return without_rating(names[0]), without_rating(names[1])


def no_score_line(line: Line) -> UnreadableRecordError:
    return UnreadableRecordError(Message("no_score_line", text=line.bare), line=line.number)
