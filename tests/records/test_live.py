"""The audit of a live match's record: its dice, times, concessions, awards and notes."""

import json
import random
from hashlib import sha256

import pytest

import hakem
from tests.support.boards import ROOT
from tests.support.live import CLOCK, DICE, SEED, LiveTable
from tests.support.matches import call, give_up, opening, play, roll
from tests.support.records import (
    OPENING,
    audit,
    convert,
    errors,
    fault,
    game,
    json_record,
    mat,
    notes,
    refusal,
    set_pos,
)

PAUSE, RESUME = {"type": "pause"}, {"type": "resume"}


def codes(report):
    return [each["code"] for each in report["findings"] if each["code"] != "position_set"]


@pytest.fixture
def played(api):
    """A game that is resigned, an award, and a game that is lost on time."""
    table = LiveTable(api, dice=DICE | {"contributions": ["a", "b"]}, clock=CLOCK)
    table.do(auto=["roll"], at=0)
    table.do(PAUSE | {"note": "Tea"}, at=5)
    table.do(RESUME, *give_up(1), call(1, "award", points=2), at=900, auto=["roll"])
    first = api.answer("/v1/plays", state=table.state)["plays"][0]["notation"]
    table.do(play(table.state["turn"], first), call(1 - table.state["turn"], "roll"), at=950)
    table.do(call(1 - table.state["turn"], "claim_time"), at=2000)
    return table


def test_a_matchs_events_audit_as_verified_and_convert_whole(api, played):
    file = json.dumps(played.record(seed=SEED))
    report = audit(api, file)
    assert (report["dice"], report["complete"]) == ("verified", True)
    assert codes(report) == ["forfeit", "award"]
    assert (report["score"], report["winner"]) == ([1, 2], played.state["winner"])
    assert [each["ended_by"] for each in report["games"]] == ["forfeit", "time"]
    copy = convert(api, file, "json")
    assert audit(api, copy) == report
    assert (json.loads(copy)["version"], '"note":"Tea"' in copy.decode()) == (2, True)
    assert audit(api, json.dumps(played.record()))["dice"] == "unverified"
    assert audit(api, json_record())["dice"] is None
    assert "award" in refusal(api, file, to="mat")["detail"]


def test_a_record_stored_as_version_2_still_opens(api):
    stored = json.loads((ROOT / "tests/data/records/version-2.json").read_text("utf-8"))["live"]
    report = audit(api, json.dumps(stored))
    assert (report["dice"], report["complete"], codes(report)) == ("verified", True, ["award"])
    assert (report["score"], report["winner"]) == ([0, 3], 0)


def test_a_record_stored_as_version_3_still_opens(api):
    stored = json.loads((ROOT / "tests/data/records/version-3.json").read_text("utf-8"))
    report = audit(api, json.dumps(stored["ladder_in_a_rotation"]))
    assert (report["verdict"], report["score"], report["winner"]) == ("clean", [2, 15], 1)
    assert [game["variant"] for game in report["games"]] == ["gulbahar", "tawla31"]


def test_requests_without_their_dice_audit_too(api, played):
    bare = [{n: e[n] for n in e if n not in ("dice", "roll")} for e in played.events]
    assert audit(api, json.dumps(played.record(seed=SEED, actions=bare)))["dice"] == "verified"


def test_each_roll_that_is_not_the_seeds_is_an_error(api, played):
    index = len(played.events) - 2
    played.events[index]["roll"] = [die % 6 + 1 for die in played.events[index]["roll"]]
    report = audit(api, json.dumps(played.record(seed=SEED)))
    [found] = [each for each in report["findings"] if each["severity"] == "error"]
    assert report["dice"] == "mismatch"
    assert (found["code"], found["action_index"]) == ("dice_mismatch", index)


