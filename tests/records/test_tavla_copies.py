"""Tavla and portes as Jellyfish text and SGF: they come back whole, and open elsewhere."""

import json
import random
import re

import pytest

import hakem
from tests.support.outside import ask_gnubg
from tests.support.records import audit, convert, mat, refusal, resigned, results, substance

HOUSES = [
    {"variant": "tavla"},
    {"variant": "portes"},
    {"variant": "tavla", "rules": {"hit_and_run": False, "triple_win": True}},
    {"variant": "tavla", "rules": {"use_cube": True, "opening": "play_dice"}},
    {"variant": "tavla", "rules": {"next_starter": "opening_roll"}, "length": 3},
]
to_text = pytest.mark.parametrize("to", ["mat", "sgf"])


def played(setup, seed):
    """A whole match, whose first turn is a double where the rules allow that."""
    rng, match, events = random.Random(seed), hakem.Match(**setup), []
    while match.winner is None:
        dice = (
            (3, 3) if match.phase == "roll" and len(events) < 3 else rng.choices(range(1, 7), k=2)
        )
        if match.phase == "play":
            match = match.play(rng.choice(match.legal_plays() or [""]))
        else:
            match = match.roll(*dice) if match.phase == "roll" else match.opening_roll(*dice)
        events += match.events
    return json.dumps(
        {"version": 1, "players": ["Ayla", "Berk"], "setup": setup, "actions": events}
    )


@to_text
@pytest.mark.parametrize("setup", HOUSES, ids=str)
def test_a_match_comes_back_whole(api, setup, to):
    original = audit(api, file := played(setup, 1))
    copy = convert(api, file, to)
    for each in (copy, convert(api, copy, "json")):
        report = audit(api, each)
        assert (substance(report), report["rules"]) == (substance(original), original["rules"])
        assert (report["complete"], report["findings"]) == (True, [])


def test_house_rules_that_cannot_be_read_are_refused_at_their_line(api):
    problem = refusal(api, mat(resigned(0), Variation="Tavla", HouseRules="hit_and_rum=false"))
    assert (problem["line"], "hit_and_rum" in problem["detail"]) == (2, True)


@to_text
@pytest.mark.slow
def test_gnu_backgammon_opens_the_copies_as_backgammon(api, tmp_path, to):
    files, groups = [played(setup, seed) for setup in HOUSES[:3] for seed in (1, 2)], []
    for index, file in enumerate(files):
        (tmp_path / f"{index}.{to}").write_bytes(convert(api, file, to))
        opening = f"{'import mat' if to == 'mat' else 'load match'} {tmp_path}/{index}.{to}"
        groups.append([opening, "show score", f"save match {tmp_path}/{index}-saved.sgf"])
    for index, (file, printed) in enumerate(zip(files, ask_gnubg(groups), strict=True)):
        assert not re.search("WARNING|Unrecognised", printed), printed
        ours, saved = audit(api, file), (tmp_path / f"{index}-saved.sgf").read_bytes()
        theirs = audit(api, saved, variant="tavla", rules={"triple_win": True})
        assert "illegal_play" not in str(theirs["findings"])
        # It knows no tavla, so it counts 3 for a backgammon.
        most = 3 if ours["rules"]["triple_win"] else 2
        assert [(who, min(points, most), how) for who, points, how in results(theirs)] == results(
            ours
        )
