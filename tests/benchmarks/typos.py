import random

import hakem
from hakem.records.text import decode
from tests.benchmarks.figures import microseconds, over, show
from tests.support import self_play, typos
from tests.support.records import EXPECTED, REAL
from tests.support.scribes import SCRIBES

TRIES = 600


def _clean_texts():
    files = [(REAL / name).read_bytes() for name in EXPECTED]
    files = files or [SCRIBES["mat"](self_play.match(seed)) for seed in range(20)]
    reports = [(hakem.audit(file), decode(file).text) for file in files]
    wanted = ("mat", "backgammon", "clean")
    found = [text for each, text in reports if (each.format, each.variant, each.verdict) == wanted]
    return [(text, turns) for text in found if (turns := [*typos.turns_of(text)])]


def _planted(texts, rng, count):
    """Every try counts, also one whose typo leaves a legal play."""
    made = 0
    while made < TRIES:
        clean, turns = rng.choice(texts)
        game = rng.choice(turns).game
        rows = {turn.line: turn for turn in rng.sample(turns, len(turns)) if turn.game == game}
        chosen, text = [*rows.values()][:count], clean
        for turn in chosen:
            text = text and typos.mistyped(text, turn, rng)
        if text and len(chosen) == count:
            made += 1
            yield clean, text, chosen


def measure(_folder):
    """points that are mistyped in clean match files"""
    texts, rng = _clean_texts(), random.Random(1)
    once, right = [*_planted(texts, rng, 1)], 0
    for _, text, [turn] in once:
        found = [each for each in typos.errors_in(text) if each.line == turn.line]
        right += any(typos.is_the_play(e, s, turn) for e in found for s in e.suggestions[:1])
    show("One typo: the first suggestion is the play", [right], [TRIES], "tries", at_least=0.9)
    exact = sum(
        [each.line for each in typos.errors_in(text, repair=True)] == sorted(t.line for t in turns)
        for _, text, turns in _planted(texts, rng, 2)
    )
    show("Two in a game: just those lines are reported", [exact], [TRIES], "tries", at_least=0.8)
    clean, spoilt = ([each[index] for each in once[:40]] for index in (0, 1))
    runs = {
        "clean": over(clean, typos.errors_in),
        "repair": over(clean, lambda text: typos.errors_in(text, repair=True)),
        "typo": over(spoilt, lambda text: typos.errors_in(text, repair=True)),
    }
    took = microseconds(runs, 5)
    show("A clean file with repair, against without", took["repair"], took["clean"], "µs")
    show("A file with a typo, against the clean one", took["typo"], took["clean"], "µs")