@pytest.mark.parametrize(
    ("change", "pointer"),
    [
        ({"seed": SEED[::-1]}, "/seed"),
        ({"version": 1}, "/version"),
        ({"actions": [opening(2, 1)]}, "/actions/0/at"),
        ({"actions": [PAUSE | {"at": 1}, RESUME | {"at": 0}]}, "/actions/1/at"),
        ({"actions": [{"type": "opening_roll", "at": 0}]}, "/actions/0/dice"),
    ],
)
def test_a_record_that_cannot_be_checked_says_why(api, played, change, pointer):
    assert refusal(api, json.dumps(played.record(**change)))["errors"][0]["pointer"] == pointer


def timed(*actions):
    stamped = [action | {"at": at} for at, action in ((0, opening(3, 1)), *actions)]
    return json.dumps(json.loads(json_record(*stamped, clock=CLOCK)) | {"version": 2})


@pytest.mark.parametrize(
    ("actions", "rule", "winner"),
    [
        ([(111, play(0, "8/5 6/5")), (112, roll(1, 21))], "out_of_time", None),
        ([(111, play(0, "8/5 6/5")), (112, call(1, "claim_time"))], "out_of_time", 1),
        ([(110, call(1, "claim_time"))], "time_remains", 1),
        ([(9, call(1, "claim_time")), (9, play(0, "8/5 6/5"))], "time_remains", None),
        ([(111, call(0, "claim_time"))], "out_of_time", None),
        ([(1, PAUSE), (2, play(0, "8/5 6/5"))], "clock_paused", None),
    ],
)
def test_times_are_checked(api, actions, rule, winner):
    report = audit(api, timed(*actions))
    assert (fault(report)["violation"]["code"], report["winner"]) == (rule, winner)


def test_the_finding_of_a_late_action_names_the_player_who_is_late(api):
    assert fault(audit(api, timed((111, call(1, "forfeit")))))["player"] == 0


@pytest.mark.parametrize(
    ("player", "more", "is_noted"),
    [(1, {"roll": [6, 6]}, True), (0, {}, True), (1, {}, False)],
)
def test_a_turn_or_dice_that_are_set_by_hand_are_noted(api, player, more, is_noted):
    sides = ["24x2,13x5,8x2,6x4,5x2", "24x2,13x5,8x3,6x5"]
    position = "/".join(reversed(sides) if player else sides)
    setting = call(player, "set_position", position=position, **more)
    report = audit(api, json_record(opening(3, 1), play(0, "8/5 6/5"), setting))
    assert notes(report) == ["position_set"] * is_noted


def test_a_match_that_is_won_by_an_award_alone_is_complete(api):
    assert audit(api, json_record(call(1, "award", points=3), length=3))["complete"]


@pytest.mark.parametrize("to", ["mat", "sgf"])
def test_a_timed_match_can_be_sent_to_an_analysis_program(api, to):
    file = timed((1, PAUSE), (2, RESUME), (3, play(0, "8/5 6/5")), (999, call(0, "claim_time")))
    copy = audit(api, convert(api, file, to))
    assert (copy["verdict"], copy["winner"]) == ("clean", 0)


@pytest.mark.parametrize(
    ("winner", "points", "notes"),
    [({1: 2}, 1, ["under_conceded"]), ({1: 2}, 2, []), ({12: 15}, 2, ["over_conceded"])],
)
def test_a_text_file_notes_a_concession_that_does_not_fit_the_board(api, winner, points, notes):
    rows = OPENING, set_pos(winner, {12: 1, 1: 14}), "| 21: 12/9", f"Wins {points} points"
    assert codes(audit(api, mat(game(*rows))))[:-1] == notes


