"""The way into the compiled modules. Each function here works whether they are there or not."""

from collections.abc import Sequence
from dataclasses import replace
from enum import StrEnum, auto
from importlib.machinery import ExtensionFileLoader
from importlib.util import find_spec

from hakem.notation import ours
from hakem.notation.positions import START
from hakem.rules import verdict
from hakem.rules.dice import Roll
from hakem.rules.moves import Move, Play, Progress
from hakem.rules.plays import LegalPlays
from hakem.rules.position import Position
from hakem.rules.setup import Setup
from hakem.rules.turn import Turn
from hakem.rules.variant import Variant
from hakem.rules.variants import BACKGAMMON, VARIANTS


def _is_built(module: str) -> bool:
    """Uncompiled, the same source is slower than the general generator, and needs Cython."""
    spec = find_spec(f"hakem.fast.{module}")
    return bool(spec and isinstance(spec.loader, ExtensionFileLoader))


IS_BUILT = all(map(_is_built, ("board", "generator", "reader", "writer")))
if IS_BUILT:
    from hakem.fast import generator, reader, writer


def _moves_as_backgammon(variant: Variant) -> bool:
    """Names what may differ, so that a new kind of hook is left to the general generator."""
    incidental = ("name", "description", "start", "rules", "default_length")
    return (
        replace(variant, **{name: getattr(BACKGAMMON, name) for name in incidental}) == BACKGAMMON
    )


_covered: dict[str, int] = {}
"""The variants that take the fast path, by name, each with its number of checkers."""


def allow(wanted: bool) -> None:
    """For the whole process."""
    _covered.clear()
    if wanted and IS_BUILT:
        able = filter(_moves_as_backgammon, VARIANTS.values())
        _covered.update({variant.name: variant.checkers for variant in able})


allow(True)


class Generator(StrEnum):
    COMPILED = auto()
    GENERAL = auto()


def generator_in_use() -> Generator:
    return Generator.COMPILED if _covered else Generator.GENERAL


def read_position(stated: str | Setup, variant: Variant) -> Position | None:
    """None leaves it to the general readers, which know every spelling and can name a fault."""
    if not (checkers := _covered.get(variant.name)):
        return None
    if isinstance(stated, Setup):
        return reader.checked(stated, checkers)
    return variant.start if stated == START else reader.position(stated, checkers)


def read_turn(variant: Variant, text: object, roll: Roll | None) -> Turn | None:
    """As `read_position`, and None too for a game that is over."""
    checkers = _covered.get(variant.name)
    if checkers and roll and type(text) is str:
        return reader.turn(variant, text, checkers, roll)
    return None


def write_position(variant: Variant, position: Position) -> str:
    return writer.position(position) if variant.name in _covered else ours.write(position)


def write_play(variant: Variant, play: Play) -> bytes | None:
    """For a listed play."""
    return writer.play(play) if variant.name in _covered else None


def write_list(turn: Turn) -> bytes | None:
    name = turn.variant.name
    return writer.play_list(name, generator.plays_of(turn)) if name in _covered else None


def legal_plays(turn: Turn) -> LegalPlays:
    return _CompiledPlays(turn) if turn.variant.name in _covered else LegalPlays(turn)


def plainly_legal(turn: Turn, stated: Sequence[Move] | Setup) -> Play | None:
    """None says nothing of the play, which is then judged in full."""
    if isinstance(stated, Setup):
        after = read_position(stated, turn.variant)
        return generator.plays_of(turn).listed(after) if after else None
    if turn.variant.name not in _covered or not turn.variant.rules.hit_and_run:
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
