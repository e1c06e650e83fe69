"""Are the dice fair? Which turns count, the chances against SciPy, and how often they alarm."""

import random
from collections import Counter

import pytest
from scipy import stats

import hakem
from hakem.referee.tournament import chances
from tests.records.test_events import FILES
from tests.support import self_play
from tests.support.matches import call, opening, play, roll
from tests.support.records import NO_REAL_FILES, REAL, json_record
from tests.support.scribes import SCRIBES
from tests.support.simulated_dice import fair_event, is_found


@pytest.mark.parametrize(
    "counts", [[10] * 6, [5, 9, 14, 8, 11, 13], [900, 1000, 1000, 990, 1010, 1200]]
)
def test_the_chance_of_the_faces_is_scipys(counts):
    assert chances.of_faces(counts) == pytest.approx(stats.chisquare(counts).pvalue, rel=1e-9)


@pytest.mark.parametrize(
    ("made", "rolls"), [(0, 30), (5, 30), (12, 40), (130, 600), (16_000, 100_000)]
)
def test_the_chance_of_the_doubles_is_scipys(made, rolls):
    due = stats.binomtest(made, rolls, 1 / 6).pvalue
    assert chances.of_successes(made, {1 / 6: rolls}) == pytest.approx(due, rel=1e-6)


@pytest.mark.parametrize("made", [15, 28, 33, 44])
def test_the_chance_of_the_entries_is_scipys(made):
    tries = {35 / 36: 9, 27 / 36: 20, 11 / 36: 15}
    each = stats.poisson_binom(list(Counter(tries).elements())).pmf(range(45))
    due = each[each <= each[made]].sum()
    assert chances.of_successes(made, tries) == pytest.approx(due, rel=1e-6)


def figures(*actions, **setup):
    return hakem.audit_event({"a": json_record(*actions, **setup).encode()}).dice_statistics


def test_the_opening_roll_is_left_out_and_a_turn_on_the_bar_counts_only_as_a_try():
    found = figures(
        *(opening(3, 1), play(0, "8/5 6/5"), roll(1, 44), play(1, "13/9(4)")),
        call(0, "set_position", position="bar,13x14/6x5,5x5,4x5"),
        *(roll(0, 66), play(0, ""), roll(1, 21), play(1, "6/4 6/5")),
        *(roll(0, 61), play(0, "bar/24 13/7")),
    )
    ayla, berk = found.players
    assert (ayla.rolls, ayla.doubles, ayla.entries) == (0, 0, hakem.Entries(2, 1.5, 1))
    assert (berk.rolls, berk.doubles, berk.faces) == (2, 1, (1, 1, 0, 2, 0, 0))
    assert (found.verdict, found.all.p) == ("too_few", hakem.Chances(None, None, None))


@pytest.mark.parametrize(("board", "made"), [("6x2,5x2,4x2,3x2,2x2,1x2", ""), ("13x15", "bar/22")])
def test_a_turn_in_which_every_roll_enters_or_none_does_is_no_try(board, made):
    found = figures(roll(0, 21), play(0, made), turn=0, position=f"bar/{board}").all
    assert (found.rolls, found.entries.tries) == (0, 0)


def test_a_ladder_is_one_roll_and_a_roll_in_doubt_is_none():
    ladder = roll(0, 55), play(0, "24/19(4)"), play(0, "24/18(4)")
    assert figures(*ladder, variant="gulbahar", turn=0, turns_played=6).all.faces == (
        0,
        0,
        0,
        0,
        2,
        0,
    )
    assert figures(roll(0, 41), play(0, "8/5 6/5"), turn=0).all.rolls == 0


def test_a_match_counts_once_and_alike_in_every_format():
    copies = {name: file for name, file in FILES.items() if name.startswith("final")}
    together = hakem.audit_event(copies).dice_statistics
    assert together.all.rolls > 30
    for name, file in copies.items():
        assert hakem.audit_event({name: file}).dice_statistics == together


def test_a_player_with_too_many_doubles_is_named_in_the_text_and_on_the_page():
    rng, match, actions = random.Random(1), hakem.Match("tavla", 0, turn=0), []
    while match.game < 4:
        die = rng.randint(1, 6)
        match = match.roll(die, die if match.turn == 1 else rng.randint(1, 6))
        actions += match.events
        match = match.play(rng.choice(list(match.legal_plays()) or [""]))
        actions += match.events
    event = hakem.audit_event(
        {"a": json_record(*actions, variant="tavla", length=0, turn=0).encode()}
    )
    found = event.dice_statistics
    assert (found.verdict, [each.unusual for each in found.players]) == ("unusual", [False, True])
    for text in (event.summary(), event.to_html()):
        assert "proves no cheating" in text
    assert "Unusual dice, Berk:" in event.summary()


def test_fair_matches_are_not_unusual():
    files = {str(seed): SCRIBES["mat"](self_play.match(seed, length=3)) for seed in range(4)}
    assert hakem.audit_event(files).dice_statistics.verdict == "nothing_unusual"


@NO_REAL_FILES
def test_a_writer_who_puts_66_for_every_failed_entry_gets_nobody_accused():
    assert hakem.audit_event(REAL / "classic-2151.mat").dice_statistics.verdict == "nothing_unusual"


@pytest.mark.slow
def test_fair_dice_seldom_raise_the_alarm_and_loaded_ones_are_found():
    rng = random.Random(1)
    assert sum(fair_event(rng, 12, 40).verdict == "unusual" for _ in range(1000)) <= 10
    assert sum(is_found(rng, 32, 1000) for _ in range(20)) >= 17
