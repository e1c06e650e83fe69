"""Typos and fouls, planted in seeded matches. The match as it was played says what is right."""

import copy
import json
import random
from functools import cache

import pytest

import hakem
from hakem.records.audit.explain.work import Work
from tests.support import heavy, self_play, typos
from tests.support.matches import opening, play, roll
from tests.support.outside import ask_gnubg
from tests.support.records import (
    OPENING,
    audit,
    convert,
    fault,
    game,
    json_record,
    mat,
    refusal,
    set_pos,
    substance,
)
from tests.support.scribes import SCRIBES, as_mat

SEEDS = range(6)
_match = cache(self_play.match)


def early_turns(seed):
    """Those of several moves, in a game that is played out and so accounts for every checker."""
    match = next(
        each for each in map(_match, range(seed * 9, 99)) if each.games[0].ended_by == "bear_off"
    )
    text = as_mat(match).decode()
    turns = [each for each in typos.turns_of(text) if each.game == 1 and " " in each.play]
    return text, turns[2:20]


def only_error(text, **options):
    [found] = typos.errors_in(text, **options)
    return found


@pytest.mark.parametrize("seed", SEEDS)
def test_a_mistyped_point_is_suggested_repaired_and_marked(api, seed):
    (clean, turns), rng = early_turns(seed), random.Random(seed)
    text = typos.mistyped(clean, turn := rng.choice(turns), rng)
    found = only_error(text)
    assert (found.line, found.kind, found.went_on) == (turn.line, "typo", "with_repair")
    assert typos.is_the_play(found, found.suggestions[0], turn)
    assert (found.repaired, audit(api, text)["complete"]) == (False, False)
    assert only_error(text, repair=True).repaired
    assert audit(api, text, repair="true")["complete"]
    for to in ("mat", "sgf", "json"):
        written = convert(api, text, to, repair="true")
        assert substance(audit(api, written)) == substance(audit(api, clean))
        assert written.decode().count(f"The file had '{found.play_text}'") == 1


@pytest.mark.parametrize("seed", SEEDS)
def test_with_repair_each_typo_of_a_game_is_found(seed):
    (text, turns), rng = early_turns(seed), random.Random(seed)
    for turn in (chosen := turns[1::6]):
        text = typos.mistyped(text, turn, rng)
    assert [each.line for each in typos.errors_in(text, repair=True)] == [t.line for t in chosen]


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize(
    ("spoil", "code"),
    [
        (lambda play: "???", "missing_play"),
        (lambda play: "", "missing_play"),
        (lambda play: play.rpartition(" ")[0], "illegal_play"),
        (lambda play: play.rpartition("/")[0] + "/x", "unreadable_turn"),
        (lambda play: play.replace("/", "7", 1), "unreadable_turn"),
        (lambda play: play.rpartition(" ")[0] + " xx", "unreadable_turn"),
    ],
    ids=["hidden", "blank", "short", "letter", "no slash", "word"],
)
def test_a_play_that_is_hidden_or_garbled_is_among_the_suggestions(seed, spoil, code):
    clean, turns = early_turns(seed)
    turn = random.Random(seed).choice(turns)
    text = typos.rewritten(clean, turn, spoil(turn.play).ljust(len(turn.play)))
    for repair in (False, True):
        found = only_error(text, repair=repair)
        assert (found.code, found.line, found.repaired) == (code, turn.line, repair)
        assert any(typos.is_the_play(found, each, turn) for each in found.suggestions)
    assert hakem.audit(hakem.convert(text.encode(), "mat", repair=True)).verdict == "clean"


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("face", ["other", "7", "x"])
def test_a_wrong_die_is_suggested(seed, face):
    clean, turns = early_turns(seed)
    turn = next(each for each in turns if each.roll[0] != each.roll[1] and each.start < 12)
    face = min(set("123456") - set(turn.roll)) if face == "other" else face
    found = only_error(typos.rewritten(clean, turn, turn.play, turn.roll[0] + face))
    # Where a wrong point fits as well, that comes first.
    assert any(typos.is_the_play(found, each, turn) for each in found.suggestions[:2])


def fouled(seed):
    """A checker goes a point too far, and the game is played out from there."""
    rng, match = random.Random(seed), hakem.Match(length=1).opening_roll(3, 1)
    events = match.events
    match = match.act(play(0, "8/4 6/5", stands=True))
    events.append(play(0, "8/4 6/5"))
    while match.winner is None:
        match = match.roll(*rng.choices(range(1, 7), k=2))
        events += match.events
        match = match.play(rng.choice(match.legal_plays() or [""]))
        events += match.events
    return json_record(*events, length=1)


