from hakem.documents.replies import play_list
from hakem.rules.games import BACKGAMMON
from tests.benchmarks.figures import microseconds, over, show
from tests.support.boards import LARGEST_LIST, turn
from tests.support.paths import general_path
from tests.support.table_boards import TABLE_GAMES, game

# Fifteen blots with room to move, against a side that has begun to bear off.
WIDE_OPEN = "24,23,22,20,19,17,16,14,11,10,8,7,5,4,2"


def measure(_folder):
    """plakoto, fevga and long nardy, against backgammon on the same general generator"""
    work = {}
    for variant in (BACKGAMMON, *TABLE_GAMES):
        turns = [each for seed in range(10) for each, _ in game(variant, seed)]
        widest = LARGEST_LIST if variant is BACKGAMMON else f"{WIDE_OPEN}/13"
        work[variant.name] = over(turns, play_list)
        work[f"{variant.name}, 1-1"] = over([turn(widest, 11, variant)], play_list)
    with general_path():
        took = microseconds(work, rounds=7)
    for variant in TABLE_GAMES:
        show(f"A turn of {variant.name}", took[variant.name], took["backgammon"], "µs")
        show(
            "  its 1-1 from 15 points", took[f"{variant.name}, 1-1"], took["backgammon, 1-1"], "µs"
        )
