"""A set-up is a position as someone stated it. `check` is the one way from there to a Position."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from enum import auto

from hakem.errors import FieldError, InvalidPositionError
from hakem.messages import Message, Name
from hakem.rules.board.position import BAR, OFF, POINTS, Player, Position, Side
from hakem.rules.variant import Variant


class SetupCode(Name):
    """Names what is wrong with a stated position."""

    UNREADABLE = auto()
    BAD_FIELD = auto()
    NO_SUCH_POINT = auto()
    REPEATED_POINT = auto()
    TOO_MANY_CHECKERS = auto()
    WRONG_OFF = auto()
    SHARED_POINT = auto()
    NO_CHECKERS = auto()
    IMPOSSIBLE_PIN = auto()
    NO_BAR = auto()
    WRONG_NOTATION = auto()


@dataclass(frozen=True, slots=True)
class SideSetup:
    """One side's checkers as someone stated them. `off` is None if it was not stated."""

    points: Mapping[int, int] = field(default_factory=dict)
    bar: int = 0
    off: int | None = None
    pinned: frozenset[int] = frozenset()

    @property
    def in_play(self) -> int:
        return sum(self.points.values()) + self.bar


@dataclass(frozen=True, slots=True)
class Setup:
    """A position as someone stated it, which may be impossible."""

    mover: SideSetup
    opponent: SideSetup
    faults: tuple[FieldError, ...] = ()
    """The faults that its reader found, to be reported along with any others."""


def check(setup: Setup, variant: Variant) -> Position:
    """Returns the position, or raises InvalidPositionError with every fault that it has."""
    if faults := find_faults(setup, variant):
        raise InvalidPositionError(*faults)
    return lay_out(setup, variant)


def lay_out(setup: Setup, variant: Variant) -> Position:
    """Makes a Position without checking it. Each side must be valid by itself."""

    def side(stated: SideSetup) -> Side:
        off = variant.checkers - stated.in_play
        return Side.of({**stated.points, BAR: stated.bar, OFF: off}, stated.pinned)

    return Position(side(setup.mover), side(setup.opponent))


def setup_of(position: Position) -> Setup:
    def stated(side: Side) -> SideSetup:
        return SideSetup(side.points(), side.checkers[BAR], pinned=side.pinned)

    return Setup(stated(position.mover), stated(position.opponent))


def find_faults(setup: Setup, variant: Variant) -> list[FieldError]:
    faults = [
        *setup.faults,
        *_side_faults(setup.mover, Player.MOVER, variant),
        *_side_faults(setup.opponent, Player.OPPONENT, variant),
        *_pin_faults(setup.mover, setup.opponent, Player.MOVER, variant),
        *_pin_faults(setup.opponent, setup.mover, Player.OPPONENT, variant),
        *_shared_points(setup, variant),
    ]
    # A side may look empty only because it could not be read.
    if not (setup.faults or setup.mover.in_play or setup.opponent.in_play):
        faults.append(FieldError("", SetupCode.NO_CHECKERS, Message("no_checkers")))
    return faults


def _side_faults(side: SideSetup, player: Player, variant: Variant) -> Iterator[FieldError]:
    pointer = f"/{player}"
    total = variant.checkers
    game = variant.name
    for point in sorted(side.points.keys() - POINTS):
        message = Message("no_such_point", side=player, point=point)
        yield FieldError(pointer, SetupCode.NO_SUCH_POINT, message)
    if (count := side.in_play) > total:
        message = Message("too_many_checkers", side=player, count=count, game=game, total=total)
        yield FieldError(pointer, SetupCode.TOO_MANY_CHECKERS, message)
    elif side.off is not None and count + side.off != total:
        message = Message("wrong_off", side=player, count=count, off=side.off, total=total)
        yield FieldError(pointer, SetupCode.WRONG_OFF, message)
    if side.bar and not variant.landing.has_bar:
        yield FieldError(pointer, SetupCode.NO_BAR, Message("no_bar", side=player, game=game))


def _pin_faults(
    side: SideSetup, other: SideSetup, player: Player, variant: Variant
) -> Iterator[FieldError]:
    for point in sorted(side.pinned):
        if not variant.landing.has_pins:
            message = Message("no_pins", side=player, point=point, game=variant.name)
        elif point not in POINTS:
            continue
        elif (count := side.points.get(point, 0)) != 1:
            message = Message("pin_not_alone", side=player, point=point, count=count)
        elif not other.points.get(theirs := variant.track[point]):
            message = Message("pin_not_covered", side=player, point=point, theirs=theirs)
        elif theirs in other.pinned:
            message = Message("both_pinned", side=player, point=point)
        else:
            continue
        yield FieldError(f"/{player}", SetupCode.IMPOSSIBLE_PIN, message)


def _shared_points(setup: Setup, variant: Variant) -> Iterator[FieldError]:
    for point, count in sorted(setup.mover.points.items()):
        if not count or point not in POINTS:
            continue
        theirs = variant.track[point]
        has_pin = point in setup.mover.pinned or theirs in setup.opponent.pinned
        if setup.opponent.points.get(theirs) and not (has_pin and variant.landing.has_pins):
            message = Message("shared_point", point=point, theirs=theirs)
            if variant.landing.has_pins:
                message += Message("mark_the_pin")
            yield FieldError("", SetupCode.SHARED_POINT, message)
