"""Arrays say what boards and plays say, which the other tests hold to the rules."""

import random
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import numpy as np
import pytest

import hakem
from hakem import arrays
from hakem.rules.finish import EndedBy, Finish
from hakem.rules.games import PLAKOTO, VARIANTS
from hakem.rules.variant import EarlyFinish
from tests.support.boards import LARGEST_LIST, ROOT
from tests.support.paths import general_path

START = hakem.Board().array()


def by_hand(board):
    sides = [list(board.mover), list(board.opponent)]
    for counts, pinned in zip(sides, board.pinned, strict=True):
        for point in pinned:
            counts[point] = -1
    return sides


def random_games(variant, games, rules=None):
    """Gives each turn as a board and a roll, and each game's last board."""
    rng, turns, ends = random.Random(1), [], []
    for _ in range(games):
        board = hakem.Board(variant=variant, rules=rules)
        while not board.outcome:
            roll = rng.randint(1, 6), rng.randint(1, 6)
            turns.append((board, roll))
            plays = board.legal_plays(roll)
            board = rng.choice(plays).board if plays else board.flipped()
        ends += [board, board.flipped()]
    return turns, ends


def listed(turns, **options):
    boards = np.array([board.array() for board, _ in turns])
    after, offsets = arrays.legal_plays(boards, [roll for _, roll in turns], **options)
    assert (after.dtype, offsets[0], offsets[-1]) == (np.int8, 0, len(after))
    return [after[offsets[row] : offsets[row + 1]].tolist() for row in range(len(turns))]


def test_the_start_is_two_sides_of_26_counts():
    side = [{24: 2, 13: 5, 8: 3, 6: 5}.get(place, 0) for place in range(26)]
    assert (START.dtype, START.tolist()) == (np.int8, [side, side])
    assert hakem.Board().legal_plays("31").array().shape == (16, 2, 26)
    assert hakem.Board("bar/6x2").legal_plays("66").array().shape == (0, 2, 26)


def test_an_array_is_the_callers_own():
    board = hakem.Board()
    board.array()[:] = 0
    assert board.array().tolist() == START.tolist()


@pytest.mark.parametrize(
    ("variant", "rules"), [*((name, None) for name in VARIANTS), ("tavla", {"hit_and_run": False})]
)
def test_each_form_has_the_boards_of_the_list_in_its_order(variant, rules):
    turns, _ = random_games(variant, 2, rules)
    expected = [[by_hand(play.board) for play in board.legal_plays(roll)] for board, roll in turns]
    assert [board.legal_plays(roll).array().tolist() for board, roll in turns] == expected
    assert listed(turns, variant=variant, rules=rules) == expected
    assert all(hakem.Board.from_counts(*b.array(), variant, rules) == b for b, _ in turns)
    with general_path():
        few = turns[::12]
        assert listed(few, variant=variant, rules=rules) == expected[::12]
        assert [board.legal_plays(roll).array().tolist() for board, roll in few] == expected[::12]


@pytest.mark.parametrize(
    ("variant", "rules"), [*((name, None) for name in VARIANTS), ("backgammon", {"jacoby": True})]
)
def test_outcomes_are_the_boards(variant, rules):
    turns, ends = random_games(variant, 12, rules)
    boards = [board for board, _ in turns[::9]] + ends
    signs = {"mover": 1, "opponent": -1, None: 0}
    expected = (
        [board.outcome is not None for board in boards],
        [signs[b.outcome.winner] * b.outcome.points if b.outcome else 0 for b in boards],
    )
    stacked = np.array([board.array() for board in boards])
    assert tuple(part.tolist() for part in arrays.outcomes(stacked, variant, rules)) == expected
    with general_path():
        assert tuple(part.tolist() for part in arrays.outcomes(stacked, variant, rules)) == expected


@pytest.mark.parametrize(
    ("position", "variant", "over", "points"),
    [
        ("-/6", "backgammon", True, 1),
        ("6x15/-", "backgammon", True, -2),
        ("19,6x14/-", "backgammon", True, -3),
        ("-/bar,6x14", "backgammon", True, 3),
        ("-/bar,6x14", "tavla", True, 2),
        ("6x14,1/24p,6x14", "plakoto", True, 2),
        ("24,6x13,1/24p,6x14", "plakoto", False, 0),
        ("24p,6x13,1/24p,6x13,1", "plakoto", True, 0),
    ],
)
def test_points_are_the_movers(position, variant, over, points):
    found = arrays.outcomes([hakem.Board(position, variant).array()], variant)
    assert [part.tolist() for part in found] == [[over], [points]]


def test_another_early_finish_gets_no_plays_in_a_finished_game(monkeypatch, api):
    def any_pin(position, _rules):
        return Finish(None, EndedBy.MOTHER) if position.mover.pinned else None

    monkeypatch.setitem(VARIANTS, "plakoto", replace(PLAKOTO, early_finish=EarlyFinish(any_pin)))
    board = hakem.Board("24x14,7p/24x14,18", "plakoto")
    with pytest.raises(hakem.HakemError, match="row 0, the game is over"):
        arrays.legal_plays([board.array()], [(3, 1)], "plakoto")
    problem = api.problem("/v1/plays", position=str(board), roll="31", variant="plakoto")
    assert problem["code"] == "game_over"


