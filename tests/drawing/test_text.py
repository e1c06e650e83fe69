from tests.support.pictures import BOARD

PLAKOTO = """\
O, the opponent: 166 pips
  13  14  15  16  17  18       19  20  21  22  23  24
+------------------------+---+------------------------+
|                (X)     |   |                     X  |
|                 O      |   |                     X  |
|                 O      |   |                     X  |
|                 O      |   |                     X  |
|                 12     |   |                     7  |
|                        |   |                        |
|                        |   |                        |
|                        |   |             X          |
|                        |   |             X          |
|                        |   |             X       O  |
|                        |   |            (O)      O  |
+------------------------+---+------------------------+
  12  11  10  9   8   7        6   5   4   3   2   1
X, the mover: 194 pips, 4 off
A checker in brackets is pinned."""

ON_THE_BAR = """\
O, the opponent: 49 pips, 13 off
  13  14  15  16  17  18       19  20  21  22  23  24
+------------------------+---+------------------------+
| X                      | X |                        |
|                        | X |                        |
|                        |   |                        |
|                        |   |                        |
|                        |   |                        |
|                        |bar|                        |
|                        |   |                        |
|                        |   |                        |
|                        |   |                        |
|                        |   |                        |
|                        | O |                     O  |
+------------------------+---+------------------------+
  12  11  10  9   8   7        6   5   4   3   2   1
X, the mover: 63 pips, 12 off
Roll 2-1. The cube is on 1, centred.
Legal: bar/24 bar/23."""


def text(api, **query):
    response = api.get(BOARD, query_string=query | {"format": "text"})
    assert response.content_type == "text/plain; charset=utf-8"
    return response.text


def test_pins_and_tall_stacks(api):
    assert text(api, position="24x7,17p,3x3/24x2,22p,8x12", variant="plakoto") == PLAKOTO


def test_the_bar_the_cube_and_a_verdict(api):
    assert text(api, position="barx2,13/bar,24", roll="21", play="bar/23 bar/24") == ON_THE_BAR


def test_in_fevga_the_opponent_starts_on_the_movers_twelve(api):
    assert text(api, position="start", variant="fevga").splitlines()[9].startswith("| 15 ")
