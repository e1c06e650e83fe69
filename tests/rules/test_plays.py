import json
from collections import Counter

import pytest

from hakem.errors import HakemError
from hakem.notation import native, play_text
from hakem.rules.board.dice import ROLLS
from hakem.rules.board.position import BAR
from hakem.rules.games import VARIANTS
from hakem.rules.scoring import Cube, score
from hakem.rules.turn import Turn
from hakem.rules.turn.plays import LegalPlays, can_move
from tests.support import brute_force, gnubg_nn_oracle
from tests.support.boards import (
    CASES,
    KINDS,
    LARGEST_LIST,
    ROOT,
    bearing_off,
    blocked,
    position,
    seeded_turns,
    turn,
    with_rules,
)
from tests.support.table_boards import EACH_TABLE_GAME, EVERY_KIND, TURNS, game

NO_RUNNING = with_rules(hit_and_run=False)


def notations(*arguments):
    return [play_text.write(play.steps) for play in LegalPlays(turn(*arguments))]


def agrees_with_the_oracle(each):
    found = [gnubg_nn_oracle.counts(play.after) for play in LegalPlays(each)]
    expected = gnubg_nn_oracle.results(gnubg_nn_oracle.counts(each.position), each.roll)
    return sorted(found) == sorted(expected)


@pytest.mark.parametrize("case", CASES["plays"], ids=lambda case: case["why"])
def test_the_cases_that_other_programs_got_wrong(case):
    plays = list(LegalPlays(turn(case["position"], case["roll"][0] * 10 + case["roll"][1])))
    assert sorted(native.write(play.after.flipped) for play in plays) == sorted(case["results"])


@pytest.mark.parametrize(
    ("name", "first", "second"),
    [
        ("backgammon", 447, 202_782),
        ("nackgammon", 547, 324_160),
        ("hypergammon", 195, 38_017),
        ("longgammon", 59, 3_484),
        ("plakoto", 59, 3_474),
        ("fevga", 22, 478),
        ("long_nardy", 22, 484),
        ("tawla31", 21, 439),
        ("gulbahar", 53, 2_767),
    ],
)
@pytest.mark.slow
def test_counts_from_the_start(name, first, second):
    variant = VARIANTS[name]

    def results(board):
        lists = [list(LegalPlays(Turn(variant, board, roll))) for roll in ROLLS]
        return [play.after.flipped for plays in lists for play in plays]

    after_one = results(variant.start)
    assert len(after_one) == first
    assert sum(len(results(board)) for board in after_one) == second


@pytest.mark.parametrize("kind", KINDS)
def test_seeded_positions_agree_with_gnubg_nn(kind):
    turns = seeded_turns(kind, 10_000)
    assert [each for each in turns if not agrees_with_the_oracle(each)] == []


def test_the_seeded_positions_dwell_on_blocked_dice_and_contact():
    seen = Counter()
    for each in seeded_turns(blocked, 1000):
        _, runs = brute_force.runs_of(each)
        longest = max(map(len, runs))
        seen["part of the roll"] += 0 < longest < len(each.roll.dice)
        seen["either die, not both"] += (
            longest == 1 and len({run[0][2] for run in runs if run}) == 2
        )
    for each in seeded_turns(bearing_off, 1000):
        seen["contact"] += each.variant.has_contact(each.position)
    assert seen["part of the roll"] > 100
    assert seen["either die, not both"] > 20
    assert seen["contact"] > 500


def test_the_largest_list_known():
    assert len(notations(LARGEST_LIST, 11)) == 2140
    assert agrees_with_the_oracle(turn(LARGEST_LIST, 11))


@EVERY_KIND
@pytest.mark.slow
def test_listed_steps_replay_to_their_result_and_conserve_checkers(turns):
    for each in turns(500):
        rules = brute_force.game_of(each.variant)
        for play in LegalPlays(each):
            board = rules.board_of(each.position)
            for index, step in enumerate(play.steps):
                assert not rules.faults(board, play.steps[:index], each.roll, step.origin, step.die)
                assert step.destination == max(step.origin - step.die, 0)
                before, board = board, rules.moved(board, step.origin, step.destination)
                assert step.hit == (board[0] != before[0])
            assert board == rules.board_of(play.after)
            assert not Counter(step.die for step in play.steps) - Counter(each.roll.dice)
            assert [sum(side.checkers) for side in play.after] == [15, 15]
            hits = play.after.opponent.checkers[BAR] - each.position.opponent.checkers[BAR]
            assert hits == sum(step.hit for step in play.steps)
            assert position(native.write(play.after.flipped), each.variant) == play.after.flipped


