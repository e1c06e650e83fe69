"""The generator: every legal play of a turn, one for each distinct result."""

from collections.abc import Iterable
from dataclasses import replace

from hakem.rules.dice import Dice
from hakem.rules.moves import Play
from hakem.rules.position import Position
from hakem.rules.steps import Progress, onward
from hakem.rules.turn import Turn
from hakem.rules.variant import Variant
from hakem.rules.violation import Broken, Violation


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


def _by_result(endings: Iterable[Progress]) -> dict[Position, Play]:
    plays: dict[Position, Play] = {}
    for position, _, steps in endings:
        if position not in plays:
            plays[position] = Play(steps, position)
    return plays


class LegalPlays:
    """What the rules allow in one turn, and why any other ending falls short."""

    def __init__(self, turn: Turn) -> None:
        self.turn = turn
        self.stages = stages(turn.variant, turn.start)
        *shorter, endings = self.stages
        self.dice_to_play = len(shorter)
        if self.dice_to_play == 1:
            larger = max(ending.steps[0].die for ending in endings)
            endings = [ending for ending in endings if ending.steps[0].die == larger]

        self._listed = _by_result(endings)
        self._struck: dict[Position, Violation] = {}
        self._apply_strikes()
        # The game ends with the last checker, even where another order would use one more die.
        self._early_wins = _by_result(
            early for stage in shorter for early in stage if early.position.mover.finished
        )

    def _apply_strikes(self) -> None:
        variant, before = self.turn.variant, self.turn.position
        for strike in variant.strikes:
            objections = {
                after: violation
                for after in self._listed
                if (violation := strike(variant, before, after))
            }
            if len(objections) < len(self._listed):
                self._struck.update(objections)
                for after in objections:
                    del self._listed[after]

    @property
    def plays(self) -> list[Play]:
        """In a fixed order, and empty when no die can be played."""
        return list(self._listed.values()) if self.dice_to_play else []

    def leaving(self, after: Position) -> Play | None:
        """The legal play with this result. Where no die can be played, that is one of no steps."""
        return self._listed.get(after) or self._early_wins.get(after)

    def is_complete(self, progress: Progress) -> bool:
        return len(progress.steps) == self.dice_to_play or progress.position.mover.finished

    def completion(self, progress: Progress) -> Play | None:
        """A listed play that these steps can still end in."""
        if self.is_complete(progress):
            return self._listed.get(progress.position)
        endings = map(self.completion, onward(self.turn.variant, progress))
        return next(filter(None, endings), None)

    def shortfall(self, ending: Progress) -> Violation:
        """Why a turn may not end so, although each of its steps could be taken."""
        example = self.completion(ending) or self.plays[0]
        used = tuple(step.die for step in ending.steps)
        if len(used) < self.dice_to_play:
            # Where only one die can be played, it may be the smaller.
            die = example.steps[0].die if self.dice_to_play == 1 else ending.dice[0]
            return Violation(Broken.DICE_UNUSED, die=die, dice=used, example=example)
        if ending.position in self._struck:
            return replace(self._struck[ending.position], example=example)
        return Violation(
            Broken.LARGER_DIE_REQUIRED, die=self.turn.roll.high, dice=used, example=example
        )
