"""Reads a Position ID, our notation or a set-up, where it is plainly written and has no fault."""

import string
from typing import Any, cast

import cython
from cython.cimports.cpython.unicode import PyUnicode_AsASCIIString
from cython.cimports.hakem.fast.board import is_possible, load_game, position_of
from cython.cimports.hakem.fast.layout import (
    BAR,
    MOST_CHECKERS,
    OFF,
    HalfRef,
    Movement,
    MovementRef,
    PyUnicode_IS_ASCII,
    Stage,
    StageRef,
    lowest,
)
from cython.cimports.libc.string import memset

from hakem.notation.positions import START
from hakem.rules.board.position import Position
from hakem.rules.board.setup import Setup, SideSetup
from hakem.rules.variant import Variant

_ID_LENGTH = cython.declare(cython.int, 14)
_ID_BITS = cython.declare(cython.int, 80)
_BASE64 = string.ascii_uppercase + string.ascii_lowercase + string.digits + "+/"
_SIX_BITS = cython.declare(bytes, bytes([_BASE64.find(chr(code)) % 256 for code in range(256)]))
"""By letter, with 255 for one that is not in Base64."""


def position(stated: object, variant: Variant) -> Position | None:
    if not isinstance(stated, str):
        return checked(cast(Setup, stated), variant)
    board = cython.declare(Stage)
    if _read(stated, variant, cython.address(board)):
        return position_of(cython.address(board))
    return variant.start if stated == START else None


def checked(setup: Setup, variant: Variant) -> Position | None:
    game = cython.declare(Movement)
    load_game(cython.address(game), variant)
    read = cython.declare(Stage)
    board = cython.address(read)
    memset(board, 0, cython.sizeof(Stage))
    is_valid: cython.bint = (
        not setup.faults
        and _take_side(setup.mover, cython.address(board.mover))
        and _take_side(setup.opponent, cython.address(board.opponent))
        and _settle(board, cython.address(game))
        and (setup.mover.off is None or setup.mover.off == board.mover.counts[OFF])
        and (setup.opponent.off is None or setup.opponent.off == board.opponent.counts[OFF])
    )
    return position_of(board) if is_valid else None


@cython.cfunc
def _take_side(stated: SideSetup, side: HalfRef) -> cython.bint:
    for point, count in stated.points.items():
        if not (OFF < point < BAR and 0 <= count <= MOST_CHECKERS):
            return False
        side.counts[point] = count
    for point in stated.pinned:
        if not OFF < point < BAR:
            return False
        side.pinned |= 1 << point
    if not 0 <= stated.bar <= MOST_CHECKERS:
        return False
    side.counts[BAR] = stated.bar
    return True


@cython.cfunc
def _read(text: Any, variant: Variant, board: StageRef) -> cython.bint:
    if not PyUnicode_IS_ASCII(text):
        return False
    game = cython.declare(Movement)
    load_game(cython.address(game), variant)
    letters: bytes = PyUnicode_AsASCIIString(text)
    memset(board, 0, cython.sizeof(Stage))
    # An ID's last letter holds just two bits, which makes it one that our notation doesn't use.
    is_id: cython.bint = len(letters) == _ID_LENGTH and letters[_ID_LENGTH - 1] in b"AQgw"
    if is_id:
        return game.has_ids and _read_id(letters, board) and _settle(board, cython.address(game))
    return _read_ours(letters, board) and _settle(board, cython.address(game))


@cython.cfunc
def _read_id(letters: bytes, board: StageRef) -> cython.bint:
    """Each place is a 1 for each checker and then a 0, the opponent's side first."""
    # The ID has 80 bits, low bit first. Each three bytes of them are four letters of Base64.
    runs = cython.declare(cython.uchar[96])
    memset(runs, 0, cython.sizeof(runs))
    ones: cython.int = 0
    text: cython.p_uchar = letters
    index: cython.int
    first: cython.int
    for first in range(0, _ID_LENGTH, 4):
        group: cython.uint = 0
        for index in range(first, first + 4):
            digit: cython.uint = _SIX_BITS[text[index]] if index < _ID_LENGTH else 0
            if digit > 63:
                return False
            group = group << 6 | digit
        bits: cython.uint = group >> 16 | group & 0xFF00 | (group & 0xFF) << 16
        while bits:
            # A checker's place is the number of zeros before its 1.
            runs[6 * first + lowest(bits) - ones] += 1
            ones += 1
            bits &= bits - 1
    for index in range(2 * BAR, _ID_BITS):
        if runs[index]:
            return False
    for index in range(BAR):
        board.opponent.counts[index + 1] = runs[index]
        board.mover.counts[index + 1] = runs[BAR + index]
    return True


@cython.cfunc
def _read_ours(letters: bytes, board: StageRef) -> cython.bint:
    slash: cython.Py_ssize_t = letters.find(b"/")
    return (
        slash > 0
        and _read_side(letters[:slash], cython.address(board.mover))
        and _read_side(letters[slash + 1 :], cython.address(board.opponent))
    )


@cython.cfunc
def _read_side(written: bytes, side: HalfRef) -> cython.bint:
    """As in `barx2,24,13x5,6p`."""
    letters: bytes = written + b",,"
    at: cython.Py_ssize_t = 0
    while at <= len(written):
        if letters[at] == ord("b") and letters.startswith(b"bar", at):
            place: cython.int = BAR
            at += 3
        else:
            place = _number(letters, at)
            at += 1 if place < 10 else 2
            if not OFF < place < BAR:
                return False
        count: cython.int = 1
        if letters[at] == ord("x"):
            count = _number(letters, at + 1)
            at += 2 if count < 10 else 3
        if letters[at] == ord("p") and place != BAR:
            side.pinned |= 1 << place
            at += 1
        if not count or side.counts[place] or letters[at] != ord(","):
            return False
        side.counts[place] = count
        at += 1
    return True


@cython.cfunc
def _number(letters: bytes, at: cython.Py_ssize_t) -> cython.int:
    """Of one digit or two, or else 0."""
    tens: cython.int = letters[at] - ord("0")
    if not 1 <= tens <= 9:
        return 0
    units: cython.int = letters[at + 1] - ord("0")
    return 10 * tens + units if 0 <= units <= 9 else tens


@cython.cfunc
def _settle(board: StageRef, game: MovementRef) -> cython.bint:
    """Bears off the checkers that are not listed, and says whether the position can exist."""
    _bear_off_the_rest(cython.address(board.mover), game)
    _bear_off_the_rest(cython.address(board.opponent), game)
    return is_possible(board, game)


@cython.cfunc
def _bear_off_the_rest(side: HalfRef, game: MovementRef) -> cython.void:
    in_play: cython.int = 0
    place: cython.int
    for place in range(1, BAR + 1):
        in_play += side.counts[place]
    side.counts[OFF] = max(game.checkers - in_play, 0)
