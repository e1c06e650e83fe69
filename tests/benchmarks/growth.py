import statistics
import time
import tracemalloc

from hakem.settings import Settings
from tests.support import answers, self_play
from tests.support.scribes import SCRIBES

RUNS = 5
SETTINGS = Settings()


def turns_of(match):
    return sum(len(game.turns) for game in match.games)


def repeated(match, times):
    """The same games many times over, as money play, so that a turn costs the same in both."""
    games, score = [], [0, 0]
    for game in match.games * times:
        games.append(self_play.Game(**vars(game) | {"score": tuple(score), "crawford": "before"}))
        score[game.winner] += game.points
    return self_play.Match(0, games, tuple(score))


def milliseconds(file, repeats):
    start = time.process_time()
    for _ in range(repeats):
        assert answers.audit(file, {}, SETTINGS)["verdict"] == "clean"
    return (time.process_time() - start) * 1000 / repeats


def peak_bytes(file):
    tracemalloc.start()
    answers.audit(file, {}, SETTINGS)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return peak


def measure(_folder):
    """an audit of a 25-point match, and of a file ten times its size"""
    small = self_play.match(25, length=25)
    large = repeated(small, 10)
    print(f"  {turns_of(small):,} turns and {turns_of(large):,}")
    print("  format      ms  ten times  ratio      MiB  ten times  ratio")
    for name, write in SCRIBES.items():
        files = write(small), write(large)
        # The small file is repeated, so that both are timed over as long a stretch.
        runs = [list(map(milliseconds, files, (10, 1))) for _ in range(RUNS)]
        one, ten = map(statistics.median, zip(*runs, strict=True))
        low, high = (peak_bytes(file) / 2**20 for file in files)
        times = f"{one:8.0f}{ten:11.0f}{ten / one:7.1f}"
        print(f"  {name:6}{times}{low:9.1f}{high:11.1f}{high / low:7.1f}", flush=True)
