"""No caller can lead the compiled code outside its arrays, even with values that cannot exist."""

import random
import tracemalloc
from dataclasses import replace

import pytest

import hakem
from hakem.fast import path as fast
from hakem.rules.board.dice import ROLLS, Roll
from hakem.rules.board.moves import LegalPlay, Move, Step
from hakem.rules.board.position import Position, Side
from hakem.rules.games import BACKGAMMON
from hakem.rules.turn import Turn
from tests.support.answers import play_list
from tests.support.paths import require_compiled

OPENING = Turn(BACKGAMMON, BACKGAMMON.start, Roll(3, 1))


@pytest.fixture(autouse=True)
def _compiled():
    require_compiled()


@pytest.mark.parametrize("checkers", [b"", b"\1" * 25, b"\1" * 27, b"\1" * 26, b"\xff" * 26])
def test_a_side_that_cannot_exist_is_refused(checkers):
    position = Position(Side(checkers), BACKGAMMON.start.opponent)
    for view in (position, position.flipped):
        with pytest.raises(ValueError, match="a side has"):
            play_list(OPENING._replace(position=view))
        with pytest.raises(ValueError, match="a side has"):
            fast.write_position(view)
        with pytest.raises(ValueError, match="a side has"):
            fast.legal_plays(OPENING).listed(view)


@pytest.mark.parametrize("roll", [Roll(7, 1), Roll(1, 3), Roll(0, 0), Roll(3, -1)])
def test_dice_that_cannot_be_rolled_are_refused(roll):
    with pytest.raises(ValueError, match="not a roll"):
        play_list(OPENING._replace(roll=roll))
    with pytest.raises(ValueError, match="not a roll"):
        fast.plainly_legal(OPENING._replace(roll=roll), [Move(8, 5)] * 2)


@pytest.mark.parametrize("dice", [(7,), (3, 0), (-1, -1)])
def test_a_turn_cannot_go_on_with_dice_that_cannot_be_rolled(dice):
    with pytest.raises(ValueError, match="not a roll"):
        fast.legal_plays(OPENING).completion(OPENING.start._replace(dice=dice))


@pytest.mark.parametrize("move", [Move(26, 23), Move(8, -1), Move(0, 0), Move(264, 261)])
def test_a_move_off_the_board_makes_no_play(move):
    assert fast.plainly_legal(OPENING, [move, Move(6, 5)]) is None
    assert fast.legal_plays(OPENING).quietly_made_by([move, Move(6, 5)]) is None


@pytest.mark.parametrize(
    "steps", [[Step(8, 7, 1, False)] * 5, [Step(99, 5, 3, False)], [Step(8, 5, 77, False)]]
)
def test_steps_that_no_play_has_are_refused(steps):
    with pytest.raises(ValueError, match="not the steps"):
        fast.write_play(BACKGAMMON, LegalPlay(tuple(steps), BACKGAMMON.start))


def test_text_that_outgrows_its_buffer_is_refused():
    with pytest.raises(OverflowError):
        play_list(OPENING._replace(variant=replace(BACKGAMMON, name="x" * 100_000)))


def test_sides_that_collide_still_give_a_whole_list():
    rng = random.Random(1)

    def side():
        places = rng.choices(range(26), k=15)
        return Side(bytes(map(places.count, range(26))))

    for _ in range(500):
        collided = OPENING._replace(position=Position(side(), side()), roll=rng.choice(ROLLS))
        assert play_list(collided).endswith(b"]}")


def test_nothing_is_kept_from_one_call_to_the_next():
    def work():
        for _ in range(2000):
            play_list(OPENING)
            fast.write_play(BACKGAMMON, fast.legal_plays(OPENING)[0])
            fast.read_position(fast.write_position(OPENING.position), BACKGAMMON)
            fast.write_tree(fast.legal_plays(OPENING))
            [play.board for play in hakem.Board().legal_plays("31")]

    work()
    tracemalloc.start()
    work()
    kept, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    # The smallest object, left behind each time, would come to more.
    assert kept < 2000 * 32