@pytest.mark.parametrize(
    ("position", "kind", "notes"),
    [
        ("2,1/18x2,6x13", "single", ["under_conceded"]),
        ("2,1/18x2,6x13", "gammon", []),
        ("6x9/7,6x14", "gammon", []),
        ("12x15/1x15", "gammon", ["over_conceded"]),
    ],
)
def test_a_json_record_notes_it_at_the_offer(api, position, kind, notes):
    offer, answer = give_up(1, kind)
    file = json_record(offer | {"note": "Tired"}, answer, turn=0, position=position)
    report = audit(api, file)
    assert (codes(report)[:-1], errors(report)) == (notes, [])
    for found in report["findings"][1:-1]:
        assert (found["player"], found["action_index"], found["note"]) == (1, 0, "Tired")


def test_under_certain_concessions_an_early_one_is_an_error_in_any_format(api):
    for file in (json_record(*give_up(1), turn=0), mat(game(OPENING, "Wins 1 point"))):
        found = fault(audit(api, file, **{"rules[concessions]": "certain"}))
        assert (found["violation"]["code"], found["player"]) == ("not_certain", 1)


def test_a_play_that_a_director_let_stand_says_so(api):
    table = LiveTable(api)
    table.do(opening(3, 1), play(0, "8/4 6/5", stands=True, note="Seen too late"), roll(1, 21))
    table.do(call(1, "play", after="24x2,13x5,8x3,6x5/6x15", stands=True))
    ruled = audit(api, json.dumps(table.record()))["findings"][:2]
    assert [(each["ruled"], each["note"]) for each in ruled] == [
        (True, "Seen too late"),
        (True, None),
    ]
    assert not fault(audit(api, json_record(opening(3, 1), play(0, "8/4 6/5"))))["ruled"]


def test_an_award_that_ends_the_match_adds_no_game(api):
    file = json_record(*give_up(1), call(1, "award", points=3), length=3)
    for each in (file, convert(api, file, "json")):
        report = audit(api, each)
        assert (report["score"], report["winner"], report["complete"]) == ([1, 3], 1, True)
        assert len(report["games"]) == 1
    assert errors(audit(api, json_record(call(1, "award", points=7), opening(2, 1)))) == [
        ("wrong_match_end", 1)
    ]


def honest_match(number, setup):
    """Plays with dice from its own seed, and with a director who now and then changes nothing."""
    chance, now = random.Random(number), 0
    seed = chance.randbytes(32)
    setup = setup | {"clock": {"delay_ms": 10, "reserve_ms": 150}}
    setup["dice"] = {"commitment": sha256(seed).hexdigest()}
    match, events, actions = hakem.Match(**setup), [], []
    for _ in range(60):
        match = match.act(actions, seed=seed.hex(), at=now, auto=["roll", "no_play", "claim_time"])
        events += match.events
        if match.winner is not None:
            break
        now += chance.choice([1, 9, 25])
        offers = [each for each in match.allowed if each.type == "play"]
        if now > match.deadline:
            actions = []
        elif chance.random() < 0.1:
            actions = chance.choice(
                [[PAUSE, RESUME], [{"type": "set_score", "score": [*match.score]}]]
            )
        elif offers:
            actions = [play(offers[0].player, str(chance.choice(match.legal_plays())))]
        else:
            actions = [call(match.turn, "roll")]
    named = {"version": 3, "players": ["Ayla", "Berk"], "seed": seed.hex()}
    return named | {"setup": setup, "actions": events}


@pytest.mark.parametrize(
    "setup",
    [
        {"variant": "tavla", "length": 5},
        {"variant": "gulbahar", "length": 5},
        {"variant": "backgammon", "length": 0, "rules": {"automatic_doubles": 1}},
    ],
    ids=lambda setup: setup["variant"],
)
def test_an_honest_match_is_verified_whatever_its_seed(setup):
    ties = 0
    for number in range(20, 45):
        record = honest_match(number, setup)
        report = hakem.audit(json.dumps(record).encode())
        assert report.dice == "verified", number
        assert not [each for each in report.findings if each.severity == "error"], number
        ties += len(set(record["actions"][0]["dice"])) == 1
    # A tie uses up dice, although it leaves the match as it was.
    assert ties
