"""The generator: every legal play of a turn, one for each distinct result."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from hakem.rules.board.dice import ROLLS, Dice, Roll
from hakem.rules.board.moves import Move, Play, Progress
from hakem.rules.board.position import Position
from hakem.rules.games.every_game import play_as_many_dice_as_possible, play_the_larger_die
from hakem.rules.turn import Turn
from hakem.rules.turn.steps import onward
from hakem.rules.variant import Variant
from hakem.rules.violation import PlayRule, Violation


def stages(variant: Variant, start: Progress) -> list[list[Progress]]:
    """Where the turn can stand after no step, one step, and so on while any die can be played.

    Orders that meet are merged at once, which keeps a double to thousands of steps.
    """
    found = [[start]]
    while True:
        distinct: dict[tuple[Position, Dice], Progress] = {}
        for progress in found[-1]:
            if progress.dice:
                for further in onward(variant, progress):
                    distinct.setdefault((further.position, further.dice), further)
        if not distinct:
            return found
        found.append(list(distinct.values()))


def can_move(variant: Variant, position: Position, roll: Roll) -> bool:
    return can_go_on(variant, Progress(position, roll.dice))


def is_shut_out(variant: Variant, position: Position) -> bool:
    return not any(can_move(variant, position, roll) for roll in ROLLS)


def can_go_on(variant: Variant, progress: Progress) -> bool:
    """Whether the turn could end with more dice played. It is told without listing the plays."""
    return any(
        not variant.end_ban(further.position) or can_go_on(variant, further)
        for further in onward(variant, progress)
    )


def _by_result(endings: Iterable[Progress]) -> dict[Position, Play]:
    plays: dict[Position, Play] = {}
    for position, _, steps in endings:
        if position not in plays:
            plays[position] = Play(steps, position)
    return plays


class _Results(NamedTuple):
    listed: dict[Position, Play]
    struck: dict[Position, Violation]


class LegalPlays:
    """What the rules allow in one turn, and why any other ending falls short.

    Nothing is generated until it is needed: most faults show without the list.
    """

    def __init__(self, turn: Turn) -> None:
        self.turn = turn

    @cached_property
    def stages(self) -> list[list[Progress]]:
        return stages(self.turn.variant, self.turn.start)

    @cached_property
    def _endings(self) -> list[Progress]:
        return play_as_many_dice_as_possible(self.turn.variant, self.stages)

    @property
    def dice_to_play(self) -> int:
        return len(self._endings[0].steps)

    @cached_property
    def _results(self) -> _Results:
        results = _Results(_by_result(play_the_larger_die(self._endings)), {})
        variant, before = self.turn.variant, self.turn.position
        for strike in variant.strikes:
            objections = {
                after: violation
                for after in results.listed
                if (violation := strike(variant, before, after))
            }
            if len(objections) < len(results.listed):
                results.struck.update(objections)
                for after in objections:
                    del results.listed[after]
        return results

    @property
    def plays(self) -> list[Play]:
        """In a fixed order, and empty when no die can be played."""
        return list(self._results.listed.values()) if self.dice_to_play else []

    @property
    def count(self) -> int:
        return len(self.plays)

    def listed(self, after: Position) -> Play | None:
        return self._results.listed.get(after)

    def quietly_made_by(self, moves: Sequence[Move]) -> Play | None:
        """For a quicker generator: the listed play that the moves make with no hit on the way.

        None says nothing of the moves, which are then judged in full.
        """
        return None

    def leaving(self, after: Position) -> Play | None:
        """The legal play with this result. Where no die can be played, that is one of no steps."""
        play = self.listed(after)
        if play or not after.mover.finished:
            return play
        # The game ends with the last checker, even where another order would use one more die.
        return _by_result(early for stage in self.stages[:-1] for early in stage).get(after)

    def is_complete(self, progress: Progress) -> bool:
        return len(progress.steps) >= self.dice_to_play or progress.position.mover.finished

    def completion(self, progress: Progress) -> Play | None:
        """A listed play that these steps can still end in."""
        if self.is_complete(progress):
            return self.listed(progress.position)
        endings = map(self.completion, onward(self.turn.variant, progress))
        return next(filter(None, endings), None)

    def shortfall(self, ending: Progress) -> Violation:
        """Why a turn may not end so, although each of its steps could be taken."""
        used = tuple(step.die for step in ending.steps)
        if len(used) >= self.dice_to_play and (ban := self.turn.variant.end_ban(ending.position)):
            other = self.plays[0] if self.dice_to_play else None
            return Violation(ban.code, point=ban.point, block=ban.block, example=other)
        example = self.completion(ending) or self.plays[0]
        if len(used) < self.dice_to_play:
            # Where only one die can be played, it may be the smaller.
            die = example.steps[0].die if self.dice_to_play == 1 else ending.dice[0]
            return Violation(PlayRule.DICE_UNUSED, die=die, dice=used, example=example)
        if objection := self._results.struck.get(ending.position):
            return replace(objection, example=example)
        return Violation(
            PlayRule.LARGER_DIE_REQUIRED, die=self.turn.roll.high, dice=used, example=example
        )
