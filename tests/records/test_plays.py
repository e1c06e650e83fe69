"""Plays and turns in a record: what is a fault, what is a habit, and how the audit goes on."""

import pytest

from tests.support.records import (
    OPENING,
    audit,
    errors,
    fault,
    game,
    mat,
    notes,
    passed,
    results,
    set_pos,
)

CLOSED_BOARD = {6: 2, 5: 2, 4: 2, 3: 2, 2: 2, 1: 2, 13: 3}
# The left player has opened with 8/5 6/5 and 13/11: seen from the right, who rolls next.
SNOWIE = (
    "7;0;1;0;0;Berk;A;yla;0;0;0;1;0;0;-2;0;0;0;0;5;0;3;0;0;0;-4;5;-1;0;0;-2;0;-4;-2;0;0;0;2;0;4;2;"
)


def audited(api, *rows, **options):
    return audit(api, mat(game(*rows), **options))


def test_an_illegal_play_is_reported_with_all_its_facts(api):
    report = audited(
        api, OPENING, "65: 24/13 | 22: 13/11(2) 24/22(2)", "43: 13/9 13/8 | 11: 6/5(2) 8/7(2)"
    )
    found = fault(report)
    violation = found.pop("violation")
    assert found == {
        "severity": "error",
        "code": "illegal_play",
        "game": 1,
        "turn": 5,
        "player": 0,
        "line": 7,
        "action_index": None,
        "message": violation["message"],
        "message_parts": [{"text": violation["message"], "player": None}],
        "position": "24,13x6,8x2,6x4,5x2/22x2,13x3,11x2,8x2,6x4,4x2",
        "roll": [4, 3],
        "play_text": "13/9 13/8",
        "cube": {"value": 1, "owner": None},
        "note": None,
        "ruled": False,
        "suggestions": [
            {"roll": [4, 3], "play": "13/10 13/9"},
            {"roll": [5, 4], "play": "13/9 13/8"},
        ],
        "went_on": "either",
        "repaired": False,
        "kind": "doubt",
        "slip": "wrong_die",
    }
    assert (violation["code"], violation["from"], violation["to"]) == ("wrong_distance", 13, 8)


@pytest.mark.parametrize(
    ("play", "rule", "next_play"),
    [
        ("43: 13/9 13/11", "wrong_distance", "21: 11/9 9/8"),
        ("43: 13/9 13/10 13/10", "too_many_moves", "21: 10/8 10/9"),
        ("43: 13/9 8/11", "wrong_direction", "21: 11/9 9/8"),
        ("43: 13/9", "dice_unused", "21: 9/7 8/7"),
        ("43: Cannot Move", "dice_unused", "21: 13/11 8/7"),
    ],
)
def test_the_game_goes_on_from_the_board_as_played(api, play, rule, next_play):
    report = audited(api, OPENING, f"{play} | 21: 6/4 6/5", f"{next_play} | Wins 1 point")
    assert fault(report)["violation"]["code"] == rule
    assert (results(report), report["games"][0]["judged"]) == ([(1, 1, "resignation")], True)


def test_each_illegal_play_of_a_game_is_found(api):
    report = audited(api, "31: 8/4 6/5 | 42: 8/4 6/4", "21: 4/2 5/4 | 65: 13/8 13/8")
    assert [(each["turn"], each["player"]) for each in report["findings"][:2]] == [(1, 0), (4, 1)]


@pytest.mark.parametrize(
    ("play", "rule"), [("43: 17/13 17/14", "no_checker"), ("41: 13/12 13/9", "point_blocked")]
)
def test_a_play_that_cannot_be_made_ends_the_judging_of_its_game_alone(api, play, rule):
    lost = game(OPENING, f"{play} | 66: 2/1", "Doubles => 2 | Takes", "21: 9/3 | Wins 4 points")
    report = audit(api, mat(lost, game("31: 8/5 6/4 | 42: 8/4 6/4", score=(0, 4))))
    assert errors(report) == [("illegal_play", 1), ("illegal_play", 2)]
    assert report["findings"][0]["violation"]["code"] == rule
    assert results(report)[0] == (1, 4, "resignation")
    assert [each["judged"] for each in report["games"]] == [False, True]


