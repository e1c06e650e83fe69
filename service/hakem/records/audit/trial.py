"""Tries a board against the turns that follow, some of which may be faulty too."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress

from hakem.fast import path as fast
from hakem.records.audit import likeness, plays
from hakem.records.audit.script import Script, Written
from hakem.records.budget import Budget
from hakem.rules.board.moves import Play
from hakem.rules.board.position import Position
from hakem.rules.board.setup import Setup, find_faults, lay_out
from hakem.rules.match.state import other
from hakem.rules.turn import Turn
from hakem.rules.turn.plays import is_shut_out
from hakem.rules.turn.routes import dice_suffice
from hakem.rules.turn.standing import moves_as_they_stand
from hakem.rules.turn.verdict import AmbiguousMovesError
from hakem.rules.variant import Variant
from hakem.rules.violation import PlayRule, Violation

_WORK_OF_ROUTES = 4
_MOST_FAULTS_PASSED, _MOST_GUESSES = 2, 3
_ANY_VIOLATION = Violation(PlayRule.WRONG_DISTANCE)

Rank = tuple[float, int, int]
"""Wrong points, then wrong origins, then how unlike the texts are."""


class OutOfWorkError(Exception):
    pass


def _is_faulty_on_any_board(turn: Written) -> bool:
    if turn.roll is None or turn.stated is None:
        return True
    return not (isinstance(turn.stated, Setup) or dice_suffice(turn.stated, turn.roll.dice))


def evidence(script: Script) -> tuple[list[tuple[Written, bool]], int]:
    """The later turns, each with whether it is faulty, and the first entry that is left out."""
    later, faults = list[tuple[Written, bool]](), 0
    for turn in script.turns_ahead():
        faults += (is_faulty := _is_faulty_on_any_board(turn))
        if faults > _MOST_FAULTS_PASSED or turn.roll is None:
            return later, turn.entry
        later.append((turn, is_faulty))
    return later, script.horizon


class Trial:
    """Tries boards against one fault's later turns."""

    def __init__(
        self,
        variant: Variant,
        later: Sequence[tuple[Written, bool]],
        budget: Budget,
        work: int,
        runs_on: bool,
    ) -> None:
        self._variant, self._later, self._budget, self._runs_on = variant, later, budget, runs_on
        self.work_left = work
        self.furthest = -1
        """The last entry that fits some legal play in the fault's place."""
        self._reached = -1
        self._known: dict[tuple[Position, int, int], bool] = {}

    def _spend(self, work: int) -> None:
        self._budget.pause()
        self.work_left -= work
        if self.work_left < 0:
            raise OutOfWorkError

    def fits_instead(
        self, after: Position, as_written: Position | None, player: int, spare: int
    ) -> bool:
        self._reached = -1
        does_fit = self.fits(after.flipped, player, 0, spare)
        if not spare and after != as_written:
            self.furthest = max(self.furthest, self._reached)
        return does_fit

    def fits(self, board: Position, player: int, index: int, spare: int) -> bool:
        """From this later turn on. So many more of them may be illegal on their own board."""
        key = board, index, spare
        if key not in self._known:
            self._known[key] = self._fits(board, player, index, spare)
        return self._known[key]

    def _fits(self, board: Position, player: int, index: int, spare: int) -> bool:
        if index == len(self._later):
            return True
        if self._variant.finish(board):
            # Some writers repeat the last play.
            return self._runs_on or index == len(self._later) - 1
        written, is_faulty = self._later[index]
        if written.player not in (None, player):
            if not is_shut_out(self._variant, board):
                # A turn is lost. Right after the fault, it may be part of it.
                return index > 0
            board, player = board.flipped, other(player)
        assert written.roll
        turn = Turn(self._variant, board, written.roll)
        ends: Iterable[Position] = [] if is_faulty else self._as_read(turn, written)
        if ends:
            self._reached = max(self._reached, written.entry)
            # A forced play that is left blank may really have been skipped.
            if (
                spare
                and not written.stated
                and self.fits(board.flipped, other(player), index + 1, 0)
            ):
                return True
        elif is_faulty or spare:
            ends, spare = self._guesses(turn, written), spare - (not is_faulty)
        return any(self.fits(end.flipped, other(player), index + 1, spare) for end in ends)

    def _as_read(self, turn: Turn, written: Written) -> list[Position]:
        assert written.stated is not None
        made = self.readings(turn, written.stated)
        # Some writers leave a forced play blank.
        if not (made or written.stated) and len(legal := fast.legal_plays(turn)) == 1:
            made = [legal[0]]
        return [play.after for play in made]

    def readings(self, turn: Turn, stated: plays.Stated) -> list[Play]:
        """The legal plays that these moves can be."""
        self._spend(1)
        if play := fast.plainly_legal(turn, stated):
            return [play]
        if isinstance(stated, Setup) or min(likeness.counts_after(turn.position, stated)) < 0:
            return []
        legal = fast.legal_plays(turn)
        if not stated:
            return [] if legal else [Play((), turn.position)]
        if not dice_suffice(stated, turn.roll.dice):
            return []
        self._spend(_WORK_OF_ROUTES)
        ends = plays.whole_ends(*turn, stated)
        self._spend(len(legal) // 2 if ends else 0)
        return list(filter(None, map(legal.leaving, dict.fromkeys(ends))))

    def ranked(self, turn: Turn, written: Written) -> list[tuple[Rank, Play]]:
        legal = fast.legal_plays(turn)
        moves = written.stated if isinstance(written.stated, list) else None
        counts = likeness.counts_after(turn.position, moves) if moves else None
        pairs = likeness.letter_pairs(written.text)
        ranked: list[tuple[Rank, Play]] = []
        for play in legal or [Play((), turn.position)]:
            self._spend(1)
            wrong = likeness.wrong_points(counts, play) if counts else 0 if written.text else 2
            unlike = likeness.unlikeness(pairs, play) if wrong <= 1 and written.text else 0
            ranked.append(((wrong, likeness.other_origins(moves or (), play), unlike), play))
        return sorted(ranked, key=lambda each: each[0])

    def _guesses(self, turn: Turn, written: Written) -> Iterator[Position]:
        """What a later faulty turn may have left."""
        ranked = self.ranked(turn, written)
        if written.text or written.stated:
            ranked = [each for each in ranked if each[0][0] <= 1][:_MOST_GUESSES]
        yield from (play.after for _, play in ranked)
        if isinstance(written.stated, Setup):
            if not find_faults(written.stated, turn.variant):
                yield lay_out(written.stated, turn.variant)
        elif written.stated is not None:
            self._spend(_WORK_OF_ROUTES)
            with suppress(AmbiguousMovesError):
                if stood := moves_as_they_stand(turn, written.stated, _ANY_VIOLATION):
                    yield stood.after
