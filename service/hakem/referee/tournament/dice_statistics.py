"""Answers "are the dice fair?" for an event."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import auto
from typing import Annotated

from hakem.messages import Message, Name
from hakem.referee.tournament import chances
from hakem.referee.tournament.roll_counts import RollCounts
from hakem.rules.board.dice import FACES
from hakem.shapes import LEFT_OUT_IF_NONE, Known, reply
from hakem.text import folded

FEWEST_ROLLS = 30
FEWEST_TRIES = 10
FALSE_ALARMS = 0.005
"""All of an event's tests share this chance. It is half of the one in a hundred that is promised,
because the test of the faces is only an approximation."""


class DiceVerdict(Name):
    TOO_FEW = auto()
    NOTHING_UNUSUAL = auto()
    UNUSUAL = auto()


@reply("Entries")
@dataclass(frozen=True)
class Entries:
    """The turns on the bar in which some rolls enter and some do not."""

    tries: Annotated[int, "How many there were."]
    expected: Annotated[float, "In how many a checker would enter, on average."]
    made: Annotated[int, "In how many one did."]


@reply("Chances")
@dataclass(frozen=True)
class Chances:
    """The chance of so large a departure with fair dice. It is null where there are too few."""

    faces: Annotated[float | None, "Of the six counts."]
    doubles: Annotated[float | None, "Of the number of doubles."]
    entries: Annotated[float | None, "Of the number of entries."]

    def _known(self) -> list[float]:
        return [each for each in (self.faces, self.doubles, self.entries) if each is not None]


@reply("DiceFigures")
@dataclass(frozen=True)
class DiceFigures:
    """The dice of one player, or of all."""

    name: Annotated[str | None, "Only a player's figures have it.", LEFT_OUT_IF_NONE]
    rolls: Annotated[int, "Those of a player who is not on the bar, without the opening roll."]
    faces: Annotated[tuple[int, ...], "How often their dice showed each of 1 to 6."]
    doubles: Annotated[int, "How many of those rolls were doubles."]
    entries: Annotated[Entries, "The turns on the bar."]
    p: Annotated[Chances, "With many players, a few small ones are to be expected."]
    unusual: Annotated[bool, "Whether one of `p` is too small, even among so many figures."]


@reply("DiceStatistics")
@dataclass(frozen=True)
class DiceStatistics:
    """Whether an event's dice look fair. A duplicate counts once."""

    verdict: Annotated[
        str, "Fair dice are unusual in at most one event in 100.", Known(DiceVerdict)
    ]
    message: Annotated[str, "The verdict, for people."]
    all: Annotated[DiceFigures, "Of all the players together."]
    players: Annotated[tuple[DiceFigures, ...], "Of each one who has a name, by name."]


def statistics_of(sides: Iterable[tuple[str, RollCounts]]) -> DiceStatistics:
    """Takes each player's name and counts, match by match."""
    everyone = RollCounts()
    by_player: dict[str, tuple[str, RollCounts]] = {}
    for name, counts in sides:
        everyone.add(counts)
        if key := folded(name):
            _, total = by_player.setdefault(key, (name, RollCounts()))
            total.add(counts)
    groups = [(None, everyone), *(by_player[key] for key in sorted(by_player))]
    tested = [(name, counts, _chances_of(counts)) for name, counts in groups]
    tests = sum(len(p._known()) for _, _, p in tested)
    threshold = FALSE_ALARMS / max(tests, 1)
    together, *players = (_figures(name, counts, p, threshold) for name, counts, p in tested)
    verdict, message = _verdict(together, players)
    return DiceStatistics(verdict, str(message), together, tuple(players))


def _entry_chances(counts: RollCounts) -> dict[float, int]:
    """A roll fails to enter only if both of its dice meet a closed point."""
    return {1 - (closed / 6) ** 2: tries for closed, tries in sorted(counts.tries.items())}


def _chances_of(counts: RollCounts) -> Chances:
    faces = doubles = entries = None
    if counts.rolls >= FEWEST_ROLLS:
        faces = chances.of_faces([counts.faces[face] for face in FACES])
        doubles = chances.of_successes(counts.doubles, {1 / 6: counts.rolls})
    if counts.tries.total() >= FEWEST_TRIES:
        entries = chances.of_successes(counts.entered, _entry_chances(counts))
    return Chances(faces, doubles, entries)


def _figures(name: str | None, counts: RollCounts, p: Chances, threshold: float) -> DiceFigures:
    expected = sum(chance * tries for chance, tries in _entry_chances(counts).items())
    return DiceFigures(
        name=name,
        rolls=counts.rolls,
        faces=tuple(counts.faces[face] for face in FACES),
        doubles=counts.doubles,
        entries=Entries(counts.tries.total(), float(round(expected, 6)), counts.entered),
        p=p,
        unusual=any(chance <= threshold for chance in p._known()),
    )


def _verdict(together: DiceFigures, players: list[DiceFigures]) -> tuple[DiceVerdict, Message]:
    if together.unusual or any(player.unusual for player in players):
        return DiceVerdict.UNUSUAL, Message("dice_unusual")
    if together.p._known():
        return DiceVerdict.NOTHING_UNUSUAL, Message("dice_usual")
    return DiceVerdict.TOO_FEW, Message("dice_too_few")
