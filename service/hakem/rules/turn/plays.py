"""Generates every legal play of a turn, one for each distinct result."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import accumulate
from operator import sub

from hakem.rules.board.dice import ROLLS, Dice, Roll
from hakem.rules.board.moves import LegalPlay, Move, Progress
from hakem.rules.board.position import Position, Side
from hakem.rules.movement.whole_play import (
    end_ban,
    play_as_many_dice_as_possible,
    play_the_larger_die,
    strikes,
)
from hakem.rules.turn import Turn
from hakem.rules.turn.steps import after_each_step
from hakem.rules.variant import Variant
from hakem.rules.violation import PlayFault, PlayRule


def stages(variant: Variant, start: Progress, goal: Side | None = None) -> list[list[Progress]]:
    """Lists where the turn can stand after no step, one step, and so on while a die can be played.

    Orders of steps that reach the same board are merged at once, which keeps a double to thousands
    of steps. With a `goal` for the mover's checkers, whatever cannot lead there is left out.
    """
    by_step_count = [[start]]
    while True:
        distinct: dict[tuple[Position, Dice], Progress] = {}
        for progress in by_step_count[-1]:
            if progress.dice:
                for further in after_each_step(variant, progress):
                    if not goal or _may_reach(further, goal):
                        distinct.setdefault((further.position, further.dice), further)
        if not distinct:
            return by_step_count
        by_step_count.append(list(distinct.values()))


def _may_reach(progress: Progress, goal: Side) -> bool:
    """Whether the dice that are left might bring the mover's checkers to the goal."""
    lacking: list[int] = list(map(sub, goal.checkers, progress.position.mover.checkers))
    # A die changes two places by one checker each.
    if sum(map(abs, lacking)) > 2 * len(progress.dice):
        return False
    # No checker goes backwards, so those below any place cannot become fewer.
    return min(accumulate(lacking)) >= 0


def can_move(variant: Variant, position: Position, roll: Roll) -> bool:
    return can_go_on(variant, Progress(position, roll.dice))


def is_shut_out(variant: Variant, position: Position) -> bool:
    """Whether the mover could not move with any roll."""
    return not any(can_move(variant, position, roll) for roll in ROLLS)


def can_go_on(variant: Variant, progress: Progress) -> bool:
    """Whether the turn could end with more dice played. This does not need the list of plays."""
    return any(
        not end_ban(variant, further.position) or can_go_on(variant, further)
        for further in after_each_step(variant, progress)
    )


def _by_result(endings: Iterable[Progress]) -> dict[Position, LegalPlay]:
    """Makes one play for each resulting position, from the first ending that reaches it."""
    plays: dict[Position, LegalPlay] = {}
    for position, _, steps in endings:
        if position not in plays:
            plays[position] = LegalPlay(steps, position)
    return plays


class LegalPlays:
    """The legal plays of one turn. It can also say why any other play is not among them.

    It holds the plays in a fixed order, and is empty when no die can be played. Nothing is
    generated until it is needed, as most faults show without the list.
    """

    def __init__(self, turn: Turn) -> None:
        self.turn = turn

    @cached_property
    def _endings(self) -> list[Progress]:
        variant = self.turn.variant
        return play_as_many_dice_as_possible(variant, stages(variant, self.turn.start))

    @property
    def dice_to_play(self) -> int:
        return len(self._endings[0].steps)

    @cached_property
    def _results(self) -> dict[Position, LegalPlay]:
        results = _by_result(play_the_larger_die(self._endings))
        for strike in strikes(self.turn.variant, self.turn.position):
            remaining = {after: play for after, play in results.items() if not strike(after)}
            if remaining:
                results = remaining
        return results

    @cached_property
    def _plays(self) -> list[LegalPlay]:
        return list(self._results.values()) if self.dice_to_play else []

    def __len__(self) -> int:
        return len(self._plays)

    def __bool__(self) -> bool:
        return can_go_on(self.turn.variant, self.turn.start)

    def __getitem__(self, index: int) -> LegalPlay:
        return self._plays[index]

    def __iter__(self) -> Iterator[LegalPlay]:
        # By index, as a subclass may keep its plays elsewhere.
        return map(self.__getitem__, range(len(self)))

    def listed(self, after: Position) -> LegalPlay | None:
        """Returns the play in the list that has this result, if there is one."""
        return self._results.get(after)

    def quietly_made_by(self, moves: Sequence[Move]) -> LegalPlay | None:
        """Returns the listed play that the moves make with no hit on the way, if that is quick to
        find.

        Only a faster subclass finds one. None is not a verdict: the moves are then judged in full.
        """
        return None

    def leaving(self, after: Position) -> LegalPlay | None:
        """Returns the legal play with this result.

        If no die can be played, that play has no steps.
        """
        play = self.listed(after)
        if play or not after.mover.finished:
            return play
        # The game ends with the last checker, even where another order would use one more die.
        reached = stages(self.turn.variant, self.turn.start, after.mover)[: self.dice_to_play]
        return _by_result(early for stage in reached for early in stage).get(after)

    def is_complete(self, progress: Progress) -> bool:
        return len(progress.steps) >= self.dice_to_play or progress.position.mover.finished

    def completion(self, progress: Progress) -> LegalPlay | None:
        """Returns a listed play that these steps can still end in, if there is one."""
        if self.is_complete(progress):
            return self.listed(progress.position)
        for further in after_each_step(self.turn.variant, progress):
            if play := self.completion(further):
                return play
        return None

    def shortfall(self, ending: Progress) -> PlayFault:
        """Returns why the turn may not end here, although each of its steps could be taken."""
        variant, before, roll = self.turn
        used = tuple(step.die for step in ending.steps)
        if len(used) >= self.dice_to_play and (ban := end_ban(variant, ending.position)):
            other = self[0] if self.dice_to_play else None
            return PlayFault(ban.code, point=ban.point, block=ban.block, example=other)
        example = self.completion(ending) or self[0]
        if len(used) < self.dice_to_play:
            # Where only one die can be played, it may be the smaller.
            die = example.steps[0].die if self.dice_to_play == 1 else ending.dice[0]
            return PlayFault(PlayRule.DICE_UNUSED, die=die, dice=used, example=example)
        if max(used) >= example.steps[0].die:
            for strike in strikes(variant, before):
                if (objection := strike(ending.position)) and not strike(example.after):
                    return replace(objection, example=example)
        return PlayFault(PlayRule.LARGER_DIE_REQUIRED, die=roll.high, dice=used, example=example)


PlayFinder = Callable[[Turn], LegalPlays]
"""Makes the legal plays of a turn. It is `LegalPlays` itself, or a faster subclass."""
