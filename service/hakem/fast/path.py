"""The way into the compiled modules. Each function here works whether they are there or not."""

from collections.abc import Callable, Sequence
from enum import auto
from importlib.machinery import ExtensionFileLoader
from importlib.util import find_spec

from hakem.messages import Name
from hakem.notation import native
from hakem.notation.positions import START
from hakem.rules.board.dice import Roll
from hakem.rules.board.moves import LegalPlay, Move
from hakem.rules.board.position import Position
from hakem.rules.board.setup import Setup
from hakem.rules.turn import Turn, verdict
from hakem.rules.turn.plays import LegalPlays
from hakem.rules.variant import Variant


def _is_built(module: str) -> bool:
    """Uncompiled, the same source is slower than the general generator, and needs Cython."""
    spec = find_spec(f"hakem.fast.{module}")
    return bool(spec and isinstance(spec.loader, ExtensionFileLoader))


IS_BUILT = all(map(_is_built, ("board", "generator", "plays", "reader", "writer")))
if IS_BUILT:
    from hakem.fast import plays, reader, writer

    class _CompiledPlays(plays.Plays, LegalPlays):
        """What it doesn't replace, such as why a play falls short, is the general code's."""


def _left_to_the_general_code(*_: object) -> None:
    return None


# `allow` binds these straight to the compiled functions: a call in between would cost a tenth.
legal_plays: Callable[[Turn], LegalPlays]
read_turn: Callable[[Variant, object, Roll | None], Turn | None]
"""As `read_position`, and None too for a game that may be over."""
write_position: Callable[[Position], str]
write_play: Callable[[Variant, LegalPlay], bytes | None]
write_list: Callable[[Turn], bytes | None]
_is_on: bool


def allow(wanted: bool) -> None:
    """For the whole process."""
    global _is_on, legal_plays, read_turn, write_position, write_play, write_list
    if _is_on := wanted and IS_BUILT:
        legal_plays, write_position = _CompiledPlays, writer.position
        read_turn, write_play, write_list = reader.turn, writer.play, writer.play_list
    else:
        legal_plays, write_position = LegalPlays, native.write
        read_turn = write_play = write_list = _left_to_the_general_code


allow(True)


class Generator(Name):
    COMPILED = auto()
    GENERAL = auto()


def generator_in_use() -> Generator:
    return Generator.COMPILED if _is_on else Generator.GENERAL


def read_position(stated: str | Setup, variant: Variant) -> Position | None:
    """None leaves it to the general readers, which know every spelling and can name a fault."""
    if not _is_on:
        return None
    if isinstance(stated, Setup):
        return reader.checked(stated, variant)
    return variant.start if stated == START else reader.position(stated, variant)


def plainly_legal(turn: Turn, stated: Sequence[Move] | Setup) -> LegalPlay | None:
    """None says nothing of the play, which is then judged in full."""
    if isinstance(stated, Setup):
        after = read_position(stated, turn.variant)
        return legal_plays(turn).listed(after) if after else None
    return plays.die_by_die(turn, stated) if _is_on else verdict.plainly_legal(turn, stated)
