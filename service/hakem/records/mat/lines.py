"""The lines of a Jellyfish text, and those among them that give it its structure."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from hakem.notation.quoting import quoted
from hakem.records.budget import Budget
from hakem.records.errors import UnreadableRecordError
from hakem.records.line_numbers import Lines
from hakem.records.record import Score

LONGEST = 10_000
_LONGEST_SCORE_LINE = 600

_GAP = r"[^\S\n]*+"
GAME = re.compile(rf"game{_GAP}([0-9]{{1,9}}){_GAP}(?::|\([^()\n]{{0,40}}\))?", re.IGNORECASE)
LENGTH = re.compile(rf"([0-9]{{1,9}}){_GAP}-?{_GAP}points?{_GAP}match\b", re.IGNORECASE)
_NOT_BLANK = re.compile(r"^[^\S\n]*+\S.*", re.MULTILINE)
# A name may look like a score, so a wide gap is tried first.
_SCORE_LINES = [
    re.compile(rf"(.*?): *+([0-9]{{1,9}}+){gap}(.*): *+([0-9]{{1,9}})") for gap in ("  ", " ")
]
_RATING = re.compile(r", ?[0-9]{3,4}(\.[0-9]+)?$")


class Line(NamedTuple):
    number: int
    text: str
    """Padded with plain spaces alone, so that its columns are those that an editor shows."""

    @property
    def bare(self) -> str:
        return self.text.strip()

    @property
    def is_comment(self) -> bool:
        return self.bare.startswith((";", "#"))


def too_long(text: str, line: int) -> UnreadableRecordError | None:
    if len(text) <= LONGEST:
        return None
    reason = f"It has {len(text)} characters. A line of a match file has at most {LONGEST}."
    return UnreadableRecordError(reason, line)


def lines_of(text: str, budget: Budget) -> Iterator[Line]:
    """All but the blank ones."""
    numbers = Lines(text)
    for found in _NOT_BLANK.finditer(text):
        budget.count_part()
        number = numbers.at(found.start())
        line = found[0]
        if refusal := too_long(line, number):
            raise refusal
        # The plain space is the only printable one.
        if not line.isprintable():
            line = line.expandtabs()
            if refusal := too_long(line, number):
                raise refusal
            line = re.sub(r"[^\S ]", " ", line)
        yield Line(number, line.rstrip())


def without_rating(name: str) -> str:
    return _RATING.sub("", name.strip()).rstrip()


def read_score_line(line: Line) -> tuple[tuple[str, str], Score] | None:
    if len(line.bare) <= _LONGEST_SCORE_LINE:
        for pattern in _SCORE_LINES:
            if found := pattern.fullmatch(line.bare):
                names = without_rating(found[1]), without_rating(found[3])
                return names, (int(found[2]), int(found[4]))
    return None


def no_score_line(line: Line) -> UnreadableRecordError:
    reason = (
        f"A game begins with both names and scores, as in 'Ayla : 0   Berk : 2', "
        f"but this is {quoted(line.bare)}."
    )
    return UnreadableRecordError(reason, line.number)
