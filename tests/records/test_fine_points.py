"""The audit's special cases, each in a small game that needs it."""

import json
from hashlib import sha256

import pytest

from tests.support.records import (
    OPENING,
    audit,
    errors,
    fault,
    game,
    json_record,
    mat,
    notes,
    passed,
    resigned,
    results,
    set_pos,
)

# Each turn moves the checkers that the player's last turn brought, so each shows the one before.
FIRST, SECOND, THIRD, FOURTH = (
    "65: 24/13 | 64: 24/14",
    "43: 13/9 13/10 | 52: 14/9 13/11",
    "21: 9/7 10/9 | 61: 9/3 11/10",
    "54: 7/2 9/5 | 21: 3/1 10/9",
)
FOUL = "62: 13/9 13/10 | 52: 14/9 13/11"
"""In place of the second row. Both of Ayla's moves are wrong, and the game goes on from them."""
MISFIT = "54: 7/2 9/5 | 21: 17/15 10/9"
"""In place of the fourth row. Berk has never had a checker on the 17."""
END = "Wins 1 point"
ON_THE_BAR = set_pos({25: 1, 1: 14}, {6: 2, 5: 2, 4: 2, 3: 2, 2: 2, 13: 5})
"""Ayla can enter only with a 1."""
BOTH_LOSE = "      Losses 1 point\n" + " " * 34 + "Losses 1 point\n"


def one_game(*rows, score=(0, 0), **options):
    return mat(game(*rows, score=score), **options)


def blames(report):
    found = (each for each in report["findings"] if each["severity"] == "error")
    return [(each["kind"], each["slip"]) for each in found]


def act(player, word, **fields):
    return {"type": word, "player": player, **fields}


def opening(*dice):
    return {"type": "opening_roll", "dice": dice}


def turn(player, dice, text):
    return act(player, "roll", roll=dice), act(player, "play", play=text)


# Cells that are there twice, or in the wrong place.


def test_a_last_row_with_a_hidden_play_may_be_there_twice(api):
    file = one_game(FIRST, SECOND, THIRD, *["54: 7/2 9/5 | 41: ???"] * 2, END)
    assert blames(audit(api, file)) == [("typo", "repeated_turn")]


def test_a_double_that_is_in_both_columns_is_a_repeated_cell(api):
    file = one_game(OPENING, "Doubles => 2 | Doubles => 2", "| Drops", END)
    assert blames(audit(api, file)) == [("typo", "repeated_turn")]


def test_a_roll_that_did_not_enter_may_be_copied_over_the_next_cell(api):
    file = one_game(ON_THE_BAR, "66: | 66:", "55: | 21: 9/7 10/9", f"| {END}")
    assert blames(audit(api, file)) == [("typo", "repeated_turn")]


def test_a_copied_cell_is_not_removed_if_that_gives_a_player_two_turns_running(api):
    file = one_game(FIRST, SECOND, "21: 9/7 10/9 | 21: 9/7 10/9", MISFIT, END)
    assert not fault(audit(api, file, repair="true"))["repaired"]


def test_an_empty_row_is_not_blamed_for_a_row_that_is_there_twice(api):
    file = one_game(FIRST, "|", SECOND, THIRD, THIRD, FOURTH, END)
    assert blames(audit(api, file)) == [("typo", "repeated_turn")]


def test_a_last_roll_that_is_left_unplayed_may_be_in_a_swapped_row(api):
    file = one_game(FIRST, SECOND, "41: | 21: 9/7 10/9", END)
    assert blames(audit(api, file)) == [("typo", "swapped_turns")]


def test_a_result_in_a_swapped_row_leaves_the_next_score_line_free(api):
    file = mat(game(OPENING, f"{END} | 65: 24/13"), game(OPENING, score=(0, 1)))
    assert blames(audit(api, file)) == [("typo", "swapped_turns")]


@pytest.mark.parametrize(
    ("rows", "slip"),
    [
        ((FIRST, SECOND, "61: 9/7 10/9 | 21: 9/3 11/10", FOURTH, END), "swapped_dice"),
        ((OPENING, "Takes | Doubles => 2", "65: 24/13 | Wins 2 points"), "swapped_turns"),
    ],
)
def test_a_game_is_still_judged_after_a_slip_that_moves_no_checker(api, rows, slip):
    report = audit(api, one_game(*rows))
    assert (blames(report), report["games"][0]["judged"]) == ([("typo", slip)], True)


# Turns that are lost.


def test_a_lost_row_explains_a_double_that_is_too_early_for_the_holland_rule(api):
    file = one_game(FIRST, "Doubles => 2 | Takes", THIRD, FOURTH, "Wins 2 points", score=(1, 6))
    assert blames(audit(api, file, rules={"holland": True})) == [("typo", "missing_turn")]


def test_a_lost_row_is_found_although_a_later_move_starts_from_a_wrong_point(api):
    file = one_game(FIRST, THIRD, "54: 7/2 9/5 | 21: 3/1 20/9", END)
    assert blames(audit(api, file))[0] == ("typo", "missing_turn")


