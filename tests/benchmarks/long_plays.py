from functools import partial
from statistics import median

import hakem
from tests.benchmarks import workload
from tests.benchmarks.figures import microseconds, over, show

SPREAD = ",".join(map(str, range(24, 9, -1)))
WIDE_OPEN = "24,23,22,20,19,17,16,14,11,10,8,7,5,4,2"


def _long_plays():
    """Fifteen moves: of one pip or of four, all playable or the first ones not, in each game."""
    for variant in ("backgammon", "plakoto", "fevga", "long_nardy"):
        points = SPREAD if variant in ("backgammon", "plakoto") else WIDE_OPEN
        board = hakem.Board(f"{points}/{'24x15' if points == SPREAD else '13'}", variant)
        origins = [*map(int, points.split(","))]
        for roll, pips in (("11", 1), ("11", 4), ("21", 1), ("21", 3)):
            for chosen in (origins, [3] * 7 + origins[:8]):
                yield board, roll, " ".join(f"{each}/{max(each - pips, 0)}" for each in chosen)


def measure(_folder):
    """the slowest of 32 plays of 15 moves, against an ordinary illegal play"""
    asked = workload.illegal_requests()[:500]
    ordinary = [(hakem.Board(each["position"]), each["roll"], each["play"]) for each in asked]
    for name, method in (("To judge", hakem.Board.judge), ("To draw", hakem.Board.svg)):
        work = partial(lambda case, method: method(*case), method=method)
        runs = {number: over([case] * 3, work) for number, case in enumerate(_long_plays())}
        took = microseconds(runs | {"ordinary": over(ordinary, work)}, 7)
        show(name, max(map(took.get, runs), key=median), took["ordinary"], "µs", at_most=10)
