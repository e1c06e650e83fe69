"""Trains a small player by self-play, in many games at once, and then tries it against random play.

It needs `hakem[arrays]`. Run it as `python examples/self_play.py [VARIANT] [TURNS]`.
The player is a linear model, and learns by TD(0). It knows no rule: Hakem lists its choices.
"""

import sys
from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

import hakem
from hakem import arrays

Boards = NDArray[np.int8]
Values = NDArray[np.float64]
Judge = Callable[[Boards], Values]
"""For each board, it gives the chance that the player on roll wins."""

GAMES = 200
LEARNING_RATE = 1.0
rng = np.random.default_rng(1)


def features(boards: Boards) -> Values:
    """Compares the two sides by their blots, points made, checkers off and pips."""
    counts = np.abs(boards)
    pips = counts @ np.arange(26)
    sides = np.dstack([counts == 1, counts >= 2, counts[:, :, 0] / 15, pips / 50])
    return np.asarray(sides[:, 0] - sides[:, 1], np.float64)


class Player:
    def __init__(self) -> None:
        self.weights = np.zeros(26 + 26 + 2)

    def judge(self, boards: Boards) -> Values:
        chances: Values = 1 / (1 + np.exp(-features(boards) @ self.weights))
        return chances

    def learn(self, boards: Boards, targets: Values) -> None:
        errors = targets - self.judge(boards)
        self.weights += LEARNING_RATE * errors @ features(boards) / len(boards)


def at_random(boards: Boards) -> Values:
    return rng.random(len(boards))


def value(boards: Boards, judge: Judge, variant: str) -> Values:
    """A finished game is worth 1 for a win, 0 for a loss and a half for a draw."""
    over, points = arrays.outcomes(boards, variant)
    return np.where(over, (np.sign(points) + 1) / 2, judge(boards))


def play_a_turn(boards: Boards, judge: Judge, variant: str) -> Boards:
    """Rolls in every game, and makes the play that leaves the opponent the least chance."""
    rolls = rng.integers(1, 7, (len(boards), 2))
    after, offsets = arrays.legal_plays(boards, rolls, variant)
    counts = np.diff(offsets)
    game_of_play = np.repeat(np.arange(len(boards)), counts)
    best_first = np.lexsort((value(after, judge, variant), game_of_play))
    # With no legal play, the board only changes sides.
    following = boards[:, ::-1].copy()
    following[counts > 0] = after[best_first[offsets[:-1][counts > 0]]]
    return following


def train(variant: str, turns: int) -> Player:
    player, start = Player(), hakem.Board(variant=variant).array()
    boards = np.stack([start] * GAMES)
    for _ in range(turns):
        following = play_a_turn(boards, player.judge, variant)
        player.learn(boards, 1 - value(following, player.judge, variant))
        over, _ = arrays.outcomes(following, variant)
        following[over] = start
        boards = following
    return player


def wins(first: Judge, second: Judge, variant: str) -> tuple[int, int]:
    """Plays each game to its end, and counts both sides' wins."""
    boards = np.stack([hakem.Board(variant=variant).array()] * GAMES)
    won, mover = [0, 0], 0
    while len(boards):
        boards = play_a_turn(boards, (first, second)[mover], variant)
        mover = 1 - mover
        over, points = arrays.outcomes(boards, variant)
        won[mover] += int((points > 0).sum())
        won[1 - mover] += int((points < 0).sum())
        boards = boards[~over]
    return won[0], won[1]


if __name__ == "__main__":
    variant = sys.argv[1] if len(sys.argv) > 1 else "backgammon"
    player = train(variant, int(sys.argv[2]) if len(sys.argv) > 2 else 2000)
    won, _ = wins(player.judge, at_random, variant)
    print(f"It won {won} of {GAMES} games against random play.")