def test_a_lost_row_is_found_although_the_last_play_is_repeated_in_the_losers_column(api):
    # "21: 6/3 | 21: 6/4 6/5" is lost before the second row.
    rows = "21: 6/3 | 41: 6/1", "43: 3/0 3/0 | 41: 4/0 5/4", "22: 2/0 2/0 | 22: 2/0 2/0"
    file = one_game(set_pos({6: 2, 2: 2}, {6: 9}), *rows, END)
    assert blames(audit(api, file)) == [("typo", "missing_turn")]


def test_a_lost_row_may_show_only_by_the_hit_in_its_second_cell(api):
    # "21: 13/10 | 32: 6/1*" is lost before the first row.
    board = set_pos({24: 1, 13: 5}, {13: 5, 6: 5})
    file = one_game(board, "21: 25/22 | 21: 13/10", "43: 22/18 13/10 | 21: 10/7", END)
    assert blames(audit(api, file)) == [("typo", "missing_turn")]


def test_a_loss_that_nothing_marks_is_a_doubt_if_the_game_does_not_fit_it_either(api):
    rows = "| 64: 24/14", "21: 9/7 10/9 | 21: 14/11", "21: 7/4 | Doubles => 4", f"Drops | {END}"
    assert blames(audit(api, one_game(*rows)))[0] == ("doubt", None)


# Slips that cannot be behind a fault.


def test_a_swap_of_rolls_does_not_excuse_a_foul_if_it_needs_a_play_that_is_not_there(api):
    # With the 21, Ayla would have had to enter.
    file = one_game(ON_THE_BAR, "65: | 21: 13/7 13/8", "43: | 21: 7/5 8/7", f"| {END}")
    assert blames(audit(api, file)) == [("foul", None)]


def test_a_wrong_die_does_not_make_an_opening_roll_a_double(api):
    file = json_record(opening(3, 1), act(0, "play", play="8/5(2) 6/3(2)"))
    assert blames(audit(api, file)) == [("foul", None)]


def test_no_die_is_wrong_if_the_seed_gives_it(api):
    seed = bytes(range(100, 132))  # Its first roll is 6-1.
    dice = {"commitment": sha256(seed).hexdigest()}
    record = json.loads(json_record(opening(6, 1), act(0, "play", play="13/7 13/11"), dice=dice))
    report = audit(api, json.dumps(record | {"version": 2, "seed": seed.hex()}))
    assert (report["dice"], blames(report)) == ("verified", [("foul", None)])


def test_a_dead_cube_is_a_foul_if_the_other_columns_would_not_end_the_match(api):
    rows = "| 42: 8/4 6/4", "Doubles => 2 | Drops", "Wins 1 point and the match"
    assert blames(audit(api, one_game(*rows, score=(6, 1)))) == [("foul", None)]


def test_a_slip_that_may_be_in_either_of_two_turns_is_not_mended(api):
    # Either 5/0 or 4/0 went with 3/2.
    rows = "61: 5/0 | 21: 6/3", "51: 4/0 | 41: 6/1", "21: 2/0 1/0 | 21: 6/3"
    file = one_game(set_pos({5: 1, 4: 1, 3: 1, 1: 3}, {6: 9}), *rows, END)
    found = fault(audit(api, file, repair="true"))
    assert (found["slip"], found["repaired"]) == ("missing_move", False)


# Several faults in one game.


def test_a_wrong_cube_value_does_not_soften_a_later_foul(api):
    file = one_game(FIRST, "Doubles => 4 | Takes", FOUL, THIRD, FOURTH, "Wins 2 points")
    assert blames(audit(api, file)) == [("typo", "wrong_cube_value"), ("foul", None)]


def test_a_hidden_play_does_not_soften_a_double_in_the_crawford_game(api):
    crawford = game(OPENING, "43: ??? | Doubles => 2", "Takes | 21: 13/10", score=(2, 0))
    assert blames(audit(api, mat(resigned(0, 2), crawford, length=3)))[1:] == [("foul", None)]


def test_nobody_is_accused_from_a_board_that_a_repair_has_guessed(api):
    rows = "43: ??? | 62: 13/9 13/10", "21: 13/10 | 21: 9/7 10/9"
    report = audit(api, one_game(OPENING, *rows, END), repair="true")
    assert blames(report)[1:] == [("doubt", None)]


def test_later_damage_does_not_hide_a_typo(api):
    rows = FIRST, "43: 13/9 13/11 | 52: 14/9 13/11", THIRD, "7#: 7/# | 21: 3/1 10/9"
    assert blames(audit(api, one_game(*rows, END))) == [("typo", "wrong_point"), ("damage", None)]


def test_the_search_looks_past_two_more_faulty_turns_and_no_further(api):
    rows = "62: 13/9 13/10 | 53: 14/9 13/11", "31: 9/7 10/9 | 62: 9/3 11/10", "54: 17/12 9/5"
    assert blames(audit(api, one_game(FIRST, *rows, END)))[0] == ("foul", None)


