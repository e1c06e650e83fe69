import pytest

from hakem.rules.board.position import Player
from hakem.rules.games import BACKGAMMON, PORTES
from hakem.rules.scoring import Cube, score
from tests.support.boards import position, with_rules

JACOBY = with_rules(jacoby=True)


@pytest.mark.parametrize(
    ("variant", "text", "cube", "expected"),
    [
        (BACKGAMMON, "start", Cube(), None),
        (BACKGAMMON, "6x15/1", Cube(), None),
        (BACKGAMMON, "-/6x14", Cube(), ("mover", "single", 1)),
        (BACKGAMMON, "-/bar,6x13", Cube(), ("mover", "single", 1)),
        (BACKGAMMON, "-/18,6x14", Cube(4, Player.OPPONENT), ("mover", "gammon", 8)),
        (BACKGAMMON, "-/19,6x14", Cube(), ("mover", "backgammon", 3)),
        (BACKGAMMON, "24,6x14/-", Cube(2), ("opponent", "backgammon", 6)),
        (PORTES, "24,6x14/-", Cube(), ("opponent", "gammon", 2)),
        (JACOBY, "bar,6x14/-", Cube(), ("opponent", "single", 1)),
        (JACOBY, "6x15/-", Cube(2, Player.MOVER), ("opponent", "gammon", 4)),
    ],
)
def test_a_win_is_worth_its_kind_times_the_cube(variant, text, cube, expected):
    assert score(variant, position(text), cube) == expected


def test_an_automatic_double_does_not_lift_jacoby():
    assert score(JACOBY, position("6x15/-"), Cube(2, None)) == ("opponent", "single", 2)
