"""Who won a game that was given up, where a text's cells disagree."""

import pytest

from tests.support.records import OPENING, audit, errors, game, mat, results, set_pos

LEFT_WINS, RIGHT_WINS = "      Wins 1 point", " " * 34 + "Wins 1 point"
LEFT_LOSES, RIGHT_LOSES = "      Losses 1 point", " " * 34 + "Losses 1 point"


def ending(*lines, next_score=None):
    text = mat(game(OPENING)) + "".join(f"{line}\n" for line in lines)
    if next_score:
        text += "\n Game 2\n Ayla : {}                        Berk : {}\n".format(*next_score)
        text += "  1) 31: 8/5 6/5                 42: 8/4 6/4\n"
    return text


@pytest.mark.parametrize(
    ("file", "winner"),
    [
        (ending(" Losses 1 point", LEFT_WINS), 0),
        (ending(LEFT_WINS, " Losses 1 point"), 0),
        (ending(LEFT_LOSES, LEFT_WINS), 0),
        (ending(RIGHT_WINS, RIGHT_LOSES), 1),
        (ending(LEFT_LOSES), 1),
        (ending(LEFT_LOSES, next_score=(1, 0)), 0),
        (ending(LEFT_WINS, LEFT_LOSES, next_score=(0, 1)), 1),
        (ending(LEFT_WINS, RIGHT_WINS, next_score=(1, 0)), 0),
        (ending("  2) 65: Wins 1 point", next_score=(1, 0)), 0),
        (ending("  2) 65: Wins 1 point", next_score=(0, 1)), 1),
        (ending("  2)" + " " * 29 + "65:", LEFT_WINS), 0),
    ],
)
def test_no_one_odd_cell_decides_against_the_rest(api, file, winner):
    report = audit(api, file)
    assert (errors(report), results(report)[0][:2]) == ([], (winner, 1))


def test_a_gammon_goes_to_the_one_player_who_can_have_won_it(api):
    rows = set_pos({6: 14, 20: 1}, {1: 4}), "21: 20/17 | 21: 1/0 1/0", "Wins 2 points"
    report = audit(api, mat(game(OPENING, *rows)))
    assert (errors(report), results(report)) == ([("wrong_winner", 1)], [(1, 2, "resignation")])


def test_a_plain_win_and_a_score_line_that_disagree_are_a_wrong_score(api):
    assert errors(audit(api, ending(LEFT_WINS, next_score=(0, 1)))) == [("wrong_score", 2)]