@pytest.mark.parametrize("dtype", [np.int8, np.uint8, np.int16, ">i4", np.int64, np.uint64])
def test_any_integer_type_and_any_strides_will_do(dtype):
    turns, _ = random_games("backgammon", 1)
    boards = np.array([board.array() for board, _ in turns])
    rolls = np.array([roll for _, roll in turns])
    expected = arrays.legal_plays(boards, rolls)
    spread = np.asfortranarray(np.repeat(boards[::-1], 2, axis=0).astype(dtype))[::-2]
    spread.flags.writeable = False
    found = arrays.legal_plays(spread, rolls[:, ::-1].astype(dtype))
    assert all(map(np.array_equal, found, expected))


def test_a_batch_may_be_empty_or_far_longer_than_usual():
    after, offsets = arrays.legal_plays(np.empty((0, 2, 26), int), np.empty((0, 2), int))
    assert (after.shape, offsets.tolist(), arrays.outcomes([])[0].shape) == ((0, 2, 26), [0], (0,))
    widest = hakem.Board(LARGEST_LIST)
    lists = listed([(hakem.Board(), (3, 1)), *[(widest, (1, 1))] * 5])
    assert lists[1:] == [widest.legal_plays("11").array().tolist()] * 5
    assert [len(each) for each in lists[:2]] == [16, 2140]


def spoilt(side, place, count, dtype=np.int64):
    boards = np.array([START] * 3, dtype)
    boards[2, side, place] = count
    return boards


@pytest.mark.parametrize(
    "boards",
    [
        spoilt(0, 6, 6),
        spoilt(0, 6, 4),
        spoilt(1, 0, 1),
        spoilt(0, 6, 256 + 5),
        spoilt(0, 6, -5),
        spoilt(0, 6, 2**63 + 5, np.uint64),
        spoilt(0, 0, -1),
        np.array([START, START, np.zeros((2, 26), int)]),
        np.array([START, START, [[15] + [0] * 25] * 2]),
        np.array([START, START, [START[0], START[0][::-1]]]),
    ],
)
def test_a_board_that_cannot_exist_is_refused_by_its_row(boards):
    def refused():
        for call in (
            lambda: arrays.legal_plays(boards, [(3, 1)] * 3),
            lambda: arrays.outcomes(boards),
        ):
            with pytest.raises(hakem.InvalidPositionError, match="row 2"):
                call()

    refused()
    with general_path():
        refused()


def test_in_plakoto_a_shared_point_needs_its_pin():
    board = hakem.Board("24x14,7p/24x14,18", "plakoto")
    assert (board.array()[0, 7], board.mover[7]) == (-1, 1)
    with pytest.raises(hakem.InvalidPositionError, match="row 0"):
        arrays.outcomes([[board.mover, board.opponent]], "plakoto")
    with pytest.raises(hakem.InvalidPositionError):
        hakem.Board.from_counts(board.mover, board.opponent, "plakoto")
    with pytest.raises(hakem.InvalidPositionError, match="row 0"):
        arrays.outcomes([board.array()], "backgammon")


@pytest.mark.parametrize(
    ("boards", "rolls", "words"),
    [
        (START, [(3, 1)], r"\(n, 2, 26\).*\(2, 26\)"),
        ([START * 1.0], [(3, 1)], "float64"),
        ([START, START[0]], [(3, 1)], "array"),
        ([START], (3, 1), r"\(n, 2\)"),
        ([START], ["31"], r"\(n, 2\)"),
        ([START] * 2, [(3, 1)], "one roll for each"),
        ([START] * 2, [(3, 1), (0, 1)], "row 1"),
        ([START] * 2, [(3, 1), (259, 1)], "row 1"),
        ([START, hakem.Board("-/6").array()], [(3, 1)] * 2, "row 1, the game is over"),
    ],
)
def test_a_wrong_batch_is_refused_by_name(boards, rolls, words):
    with pytest.raises(hakem.HakemError, match=words):
        arrays.legal_plays(boards, rolls)


def test_threads_may_list_other_games_at_the_same_time():
    batches = {name: random_games(name, 2)[0] for name in ("backgammon", "plakoto", "fevga")}
    expected = {name: listed(turns, variant=name) for name, turns in batches.items()}
    names = list(batches) * 4
    with ThreadPoolExecutor(4) as pool:
        found = pool.map(lambda name: listed(batches[name], variant=name), names)
    assert list(found) == [expected[name] for name in names]


def test_without_numpy_the_error_names_the_extra(monkeypatch):
    monkeypatch.setitem(sys.modules, "numpy", None)
    with pytest.raises(ImportError, match=r"\[arrays\]"):
        hakem.Board().array()


def test_the_example_learns_to_beat_random_play():
    def wins(turns):
        command = [sys.executable, ROOT / "examples/self_play.py", "backgammon", str(turns)]
        return int(re.search(r"won (\d+) of 200", subprocess.check_output(command, text=True))[1])

    assert wins(0) < 160 < 180 < wins(500)
