"""What the picture shows, read back from its shapes and not from what it says of itself."""

import json
import re

import pytest

from hakem.notation import native
from hakem.rules.games import VARIANTS
from tests.support.boards import CASES, KINDS, seeded_turns
from tests.support.pictures import BOARD, Picture
from tests.support.table_boards import TABLE_GAMES, game

OPENING = {"position": "start", "roll": "31"}
XGID = "XGID=-b----E-C--AeD---bAdb---A-:1:-1:1:52:2:4:0:7:10"


def stated(text, variant):
    """Counts, pins and pips from the notation alone, with both sides in the mover's numbering."""
    same_way = variant in ("fevga", "long_nardy", "sport_nardy", "gulbahar")
    sides, pins, pips = [], set(), []
    for is_mover, side in zip((True, False), text.split("/"), strict=True):
        counts, total = {}, 0
        for name, count, pin in re.findall(r"(bar|\d+)(?:x(\d+))?(p?)", side):
            place = name if name == "bar" else int(name)
            total += (25 if name == "bar" else place) * int(count or 1)
            if name != "bar" and not is_mover:
                place = (place + 11) % 24 + 1 if same_way else 25 - place
            counts[place] = int(count or 1)
            pins |= {(place, is_mover)} if pin else set()
        off = (3 if variant == "hypergammon" else 15) - sum(counts.values())
        sides.append(counts | ({"off": off} if off else {}))
        pips.append(total)
    return tuple(sides), pins, pips


def turns():
    yield from (each for kind in KINDS for each in seeded_turns(kind, 25))
    yield from (turn for variant in TABLE_GAMES for turn, _ in game(variant, 0)[::3])


def test_every_checker_pin_and_pip_is_where_the_position_has_it(api):
    boards = [(name, variant.start) for name, variant in VARIANTS.items()]
    boards += [(turn.variant.name, turn.position) for turn in turns()]
    pins_seen = set()
    for variant, board in boards:
        text = native.write(board)
        picture, (sides, pins, pips) = (
            Picture(api, position=text, variant=variant),
            stated(text, variant),
        )
        assert (picture.checkers(), picture.locks()) == (sides, pins), text
        shown = [re.fullmatch(r"(Mover|Opponent): (\d+) pips?", label) for label in picture.labels]
        assert {each[1]: int(each[2]) for each in shown if each} == dict(
            zip(("Mover", "Opponent"), pips, strict=True)
        )
        pins_seen |= {is_mover for _, is_mover in pins}
    assert pins_seen == {True, False}


def test_a_listed_play_has_an_arrow_for_each_step_and_a_star_for_each_hit(api):
    for turn in turns():
        query = {"position": native.write(turn.position), "variant": turn.variant.name}
        query["roll"] = "{}{}".format(*turn.roll)
        for play in api.answer("/v1/plays", **query)["plays"][:2]:
            names = {25: "bar", 0: "off"}
            moves = [
                "/".join(str(names.get(step[end], step[end])) for end in ("from", "to"))
                for step in play["steps"]
            ]
            picture = Picture(api, **query, play=" ".join(moves))
            assert picture.arrows("move") == picture.arrows() == sorted(moves), query
            assert picture.hits() == sorted(step["to"] for step in play["steps"] if step["hit"])
            assert f"Legal: {play['notation']}" in picture.labels


def test_the_points_run_round_from_the_movers_home_at_the_bottom_right(api):
    picture = Picture(api, position="start")
    columns = [64 + 48 * (column + (column > 5) + 0.5) for column in range(12)]
    assert [picture.place_at(x, 100) for x in columns] == list(range(13, 25))
    assert [picture.place_at(x, 550) for x in columns] == list(range(12, 0, -1))


@pytest.mark.parametrize(("variant", "corner"), [("tavla", "top right"), ("fevga", "top left")])
def test_each_tray_is_beside_its_players_home(api, variant, corner):
    picture = Picture(api, position="3/4x2", variant=variant)
    assert picture.trays() == {"light": "bottom right", "dark": corner}
    assert {"14", "13"} <= set(picture.labels[24:])


