"""Faults planted in seeded matches. The oracle says which changes are faults."""

import copy
import random
from functools import cache

import pytest

from tests.support import self_play
from tests.support.records import audit, errors, fault, notes, results
from tests.support.scribes import SCRIBES
from tests.support.self_play import CubeAction, legal_plays

SEEDS = range(8)
in_each_format = pytest.mark.parametrize("write", SCRIBES.values(), ids=SCRIBES)
with_score_lines = pytest.mark.parametrize(
    "write", [SCRIBES[each] for each in ("mat", "sgf", "xg")]
)

_match = cache(self_play.match)


def fresh(seed):
    return copy.deepcopy(_match(seed)), random.Random(seed)


def a_turn(match, rng):
    """Never the opening play or the last, whose faults are others."""
    number, game = rng.choice(
        [each for each in enumerate(match.games, 1) if len(each[1].turns) > 4]
    )
    index = rng.randrange(1, len(game.turns) - 1)
    return number, index + 1, game.turns[index]


def own_sides(turn):
    return [own for _, own in legal_plays(turn.before, turn.dice)]


@in_each_format
def test_an_honest_match_is_clean_and_scored_as_it_was_played(api, write):
    endings = set()
    for match in map(_match, SEEDS):
        report = audit(api, write(match))
        assert report["findings"] == []
        assert results(report) == [
            (each.winner, each.points, each.ended_by) for each in match.games
        ]
        assert [each["crawford"] for each in report["games"]] == [g.crawford for g in match.games]
        assert (report["score"], report["winner"]) == (list(match.score), match.games[-1].winner)
        endings |= {each.ended_by for each in match.games}
    assert endings == {"bear_off", "pass", "resignation"}


@in_each_format
@pytest.mark.parametrize("seed", SEEDS)
def test_a_changed_die_is_one_finding_at_its_turn(api, write, seed):
    match, rng = fresh(seed)
    while True:
        number, count, turn = a_turn(match, rng)
        changed = copy.copy(turn)
        changed.dice = (rng.randint(1, 6), turn.dice[1])
        if turn.steps and turn.after[1] not in own_sides(changed):
            break
    turn.dice = changed.dice
    report = audit(api, write(match))
    found = fault(report)
    assert (found["code"], found["game"], found["turn"]) == ("illegal_play", number, count)
    assert (found["player"], found["roll"]) == (turn.player, sorted(turn.dice, reverse=True))
    assert report["score"] == list(match.score)


@in_each_format
@pytest.mark.parametrize("seed", SEEDS)
def test_a_moved_checker_is_found_at_its_turn_and_spoils_no_other_game(api, write, seed):
    match, rng = fresh(seed)
    while True:
        number, count, turn = a_turn(match, rng)
        origin, landed = turn.steps[-1] if turn.steps else (0, 0)
        theirs, own = map(list, turn.after)
        if landed > 1 and not theirs[25 - landed]:
            own[landed - 1] -= 1
            own[landed - 2] += 1
            if tuple(own) not in own_sides(turn):
                break
    turn.steps[-1], turn.after = (origin, landed - 1), (theirs, own)
    report = audit(api, write(match))
    first = report["findings"][0]
    assert (first["code"], first["game"], first["turn"]) == ("illegal_play", number, count)
    assert {game for _, game in errors(report)} == {number}
    assert len(report["games"]) == len(match.games)


@in_each_format
def test_a_double_in_the_crawford_game_is_one_finding(api, write):
    planted = 0
    for match, rng in map(fresh, SEEDS):
        for number, game in enumerate(match.games, 1):
            if game.crawford != "now":
                continue
            del game.events[rng.randrange(2, 8) :], match.games[number:]
            doubler = 1 - game.events[-1].player
            game.events += [CubeAction(doubler, "double", 2), CubeAction(1 - doubler, "pass", 1)]
            game.winner, game.points, game.ended_by = doubler, 1, "pass"
            found = fault(audit(api, write(match)))
            assert (found["code"], found["game"]) == ("illegal_cube_action", number)
            assert (found["player"], found["violation"]["code"]) == (doubler, "crawford_game")
            planted += 1
    assert planted >= 3


@with_score_lines
@pytest.mark.parametrize("seed", SEEDS)
def test_one_wrong_score_line_is_one_finding(api, write, seed):
    match = self_play.match(seed, length=9)
    index = random.Random(seed).randrange(1, len(match.games) - 1)
    left, right = match.games[index].score
    match.games[index].score = (8, right) if left < 8 else (0, right)
    report = audit(api, write(match))
    assert errors(report) == [("wrong_score", index + 1)]
    assert (report["score"], notes(report)) == (list(match.score), [])


@with_score_lines
@pytest.mark.parametrize("seed", SEEDS)
def test_wrong_points_are_one_finding_whichever_score_follows(api, write, seed):
    match = self_play.match(seed, length=0, games=3)
    first, *later = match.games
    first.points += 3 * first.cube
    assert errors(audit(api, write(match))) == [("wrong_points", 1)]
    for game in later:
        game.score = tuple(
            points + 3 * first.cube * (seat == first.winner)
            for seat, points in enumerate(game.score)
        )
    assert errors(audit(api, write(match))) == [("wrong_points", 1)]


@pytest.mark.parametrize("write", [SCRIBES[each] for each in ("mat", "sgf", "json")])
@pytest.mark.parametrize("seed", SEEDS)
def test_a_turn_that_is_left_out_is_one_finding(api, write, seed):
    match, rng = fresh(seed)
    while True:
        number, _, turn = a_turn(match, rng)
        events = match.games[number - 1].events
        index = events.index(turn)
        if turn.steps and not any(isinstance(e, CubeAction) for e in events[index - 1 : index + 2]):
            break
    del events[index]
    assert errors(audit(api, write(match))) == [("out_of_turn", number)]
