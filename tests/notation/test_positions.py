import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hakem.errors import InvalidPositionError
from hakem.notation import fibs, gnu_ids, native, positions, xgid
from hakem.notation.reading import Context, MatchContext, Offer
from hakem.rules.board.dice import ROLLS
from hakem.rules.board.position import Player
from hakem.rules.finish import Kind
from hakem.rules.games import BACKGAMMON, HYPERGAMMON
from hakem.rules.match.state import OfferType
from hakem.rules.scoring import Cube
from tests.support import gnubg_nn_oracle
from tests.support.boards import CASES, KINDS, START, position
from tests.support.outside import ask_gnubg

XGID_BOARD = "-b----E-C--AeD---bAdb---A-"
FIBS = CASES["positions"][4]["given"]


def context_of(text):
    return positions.read(text, BACKGAMMON).context


def faults(text, variant=BACKGAMMON):
    with pytest.raises(InvalidPositionError) as raised:
        position(text, variant)
    return [fault.code for fault in raised.value.errors]


def fibs_with(changes):
    fields = FIBS.split(":")
    return ":".join(str(changes.get(index, field)) for index, field in enumerate(fields))


def seeded_moments(count):
    """Positions that are not symmetric, with what every notation can hold of a match."""
    rng = random.Random(count)
    for _ in range(count):
        board = rng.choice(KINDS)(rng)
        if rng.random() < 0.5:
            board = board.flipped
        assert board != board.flipped
        cube = rng.choice([Cube(), Cube(2, Player.MOVER), Cube(4, Player.OPPONENT), Cube(2)])
        match = MatchContext(rng.choice([0, 9, 25]), rng.randrange(8), rng.randrange(8))
        yield board, Context(rng.choice([None, *ROLLS]), cube, match)


def essentials(context):
    match = context.match
    return context.roll, context.cube, match.length, match.mover_score, match.opponent_score


def gnu_id(board, context):
    return f"{gnu_ids.write_position_id(board)}:{gnu_ids.write_match_id(board, context)}"


@pytest.mark.parametrize("write", [gnu_id, xgid.write, fibs.write])
def test_ids_round_trip(write):
    for board, context in seeded_moments(1000):
        text = write(board, context)
        assert position(text) == board
        assert essentials(context_of(text)) == essentials(context)


def test_our_notation_round_trips_and_position_ids_agree_with_gnubg_nn():
    for board, _ in seeded_moments(1000):
        assert position(native.write(board)) == board
        assert position(gnu_ids.write_position_id(board)) == board
        decoded = gnubg_nn_oracle.board_of(gnu_ids.write_position_id(board))
        assert decoded == gnubg_nn_oracle.counts(board)


def test_gnubg_turns_our_xgid_into_our_gnu_id_and_we_read_its_fibs_board():
    moments = list(seeded_moments(200))
    show_both = ["show board", "set output rawboard on", "show board", "set output rawboard off"]
    groups = [[f"set xgid {xgid.write(*moment)}", *show_both] for moment in moments]
    for (board, context), printed in zip(moments, ask_gnubg(groups), strict=True):
        position_id = printed.split("Position ID: ")[-1][:14]
        match_id = printed.split("Match ID   : ")[-1][:12]
        assert f"{position_id}:{match_id}" == gnu_id(board, context)
        raw = next(line for line in printed.splitlines() if line.startswith("board:"))
        assert position(raw) == board
        assert essentials(context_of(raw)) == essentials(context)


def test_with_the_top_player_on_roll_an_xgid_reads_as_in_gnubg():
    texts = [f"XGID={XGID_BOARD}:1:{owner}:-1:63:2:5:0:9:10" for owner in (1, 0, -1)]
    # It offers to swap the players, which changes nothing from the mover's side.
    groups = [[f"set xgid {text}", "y", "show board"] for text in texts]
    for text, printed in zip(texts, ask_gnubg(groups), strict=True):
        theirs = printed.split("Position ID: ")[-1][:14] + ":"
        theirs += printed.split("Match ID   : ")[-1][:12]
        assert position(text) == position(theirs)
        assert essentials(context_of(text)) == essentials(context_of(theirs))