def test_an_illegal_play_may_be_given_as_the_board_after_it(api):
    report = audited(api, f"31: Illegal play ({SNOWIE}) | 42: 8/4 6/4", "21: 11/9 5/4")
    found = fault(report)
    assert (found["turn"], found["violation"]["code"]) == (1, "too_many_moves")
    assert sorted(found["play_text"].split()) == ["13/11", "6/5", "8/5"]


@pytest.mark.parametrize(
    "play",
    [
        *("65: 24/13", "56: 24/18 18/13", "65: 18/13 24/18", "65: 24/18/13", "6-5: 24-13"),
        *("65: 24/13!", "65: 24/13 ??", "44: 13/5(2)", "44: 13/9(2) 9/5 (2)", "21:13/11 24/23"),
    ],
)
def test_a_play_is_read_however_it_is_written(api, play):
    report = audited(api, OPENING, f"{play} | 21: 13/11 6/5")
    assert (errors(report), notes(report)) == ([], [])


@pytest.mark.parametrize("entry", ["bar/22", "Bar/22", "25/22", "BAR/22*"])
def test_a_hit_needs_no_star(api, entry):
    report = audited(api, "62: 24/18 13/11 | 61: 13/7 8/7", f"32: {entry} 11/9")
    assert (errors(report), notes(report)) == ([], [])


@pytest.mark.parametrize(
    ("blots", "reply"),
    [
        ({7: 1}, "21: bar/23 13/12"),
        ({7: 1}, "21: 7/5 13/12"),
        ({7: 1, 6: 1}, "21: bar/23 7/6"),
        ({7: 1, 6: 1}, "21: bar/23 6/5"),
    ],
)
def test_what_a_move_over_two_dice_hit_is_told_from_the_plays_after_it(api, blots, reply):
    report = audited(api, set_pos({24: 1, 6: 2}, blots | {13: 2}), f"65: 24/13 | {reply}")
    assert (errors(report), report["games"][0]["judged"]) == ([], True)


def test_moves_that_leave_a_legal_result_are_legal(api):
    report = audited(api, "65: 24/19 19/13 | 42: 8/4 6/4")
    assert (errors(report), notes(report)) == ([], ["writers_habit"])


@pytest.mark.parametrize(
    "dance", ["66:", "66: Cannot Move", "66: cannot move", "66: ???", "66: 0/0"]
)
def test_a_roll_with_no_legal_play_needs_none(api, dance):
    rows = set_pos({25: 1, 6: 2}, {6: 2, 13: 2}), f"{dance} | 21: 13/11 13/12", "21: bar/22"
    assert errors(audited(api, *rows)) == []


def test_a_player_who_is_closed_out_need_not_roll(api):
    rows = set_pos({25: 1, 6: 2}, CLOSED_BOARD), "| 21: 13/10", "| 21: 13/10", "| Doubles => 2"
    assert errors(audited(api, *rows)) == []


@pytest.mark.parametrize("unplayed", ["65:", "65: ???", "65: ????", "65: Illegal play"])
def test_a_roll_with_no_play_in_mid_game_is_one_finding(api, unplayed):
    rows = OPENING, f"{unplayed} | 21: 13/11 6/5", "21: 18/16 8/7 | 43: 13/6", "Wins 1 point"
    report = audited(api, *rows)
    found = fault(report)
    assert (found["code"], found["turn"], found["line"]) == ("missing_play", 3, 6)
    assert (found["player"], found["roll"]) == (0, [6, 5])
    assert (results(report), report["games"][0]["judged"]) == ([(0, 1, "resignation")], False)