def test_a_misfit_after_a_set_up_says_nothing_of_a_foul_before_it(api):
    file = one_game(FIRST, FOUL, THIRD, set_pos({6: 5}, {6: 5}), "21: 5/2 | 21: 6/3", END)
    assert blames(audit(api, file))[0] == ("foul", None)


def test_the_same_holds_for_a_position_that_a_json_record_sets(api):
    file = json_record(
        opening(6, 2),
        act(0, "play", play="13/9 13/10"),
        act(1, "set_position", position="24x2,13x5,8x3,6x5/24x2,13x5,8x2,6x4,5x2"),
        *turn(1, [2, 1], "17/14"),
        *turn(0, [2, 1], "17/14"),
    )
    assert blames(audit(api, file))[0] == ("foul", None)


# Writers' habits.


def test_stray_text_in_place_of_a_games_last_answer_is_damage(api):
    found = fault(audit(api, one_game(OPENING, "Doubles => 2 | hmm", END)))
    assert (found["code"], found["kind"]) == ("unreadable_turn", "damage")


def test_a_file_that_stops_within_a_cube_value_is_clean(api):
    rows = "Doubles => 2 | Takes", "65: 24/13 | Doubles => 4", "Takes | 21: 13/10"
    rows += "Doubles => 8 | Takes", "21: 13/10 | Doubles => 16"
    file = one_game(OPENING, *rows, length=25).removesuffix("6\n")
    assert errors(audit(api, file)) == []


def test_one_play_that_is_written_backwards_is_no_other_numbering(api):
    report = audit(api, one_game(FIRST, "43: 9/13 10/13 | 52: 14/9 13/11", THIRD, FOURTH, END))
    assert (fault(report)["turn"], notes(report)) == (3, [])


@pytest.mark.parametrize(("points", "is_an_echo"), [(1, False), (2, True)])
def test_the_loser_did_make_the_winners_last_play_if_it_saved_the_gammon(api, points, is_an_echo):
    board = set_pos({3: 2, 2: 1, 1: 1}, {6: 13, 2: 1, 1: 1})
    report = audit(api, one_game(board, "21: 2/0 1/0 | 21: 2/0 1/0", f"Wins {points} points"))
    assert (errors(report), "writers_habit" in notes(report)) == ([], is_an_echo)


def test_a_roll_between_the_other_players_roll_and_play_is_the_only_fault(api):
    early, own = act(1, "roll", roll=[4, 2]), act(0, "play", play="8/5 6/5")
    found = fault(audit(api, json_record(opening(3, 1), early, own, *turn(1, [4, 2], "8/4 6/4"))))
    assert (found["code"], found["player"]) == ("out_of_turn", 1)


# Scores and winners.


def test_a_score_line_that_gives_a_game_to_its_loser_is_not_mended_if_it_may_be_true(api):
    file = mat(passed(0), resigned(1, 3, score=(0, 1)), length=3)
    found = fault(audit(api, file, repair="true"))
    assert (found["slip"], found["repaired"]) == ("swapped_columns", False)


def test_names_that_change_places_are_followed_after_a_game_with_no_result(api):
    file = mat(game(OPENING), game(OPENING, score=(0, 1)))
    above, _, below = file.rpartition("Game 2")
    below = below.replace("Berk : 1", "Ayla : 1").replace("Ayla : 0", "Berk : 0")
    report = audit(api, f"{above}Game 2{below}")
    assert (errors(report), report["games"][1]["score_before"]) == ([], [1, 0])


def test_a_galaxy_match_that_is_under_way_has_no_jacoby_rule(api):
    gammon = set_pos({1: 1}, {6: 15}), "21: 1/0", END
    file = one_game(*gammon, score=(3, 2), length=16, Site="BackgammonGalaxy")
    assert errors(audit(api, file)) == [("wrong_points", 1)]


def test_a_pass_after_damage_does_not_overrule_a_plain_win(api):
    file = one_game(OPENING, "65: 2#/13 | 21: 13/10", "Doubles => 2 | Drops", f"| {END}")
    assert results(audit(api, file))[0][0] == 1


@pytest.mark.parametrize(
    ("rows", "winner"),
    [(("6#: 2#/13 | 21: 13/10", "21: 2/0 1/0"), 0), (("6#: 2#/13 | 21: 2/0 1/0",), 1)],
)
def test_after_damage_the_player_who_bore_off_last_wins_a_tie(api, rows, winner):
    report = audit(api, one_game(OPENING, *rows) + BOTH_LOSE)
    assert (results(report)[0][0], notes(report)) == (winner, [])


def test_more_checkers_off_are_no_lead_without_fewer_pips(api):
    file = one_game(set_pos({6: 5}, {1: 8}), "21: 6/3 | 21: 1/0 1/0") + BOTH_LOSE
    assert "winner_assumed" in notes(audit(api, file))
