from hakem.notation.positions import ids_hold
from hakem.rules.games import BACKGAMMON, VARIANTS
from tests.benchmarks import workload
from tests.benchmarks.figures import microseconds, show
from tests.benchmarks.long_plays import WIDE_OPEN
from tests.support.answers import count_in
from tests.support.boards import LARGEST_LIST

TABLE_GAMES = [variant for variant in VARIANTS.values() if not ids_hold(variant)]


def _listing(requests):
    plays = sum(count_in(workload.play_list(each)) for each in requests)

    def run():
        for request in requests:
            workload.play_list(request)
        return plays / 1000

    return run


def measure(_folder):
    """a request to its JSON list, for each listed play, against backgammon"""
    work = {}
    for variant in (BACKGAMMON, *TABLE_GAMES):
        widest = LARGEST_LIST if variant is BACKGAMMON else f"{WIDE_OPEN}/13"
        work[variant.name] = _listing(workload.game_requests(variant))
        work[f"{variant.name}, 1-1"] = _listing(
            [{"position": widest, "roll": "11", "variant": variant.name}] * 5
        )
    took = microseconds(work, rounds=15)
    for name in (variant.name for variant in TABLE_GAMES):
        show(f"A play of {name}", took[name], took["backgammon"], "ns", at_most=2)
        show("  in a 1-1 from 15 points", took[f"{name}, 1-1"], took["backgammon, 1-1"], "ns")