def test_after_a_missing_play_a_fault_that_no_board_excuses_is_still_found(api):
    report = audited(api, OPENING, "65: ??? | 21: 13/9 6/5")
    assert errors(report) == [("missing_play", 1), ("illegal_play", 1)]


@pytest.mark.parametrize("last", ["65:", "65: ???", "65: Cannot Move", "00:", "00: ????"])
@pytest.mark.parametrize(("wins", "winner"), [("Wins 1 point", 0), ("| Wins 1 point", 1)])
def test_a_last_roll_may_be_left_unplayed(api, last, wins, winner):
    report = audited(api, OPENING, last, wins)
    assert (errors(report), results(report)) == ([], [(winner, 1, "resignation")])


def test_a_player_who_seems_to_move_twice_shows_the_others_lost_cell(api):
    found = fault(audited(api, OPENING, "65: 24/13", "21: 13/11 8/7 | 21: 13/11 8/7"))
    assert (found["code"], found["violation"]["code"]) == ("out_of_turn", "not_your_turn")
    assert (found["player"], found["turn"], found["line"], found["roll"]) == (1, 4, 6, None)


def test_only_tavla_may_open_with_a_double(api):
    file = mat(game("33: 8/5(2) 6/3(2) | 42: 8/4 6/4"))
    assert errors(audit(api, file, variant="backgammon")) == [("illegal_action", 1)]
    assert errors(audit(api, file, variant="tavla")) == []


@pytest.mark.parametrize("play", ["21: 2/0 1/0", "21: 2/0", "21: 1/off", "21: 2/0 0/0"])
def test_a_winning_play_may_be_cut_short(api, play):
    report = audited(api, set_pos({2: 1, 1: 1}, {6: 2}), play, "Wins 1 point")
    assert (errors(report), results(report)) == ([], [(0, 1, "bear_off")])


def test_a_short_play_that_could_not_have_won_is_illegal(api):
    report = audited(api, set_pos({2: 2, 1: 1}, {6: 2}), "21: 2/0", "Wins 1 point")
    assert fault(report)["violation"]["code"] == "dice_unused"


@pytest.mark.parametrize(
    ("winner", "loser", "points", "ended_by"),
    [
        ({3: 1, 1: 1}, {13: 15}, 2, "bear_off"),
        ({3: 2, 1: 2}, {13: 15}, 2, "resignation"),
        ({3: 2, 1: 2}, {3: 5, 1: 10}, 2, "resignation"),
    ],
)
def test_the_winners_last_play_may_be_repeated(api, winner, loser, points, ended_by):
    rows = set_pos(loser, winner), "| 31: 3/0 1/0", f"31: 3/0 1/0 | Wins {points} points"
    report = audited(api, *rows)
    assert (errors(report), notes(report)) == ([], ["position_set", "writers_habit"])
    assert results(report) == [(1, points, ended_by)]


def test_other_plays_after_the_end_are_one_finding(api):
    _, rows = passed(0)
    report = audited(api, *rows, "21: 13/11 8/7 | 65: 24/13")
    assert (errors(report), results(report)) == ([("play_after_game", 1)], [(0, 1, "pass")])


@pytest.mark.parametrize(
    "cell",
    [
        *("43: 13/9 13/x", "43: 13/9 13/26", "73: 13/6 13/10", "4x: 13/9 13/10", "13/9 13/10"),
        *("43: thirteen to six", "43: 13/9 1310", "Dobles => 2", "Doubles => two", "00: 13/9"),
        "43: Illegal play (7;0;1;)",
    ],
)
@pytest.mark.parametrize("row", ["{} | 21: 13/11 6/5", "65: 24/13 |   {}"])
def test_what_looks_like_a_turn_is_never_skipped(api, cell, row):
    report = audited(api, OPENING, row.format(cell), "Wins 1 point")
    found = fault(report)
    assert (found["code"], found["line"]) == ("unreadable_turn", 6)
    assert results(report) == [(0, 1, "resignation")]


