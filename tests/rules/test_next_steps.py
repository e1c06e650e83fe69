import random

import pytest

from hakem.explain.plays import explain
from hakem.notation import native, play_text
from hakem.rules.board.moves import Move
from hakem.rules.turn.next_steps import follow
from hakem.rules.turn.plays import LegalPlays
from hakem.rules.turn.verdict import AmbiguousMovesError
from tests.support import brute_force
from tests.support.boards import turn, with_rules
from tests.support.table_boards import EVERY_KIND, TABLE_GAMES


def so_far(position, roll, play, *variant):
    return follow(LegalPlays(turn(position, roll, *variant)), play_text.read(play))


@EVERY_KIND
@pytest.mark.slow
def test_next_offers_exactly_the_steps_that_reach_the_listed_results(turns):
    for each in turns(300):
        legal = LegalPlays(each)
        rules, runs = brute_force.runs_of(each)
        # Each path is followed from the start, which is too slow for these games' widest doubles.
        if len(runs) > 600 and each.variant in TABLE_GAMES:
            continue
        listed, longest = rules.listed(runs), rules.longest(runs)
        whole = [
            run
            for run, after in runs.items()
            if after in listed and (len(run) == longest or not rules.own(after))
        ]
        reached, paths = set(), [()]
        while paths:
            path = paths.pop()
            state = follow(legal, [Move(*step) for step in path])
            expected = {run[len(path)] for run in whole if run[: len(path)] == path != run}
            assert state.violation is None
            assert sorted(step[:3] for step in state.next_steps) == sorted(expected)
            assert rules.board_of(state.progress.position) == runs[path]
            assert (state.play is not None) == (path in whole)
            if state.play:
                reached.add(rules.board_of(state.play.after))
            paths += [(*path, step) for step in expected]
        assert reached == listed


@EVERY_KIND
def test_a_step_that_cannot_be_taken_is_refused_for_a_rule_that_it_breaks(turns):
    rng, refused = random.Random(4), 0
    for each in turns(200):
        legal, rules = LegalPlays(each), brute_force.game_of(each.variant)
        for play in list(legal)[:: max(len(legal) // 3, 1)]:
            index = rng.randrange(len(play.steps))
            steps, die = play.steps[:index], play.steps[index].die
            moves = [Move(*step[:3]) for step in steps]
            board = rules.board_of(follow(legal, moves).progress.position)
            for origin in rules.own(board):
                if faults := rules.faults(board, steps, each.roll, origin, die):
                    found = follow(legal, [*moves, Move(origin, max(origin - die, 0), die)])
                    assert found.violation.code in faults
                    assert str(explain(found.violation, each)).endswith(".")
                    refused += 1
    assert refused > 50


def test_steps_apply_in_the_order_given():
    state = so_far("bar,6/6", 31, "6/5 bar/22")
    assert (state.violation.code, state.violation.step_index) == ("bar_first", 0)


def test_a_refused_step_leaves_the_turn_where_it_was():
    state = so_far("13,8/13x2", 31, "8/5 13/12")
    assert (state.violation.code, state.violation.step_index) == ("point_blocked", 1)
    assert (native.write(state.progress.position), state.progress.dice) == ("13,5/13x2", (1,))
    assert (state.next_steps, state.play) == ((), None)


def test_a_missing_die_is_the_smallest_that_can_end_legally():
    assert so_far("3,2/6", 64, "3/off").progress.dice == (6,)
    assert so_far("3,2/6", 62, "3/off").progress.dice == (2,)


@pytest.mark.parametrize(
    ("position", "roll", "play", "code", "example"),
    [
        ("24,13,1x13/22x2,11x2,7x2,6x9", 64, "13/9", "dice_unused", "24/20 13/7"),
        ("24,1x14/12x2,4x13", 65, "24/19", "larger_die_required", "24/18"),
    ],
)
def test_a_dead_end_is_refused_at_its_first_step(position, roll, play, code, example):
    found = so_far(position, roll, play).violation
    assert (found.code, found.step_index, play_text.write(found.example.steps)) == (
        code,
        0,
        example,
    )


def test_a_hit_that_would_have_to_run_is_a_dead_end_under_the_ban():
    banned = with_rules(hit_and_run=False)
    assert [step[:2] for step in so_far("8,1x2/20", 32, "", banned).next_steps] == [(8, 6)]
    assert so_far("8,1x2/20", 32, "8/5", banned).violation.code == "hit_and_run"


def test_the_last_checker_is_offered_its_listed_route_but_may_go_straight_off():
    assert [step[:2] for step in so_far("3/23,6x14", 41, "").next_steps] == [(3, 2)]
    assert native.write(so_far("3/23,6x14", 41, "3/off").play.after) == "-/23,6x14"


def test_a_checker_may_be_dragged_over_several_dice():
    assert so_far("start", 44, "24/16").progress.dice == (4, 4)
    with pytest.raises(AmbiguousMovesError):
        so_far("24,6x14/7,6,2x13", 65, "24/13")


def test_a_step_after_the_last_die_is_one_too_many():
    found = so_far("start", 31, "8/5 6/5 24/23").violation
    assert (found.code, found.step_index) == ("too_many_moves", 2)
