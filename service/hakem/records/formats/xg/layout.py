"""Lays out the fields that Hakem reads from the game file's records, as its makers publish them.

The first player is 1 and the second -1. A board is 26 signed counts.
"""

import struct
from enum import IntEnum
from typing import NamedTuple

SIZE = 2560
TYPE_AT = 8


class RecordType(IntEnum):
    MATCH = 0
    GAME = 1
    CUBE = 2
    MOVE = 3
    GAME_END = 4
    MATCH_END = 5
    COMMENT = 6
    MISSING = 7


class MatchHeader(NamedTuple):
    first_name: bytes
    second_name: bytes
    length: int
    variation: int
    crawford: bool
    jacoby: bool
    beaver: bool
    automatic_doubles: bool
    days: float
    """The match's date, in days since 30 December 1899."""
    version: int
    cube_limit: int
    """The limit is given as its logarithm, so 3 is a cube of 8."""
    wide_event: bytes
    wide_first_name: bytes
    wide_second_name: bytes
    wide_site: bytes
    wide_round: bytes
    wide_transcriber: bytes


class GameHeader(NamedTuple):
    first_score: int
    second_score: int
    is_crawford: bool
    board: bytes
    number: int
    automatic_doubles: int


class CubeRecord(NamedTuple):
    player: int
    double: int
    answer: int
    answer_to_beaver: int
    answer_to_raccoon: int
    cube: int
    """The logarithm of its value, with its owner's sign."""
    board: bytes


class MoveRecord(NamedTuple):
    before: bytes
    """From the first player's side."""
    after: bytes
    """From the mover's side."""
    player: int
    first_die: int
    second_die: int


class GameFooter(NamedTuple):
    winner: int
    points: int
    ending: int


# Each struct unpacks to the fields of its class above, in order. An `x` is a byte that is skipped.
MATCH = struct.Struct("<9x41p41px2i4?24xd416xi56xi6x258s258s258s258s258s48x258s")
GAME = struct.Struct("<12x2i?26sxi12xi")
CUBE = struct.Struct("<12x6i26s")
MOVE = struct.Struct("<9x26s26s3xi32x2i")
GAME_END = struct.Struct("<24x3i")
