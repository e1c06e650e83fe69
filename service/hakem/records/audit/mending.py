"""What a faulty turn may really have been: each legal turn is tried against those that follow."""

import sys
from contextlib import suppress
from enum import auto
from typing import NamedTuple

from hakem.messages import Name
from hakem.records.audit.script import Script, Written
from hakem.records.audit.trial import OutOfWorkError, Rank, Trial, evidence
from hakem.records.budget import Budget
from hakem.rules.board.dice import ROLLS, Roll
from hakem.rules.board.moves import Play
from hakem.rules.board.position import Position
from hakem.rules.match.state import MatchState, other
from hakem.rules.rule_fields import Opening
from hakem.rules.turn import Turn

MOST_SUGGESTIONS, _LIKELY_WRONG = 20, 2
# Work is counted in turns that are tried, so that every machine gives the same report.
_WORK_A_RECORD, _WORK_A_TURN, _WORK_A_FAULT = 30_000, 20, 20_000


class WentOn(Name):
    """Which board the game's later turns fit."""

    AS_WRITTEN = auto()
    WITH_REPAIR = auto()
    EITHER = auto()


class Suggestion(NamedTuple):
    roll: Roll
    play: Play


class Mending(NamedTuple):
    suggestions: tuple[Suggestion, ...] = ()
    went_on: WentOn | None = None
    is_applied: bool = False
    """The audit goes on from the first suggestion."""
    doubt: range = range(0)
    """The entries whose play may be legal on the true board, though not on the audit's."""


NO_MENDING = Mending()


class Mender:
    """One for a record, whose faults share an allowance of work."""

    def __init__(
        self, budget: Budget, *, searches: bool, repairs: bool, trusts_the_dice: bool
    ) -> None:
        self._budget, self._repairs, self._trusts_the_dice = budget, repairs, trusts_the_dice
        self._work_left = (_WORK_A_RECORD + _WORK_A_TURN * budget.turns) * searches

    def mend(
        self,
        match: MatchState,
        script: Script,
        fault: Written,
        as_written: Position | None,
        *,
        knows_board: bool,
    ) -> Mending:
        """`as_written` is the board that the faulty turn leaves, if it leaves one."""
        assert fault.player is not None
        later, unseen = evidence(script) if self._work_left > 0 else ([], 0)
        allowed = min(self._work_left, _WORK_A_FAULT)
        trial = Trial(match.variant, later, self._budget, allowed, script.game.runs_on)
        found: list[Suggestion] = []
        stands, is_settled, spare, player = False, False, 0, other(fault.player)
        with suppress(OutOfWorkError):
            candidates = self._candidates(trial, match, fault)
            # One more fault may be a foul, or a writer's habit. It is the last resort.
            for spare in (0, 1):
                stands = bool(as_written and trial.fits(as_written.flipped, player, 0, spare))
                for (wrong, *_), each in candidates:
                    # Beside a board that fits, only a likely slip of the hand is worth a doubt.
                    if stands and wrong > _LIKELY_WRONG:
                        break
                    if trial.fits_instead(each.play.after, as_written, player, spare):
                        found.append(each)
                    if len(found) == MOST_SUGGESTIONS:
                        break
                if stands or found:
                    break
            is_settled = True
        self._work_left -= allowed - trial.work_left
        others = {each.play.after for each in found} - {as_written}
        went_on = WentOn.WITH_REPAIR if found else None
        if stands:
            went_on = WentOn.EITHER if others or not is_settled else WentOn.AS_WRITTEN
        # After an earlier fault that is in doubt, another story may fit as well.
        if as_written and went_on and not knows_board:
            went_on = WentOn.EITHER
        if went_on is WentOn.AS_WRITTEN and not spare:
            return Mending(tuple(found), went_on)
        if self._repairs and went_on is WentOn.WITH_REPAIR:
            is_sure = len(others) == 1 and is_settled
            doubt = range(0) if is_sure else range(unseen, sys.maxsize)
            return Mending(tuple(found), went_on, True, doubt)
        doubt = range(trial.furthest + 1 if is_settled else sys.maxsize)
        return Mending(tuple(found), went_on, False, doubt)

    def _candidates(
        self, trial: Trial, match: MatchState, fault: Written
    ) -> list[tuple[Rank, Suggestion]]:
        """The closest to what was written first."""
        assert fault.player is not None
        position, roll, stated = match.seen_by(fault.player), fault.roll, fault.stated
        ranked: list[tuple[Rank, Suggestion]] = []
        if roll:
            turn = Turn(match.variant, position, roll)
            ranked = [(rank, Suggestion(roll, play)) for rank, play in trial.ranked(turn, fault)]
        opens = match.before_opening_play and match.rules.opening is Opening.PLAY_DICE
        for misread in () if self._trusts_the_dice else ROLLS:
            is_near = roll is None or (misread != roll and {*misread} & {*roll})
            if is_near and stated is not None and not (opens and misread.is_double):
                made = trial.readings(Turn(match.variant, position, misread), stated)
                # After the plays with one wrong point, and before those with two.
                ranked += [
                    ((1.5, len(play.steps), 0), Suggestion(misread, play)) for play in made[:1]
                ]
        return sorted(ranked, key=lambda each: each[0])
