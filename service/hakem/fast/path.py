"""The way into the compiled modules. Each function here works whether they are there or not."""

from collections.abc import Sequence
from enum import auto
from importlib.machinery import ExtensionFileLoader
from importlib.util import find_spec

from hakem.messages import Name
from hakem.notation import native
from hakem.notation.positions import START
from hakem.rules.board.dice import Roll
from hakem.rules.board.moves import Move, Play, Progress
from hakem.rules.board.position import Position
from hakem.rules.board.setup import Setup
from hakem.rules.games import BACKGAMMON
from hakem.rules.turn import Turn, verdict
from hakem.rules.turn.plays import LegalPlays
from hakem.rules.variant import Variant


def _is_built(module: str) -> bool:
    """Uncompiled, the same source is slower than the general generator, and needs Cython."""
    spec = find_spec(f"hakem.fast.{module}")
    return bool(spec and isinstance(spec.loader, ExtensionFileLoader))


IS_BUILT = all(map(_is_built, ("board", "generator", "reader", "writer")))
if IS_BUILT:
    from hakem.fast import generator, reader, writer


_movement: object = BACKGAMMON.movement if IS_BUILT else None
"""How checkers move in the variants that take the fast path."""


def allow(wanted: bool) -> None:
    """For the whole process."""
    global _movement
    _movement = BACKGAMMON.movement if wanted and IS_BUILT else None


class Generator(Name):
    COMPILED = auto()
    GENERAL = auto()


def generator_in_use() -> Generator:
    return Generator.COMPILED if _movement else Generator.GENERAL


def read_position(stated: str | Setup, variant: Variant) -> Position | None:
    """None leaves it to the general readers, which know every spelling and can name a fault."""
    if variant.movement != _movement:
        return None
    if isinstance(stated, Setup):
        return reader.checked(stated, variant.checkers)
    return variant.start if stated == START else reader.position(stated, variant.checkers)


def read_turn(variant: Variant, text: object, roll: Roll | None) -> Turn | None:
    """As `read_position`, and None too for a game that is over."""
    if variant.movement == _movement and roll and type(text) is str:
        return reader.turn(variant, text, variant.checkers, roll)
    return None


def write_position(variant: Variant, position: Position) -> str:
    return writer.position(position) if variant.movement == _movement else native.write(position)


def write_play(variant: Variant, play: Play) -> bytes | None:
    """For a listed play."""
    return writer.play(play) if variant.movement == _movement else None


def write_list(turn: Turn) -> bytes | None:
    if turn.variant.movement != _movement:
        return None
    return writer.play_list(turn.variant.name, generator.plays_of(turn))


def legal_plays(turn: Turn) -> LegalPlays:
    return _CompiledPlays(turn) if turn.variant.movement == _movement else LegalPlays(turn)


def plainly_legal(turn: Turn, stated: Sequence[Move] | Setup) -> Play | None:
    """None says nothing of the play, which is then judged in full."""
    if isinstance(stated, Setup):
        after = read_position(stated, turn.variant)
        return generator.plays_of(turn).listed(after) if after else None
    if turn.variant.movement != _movement or not turn.variant.rules.hit_and_run:
        return verdict.plainly_legal(turn, stated)
    return generator.die_by_die(turn, stated)


class _CompiledPlays(LegalPlays):
    """What it doesn't replace, such as why a play was struck, is worked out when asked for."""

    def __init__(self, turn: Turn) -> None:
        self.turn = turn
        self._plays = generator.plays_of(turn)

    @property
    def dice_to_play(self) -> int:
        return self._plays.dice_to_play

    @property
    def count(self) -> int:
        return self._plays.count

    @property
    def plays(self) -> list[Play]:
        return self._plays.all()

    def listed(self, after: Position) -> Play | None:
        return self._plays.listed(after)

    def quietly_made_by(self, moves: Sequence[Move]) -> Play | None:
        return self._plays.quietly_made_by(moves)

    def completion(self, progress: Progress) -> Play | None:
        return self._plays.completion(progress.position, progress.dice)
