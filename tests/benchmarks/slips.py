from collections import Counter

import hakem
from hakem.records.text import decode
from tests.benchmarks.figures import show
from tests.support import fouls, self_play, slips
from tests.support.records import EXPECTED, REAL
from tests.support.scribes import as_mat
from tests.support.slip_tally import tally

TRIES = 300
TO_BE_NAMED = (
    *("wrong_die", "swapped_dice", "swapped_turns"),
    *("row_twice", "blank_cell", "wrong_cube_value"),
)


def _clean_matches():
    """Those that audit alike once their rows are laid out anew."""
    files = [(REAL / name).read_bytes() for name in EXPECTED]
    for file in files or [as_mat(self_play.match(seed)) for seed in range(20)]:
        report = hakem.audit(file)
        if (report.format, report.variant, report.verdict) != ("mat", "backgammon", "clean"):
            continue
        games = slips.parsed(decode(file).text)
        if games and hakem.audit(slips.written(games)[0].encode()).games == report.games:
            yield games


def _real_fouls(foul):
    counts = Counter()
    for seed in range(TRIES // 3):
        fouled = fouls.fouled(foul, seed)
        report = hakem.audit(fouled.file, repair=True)
        found = [each for each in report.findings if each.turn == fouled.turn]
        counts["reported"] += any(each.severity == "error" for each in found)
        counts["repaired"] += any(each.repaired for each in report.findings)
        counts["fouls"] += any(each.kind == "foul" for each in found)
        counts["doubts with a slip"] += any(each.kind == "doubt" and each.slip for each in found)
    return counts


def _listed(counts):
    return ", ".join(f"{name} {count}" for name, count in counts.items())


def measure(_folder):
    """one slip of a transcriber in a clean match file, and one real foul in a seeded game"""
    matches = list(_clean_matches())
    print(f"  {len(matches)} matches, {TRIES} tries for each slip")
    for name in slips.PLANTERS:
        counts = tally(name, matches, TRIES)
        target = 0.9 if name in TO_BE_NAMED else None
        show(f"{name}: one error with that slip", [counts["named"]], [TRIES], "", at_least=target)
        if name in slips.MENDED:
            target = None if name in ("wrong_point", "missing_move") else 0.9
            show(f"{name}: mended", [counts["mended"]], [TRIES], "", at_least=target)
        others = {each: counts[each] for each in ("fouls", "other winners", "unseen", "doubts")}
        print(f"    {_listed(others)}")
    for foul in fouls.FOULS:
        print(f"  {foul.__name__}, {TRIES // 3} tries: {_listed(_real_fouls(foul))}", flush=True)
