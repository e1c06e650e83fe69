"""A set-up is a position as someone stated it. `check` is the one way from there to a Position."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from enum import StrEnum, auto

from hakem.rules.board.position import BAR, OFF, POINTS, Player, Position, Side
from hakem.rules.variant import Variant


class SetupCode(StrEnum):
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
class Fault:
    code: SetupCode
    message: str
    player: Player | None = None


class InvalidPositionError(ValueError):
    def __init__(self, *faults: Fault) -> None:
        super().__init__(" ".join(fault.message for fault in faults))
        self.faults = faults


@dataclass(frozen=True, slots=True)
class SideSetup:
    points: Mapping[int, int] = field(default_factory=dict)
    bar: int = 0
    off: int | None = None
    pinned: frozenset[int] = frozenset()

    @property
    def in_play(self) -> int:
        return sum(self.points.values()) + self.bar


@dataclass(frozen=True, slots=True)
class Setup:
    mover: SideSetup
    opponent: SideSetup
    faults: tuple[Fault, ...] = ()
    """What its reader found wrong, to be reported along with the rest."""


def check(setup: Setup, variant: Variant) -> Position:
    """The position, or an InvalidPositionError with every fault that it has."""
    if faults := find_faults(setup, variant):
        raise InvalidPositionError(*faults)
    return lay_out(setup, variant)


def lay_out(setup: Setup, variant: Variant) -> Position:
    """The checkers of a set-up whose sides are each sound by themselves."""

    def side(stated: SideSetup) -> Side:
        off = variant.checkers - stated.in_play
        return Side.of({**stated.points, BAR: stated.bar, OFF: off}, stated.pinned)

    return Position(side(setup.mover), side(setup.opponent))


def setup_of(position: Position) -> Setup:
    def stated(side: Side) -> SideSetup:
        return SideSetup(side.points(), side.checkers[BAR], pinned=side.pinned)

    return Setup(stated(position.mover), stated(position.opponent))


def find_faults(setup: Setup, variant: Variant) -> list[Fault]:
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
        faults.append(
            Fault(SetupCode.NO_CHECKERS, "Neither side has a checker, but only one can win.")
        )
    return faults


def _side_faults(side: SideSetup, player: Player, variant: Variant) -> Iterator[Fault]:
    def fault(code: SetupCode, predicate: str) -> Fault:
        return Fault(code, f"The {player} {predicate}.", player)

    for point in sorted(side.points.keys() - POINTS):
        yield fault(
            SetupCode.NO_SUCH_POINT,
            f"lists point {point}, but points run from 1 to 24; the bar is written as bar",
        )
    total = variant.checkers
    if side.in_play > total:
        yield fault(
            SetupCode.TOO_MANY_CHECKERS,
            f"has {side.in_play} checkers, but {variant.name} is played with {total}",
        )
    elif side.off is not None and side.in_play + side.off != total:
        yield fault(
            SetupCode.WRONG_OFF,
            f"has {side.in_play} in play and {side.off} off, which doesn't make {total} checkers",
        )
    if side.bar and not variant.landing.has_bar:
        yield fault(SetupCode.NO_BAR, f"has a checker on the bar, but {variant.name} has no bar")


def _pin_faults(
    side: SideSetup, other: SideSetup, player: Player, variant: Variant
) -> Iterator[Fault]:
    for point in sorted(side.pinned):
        if not variant.landing.has_pins:
            reason = f"{variant.name} has no pins"
        elif point not in POINTS:
            continue
        elif (count := side.points.get(point, 0)) != 1:
            reason = f"has {count} checkers there, and only a lone one can be pinned"
        elif not other.points.get(variant.track[point]):
            reason = f"no opposing checker is on top, on the other side's {variant.track[point]}"
        elif variant.track[point] in other.pinned:
            reason = "so is the opposing checker there, and one of the two must be on top"
        else:
            continue
        message = f"The {player} is pinned on point {point}, but {reason}."
        yield Fault(SetupCode.IMPOSSIBLE_PIN, message, player)


def _shared_points(setup: Setup, variant: Variant) -> Iterator[Fault]:
    for point, count in sorted(setup.mover.points.items()):
        if not count or point not in POINTS:
            continue
        theirs = variant.track[point]
        pin = point in setup.mover.pinned or theirs in setup.opponent.pinned
        if setup.opponent.points.get(theirs) and not (pin and variant.landing.has_pins):
            hint = " Mark the one underneath as pinned." if variant.landing.has_pins else ""
            yield Fault(
                SetupCode.SHARED_POINT,
                f"Both sides have checkers on the mover's {point}-point, "
                f"which is the opponent's {theirs}-point.{hint}",
            )
