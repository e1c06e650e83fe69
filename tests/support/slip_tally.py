"""What audits make of planted slips. The tests and the benchmark count in the same way."""

import random
from collections import Counter

import hakem
from tests.support import slips


def played(file):
    """What a file says was played, whatever its spelling."""
    return [
        (e.game, e.type, e.player, e.roll, e.board, e.cube, e.score) for e in hakem.replay(file)
    ]


def tally(name, matches, tries, seed=1):
    """Every try counts, also one that leaves a legal match."""
    rng, counts = random.Random(f"{name}.{seed}"), Counter()
    for _ in range(tries):
        planted = slips.planted(name, matches, rng)
        report = hakem.audit(planted.spoilt)
        errors = [each for each in report.findings if each.severity == "error"]
        is_named = [each.slip for each in errors] == [slips.PLANTERS[name][1]]
        winners = (None, hakem.audit(planted.clean).winner) if not errors else (report.winner,)
        counts["fouls"] += any(each.kind == "foul" for each in errors)
        counts["other winners"] += report.winner not in winners
        counts["unseen"] += not errors
        counts["named"] += is_named
        counts["doubts"] += any(each.kind == "doubt" for each in errors)
        if name in slips.MENDED:
            counts["mended"] += _is_mended(planted)
    return counts


def _is_mended(planted):
    try:
        copy = hakem.convert(planted.spoilt, "mat", repair=True)
    except hakem.HakemError:
        return False
    return hakem.audit(copy).verdict == "clean" and played(copy) == played(planted.clean)