def test_fifteen_on_the_bar_and_fourteen_on_a_pinned_checker_still_fit(api):
    assert Picture(api, position="barx15/barx6").checkers() == ({"bar": 15}, {"bar": 6, "off": 9})
    picture = Picture(api, position="8x14,1/17p,5x14", variant="plakoto")
    assert (picture.checkers(), picture.locks()) == (({8: 14, 1: 1}, {8: 1, 20: 14}), {(8, False)})


@pytest.mark.parametrize(
    ("query", "dice", "cube"),
    [
        ({"position": "start"}, [], [(1, "middle left")]),
        ({"position": "start", "roll": "46", "variant": "tavla"}, [6, 4], []),
        ({"position": XGID}, [5, 2], [(2, "top left")]),
        ({"position": XGID, "roll": "33", "cube": 64}, [3, 3], [(64, "middle left")]),
        ({**OPENING, "cube": 4, "cube_owner": "mover"}, [3, 1], [(4, "bottom left")]),
        ({"position": "6x15/-", "roll": "21"}, [2, 1], [(1, "middle left")]),
        (
            {"position": "start", "variant": "fevga", "rules[use_cube]": "true"}
            | {"cube": 2, "cube_owner": "opponent"},
            [],
            [(2, "top right")],
        ),
    ],
)
def test_the_dice_and_the_cube(api, query, dice, cube):
    picture = Picture(api, **query)
    assert (picture.dice(), picture.cube()) == (dice, cube)


def test_a_play_is_drawn_by_the_route_that_the_player_named(api):
    assert Picture(api, **OPENING, play="8/7/4").arrows() == ["7/4", "8/7"]
    assert Picture(api, **OPENING, play="8/5/4").arrows() == ["5/4", "8/5"]


@pytest.mark.parametrize(
    ("case", "faults", "others", "outlined", "owed"),
    [
        ("backgammon start 31 8/5 13/12", ["13/12"], ["8/5"], {12}, []),
        ("backgammon start 55 13/8(2) 24/14", ["24/14"], ["13/8", "13/8"], {19}, []),
        ("backgammon 24/7x2,6x2 65 24/13", ["24/13"], [], {18, 19}, []),
        ("backgammon start 31 10/7 6/5", ["10/7"], ["6/5"], {10}, []),
        ("backgammon start 31 6/bar", ["6/bar"], [], set(), []),
        ("backgammon bar,8,6/6x2 31 8/5", ["8/5"], [], {"bar"}, []),
        ("backgammon 9,6x2/6x2 62 6/off 6/4", ["6/off"], ["6/4"], {9}, []),
        ("backgammon start 31 8/5", [], ["8/5"], set(), [1]),
        ("backgammon 24/12x2 65 24/19", ["24/19"], [], set(), [6]),
        ("plakoto 13p,9/12 21 13/10", ["13/10"], [], {13}, []),
        ("plakoto start 21 bar/23", ["bar/23"], [], set(), []),
        (
            "fevga 24x9,13,11,10,9,8,7/24x15 61 13/7/6",
            ["13/7", "7/6"],
            [],
            {6, 7, 8, 9, 10, 11},
            [],
        ),
    ],
)
def test_an_illegal_play_has_its_fault_marked(api, case, faults, others, outlined, owed):
    query = dict(zip(("variant", "position", "roll", "play"), case.split(" ", 3), strict=True))
    picture = Picture(api, **query)
    assert (picture.arrows("fault"), picture.arrows("move")) == (faults, others)
    assert picture.outlined() == outlined
    assert picture.dice(lambda die: die.find("rect[@stroke-width='5']") is not None) == owed
    assert (
        picture.checkers()
        == Picture(api, variant=query["variant"], position=query["position"]).checkers()
    )


