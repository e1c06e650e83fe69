"""Takes figures in turn, so that a slow spell of the machine falls on all alike."""

import gc
import time
from functools import partial
from operator import truediv
from statistics import median


def interleaved(probes, rounds):
    """Each probe's results by its name, after a round to warm up that is not counted."""
    # The collector would otherwise charge the probes for walking the workloads held here.
    gc.freeze()
    taken = [{name: probe() for name, probe in probes.items()} for _ in range(rounds + 1)]
    return {name: [each[name] for each in taken[1:]] for name in probes}


def timed(run):
    """Microseconds an item. The run gives the number of items that it did."""
    start = time.perf_counter()
    items = run()
    return (time.perf_counter() - start) * 1e6 / items


def microseconds(runs, rounds):
    return interleaved({name: partial(timed, run) for name, run in runs.items()}, rounds)


def over(items, work):
    def run():
        for item in items:
            work(item)
        return len(items)

    return run


def show(name, values, bases, unit, *, at_most=None, at_least=None):
    """The median of each, and the median of their ratios round by round."""
    ratio, verdict = median(map(truediv, values, bases)), ""
    if at_most or at_least:
        is_met = ratio <= at_most if at_most else ratio >= at_least
        target = f"at most {at_most}" if at_most else f"at least {at_least}"
        verdict = f"{target}: {'met' if is_met else 'MISSED'}"
    figures = f"{median(values):,.1f} against {median(bases):,.1f} {unit}"
    print(f"  {name:46}{figures:>36}{ratio:8.2f}  {verdict}".rstrip(), flush=True)