def test_the_turn_of_an_xgid_does_not_flip_its_owner_or_scores():
    found = context_of(f"{XGID_BOARD}:1:1:-1:36:2:5:0:9:10")
    assert essentials(found) == ((6, 3), (2, "opponent"), 9, 5, 2)


@pytest.mark.parametrize(
    ("fields", "expected"),
    [
        ("00:6:2:1:7:10", MatchContext(7, 6, 2, True, False, False, 1024)),
        ("00:0:0:1:0:0", MatchContext(0, 0, 0, False, True, False, 1)),
        ("00:0:0:2:0:3", MatchContext(0, 0, 0, False, False, True, 8)),
        ("D:0:0:3:0:3", MatchContext(0, 0, 0, False, True, True, 8, ("double", "mover", None))),
    ],
)
def test_the_rules_inside_an_xgid(fields, expected):
    assert context_of(f"{XGID_BOARD}:0:0:1:{fields}").match == expected


def test_a_match_id_is_read_from_the_side_of_the_player_on_roll():
    # GNU Backgammon's manual: 9 points, 2 to 4, player 0 owns a 2-cube, player 1 has rolled 52.
    found = context_of("4HPwATDgc/ABMA:QYkqASAAIAAA")
    assert essentials(found) == ((5, 2), (2, "opponent"), 9, 4, 2)


@pytest.mark.parametrize(
    "offer",
    [
        Offer(OfferType.DOUBLE, Player.MOVER),
        Offer(OfferType.RESIGNATION, Player.MOVER, Kind.GAMMON),
        Offer(OfferType.RESIGNATION, Player.OPPONENT, Kind.SINGLE),
    ],
)
def test_a_pending_offer_reads_as_gnubg_writes_it(offer):
    if offer.by is Player.OPPONENT:
        text = gnu_id(position("start"), Context(match=MatchContext(offer=offer)))
    else:
        action = "resign gammon" if offer.kind else "double"
        [printed] = ask_gnubg(
            [[f"set xgid {XGID_BOARD}:0:0:1:00:0:0:0:7:10", action, "show board"]]
        )
        text = "4HPwATDgc/ABMA:" + printed.split("Match ID   : ")[-1][:12]
    assert context_of(text).match.offer == offer


@pytest.mark.parametrize("colour", [1, -1])
@pytest.mark.parametrize("direction", [1, -1])
@pytest.mark.parametrize("my_turn", [True, False])
def test_a_fibs_board_in_each_colour_direction_and_turn(colour, direction, my_turn):
    places = [0] * 26
    places[25], places[8], places[0], places[20] = 1, 3, -2, -4
    places = [colour * count for count in places][::-direction]
    home, bar = (0, 25)[::-direction]
    dice = (6, 1, 0, 0) if my_turn else (0, 0, 6, 1)
    fields = ["board", "You", "other", 9999, 3, 1, *places, colour if my_turn else -colour, *dice]
    fields += [2, 1, 0, 0, colour, direction, home, bar, 11, 9, 1, 2, 2, 0, 0, 0]
    text = ":".join(map(str, fields))
    if my_turn:
        assert native.write(position(text)) == "bar,8x3/barx2,5x4"
        assert essentials(context_of(text)) == ((6, 1), (2, "mover"), 0, 3, 1)
    else:
        assert native.write(position(text)) == "barx2,5x4/bar,8x3"
        assert essentials(context_of(text)) == ((6, 1), (2, "opponent"), 0, 1, 3)


