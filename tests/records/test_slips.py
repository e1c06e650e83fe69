"""Slips and real fouls in seeded matches. The match as it was played says what is right."""

from functools import cache

import pytest

import hakem
from tests.support import fouls, self_play, slips
from tests.support.scribes import as_mat
from tests.support.slip_tally import tally

TRIES = 20


@cache
def matches():
    """Several short games each, so that a score line follows most of them."""
    texts = (as_mat(self_play.match(seed, length=0, games=2)).decode() for seed in range(12))
    return [slips.parsed(text) for text in texts]


@pytest.mark.parametrize("name", slips.PLANTERS)
def test_a_slip_accuses_nobody(name):
    counts = tally(name, matches(), TRIES)
    assert (counts["fouls"], counts["other winners"]) == (0, 0)
    # Some slips leave a legal match, which no audit could tell from the true one.
    assert counts["named"] >= (0.6 if name == "lost_row" else 0.75) * (TRIES - counts["unseen"]) > 0


@pytest.mark.parametrize("name", ["swapped_dice", "swapped_turns", "row_twice", "wrong_cube_value"])
@pytest.mark.slow
def test_a_slip_that_is_no_doubt_is_mended(name):
    counts = tally(name, matches(), TRIES, seed=2)
    assert counts["mended"] >= TRIES - counts["doubts"] - counts["unseen"] - 1 >= TRIES // 2


@pytest.mark.parametrize("foul", fouls.FOULS)
@pytest.mark.parametrize("seed", range(8))
def test_a_real_foul_is_reported_and_never_repaired(foul, seed):
    fouled = fouls.fouled(foul, seed)
    report = hakem.audit(fouled.file, repair=True)
    [found] = [each for each in report.findings if each.severity == "error"]
    assert (found.turn, found.player, found.repaired) == (fouled.turn, fouled.player, False)
    assert found.kind in ("foul", "doubt")
    # No one slip gives a play a move too many, once the game's end accounts for every checker.
    if foul is fouls.a_move_too_many and fouled.is_played_out:
        assert (found.kind, found.slip) == ("foul", None)
