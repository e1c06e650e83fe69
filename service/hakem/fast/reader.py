"""Reads a Position ID, our notation or a set-up, where it is plainly written and has no fault."""

import string

import cython
from cython.cimports.hakem.fast.board import load_game, position_of
from cython.cimports.hakem.fast.layout import (
    BAR,
    HEAD,
    MOST_CHECKERS,
    OFF,
    Game,
    GameRef,
    HalfRef,
    Places,
    Progress,
    ProgressRef,
    highest,
    named,
)
from cython.cimports.libc.string import memset

from hakem.rules.board.dice import Roll
from hakem.rules.board.position import Position
from hakem.rules.board.setup import Setup, SideSetup
from hakem.rules.turn import Turn
from hakem.rules.variant import Variant

_ID_LENGTH = cython.declare(cython.int, 14)
_ID_BITS = cython.declare(cython.int, 80)
_BASE64 = string.ascii_uppercase + string.ascii_lowercase + string.digits + "+/"
_SIX_BITS = cython.declare(bytes, bytes([_BASE64.find(chr(code)) % 256 for code in range(256)]))
"""By letter, with 255 for one that is not in Base64."""


def position(text: str, variant: Variant) -> Position | None:
    board = cython.declare(Progress)
    is_read: cython.bint = _read(text, variant, cython.address(board))
    return position_of(cython.address(board)) if is_read else None


def checked(setup: Setup, variant: Variant) -> Position | None:
    game = cython.declare(Game)
    load_game(cython.address(game), variant)
    read = cython.declare(Progress)
    board = cython.address(read)
    memset(board, 0, cython.sizeof(Progress))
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


def turn(variant: Variant, text: object, roll: Roll | None) -> Turn | None:
    """None too where the game may be over."""
    board = cython.declare(Progress)
    if roll is None or type(text) is not str or not _read(text, variant, cython.address(board)):
        return None
    has_both: cython.bint = board.mover.held != 0 and board.opponent.held != 0
    if not has_both or (board.mover.pinned | board.opponent.pinned) >> HEAD:
        return None
    return named(Turn, (variant, position_of(cython.address(board)), roll))


@cython.cfunc
def _read(text: str, variant: Variant, board: ProgressRef) -> cython.bint:
    if not text.isascii():
        return False
    game = cython.declare(Game)
    load_game(cython.address(game), variant)
    letters: bytes = text.encode("ascii")
    memset(board, 0, cython.sizeof(Progress))
    # An ID's last letter holds just two bits, which makes it one that our notation doesn't use.
    is_id: cython.bint = len(letters) == _ID_LENGTH and letters[_ID_LENGTH - 1] in b"AQgw"
    if not (game.has_ids and _read_id(letters, board) if is_id else _read_ours(letters, board)):
        return False
    return _settle(board, cython.address(game))


@cython.cfunc
def _read_id(letters: bytes, board: ProgressRef) -> cython.bint:
    """Each place is a 1 for each checker and then a 0, the opponent's side first."""
    place: cython.int = 0
    held: cython.uint = 0
    held_bits: cython.int = 0
    index: cython.int
    # By the number of zeros read, which cannot pass the number of bits.
    runs = cython.declare(cython.uchar[81])
    memset(runs, 0, _ID_BITS + 1)
    run: cython.int = 0
    offset: cython.int
    for index in range(_ID_LENGTH):
        digit: cython.uint = _SIX_BITS[letters[index]]
        if digit > 63:
            return False
        held, held_bits = held << 6 | digit, held_bits + 6
        if held_bits >= 8:
            held_bits -= 8
            for offset in range(8):
                bit: cython.int = held >> (held_bits + offset) & 1
                runs[place] = run + bit
                run, place = (run + 1) & -bit, place + 1 - bit
    for index in range(2 * BAR, _ID_BITS + 1):
        if runs[index]:
            return False
    for index in range(BAR):
        board.opponent.counts[index + 1] = runs[index]
        board.mover.counts[index + 1] = runs[BAR + index]
    return True


@cython.cfunc
def _read_ours(letters: bytes, board: ProgressRef) -> cython.bint:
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
def _settle(board: ProgressRef, game: GameRef) -> cython.bint:
    """Bears off the checkers that are not listed, and says whether the position can exist."""
    mover, opponent = cython.address(board.mover), cython.address(board.opponent)
    if not (_settle_side(mover, game) and _settle_side(opponent, game)):
        return False
    theirs: Places = _across(opponent.held, game)
    pinned: Places = _across(opponent.pinned, game)
    # Each point that the sides share has one of them pinned, and no other point has.
    is_valid: cython.bint = mover.held & theirs == mover.pinned | pinned
    return bool(is_valid and not mover.pinned & pinned and mover.held | opponent.held)


@cython.cfunc
def _settle_side(side: HalfRef, game: GameRef) -> cython.bint:
    in_play: cython.int = 0
    lone: Places = 0
    place: cython.int
    for place in range(1, BAR + 1):
        in_play += side.counts[place]
        side.held |= (side.counts[place] > 0) << place
        lone |= (side.counts[place] == 1) << place
    side.counts[OFF] = game.checkers - in_play
    if in_play > game.checkers or (side.counts[BAR] and not game.has_bar):
        return False
    return bool(not side.pinned or (game.has_pins and not side.pinned & ~lone))


@cython.cfunc
def _across(places: Places, game: GameRef) -> Places:
    """The same points in the other side's numbering."""
    points: Places = 0
    places &= ~(1 << BAR)
    while places:
        points |= 1 << (game.track[highest(places)] & 31)
        places ^= 1 << highest(places)
    return points
