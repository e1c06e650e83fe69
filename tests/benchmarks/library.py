import random
from functools import partial

import hakem
from tests.benchmarks import workload
from tests.benchmarks.figures import microseconds, show


def _counting():
    turns = [(hakem.Board(position), roll) for position, roll in workload.turns()]

    def run():
        for board, roll in turns:
            len(board.legal_plays(roll))
        return len(turns)

    return run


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
    rolls = _rolls()
    runs = {
        "len(board.legal_plays(roll))": (_counting(), 0.6),
        "A turn of self-play on Board": (lambda: _on_a_board(rolls), 1.5),
        "A turn on Match": (in_a_match(), 4),
    }
    took = microseconds({"peer": workload.peer()} | {name: runs[name][0] for name in runs}, 15)
    for name, (_, most) in runs.items():
        show(name, took[name], took["peer"], "µs", at_most=most)
