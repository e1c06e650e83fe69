import time

import hakem
from tests.benchmarks import workload
from tests.benchmarks.figures import show

WIDE_OPEN = [
    ("24,23,22,21/24", "backgammon", None),
    ("24,23,22,20,19,17,16,14,11,10,8,7,5,4,2/24", "backgammon", "11"),
    (",".join(map(str, range(18, 3, -1))) + "/6x15", "backgammon", "11"),
    (",".join(map(str, range(24, 9, -1))) + "/24x15", "plakoto", "11"),
]


def _milliseconds(board, roll):
    start = time.process_time()
    board.outcomes(roll)
    return (time.process_time() - start) * 1000


def measure(_folder):
    """Board.outcomes, with the roll and without"""
    turns = [(hakem.Board(position), roll) for position, roll in workload.turns()]
    races = [turn for turn in turns if not turn[0].to_dict()["contact"]]
    decided = sum(None not in sum(board.outcomes(roll), ()) for board, roll in races)
    show("Races that are decided", [decided], [len(races)], "turns", at_least=0.95)
    wide = [(hakem.Board(position, variant), roll) for position, variant, roll in WIDE_OPEN]
    for name, cases in (("real turn", turns), ("wide open board", wide)):
        took = [min(_milliseconds(b, r) for _ in "12") for b, roll in cases for r in (roll, None)]
        show(f"The slowest {name}, against the limit", [max(took)], [50], "ms", at_most=1)
