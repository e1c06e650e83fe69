"""Takes figures in turn, so that a slow moment of the machine falls on all alike."""

import gc
import statistics
import time

ROUNDS = 7


def interleaved(probes, rounds=ROUNDS):
    """Each probe's results by its name, after a round to warm up that is not counted."""
    # The collector would otherwise charge the probes for walking the workloads held here.
    gc.freeze()
    taken = [{name: probe() for name, probe in probes.items()} for _ in range(rounds + 1)]
    return {name: [each[name] for each in taken[1:]] for name in probes}


def microseconds(runs, rounds=ROUNDS):
    """The median time an item. Each run gives the number of items that it did."""

    def timed(run):
        start = time.perf_counter()
        items = run()
        return (time.perf_counter() - start) * 1e6 / items

    taken = interleaved({name: lambda run=run: timed(run) for name, run in runs.items()}, rounds)
    return {name: statistics.median(times) for name, times in taken.items()}


def over(items, work):
    def run():
        for item in items:
            work(item)
        return len(items)

    return run


def show(name, value, base, unit, *, at_most=None, at_least=None):
    ratio, verdict = value / base, ""
    if at_most or at_least:
        is_met = ratio <= at_most if at_most else ratio >= at_least
        target = f"at most {at_most}" if at_most else f"at least {at_least}"
        verdict = f"{target}: {'met' if is_met else 'MISSED'}"
    figures = f"{value:,.1f} against {base:,.1f} {unit}"
    print(f"  {name:44}{figures:>36}{ratio:8.2f}  {verdict}".rstrip(), flush=True)
