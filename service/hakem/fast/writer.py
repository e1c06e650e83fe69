"""Writes plays and trees as JSON, byte for byte as the general code does."""

import string
from itertools import product
from typing import Any

import cython
from cython.cimports.cpython.ref import Py_XDECREF
from cython.cimports.cpython.unicode import PyUnicode_AsASCIIString
from cython.cimports.hakem.fast.board import load, load_game
from cython.cimports.hakem.fast.layout import (
    BAR,
    MOST_STEPS,
    OFF,
    Buffer,
    BufferRef,
    HalfRef,
    Leg,
    Movement,
    NodeRef,
    Piece,
    Places,
    SearchRef,
    Stage,
    StageRef,
    Written,
    WrittenRef,
    highest,
    item,
    letters_of,
    new_bytes,
    shorten_bytes,
)
from cython.cimports.hakem.fast.plays import CompiledPlays
from cython.cimports.hakem.fast.tree import CompiledTree
from cython.cimports.libc.string import memcpy, strlen

from hakem.rules.board.moves import LegalPlay
from hakem.rules.board.position import Position
from hakem.rules.variant import Variant

_ROOM_FOR_A_PLAY = cython.declare(cython.size_t, 512)
_ROOM_FOR_A_NODE = cython.declare(cython.size_t, 64)
_ROOM_FOR_AN_EDGE = cython.declare(cython.size_t, 64)
_BASE64 = cython.declare(cython.char[64])
_NUMBERS = cython.declare(Piece[100])
_TWO_DIGITS = cython.declare(Piece[100])
_NAMES = cython.declare(Piece[32])
_ENTRIES = cython.declare(Piece[512])
"""Such as `13x5,`, by 16 times the place and then the count. A pinned checker counts as 0."""
_STEPS = cython.declare(Written[512])
"""Each with a comma after it, by 16 times the origin, twice the die, and 1 for a hit."""


@cython.cfunc
def _piece(letters: bytes) -> Any:
    return {"letters": letters.ljust(7), "size": len(letters)}


def _fill_tables() -> None:
    letters = string.ascii_uppercase + string.ascii_lowercase + string.digits + "+/"
    for index in range(64):
        _BASE64[index] = ord(letters[index])
    for number in range(100):
        _NUMBERS[number] = _piece(b"%d" % number)
        _TWO_DIGITS[number] = _piece(b"%02d" % number)
    for place in range(BAR + 1):
        name = {OFF: b"off", BAR: b"bar"}.get(place, b"%d" % place)
        _NAMES[place] = _piece(name)
        for count in range(16):
            times = {0: "p", 1: ""}.get(count, f"x{count}")
            _ENTRIES[16 * place + count] = _piece(name + f"{times},".encode())
        for die, hit in product(range(1, 7), (False, True)):
            fields = (place, max(place - die, OFF), die, b"true" if hit else b"false")
            step = b'{"from":%d,"to":%d,"die":%d,"hit":%b},' % fields
            written = {"letters": step.ljust(64), "size": len(step), "bits": 0}
            _STEPS[16 * place + 2 * die + hit] = written


_fill_tables()


@cython.cfunc
@cython.inline
@cython.exceptval(check=False)
def _put(text: BufferRef, letters: cython.p_const_char) -> cython.void:
    at, size = text.size, strlen(letters)
    if at + size <= text.room:
        memcpy(text.letters + at, letters, size)
    text.size = at + size


@cython.cfunc
@cython.inline
@cython.exceptval(check=False)
def _put_piece(text: BufferRef, piece: Piece) -> cython.void:
    at = text.size
    if at + cython.sizeof(Piece) <= text.room:
        memcpy(text.letters + at, cython.address(piece), cython.sizeof(Piece))
    text.size = at + piece.size


@cython.cfunc
@cython.inline
@cython.exceptval(check=False)
def _put_long_piece(text: BufferRef, piece: WrittenRef) -> cython.void:
    if text.size + cython.sizeof(piece.letters) <= text.room:
        memcpy(text.letters + text.size, piece.letters, cython.sizeof(piece.letters))
    text.size += piece.size