# With seed 3, no later turn shows where that checker is.
@pytest.mark.parametrize("seed", [0, 1, 2, 4, 5])
@pytest.mark.parametrize("to", ["mat", "sgf", "json"])
@pytest.mark.slow
def test_a_real_foul_is_not_explained_away(api, seed, to):
    file = convert(api, fouled(seed), to)
    report = audit(api, file, repair="true")
    # It was legal if the roll was 4-1.
    found = fault(report)
    assert (found["kind"], found["went_on"], found["repaired"]) == ("doubt", "as_written", False)
    assert (found["suggestions"], report["complete"]) == (
        [{"roll": [4, 1], "play": "8/4 6/5"}],
        True,
    )
    assert convert(api, file, to, repair="true") == convert(api, file, to)


SHUT_OUT = set_pos({13: 1, 7: 1, 6: 1, 5: 2, 4: 2, 3: 2, 2: 2, 1: 2}, {25: 1, 8: 4, 6: 5})


@pytest.mark.parametrize("written", ["13/11 7/5", "13/11", "???"])
@pytest.mark.parametrize("ending", [["Doubles => 2 | Drops"], ["21: 11/8 | 66:", "21: 8/5"]])
@pytest.mark.parametrize("repair", ["false", "true"])
def test_a_player_who_could_not_enter_is_not_accused_after_a_typo(api, written, ending, repair):
    """The 6-point was made with 7/6, which the file hides."""
    file = mat(game(SHUT_OUT, f"21: {written} | 66:", *ending, "Wins 1 point"))
    found = fault(audit(api, file, repair=repair))
    assert (found["player"], found["kind"], found["suggestions"][0]["play"]) == (
        0,
        "typo",
        "13/11 7/6",
    )


def test_a_forced_play_that_was_really_skipped_is_found_at_its_own_turn(api):
    board = set_pos({25: 1, 1: 2}, {**dict.fromkeys((2, 3, 4, 5, 6), 2), 13: 5})
    rows = board, "61: | 21: 13/10", "21: 25/24 | 21: 13/10", "Wins 1 point"
    first = next(e for e in audit(api, mat(game(*rows)))["findings"] if e["severity"] == "error")
    assert (first["code"], first["turn"]) == ("missing_play", 1)


def test_what_may_be_a_foul_is_not_repaired(api):
    file = mat(game(OPENING, "43: 13/9 13/8 | 21: 13/10", "Wins 1 point"))
    assert fault(audit(api, convert(api, file, "mat", repair="true")))["went_on"] == "either"


def test_a_directors_ruling_settles_what_the_later_turns_leave_open(api):
    for stands, kind in ((True, "foul"), (False, "doubt")):
        actions = opening(3, 1), play(0, "8/4 6/5", stands=stands), roll(1, 21), play(1, "13/10")
        assert fault(audit(api, json_record(*actions)))["kind"] == kind


@pytest.mark.parametrize("row", ["Dubles => 2 | Drops", "xx yy 13/x | zz", "Wins 1/ point"])
def test_what_is_no_turn_gets_no_suggestion(api, row):
    file = mat(game(OPENING, row))
    assert {len(each["suggestions"]) for each in audit(api, file, repair="true")["findings"]} == {0}
    assert refusal(api, file, to="mat", repair="true")["errors"][0]["code"] == "cannot_hold"


def test_a_typo_in_an_sgf_is_mended_too(api):
    match = copy.deepcopy(
        next(m for m in map(_match, range(9)) if m.games[0].ended_by == "bear_off")
    )
    clean, turn = SCRIBES["sgf"](match), match.games[0].turns[4]
    turn.steps[-1] = turn.steps[-1][0], turn.steps[-1][1] + 1
    written = convert(api, SCRIBES["sgf"](match), "json", repair="true")
    assert substance(audit(api, written)) == substance(audit(api, clean))


def test_a_clean_file_makes_no_search_and_a_hostile_one_a_bounded_one(api, monkeypatch):
    spent, spend = [], Work.spend
    monkeypatch.setattr(
        Work, "spend", lambda work, turns=1: spent.append(turns) or spend(work, turns)
    )
    audit(api, as_mat(_match(1)), repair="true")
    assert not spent
    record = heavy.illegal_plays(rounds=40)
    turns = sum(each["type"] == "play" for each in json.loads(record)["actions"])
    assert audit(api, record, repair="true")["verdict"] == "irregular"
    assert 0 < sum(spent) < 42_000 + 20 * turns


@pytest.mark.parametrize("to", ["mat", "sgf"])
def test_gnu_backgammon_passes_over_the_marks(api, tmp_path, to):
    clean, turns = early_turns(0)
    text = typos.rewritten(clean, turns[3], "Game 2/]x".ljust(len(turns[3].play)))
    (tmp_path / "copy").write_bytes(convert(api, text, to, repair="true"))
    opened = f"{'import mat' if to == 'mat' else 'load match'} {tmp_path}/copy"
    ask_gnubg([[opened, f"save match {tmp_path}/saved.sgf"]])
    saved = audit(api, (tmp_path / "saved.sgf").read_bytes())
    assert (saved["score"], saved["verdict"]) == (audit(api, clean)["score"], "clean")