@pytest.mark.parametrize(
    ("roll", "steps", "left", "dimmed", "headline", "faults"),
    [
        ("31", "", {8: 3, 6: 5}, [], None, []),
        ("31", "8/5", {8: 2, 6: 5, 5: 1}, [3], "So far: 8/5", []),
        ("31", "6/5 8/5", {8: 2, 6: 4, 5: 2}, [3, 1], "Legal: 8/5 6/5", []),
        ("31", "8/5 13/12", {8: 2, 6: 5, 5: 1}, [3], "Illegal: point blocked", ["13/12"]),
        ("22", "6/4 6/4 8/6", {8: 2, 6: 4, 4: 2}, [2], "So far: 6/4 6/4 8/6", []),
    ],
)
def test_steps_are_drawn_on_the_board_after_them(api, roll, steps, left, dimmed, headline, faults):
    picture = Picture(api, position="start", roll=roll, steps=steps)
    assert picture.checkers()[0] == {24: 2, 13: 5} | left
    assert picture.dice(lambda die: die.get("opacity")) == dimmed
    assert (picture.arrows(), picture.arrows("fault")) == (sorted(steps.split()), faults)
    assert picture.labels[-1] == (headline or "Backgammon")


def test_the_text_alternative_says_all_that_is_shown(api):
    query = {"position": "bar,6x13/20,1x2", "roll": "21", "play": "6/4"}
    picture = Picture(api, **query, cube=2, cube_owner="opponent")
    assert picture.svg.get("role") == "img"
    assert picture.title == "Backgammon board, with a roll of 2-1. Illegal: bar first"
    assert picture.description == (
        "The mover has 1 on the bar, 13 on point 6 and 1 borne off, for 103 pips. The opponent, "
        "in their own numbering, has 1 on point 20, 2 on point 1 and 12 borne off, for 22 pips. "
        "The cube is on 2, and the opponent owns it. Illegal: 6/4. 6/4 is not possible: the mover "
        "has a checker on the bar, and nothing else may move until it has entered."
    )
    assert "1 pinned on point 13" in Picture(api, position="13p/12", variant="plakoto").description


def test_it_needs_nothing_that_a_strict_page_forbids(api):
    picture = Picture(api, **OPENING, play="8/5 13/12")
    shapes = {"svg", "title", "desc", "g", "rect", "circle", "polygon", "path", "text"}
    assert {each.tag for each in picture.svg.iter()} == shapes
    assert not {"id", "style", "href"} & {
        name for each in picture.svg.iter() for name in each.attrib
    }
    assert (
        api.get(BOARD, query_string=OPENING).headers["Content-Security-Policy"]
        == "default-src 'none'"
    )


@pytest.mark.parametrize("case", CASES["validate"], ids=lambda case: f"{case['play']}")
def test_the_picture_gives_the_verdict_of_each_hard_case(api, case):
    query = {"position": case["position"], "roll": json.dumps(case["roll"]), "play": case["play"]}
    if not isinstance(case["play"], str):
        query["play"] = json.dumps(case["play"])
    if "problem" in case:
        assert api.get(BOARD, query_string=query).json["code"] == case["problem"]
    elif "violation" in case:
        assert Picture(api, **query).labels[-1] == f"Illegal: {case['violation'].replace('_', ' ')}"
    else:
        assert Picture(api, **query).labels[-1].startswith("Legal: ")


def test_an_illegal_play_keeps_the_hits_that_it_makes(api):
    short = Picture(api, position="24,13/7,14x2", roll="66", play="24/12")
    assert (short.arrows("move"), short.hits()) == (["18/12", "24/18"], [18])
    ban = {"rules[hit_and_run]": "false"}
    run = Picture(api, position="8,1x2/20", roll="32", play="8/5/3", **ban)
    assert (run.arrows("fault"), run.hits()) == (["5/3", "8/5"], [5])
    assert Picture(api, position="8,1x2/20", roll="21", play="8/7 8/5").hits() == []


def test_many_equal_arrows_stay_on_the_board(api):
    picture = Picture(api, position="18x14,1p/24x2", variant="plakoto", roll="42", play="1/off(16)")
    for line in picture.svg.iterfind(".//*[@data-arrow]/path[@stroke-width='7']"):
        numbers = [float(each) for each in re.findall(r"-?[\d.]+", line.get("d"))]
        x, y = (
            (first + 2 * bend + last) / 4 for first, bend, last in (numbers[::2], numbers[1::2])
        )
        assert 0 < x < picture.width
        assert 0 < y < picture.height
    assert len(picture.arrows()) == 16