@pytest.mark.parametrize(
    "text",
    [
        " START\n",
        "6X5,8x3,24X2,13x5/24x2,13x5,8x3,6x5",
        "24x2, 13x5, 8x3, 6x5 / 24x2, 13x5, 8x3, 6x5",
        "  4HPwATDgc/ABMA\r\n",
        "4HPwATDgc/ABMA : cAkAAAAAAAAA",
        "xgid=-b----E-C---eE---c-e----B-:0:0:1:31:0:0:0:0:10 ",
        f"{FIBS}\r\n",
    ],
)
def test_spaces_order_and_letter_case_do_not_matter(text):
    assert native.write(position(text)) == START


def test_a_plus_that_a_url_made_a_space_is_restored():
    assert position("sGfwATDgc RBIA") == position("sGfwATDgc+RBIA")
    leading = gnu_ids.write_position_id(position("6/4x5"))
    assert leading.startswith("+")
    assert native.write(position(leading.replace("+", " "))) == "6/4x5"


def test_our_notation_is_not_mistaken_for_an_id_of_the_same_length():
    assert native.write(position("barx2 / barx15")) == "barx2/barx15"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "26,6x15/19x2,7p",
            ["no_such_point", "too_many_checkers", "impossible_pin", "shared_point"],
        ),
        ("6x16/6x17", ["too_many_checkers"] * 2),
        ("6,5,4/19,20,21", ["shared_point"] * 3),
        ("25/0", ["no_such_point"] * 2),
        ("6x2,6x3/bar,bar", ["repeated_point"] * 2),
        ("6x0,five,6x16/6", ["unreadable", "unreadable", "too_many_checkers"]),
        ("6/", ["unreadable"]),
        ("6/5/4", ["unreadable"]),
        ("\N{ARABIC-INDIC DIGIT SIX}/6", ["unreadable"]),
        ("6x" + "9" * 5000 + "/6", ["unreadable"]),
        ("-/-", ["no_checkers"]),
        ("AAAAAAAAAAAAAA", ["no_checkers"]),
        ("4HPwATDgc/ABMB", ["bad_field"]),
        ("4HPwATDgc/ABMA:cAkAAAAAAAA", ["unreadable"]),
        ("4HPwATDgc/ABMA:cIkDAAAAAAAA", ["bad_field"]),
        (f"{XGID_BOARD}:0:2:0:70:0:0:0:0:10", ["bad_field"] * 3),
        (f"{XGID_BOARD}:99:0:1:00:-1:0:2:7:10", ["bad_field"] * 3),
        (f"{XGID_BOARD}:0:0:1", ["unreadable"]),
        (
            "A" + "-" * 5 + "P" + "-" * 19 + ":0:0:1:00:0:0:0:0:10",
            ["bad_field", "too_many_checkers"],
        ),
        (fibs_with({37: 3, 41: "x"}), ["bad_field"] * 2),
        (fibs_with({45: 4}), ["wrong_off"]),
        (FIBS[:-2], ["unreadable"]),
    ],
)
def test_an_impossible_position_lists_all_its_faults(text, expected):
    assert faults(text) == expected


def test_the_number_of_checkers_follows_the_variant():
    assert faults("4HPwATDgc/ABMA", HYPERGAMMON) == ["too_many_checkers"] * 2
    assert position("6/5x2", HYPERGAMMON).mover.checkers[0] == 2


@given(
    st.sampled_from([START, *(case["given"] for case in CASES["positions"])]),
    st.lists(st.tuples(st.integers(0, 130), st.text("0129-:/,xpAb+ \0é", max_size=2)), max_size=3),
)
def test_damaged_text_is_refused_or_read_as_a_possible_position(text, edits):
    for index, replacement in edits:
        index %= len(text)
        text = text[:index] + replacement + text[index + 1 :]
    try:
        board = position(text)
    except InvalidPositionError as error:
        messages = [str(fault.message) for fault in error.errors]
    else:
        assert position(native.write(board)) == board
        return
    assert messages
    assert all(message.isprintable() for message in messages)
