"""Measures how close a legal play is to what was written in its place."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise
from operator import itemgetter, sub

from hakem.fast import path as fast
from hakem.notation import play_text
from hakem.records.audit.explain.case import FAR, Distance
from hakem.records.audit.explain.work import Work
from hakem.records.audit.findings import Slip
from hakem.records.audit.replay.readings import counts_after
from hakem.records.record import Stated, Unreadable, WrittenTurn
from hakem.rules.board.dice import Roll
from hakem.rules.board.moves import LegalPlay, Move
from hakem.rules.board.setup import Setup, find_faults, lay_out
from hakem.rules.turn import Turn
from hakem.rules.turn.routes import dice_suffice

_SPELLINGS = {"bar": "25", "off": "0", "-": "/"}
# Dice or what is left of them, and then the rest: `43: 13/9 x`, `4?: 13/9`, or SGF's `W[43x`.
_TURN = re.compile(
    r"(?:[WB]\[)?(?:(?P<first>[1-6])-?(?P<second>[1-6])(?![0-9/])|\S{0,3}(?=:))\W*(?P<play>.*)",
    re.DOTALL,
)


def what_is_left_of(damage: Unreadable, player: int) -> WrittenTurn | None:
    """Reads a garbled turn's roll, or else its moves. It gives None if the text shows neither."""
    parts = _TURN.fullmatch(damage.text)
    if not parts:
        return None
    text = parts["play"]
    if parts["first"]:
        roll = Roll.of(int(parts["first"]), int(parts["second"]))
        return WrittenTurn(damage.line, player, roll=roll, stated=None, text=text)
    moves = play_text.read_if_plain(text)
    return WrittenTurn(damage.line, player, roll=None, stated=moves, text=text) if moves else None


def ranked(
    turn: Turn, stated: Stated | None, text: str | None, work: Work
) -> list[tuple[Distance, LegalPlay]]:
    """Gives every legal play with its distance from the written one, the closest first."""
    counts = _counts(turn, stated)
    moves = () if isinstance(stated, Setup) else stated or ()
    text = None if text is None or "?" in text else text
    pairs = _letter_pairs(text or "")
    plays: list[tuple[Distance, LegalPlay]] = []
    for play in fast.legal_plays(turn) or [LegalPlay((), turn.position)]:
        work.spend()
        wrong = _wrong_points(counts, play) if counts else 0
        unlike = _unlikeness(pairs, play) if text and wrong < FAR else 0
        origins = len({move.origin for move in moves} - {step.origin for step in play.steps})
        plays.append((Distance(wrong, origins, unlike), play))
    return sorted(plays, key=itemgetter(0))


def slip_behind(turn: Turn, stated: Stated, text: str | None, play: LegalPlay) -> Slip | None:
    """Gives the one slip of the hand, if there is any, that turns this play into the text."""
    counts = _counts(turn, stated)
    if counts is None:
        return None
    surplus = list(map(sub, counts, play.after.mover.checkers))
    if isinstance(stated, Setup):
        # One checker on a wrong point makes two counts differ by one.
        return Slip.WRONG_POINT if sum(map(abs, surplus)) == 2 else None
    wrong_places = len(surplus) - surplus.count(0)
    if wrong_places == 0:
        return Slip.WRONG_POINT  # Only a stop on the way can differ.
    if wrong_places > 2:
        return None
    checkers = max(surplus)
    too_full, too_empty = surplus.index(checkers), surplus.index(-checkers)
    lacking = [Move(too_full, too_empty)] * checkers
    if too_full > too_empty and dice_suffice([*stated, *lacking], turn.roll.dice):
        return Slip.MISSING_MOVE
    # One figure stands for several checkers only in a move such as 13/9(2).
    if checkers > 1 and f"({checkers})" not in (text or ""):
        return None
    is_one_end = any(move.destination == too_full or move.origin == too_empty for move in stated)
    return Slip.WRONG_POINT if is_one_end else None


def _counts(turn: Turn, stated: Stated | None) -> Sequence[int] | None:
    """Counts the mover's checkers on each place as the text leaves them. None if it has no move."""
    if not isinstance(stated, Setup):
        return counts_after(turn.position, stated) if stated else None
    if find_faults(stated, turn.variant):
        return None
    return lay_out(stated, turn.variant).mover.checkers


def _wrong_points(written_counts: Sequence[int], play: LegalPlay) -> int:
    """Counts wrong points. Each leaves one place too full and another too empty."""
    differences = list(map(sub, written_counts, play.after.mover.checkers))
    return (len(differences) - differences.count(0) + 1) // 2


def _letter_pairs(text: str) -> Counter[tuple[str, str]]:
    """Counts the pairs of neighbouring letters, by which two texts are compared.

    The pairs don't depend on the order of the moves, and a slip of the hand changes few of them.
    """
    text = re.sub("bar|off|-", lambda word: _SPELLINGS[word[0]], text.lower())
    return Counter(pairwise(f" {' '.join(text.split())} "))


def _unlikeness(written: Counter[tuple[str, str]], play: LegalPlay) -> int:
    return min((written - pairs).total() + (pairs - written).total() for pairs in _spellings(play))


def _spellings(play: LegalPlay) -> Iterator[Counter[tuple[str, str]]]:
    return map(_letter_pairs, {play_text.write(play.steps), play_text.write_each(play.steps)})
