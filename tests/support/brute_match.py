"""Whole games and matches stated a second time, on the boards of `brute_force`.

A ladder is a list of dice here, from which plays are taken. Nothing is shared with the package.
"""

from typing import NamedTuple

from tests.support import brute_force


class Turn(NamedTuple):
    """One play of a game. `roll` is None where nobody rolled, as within a ladder."""

    player: int
    roll: tuple | None
    dice: tuple
    results: set
    steps: tuple
    turns_before: int


class Game:
    """A game of random dice and random legal plays, with every play and its result."""

    def __init__(self, name, rng, starter, first_roll=None, **rules):
        self.rules = brute_force.named(name, rules.get("mother"))
        self.ladder_after = rules.get("ladder_after", 6) if name == "gulbahar" else None
        self.hands_over = rules.get("ladder_rest") == "opponent"
        self.rng, self.player = rng, starter
        self.board = self.rules.start()
        self.plays, self.turns, self.result = [], 0, None
        roll = first_roll
        while not self.result:
            self._take_a_turn(roll or (rng.randint(1, 6), rng.randint(1, 6)))
            self.turns, roll = self.turns + 1, None

    def _take_a_turn(self, roll):
        is_a_double = roll[0] == roll[1]
        if is_a_double and self.ladder_after is not None and self.turns >= self.ladder_after:
            rest = self._climb([die for die in range(roll[0], 7) for _ in range(4)], roll)
            self._change_sides()
            if self.hands_over:
                self._climb(rest, None)
        else:
            self._play(roll * 2 if is_a_double else roll, roll)
            self._change_sides()

    def _climb(self, ladder, roll):
        """Plays the ladder's dice, one number at a time. Returns those that are left."""
        while ladder and not self.result:
            rung = [die for die in ladder if die == ladder[0]]
            played = self._play(tuple(rung), roll)
            ladder, roll = ladder[played:], None
            if played < len(rung):
                break
        return ladder

    def _play(self, dice, roll):
        runs = self.rules.sequences(self.board, (dice[0], dice[-1]))
        runs = {steps: after for steps, after in runs.items() if len(steps) <= len(dice)}
        results, longest = self.rules.listed(runs), self.rules.longest(runs)
        legal = [steps for steps in runs if len(steps) == longest and runs[steps] in results]
        if longest == 1:
            legal = [steps for steps in legal if steps[0][2] == max(each[0][2] for each in legal)]
        steps = self.rng.choice(sorted(legal))
        self.plays.append(Turn(self.player, roll, dice, results, steps, self.turns))
        self.board = runs[steps]
        if won := self.rules.result(self.board):
            self.result = (None if won[0] == "draw" else self.player, *won)
        elif lost := self.rules.result(self.rules.turned(self.board)):
            self.result = (1 - self.player, *lost)
        return len(steps)

    def _change_sides(self):
        self.board, self.player = self.rules.turned(self.board), 1 - self.player
