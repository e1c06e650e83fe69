"""How close a legal play is to what was written in its place."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from operator import ne

from hakem.notation import play_text
from hakem.rules.board.moves import Move, Play
from hakem.rules.board.position import Position

_SPELLINGS = {"bar": "25", "off": "0", "-": "/"}


def counts_after(position: Position, moves: Sequence[Move]) -> list[int]:
    """The mover's checkers. A count is below 0 where a move has no checker to make it."""
    counts = list(position.mover.checkers)
    for origin, destination, _ in moves:
        counts[origin] -= 1
        counts[destination] += 1
    return counts


def wrong_points(written_counts: Sequence[int], play: Play) -> int:
    """Each leaves one place too full and another too empty, however the play is spelt."""
    return (sum(map(ne, written_counts, play.after.mover.checkers)) + 1) // 2


def other_origins(moves: Sequence[Move], play: Play) -> int:
    return len({move.origin for move in moves} - {step.origin for step in play.steps})


def letter_pairs(text: str) -> Counter[tuple[str, str]]:
    """They don't depend on the order of the moves, and most of them outlive a slip of the hand."""
    text = re.sub("bar|off|-", lambda word: _SPELLINGS[word[0]], text.lower())
    return Counter(pairwise(f" {' '.join(text.split())} "))


def unlikeness(written: Counter[tuple[str, str]], play: Play) -> int:
    spellings = map(letter_pairs, {play_text.write(play.steps), play_text.write_each(play.steps)})
    return min((written - each).total() + (each - written).total() for each in spellings)