def test_a_set_position_has_the_left_player_in_capitals_and_the_cubes_owner_in_its_sign(api):
    rows = "21: 6/4 6/5 | Doubles => 4", "Drops | Wins 2 points"
    assert errors(audited(api, set_pos({6: 2}, {4: 2}, cube=1), *rows)) == []
    found = fault(audited(api, set_pos({6: 2}, {4: 2}, cube=-1), *rows))
    assert found["violation"]["code"] == "cube_not_owned"


def test_a_set_position_finds_a_lost_board_again(api):
    report = audited(api, "31: 9/5", set_pos({6: 2}, {4: 2}), "| 21: 4/3 4/3")
    assert errors(report) == [("illegal_play", 1)] * 2


@pytest.mark.parametrize(
    "line",
    [
        "; Set Pos=nonsense/0",
        set_pos({6: 16}, {6: 1}),
        set_pos({}, {6: 1}),
        set_pos({6: 1}, {6: 1}, 99),
    ],
)
def test_a_set_position_that_cannot_be_is_a_finding(api, line):
    found = fault(audited(api, line, "21: 6/3"))
    assert (found["code"], found["line"]) == ("unreadable_turn", 5)


@pytest.mark.parametrize(
    "rows",
    [
        ("65: 2/0 | Wins 1 point",),
        ("65: 2/0 | 65: 2/0", "Wins 1 point"),
        ("65: 2/0",),
    ],
)
def test_a_winning_play_that_is_cut_short_may_come_with_another_habit(api, rows):
    report = audit(api, mat(game(set_pos({2: 1, 1: 1}, {6: 2}), *rows), passed(0, (1, 0))))
    assert (errors(report), results(report)[0]) == ([], (0, 1, "bear_off"))


def test_a_slip_of_the_pen_is_one_finding_and_spares_the_opponent(api):
    # 13/10 13/9 was played. As written, it would have closed the point where Berk lands next.
    rows = OPENING, "43: 13/9 13/9 | 62: 24/16", "21: bar/23 10/9 | Wins 1 point"
    report = audited(api, *rows)
    assert (fault(report)["turn"], report["games"][0]["judged"]) == (3, False)


def test_a_second_fault_that_the_first_cannot_explain_is_reported(api):
    report = audited(api, OPENING, "43: 13/9 13/9 | 41: 13/9 13/12")
    rules = [each["violation"]["code"] for each in report["findings"][:2]]
    assert rules == ["wrong_distance", "point_blocked"]


def test_a_checker_that_stays_on_the_bar_is_one_finding(api):
    rows = "62: 24/18 13/11 | 61: 13/7 8/7", "21: 13/10 | 21: 13/10", "21: 13/10 | 21: 13/10"
    assert fault(audited(api, *rows))["violation"]["code"] == "bar_first"


def test_a_file_that_is_cut_anywhere_accuses_nobody(api):
    whole = mat(
        game(
            OPENING, "22: 13/11(2) 24/20 | Doubles => 2", "Takes | 41: 13/9 24/23", "Wins 2 points"
        )
    )
    for end in range(whole.index("  1)"), len(whole)):
        assert errors(audit(api, whole[:end])) == [], whole[:end]
    assert errors(audit(api, mat(game(OPENING, "43: 13/9 13/8")).rstrip())) == [("illegal_play", 1)]


@pytest.mark.parametrize("spared", ["7/4", "6/3"])
def test_which_blot_was_hit_may_show_only_turns_later(api, spared):
    rows = "65: 24/13 | 21: bar/22", "21: 13/10 | 43: 13/10 13/9", f"21: 10/7 | 21: {spared}"
    report = audited(api, set_pos({24: 1, 6: 2}, {7: 1, 6: 1, 13: 2}), *rows, "21: 7/4")
    assert (errors(report), report["games"][0]["judged"]) == ([], True)