def agrees_with_the_brute_force(each):
    rules, runs = brute_force.runs_of(each)
    plays = list(LegalPlays(each))
    results = [rules.board_of(play.after) for play in plays] or [runs[()]]
    can_play = can_move(*each) == bool(plays) == bool(rules.longest(runs))
    return can_play and sorted(results) == sorted(rules.listed(runs))


@EVERY_KIND
def test_seeded_positions_agree_with_the_brute_force(turns):
    assert [each for each in turns(600) if not agrees_with_the_brute_force(each)] == []


@EACH_TABLE_GAME
def test_seeded_games_agree_with_the_brute_force(variant, request):
    rules = brute_force.game_of(variant)
    for seed in range(request.config.getoption("--games")):
        for each, play in game(variant, seed):
            assert agrees_with_the_brute_force(each), each
            after = play.after if play else each.position
            result = score(variant, after, Cube())
            assert (result and result[1:]) == rules.result(rules.board_of(after))


@pytest.mark.parametrize(
    ("kind", "wanted"),
    [
        ("no hit and run", {"struck"}),
        ("plakoto pins_about", {"checker_pinned"}),
        ("plakoto pins_at_home", {"checker_pinned"}),
        ("fevga leaving_the_head", {"first_checker"}),
        ("fevga filling_the_quarter", {"may not end", "stops short"}),
        ("fevga before_a_stack", {"struck", "all struck"}),
        ("long_nardy leaving_the_head", {"head_limit"}),
        ("long_nardy building_a_wall", {"illegal_block"}),
        ("tawla31 nearing_home", {"first_checker"}),
    ],
)
@pytest.mark.slow
def test_the_seeded_positions_dwell_on_each_games_own_rules(kind, wanted):
    seen = Counter()
    for each in TURNS[kind](600):
        rules, runs = brute_force.runs_of(each)
        firsts = [steps for steps in runs if len(steps) < 2]
        seen.update(
            {
                code
                for steps in firsts
                for origin in rules.own(runs[steps])
                for code in rules.faults(runs[steps], steps, each.roll, origin, each.roll.low)
            }
        )
        seen["may not end"] += not all(map(rules.may_end, runs.values()))
        seen["stops short"] += rules.longest(runs) < max(map(len, runs))
        seen["struck"] += any(rules.is_struck(runs[()], after) for after in runs.values())
        seen["all struck"] += all(rules.is_struck(runs[()], after) for after in rules.listed(runs))
    assert min(seen[name] for name in wanted) >= 3, seen


@EACH_TABLE_GAME
def test_the_tables_of_results(variant):
    rows = map(json.loads, (ROOT / "tests/data/tables.jsonl").read_text().splitlines())
    rows = [row for row in rows if row["variant"] == variant.name]
    assert len(rows) > 300
    for row in rows:
        plays = LegalPlays(turn(row["position"], row["roll"][0] * 10 + row["roll"][1], variant))
        found = [native.write(play.after.flipped) for play in plays]
        assert sorted(found) == sorted(row["results"]), row


def test_plays_come_from_the_back_checker_forward_and_the_larger_die_first():
    assert notations("24,13/6", 21) == ["24/21", "24/22 13/12", "24/23 13/11", "13/10"]


def test_a_finished_game_has_no_turn():
    for text in ("6x3/-", "-/6x3"):
        with pytest.raises(HakemError):
            turn(text, 31)


def test_under_the_ban_a_checker_may_not_hit_at_home_and_move_on():
    assert notations("8,1x2/20", 32) == ["8/5*/3", "8/3"]
    assert notations("8,1x2/20", 32, NO_RUNNING) == ["8/3"]


def test_the_ban_allows_running_on_when_another_checker_stays():
    assert notations("8x3/20", 33) == ["8/5*/2 8/5(2)", "8/5*/2(2)"]
    assert notations("8x3/20", 33, NO_RUNNING) == ["8/5*/2 8/5(2)"]


def test_the_ban_holds_only_in_the_home_board():
    assert "10/7*/5" in notations("10,1x2/18", 32, NO_RUNNING)


def test_the_ban_gives_way_when_every_play_breaks_it():
    assert notations("8,1x2/20,19x2", 32, NO_RUNNING) == ["8/5*/3"]
