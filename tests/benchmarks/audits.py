from hakem.records.budget import Budget
from hakem.settings import Settings
from tests.benchmarks import workload
from tests.benchmarks.figures import microseconds, show
from tests.support import answers, self_play
from tests.support.records import EXPECTED, REAL
from tests.support.scribes import SCRIBES

SETTINGS = Settings()


def auditing(files):
    """A run over the files, which gives the number of turns that their readers count."""
    counted, count_turn = [], Budget.count_turn
    Budget.count_turn = lambda _budget, count=1: counted.append(count)
    try:
        for file in files:
            answers.audit(file, {}, SETTINGS)
    finally:
        Budget.count_turn = count_turn

    def run():
        for file in files:
            answers.audit(file, {}, SETTINGS)
        return sum(counted)

    return run


def measure(_folder):
    """a file's bytes to its report, for each turn, against gnubg_nn.moves with steps"""
    matches = [self_play.match(seed, length=25) for seed in range(3)]
    runs = {
        f"Seeded matches as {name}": auditing(list(map(write, matches)))
        for name, write in SCRIBES.items()
    }
    if EXPECTED:
        files = [(REAL / name).read_bytes() for name in EXPECTED]
        clean = [file for file in files if answers.audit(file, {})["verdict"] == "clean"]
        runs[f"{len(clean)} clean real files"] = auditing(clean)
        runs[f"All {len(files)} real files, with their faults"] = auditing(files)
    took = microseconds({"peer": workload.peer(), **runs}, rounds=15)
    for name in runs:
        show(name, took[name], took["peer"], "µs", at_most=4 if "clean" in name else None)
