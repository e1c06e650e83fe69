"""Mistypes one point of a Jellyfish text. The file as it was says what the play really was."""

import re
from typing import NamedTuple

import hakem

_TURN = re.compile(r"(?<![\w/])([1-6][1-6]): ((?:[\w*()]+/[\w*/()]+ ?)+)")
_POINT = re.compile(r"(?<![(\d])(2[0-4]|1[0-9]|[1-9])(?![\d)])")


class Turn(NamedTuple):
    game: int
    line: int
    roll: str
    play: str
    start: int


def turns_of(text):
    game = 0
    for number, line in enumerate(text.split("\n"), 1):
        game += bool(re.match(r"\s*Game \d", line))
        for found in _TURN.finditer(line) if re.match(r"\s*\d+\)", line) else ():
            yield Turn(game, number, found[1], found[2].rstrip(), found.start(2))


def rewritten(text, turn, play, roll=None):
    lines = text.split("\n")
    line, end = lines[turn.line - 1], turn.start + len(turn.play)
    lines[turn.line - 1] = f"{line[: turn.start - 4]}{roll or turn.roll}: {play}{line[end:]}"
    return "\n".join(lines)


def mistyped(text, turn, rng):
    """Either end of a move. Most slips are by a point or two, and one in four is any point."""
    if not (points := [*_POINT.finditer(turn.play)]):
        return None
    found = rng.choice(points)
    near = [int(found[0]) + by for by in (-2, -1, 1, 2)] if rng.random() < 0.75 else range(25)
    wrong = rng.choice([each for each in near if 0 < each < 25 and each != int(found[0])])
    return rewritten(text, turn, f"{turn.play[: found.start()]}{wrong}{turn.play[found.end() :]}")


def is_the_play(finding, suggestion, turn):
    board = hakem.Board(finding.position)
    try:
        made = board.play(turn.roll, turn.play)
    except hakem.HakemError:
        return False
    is_its_roll = sorted(suggestion.roll) == sorted(map(int, turn.roll))
    return is_its_roll and board.play(suggestion.roll, suggestion.play) == made


def errors_in(text, **options):
    report = hakem.audit(text.encode(), **options)
    return [each for each in report.findings if each.severity == "error"]
