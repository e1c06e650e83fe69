"""The binary .xg, in files put together here. A real one holds the reader to the layout."""

import pytest

from tests.support import self_play
from tests.support.records import audit, errors, fault, notes, results
from tests.support.scribes import signed, xg_file, xg_header, xg_record
from tests.support.self_play import START

MADE_THE_FIVE = self_play.legal_plays((START, START), (3, 1))
[AFTER] = [board for board, steps in MADE_THE_FIVE.items() if sorted(steps) == [(6, 5), (8, 5)]]
GAME = xg_record(1, (48, "i", 1))


def move(sign, dice, before, after=(0,) * 26):
    return xg_record(3, (9, "52b", *before, *after), (64, "i", sign), (100, "2i", *dice))


def opening(dice=(3, 1)):
    return move(1, dice, signed((START, START)), signed(AFTER))


def footer(sign, points, ending):
    return xg_record(4, (24, "3i", sign, points, ending))


def audited(api, *records, header=None):
    return audit(api, xg_file(b"".join([header or xg_header(7), GAME, *records])))


def test_a_play_is_judged_by_its_boards(api):
    assert errors(audited(api, opening())) == []
    found = fault(audited(api, opening((4, 1))))
    assert (found["code"], found["line"], found["roll"]) == ("illegal_play", None, [4, 1])


def test_a_last_move_of_zeros_is_a_roll_left_unplayed(api):
    report = audited(api, opening(), move(-1, (6, 5), signed(AFTER)), footer(1, 2, 102))
    assert (errors(report), notes(report), results(report)) == ([], [], [(0, 2, "resignation")])


@pytest.mark.parametrize(
    ("answers", "result", "cube"),
    [
        ((0, -1, -1), (1, 1, "pass"), 1),
        ((1, -1, -1), (1, 2, "resignation"), 2),
        ((2, 1, -1), (1, 4, "resignation"), 4),
        ((2, 2, 1), (1, 8, "resignation"), 8),
    ],
)
def test_a_cube_record_holds_a_double_and_its_answers(api, answers, result, cube):
    cube_record = xg_record(2, (12, "6i26b", -1, 1, *answers, 0, *signed(AFTER)))
    money = xg_header(0, rules=(0, 1, 1, 0))
    report = audited(api, opening(), cube_record, footer(-1, cube, 101), header=money)
    assert (report["length"], report["findings"], results(report)) == (0, [], [result])


def test_a_settled_game_may_have_any_points_and_a_resigned_match_has_a_winner(api):
    assert errors(audited(api, opening(), footer(1, 5, 1001))) == []
    assert errors(audited(api, opening(), footer(1, 5, 101))) == [("wrong_points", 1)]
    assert audited(api, opening(), footer(-1, 1, 104))["winner"] == 1


def test_a_board_that_does_not_follow_from_the_last_was_set_by_hand(api):
    ace, blot = (1,) + (0,) * 24, (0,) * 5 + (1,) + (0,) * 19
    last = move(1, (2, 1), signed((blot, ace)), signed((blot, (0,) * 25)))
    report = audited(api, last, footer(1, 1, 1))
    assert (errors(report), notes(report)) == ([], ["position_set"])
    assert results(report) == [(0, 1, "bear_off")]


@pytest.mark.parametrize(("version", "name"), [(30, "Ayşe Müller"), (20, "Ay?e Müller")])
def test_names_are_unicode_in_newer_versions(api, version, name):
    header = xg_header(7, ("Ayşe Müller", "Berk"), version)
    assert audited(api, header=header)["players"] == [name, "Berk"]


def test_the_header_names_the_variation(api):
    assert audited(api, header=xg_header(7, variation=1))["variant"] == "nackgammon"


def test_automatic_doubles_and_a_cube_that_was_set_by_hand_count(api):
    money = xg_header(0, rules=(0, 0, 0, 1))
    doubled = xg_record(1, (48, "i", 1), (64, "i", 2))
    report = audit(api, xg_file(money + doubled + opening() + footer(1, 4, 101)))
    assert (errors(report), report["games"][0]["cube_value"]) == ([], 4)
    owned = xg_record(2, (12, "6i26b", -1, 1, 0, -1, -1, 1, *signed(AFTER)))
    assert fault(audited(api, owned))["violation"]["code"] == "cube_not_owned"


@pytest.mark.parametrize(
    "record", [opening((7, 1)), move(1, (3, 1), [0] * 26, [16] + [0] * 25)], ids=range(2)
)
def test_a_move_that_cannot_be_is_a_finding(api, record):
    assert errors(audited(api, record)) == [("unreadable_turn", 1)]