@cython.cfunc
@cython.inline
@cython.exceptval(check=False)
def _put_side(text: BufferRef, side: HalfRef) -> cython.ulonglong:
    """Also gives its bits in a Position ID, under a 1 that marks where they end."""
    bits: cython.ulonglong = 1
    above: cython.int = BAR + 1
    held: Places = side.held
    pinned: Places = side.pinned
    if not held:
        _put(text, b"-,")
    while held:
        place: cython.int = highest(held)
        count: cython.int = side.counts[place] & 15
        _put_piece(text, _ENTRIES[16 * place + (count & ~(pinned >> place & 1))])
        # Each place is a 1 for each checker, under a 0.
        bits = (((bits << (above - place)) + 1) << count) - 1
        held, above = held ^ 1 << place, place
    text.size -= 1
    return bits << (above - 1)


@cython.cfunc
@cython.inline
@cython.exceptval(check=False)
def _write_side(written: WrittenRef, side: HalfRef) -> cython.void:
    """Fifteen checkers take at most 51 letters."""
    text: Buffer = Buffer(
        cython.address(written.letters[0]), 0, cython.sizeof(written.letters), cython.NULL
    )
    written.bits = _put_side(cython.address(text), side)
    written.size = text.size


@cython.cfunc
@cython.exceptval(check=False)
def _put_position(
    whole: BufferRef, mover: WrittenRef, opponent: HalfRef, has_ids: cython.bint
) -> cython.void:
    """The fields `position` and `position_id`."""
    # A copy, which the C compiler can keep in registers.
    local: Buffer = whole[0]
    text = cython.address(local)
    _put(text, b'"position":"')
    _put_long_piece(text, mover)
    upper: cython.ulonglong = mover.bits
    _put(text, b"/")
    lower: cython.ulonglong = _put_side(text, opponent)
    if not has_ids:
        _put(text, b'","position_id":null')
        whole[0] = local
        return
    _put(text, b'","position_id":"')
    one: cython.ulonglong = 1
    lower_length: cython.int = 16 + highest(lower >> 16)
    lower ^= one << lower_length
    upper ^= one << (16 + highest(upper >> 16))
    # The 80 bits go out low byte first: six bytes from one number, and four from another.
    head: cython.ulonglong = lower | upper << lower_length
    tail: cython.ulonglong = upper >> (48 - lower_length)
    _put_base64(text, head, 4)
    _put_base64(text, head >> 24, 4)
    _put_base64(text, tail, 4)
    _put_base64(text, tail >> 24, 2)
    _put(text, b'"')
    whole[0] = local


@cython.cfunc
@cython.inline
@cython.exceptval(check=False)
def _put_base64(text: BufferRef, bits: cython.ulonglong, size: cython.int) -> cython.void:
    group: cython.uint = (bits & 0xFF) << 16 | (bits & 0xFF00) | (bits >> 16 & 0xFF)
    at = text.size
    if at + 4 <= text.room:
        letters = text.letters + at
        index: cython.int
        for index in range(4):
            letters[index] = _BASE64[group >> (18 - 6 * index) & 63]
    text.size = at + size


@cython.cfunc
@cython.inline
@cython.exceptval(check=False)
def _put_notation(text: BufferRef, play: StageRef) -> cython.void:
    """A journey is held as a set of places: its ends, and the stops where it hits."""
    legs = play.steps
    blots: Places = 0
    for index in range(play.played):
        blots |= legs[index].hit << legs[index].destination
    unstarred: Places = blots
    previous: Places = 0
    times: cython.int = 0
    taken: cython.int = 0
    order = cython.declare(cython.int[4])
    for index in range(play.played):
        place: cython.int = index
        while place and _comes_first(legs[index], legs[order[place - 1]]):
            order[place], place = order[place - 1], place - 1
        order[place] = index
    for index in range(play.played):
        latest: cython.int = order[index]
        if taken >> latest & 1:
            continue
        origin: cython.int = legs[latest].origin
        stop: cython.int = legs[latest].destination
        journey: Places = 1 << origin
        for later in order[index + 1 : play.played]:
            if legs[later].origin == stop and later > latest and not taken >> later & 1:
                journey |= blots & 1 << stop
                stop, taken, latest = legs[later].destination, taken | 1 << later, later
        journey |= 1 << stop
        if journey != previous:
            _put_times(text, times)
            if times:
                _put(text, b" ")
            _put_journey(text, journey, unstarred)
            # Only the first checker to arrive gets the star.
            unstarred &= ~(journey ^ 1 << origin)
            previous, times = journey, 0
        times += 1
    _put_times(text, times)


