"""The way into the compiled modules. Each function here works whether they are there or not."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import auto
from importlib.machinery import ExtensionFileLoader
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any, TypeVar

from hakem.fast import rows
from hakem.messages import Name
from hakem.notation import native
from hakem.rules.board.dice import Roll
from hakem.rules.board.moves import LegalPlay, Move, Step
from hakem.rules.board.position import Position
from hakem.rules.board.setup import Setup
from hakem.rules.turn import Turn
from hakem.rules.turn.plays import LegalPlays
from hakem.rules.turn.steps import shift
from hakem.rules.variant import Variant


def _is_built(module: str) -> bool:
    """Uncompiled, the same source is slower than the general generator, and needs Cython."""
    spec = find_spec(f"hakem.fast.{module}")
    return bool(spec and isinstance(spec.loader, ExtensionFileLoader))


_MODULES = ("batch", "board", "generator", "plays", "reader", "tree", "writer")
IS_BUILT = all(map(_is_built, _MODULES))

if IS_BUILT and not TYPE_CHECKING:
    from hakem.fast.plays import PlayFields
else:

    @dataclass(frozen=True, eq=False, repr=False)
    class PlayFields:
        """What the library's `Play` holds. `plays.PlayFields` is the same in C."""

        __slots__ = ("_before", "_is_listed", "_turn", "steps")

        _before: Any
        _turn: Turn
        steps: tuple[Step, ...]
        _is_listed: bool


if IS_BUILT:
    from hakem.fast import batch, plays, reader, writer

    class _QuickPlays(plays.CompiledPlays, LegalPlays):
        """What it doesn't replace, such as why a play falls short, is the general code's."""


Made = TypeVar("Made", bound=PlayFields)


def _left_to_the_general_code(*_: object) -> None:
    return None


# `allow` binds these straight to the compiled functions: a call in between would cost a tenth.
legal_plays: Callable[[Turn], LegalPlays]
turn_of: Callable[[Variant, Position, Roll], Turn]
position_after: Callable[[Turn, Sequence[Step]], Position]
read_position: Callable[[str | Setup, Variant], Position | None]
"""It gives None for what the general readers must read. They can name a fault."""
write_list: Callable[[LegalPlays], bytes | None]
write_tree: Callable[[LegalPlays], bytes | None]
write_position: Callable[[Position], str]
write_play: Callable[[Variant, LegalPlay], bytes | None]
score_rows: Callable[[Variant, Any, Any], None]
list_rows: Callable[[Variant, Any, Any, Any, Any, int], int]
_is_on: bool


def allow(wanted: bool) -> None:
    """Turns the compiled code on or off, for the whole process."""
    global _is_on, legal_plays, turn_of, position_after, score_rows, list_rows
    global read_position, write_position, write_play, write_list, write_tree
    _is_on = wanted and IS_BUILT
    if _is_on:
        legal_plays = _QuickPlays
        turn_of = plays.turn_of
        position_after = plays.position_after
        write_position = writer.position
        read_position = reader.position
        write_play = writer.play
        write_list = writer.play_list
        write_tree = writer.step_tree
        score_rows = batch.score
        list_rows = batch.list_plays
    else:
        legal_plays = LegalPlays
        turn_of = Turn
        position_after = _position_after
        write_position = native.write
        read_position = _left_to_the_general_code
        write_play = _left_to_the_general_code
        write_list = _left_to_the_general_code
        write_tree = _left_to_the_general_code
        score_rows = rows.score
        list_rows = rows.list_plays


def _position_after(turn: Turn, steps: Sequence[Step]) -> Position:
    position = turn.position
    for step in steps:
        position, _ = shift(turn.variant, position, step.origin, step.destination)
    return position


allow(True)


class Generator(Name):
    COMPILED = auto()
    GENERAL = auto()


def generator_in_use() -> Generator:
    return Generator.COMPILED if _is_on else Generator.GENERAL


def make_each(legal: LegalPlays, kind: type[Made], before: object) -> list[Made]:
    """Makes an instance of `kind` for each play of the list."""
    if type(legal) is LegalPlays:
        return [kind(before, legal.turn, play.steps, True) for play in legal]
    return plays.make_each(legal, kind, before)  # type: ignore[arg-type]


def rows_after(legal: LegalPlays) -> bytearray:
    """Gives the board after each play, seen from the opponent, as the rows of an array."""
    if type(legal) is LegalPlays:
        return bytearray().join(rows.row_of(play.after.flipped) for play in legal)
    return plays.rows(legal)  # type: ignore[arg-type]


def plainly_legal(turn: Turn, stated: Sequence[Move] | Setup) -> LegalPlay | None:
    """A shortcut for the audit. None says nothing of the play, which is then judged in full."""
    if not _is_on:
        return None
    if isinstance(stated, Setup):
        after = reader.checked(stated, turn.variant)
        return legal_plays(turn).listed(after) if after else None
    return plays.die_by_die(turn, stated)
