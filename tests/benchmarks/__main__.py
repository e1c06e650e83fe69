"""`make bench`: each figure is a ratio of two things measured in turn. See docs/performance.md."""

import argparse
import platform
import tempfile
from pathlib import Path

from tests.benchmarks import audits, caches, crowding, growth, lists, load, memory, workload

PARTS = {
    "lists": lists.measure,
    "audits": audits.measure,
    "growth": growth.measure,
    "load": load.measure,
    "caches": caches.measure,
    "crowding": crowding.measure,
    "memory": memory.measure,
}


def main():
    parser = argparse.ArgumentParser(prog="make bench ARGS=")
    parser.add_argument("parts", nargs="*", help=f"Any of {', '.join(PARTS)}. All by default.")
    names = parser.parse_args().parts or PARTS
    if unknown := set(names) - set(PARTS):
        parser.error(f"no such part: {', '.join(sorted(unknown))}")
    print(f"Python {platform.python_version()} on {platform.machine()}. {workload.source()}")
    for name in names:
        print(f"\n{name}: {PARTS[name].__doc__}", flush=True)
        with tempfile.TemporaryDirectory() as folder:
            PARTS[name](Path(folder))


main()