@cython.cfunc
@cython.inline
@cython.exceptval(check=False)
def _comes_first(one: Leg, other: Leg) -> cython.bint:
    """From the highest origin down. Of two from one point, the shorter goes first."""
    return bool(32 * one.origin + one.destination > 32 * other.origin + other.destination)


@cython.cfunc
@cython.inline
@cython.exceptval(check=False)
def _put_journey(text: BufferRef, journey: Places, starred: Places) -> cython.void:
    place: cython.int = highest(journey)
    _put_piece(text, _NAMES[place])
    journey ^= 1 << place
    while journey:
        place = highest(journey)
        journey ^= 1 << place
        _put(text, b"/")
        _put_piece(text, _NAMES[place])
        if starred >> place & 1:
            _put(text, b"*")


@cython.cfunc
@cython.inline
@cython.exceptval(check=False)
def _put_times(text: BufferRef, times: cython.int) -> cython.void:
    if times > 1:
        _put(text, b"(")
        _put_piece(text, _NUMBERS[times])
        _put(text, b")")


@cython.cfunc
@cython.inline
@cython.exceptval(check=False)
def _put_number(text: BufferRef, number: cython.uint) -> cython.void:
    """No list and no tree has a million of anything."""
    if number >= 10_000:
        _put_piece(text, _NUMBERS[number // 10_000 % 100])
        _put_piece(text, _TWO_DIGITS[number // 100 % 100])
    elif number >= 100:
        _put_piece(text, _NUMBERS[number // 100])
    _put_piece(text, _TWO_DIGITS[number % 100] if number >= 100 else _NUMBERS[number])


@cython.cfunc
@cython.exceptval(check=False)
def _put_play(
    whole: BufferRef, play: StageRef, opponent: WrittenRef, has_ids: cython.bint
) -> cython.void:
    local: Buffer = whole[0]
    text = cython.address(local)
    _put(text, b'{"notation":"')
    _put_notation(text, play)
    _put(text, b'","steps":[')
    for index in range(play.played):
        leg = play.steps[index]
        _put_long_piece(text, cython.address(_STEPS[16 * leg.origin + 2 * leg.die + leg.hit]))
    if play.played:
        text.size -= 1  # The last comma goes.
    _put(text, b"],")
    whole[0] = local
    _put_position(whole, opponent, cython.address(play.mover), has_ids)
    _put(whole, b"}")


@cython.cfunc
def _blank(room: cython.size_t) -> Buffer:
    """Written straight into a bytes object, as copying a long list would double its cost."""
    owner = new_bytes(cython.NULL, room)
    return Buffer(letters_of(owner), 0, room, owner)


@cython.cfunc
def _finished(text: Buffer) -> bytes:
    # What is copied whole needs room beyond the letters that count.
    fits: cython.bint = text.size + cython.sizeof(Written) <= text.room
    shorten_bytes(cython.address(text.owner), text.size if fits else 0)
    whole: bytes = cython.cast(bytes, text.owner)
    Py_XDECREF(text.owner)
    if not fits:
        raise OverflowError("the text has outgrown its buffer")
    return whole


def position(stated: Position) -> str:
    """In our notation."""
    board = cython.declare(Stage)
    load(cython.address(board), stated)
    text: Buffer = _blank(_ROOM_FOR_A_PLAY)
    _put_side(cython.address(text), cython.address(board.mover))
    _put(cython.address(text), b"/")
    _put_side(cython.address(text), cython.address(board.opponent))
    return _finished(text).decode()


def play(variant: Variant, stated: LegalPlay) -> bytes:
    game = cython.declare(Movement)
    load_game(cython.address(game), variant)
    ending = cython.declare(Stage)
    load(cython.address(ending), stated.after)
    for origin, destination, die, hit in stated.steps:
        if ending.played == MOST_STEPS or not (OFF <= destination < origin <= BAR and 0 < die < 7):
            raise ValueError("not the steps of a play")
        ending.steps[ending.played] = Leg(origin, destination, die, bool(hit))
        ending.played += 1
    text: Buffer = _blank(_ROOM_FOR_A_PLAY)
    opponent = cython.declare(Written)
    _write_side(cython.address(opponent), cython.address(ending.opponent))
    _put_play(cython.address(text), cython.address(ending), cython.address(opponent), game.has_ids)
    return _finished(text)


def play_list(legal: object) -> bytes | None:
    """Gives None for a list of the general generator. The variant's name must need no escaping."""
    if not isinstance(legal, CompiledPlays):
        return None
    listed: CompiledPlays = legal
    plays = cython.address(listed.search)
    count: cython.int = plays.size if plays.found[0].played else 0
    name: bytes = PyUnicode_AsASCIIString(item(listed.turn, 0).name)
    whole: Buffer = _blank((count + 1) * _ROOM_FOR_A_PLAY)
    text = cython.address(whole)
    mover, opponent = cython.address(plays.start.mover), cython.address(plays.start.opponent)
    _put(text, b'{"variant":"')
    _put(text, name)
    _put(text, b'",')
    side = cython.declare(Written)
    unhit = cython.declare(Written)
    _write_side(cython.address(side), mover)
    _write_side(cython.address(unhit), opponent)
    _put_position(text, cython.address(side), opponent, plays.game.has_ids)
    _put(text, b',"roll":[')
    _put_piece(text, _NUMBERS[plays.high])
    _put(text, b",")
    _put_piece(text, _NUMBERS[plays.low])
    _put(text, b'],"count":')
    _put_number(text, count)
    if count:
        _put(text, b',"position_if_no_play":null,"plays":[')
    else:
        _put(text, b',"position_if_no_play":"')
        _put_side(text, opponent)
        _put(text, b"/")
        _put_side(text, mover)
        _put(text, b'","plays":[')
    for index in range(count):
        if index:
            _put(text, b",")
        ending = plays.found + index
        if ending.opponent.held == opponent.held and ending.opponent.pinned == opponent.pinned:
            _put_play(text, ending, cython.address(unhit), plays.game.has_ids)
        else:
            _write_side(cython.address(side), cython.address(ending.opponent))
            _put_play(text, ending, cython.address(side), plays.game.has_ids)
    _put(text, b"]}")
    return _finished(whole)


def step_tree(legal: object) -> bytes | None:
    """Gives None as `play_list` does."""
    if not isinstance(legal, CompiledPlays):
        return None
    listed: CompiledPlays = legal
    search = cython.address(listed.search)
    tree: CompiledTree = CompiledTree()
    tree.grow(search)
    room = (tree.node_count + 2) * _ROOM_FOR_A_NODE + tree.edge_count * _ROOM_FOR_AN_EDGE
    whole: Buffer = _blank(room)
    text = cython.address(whole)
    _put(text, b'{"nodes":[')
    index: cython.int
    for index in range(tree.node_count):
        node = tree.nodes + index
        if node.number > 0:
            _put(text, b",")
        if node.number >= 0:
            _put_dice_left(text, search, node)
            _put_next_steps(text, tree, node)
    _put(text, b"]}")
    return _finished(whole)


@cython.cfunc
@cython.exceptval(check=False)
def _put_dice_left(text: BufferRef, search: SearchRef, node: NodeRef) -> cython.void:
    _put(text, b'{"dice_left":[')
    index: cython.int
    for index in range(search.dice - node.stage.played):
        if index:
            _put(text, b",")
        _put_piece(text, _NUMBERS[node.smaller if index else node.larger])
    _put(text, b"],")


@cython.cfunc
@cython.exceptval(check=False)
def _put_next_steps(whole: BufferRef, tree: CompiledTree, node: NodeRef) -> cython.void:
    """A node that is on the way to a play has a next step, unless it is the play's end."""
    if node.first_edge == node.last_edge:
        _put(whole, b'"complete":true,"next":[]}')
        return
    local: Buffer = whole[0]  # The C compiler can keep a copy in registers.
    text = cython.address(local)
    _put(text, b'"complete":false,"next":[')
    index: cython.int
    for index in range(node.first_edge, node.last_edge):
        leg = tree.edges[index].step
        number: cython.int = tree.nodes[tree.edges[index].node].number
        if number >= 0:
            _put_long_piece(text, cython.address(_STEPS[16 * leg.origin + 2 * leg.die + leg.hit]))
            text.size -= 2  # The step's own brace and comma go.
            _put(text, b',"node":')
            _put_number(text, number)
            _put(text, b"},")
    text.size -= 1
    _put(text, b"]}")
    whole[0] = local
