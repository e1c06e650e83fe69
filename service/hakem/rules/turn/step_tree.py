"""Every way to play a turn step by step, as a tree whose branches may meet again."""

from typing import NamedTuple

from hakem.rules.board.dice import Dice
from hakem.rules.board.moves import Step
from hakem.rules.turn.plays import LegalPlays
from hakem.rules.turn.steps import after_each_step


class Branching(NamedTuple):
    """A place in a turn, with each step that can still end legally and the place it leads to."""

    dice_left: Dice
    is_complete: bool
    steps: list[tuple[Step, int]]


def step_tree(legal: LegalPlays) -> list[Branching]:
    """The first place is the turn's start. Orders with one board and the same dice left meet."""
    start = legal.turn.start
    reached, numbers = [start], {(start.position, start.dice): 0}
    tree = []
    for progress in reached:  # The list grows while it is walked.
        is_complete = legal.is_complete(progress)
        steps = []
        for further in () if is_complete else after_each_step(legal.turn.variant, progress):
            place = further.position, further.dice
            if place not in numbers and legal.completion(further):
                numbers[place] = len(reached)
                reached.append(further)
            if place in numbers:
                steps.append((further.steps[-1], numbers[place]))
        tree.append(Branching(progress.dice, is_complete, steps))
    return tree
