"""`make bench`: each figure is a ratio of two things measured in turn. See docs/performance.md."""

import argparse
import platform
import tempfile
from pathlib import Path

from hakem.fast import path as fast
from tests.benchmarks import (
    audits,
    caches,
    crowding,
    dice,
    growth,
    library,
    limits,
    lists,
    load,
    long_plays,
    memory,
    outcomes,
    shortcuts,
    slips,
    table_games,
    typos,
    workload,
)
from tests.support.outside import require

PARTS = {
    "library": library.measure,
    "lists": lists.measure,
    "long_plays": long_plays.measure,
    "table_games": table_games.measure,
    "outcomes": outcomes.measure,
    "audits": audits.measure,
    "typos": typos.measure,
    "slips": slips.measure,
    "dice": dice.measure,
    "shortcuts": shortcuts.measure,
    "growth": growth.measure,
    "load": load.measure,
    "caches": caches.measure,
    "crowding": crowding.measure,
    "limits": limits.measure,
    "memory": memory.measure,
}
PROGRAMS = {
    "load": ("wrk", "redis-server"),
    "caches": ("redis-server",),
    "crowding": ("wrk",),
    "memory": ("redis-server",),
}


def main():
    parser = argparse.ArgumentParser(prog="make bench ARGS=")
    parser.add_argument("parts", nargs="*", help=f"Any of {', '.join(PARTS)}. All by default.")
    names = parser.parse_args().parts or PARTS
    if unknown := set(names) - set(PARTS):
        parser.error(f"no such part: {', '.join(sorted(unknown))}")
    require(*sorted({program for name in names for program in PROGRAMS.get(name, ())}))
    machine = f"Python {platform.python_version()} on {platform.machine()}"
    print(f"{machine}, with the {fast.generator_in_use()} generator. {workload.source()}")
    for name in names:
        print(f"\n{name}: {PARTS[name].__doc__}", flush=True)
        with tempfile.TemporaryDirectory() as folder:
            PARTS[name](Path(folder))


main()
