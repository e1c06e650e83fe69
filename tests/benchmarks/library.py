import random
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import numpy as np

import hakem
from hakem import arrays
from tests.benchmarks import workload
from tests.benchmarks.figures import microseconds, show

BATCH = 1_000


def _turns():
    return [(hakem.Board(position), roll) for position, roll in workload.turns()]


def _counting(turns):
    for board, roll in turns:
        len(board.legal_plays(roll))
    return len(turns)


def _with_steps(turns):
    for board, roll in turns:
        [play.steps for play in board.legal_plays(roll)]
    return len(turns)


def _as_arrays(turns):
    for board, roll in turns:
        board.legal_plays(roll).array()
    return len(turns)


def _batches(turns):
    boards, rolls = np.array([board.array() for board, _ in turns]), np.array(_rolls())
    starts = range(0, len(boards), BATCH)
    return [(boards[start : start + BATCH], rolls[start : start + BATCH]) for start in starts]


def _in_batches(batches):
    for boards, rolls in batches:
        arrays.legal_plays(boards, rolls)
    return sum(len(boards) for boards, _ in batches)


def _on_threads(batches):
    """Each thread lists all the batches five times, so that starting it counts for little."""

    def on(threads):
        with ThreadPoolExecutor(threads) as pool:
            return sum(pool.map(_in_batches, [batches * 5] * threads))

    took = microseconds({"one": lambda: on(1), "two": lambda: on(2)}, 15)
    show("Batches: one thread's time against two", took["one"], took["two"], "µs", at_least=1.6)


def _on_a_board(rolls):
    choose, board = random.Random(1).choice, hakem.Board()
    for roll in rolls:
        plays = board.legal_plays(roll)
        board = choose(plays).board if plays else board.play(roll, "")
        if board.outcome:
            board = hakem.Board()
    return len(rolls)


def _in_a_match(rolls):
    choose, match = random.Random(1).choice, hakem.Match(length=0, turn=0)
    for roll in rolls:
        if match.turn is None:
            match = match.opening_roll(2, 1).play("13/11 6/5")
        match = match.roll(*roll)
        plays = match.legal_plays()
        match = match.play(choose(plays) if plays else "")
    return len(rolls)


def _rolls():
    return [tuple(map(int, roll)) for _, roll in workload.turns()]


def in_a_match():
    return partial(_in_a_match, _rolls())


def measure(_folder):
    """the library, against gnubg_nn.moves with steps on the real turns"""
    rolls, turns = _rolls(), _turns()
    batches = _batches(turns)
    runs = {
        "Every play with its steps": (partial(_with_steps, turns), 1.5),
        "Every play's board, as one array": (partial(_as_arrays, turns), 1.0),
        "A turn in a batch of 1,000": (partial(_in_batches, batches), 0.3),
        "len(board.legal_plays(roll))": (partial(_counting, turns), 0.6),
        "A turn of self-play on Board": (lambda: _on_a_board(rolls), 1.5),
        "A turn on Match": (in_a_match(), 4),
    }
    took = microseconds({"peer": workload.peer()} | {name: runs[name][0] for name in runs}, 15)
    for name, (_, most) in runs.items():
        show(name, took[name], took["peer"], "µs", at_most=most)
    _on_threads(batches)
