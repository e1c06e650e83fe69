"""A game's entries as the audit goes through them, with a view of what lies ahead."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from hakem.notation import play_text
from hakem.records.budget import Budget
from hakem.records.record import Correction, Entry, Game, Recorded, Unreadable
from hakem.rules.board.dice import Roll
from hakem.rules.board.moves import Move
from hakem.rules.board.setup import Setup
from hakem.rules.match.actions import Action, ActionType, Call, MakePlay, RollDice

# Keeps a look ahead from costing more in a longer file.
_FURTHEST = 200


_TURN = re.compile(r"(?:[WB]\[)?(?:([1-6])-?([1-6])(?![0-9/])|\S{0,3}(?=:))\W*(.*)", re.DOTALL)
_ENDS_THE_EVIDENCE = {
    *(ActionType.OPENING_ROLL, ActionType.SET_POSITION, ActionType.PASS, ActionType.ACCEPT),
    *(ActionType.FORFEIT, ActionType.CLAIM_TIME, ActionType.ROLL, ActionType.PLAY),
}


class Written(NamedTuple):
    """A turn as the file has it. What is None is hidden, or cannot be read."""

    entry: int
    """The place of its last entry."""
    player: int | None
    roll: Roll | None
    stated: Sequence[Move] | Setup | None
    text: str


def unplayed(entry: int, rolled: Recorded, player: int, roll: Roll) -> Written:
    """Question marks say that a play was made, but not seen."""
    return Written(entry, player, roll, None if rolled.text else (), "")


def garbled(entry: int, damage: Unreadable) -> Written | None:
    """None unless it shows a turn's roll or its moves."""
    if not (found := _TURN.fullmatch(damage.text)):
        return None
    moves = play_text.read_if_plain(text := found[3]) or None
    if found[1]:
        return Written(entry, damage.player, Roll.of(int(found[1]), int(found[2])), None, text)
    return Written(entry, damage.player, None, moves, text) if moves else None


class Script:
    def __init__(self, game: Game, budget: Budget) -> None:
        self.budget = budget
        self.game = game
        self.result = game.result
        """With the likeliest winner, where the text leaves room for doubt."""
        self._next = 0

    def peek(self) -> Entry | None:
        entries = self.game.entries
        return entries[self._next] if self._next < len(entries) else None

    def advance(self) -> None:
        self.budget.pause()
        self._next += 1

    def step_back(self) -> None:
        self._next -= 1

    @property
    def entry(self) -> int:
        """The place of the one in hand."""
        return self._next - 1

    def place_of(self, earlier: Entry) -> int:
        entries = self.game.entries
        return next((at for at in range(self.entry, -1, -1) if entries[at] is earlier), self.entry)

    def opens_at(self, entry: Entry) -> bool:
        """Whether the game's first action is on the same line."""
        return entry.line == next(e.line for e in self.game.entries if isinstance(e, Recorded))

    @property
    def horizon(self) -> int:
        """The place of the first that a look ahead does not reach."""
        return self._next + _FURTHEST

    def _ahead(self) -> Sequence[Entry]:
        return self.game.entries[self._next : self.horizon]

    def next_action(self) -> Action | None:
        return next((entry.action for entry in self._ahead() if isinstance(entry, Recorded)), None)

    @property
    def has_ended(self) -> bool:
        return not any(
            isinstance(each, Recorded | Correction | Unreadable) for each in self._ahead()
        )

    @property
    def may_be_cut_here(self) -> bool:
        return self.game.may_be_cut and self.has_ended

    def ends_with_echo_of(self, play: MakePlay) -> bool:
        actions = (entry.action for entry in self._ahead() if isinstance(entry, Recorded))
        match list(islice(actions, 3)):
            case [RollDice(), MakePlay(stated=stated)]:
                return stated == play.stated
        return False

    def turns_ahead(self) -> Iterator[Written]:
        """As far as each one's board follows from the last. A last roll with no play is no turn."""
        rolled: Written | None = None
        for index, entry in enumerate(self._ahead(), self._next):
            match entry:
                case Recorded(action=RollDice(player, roll)):
                    yield from filter(None, [rolled])
                    rolled = unplayed(index, entry, player, roll)
                case Recorded(action=MakePlay(player, stated)) if (
                    rolled and rolled.player == player
                ):
                    yield Written(index, player, rolled.roll, stated, entry.text or "")
                    rolled = None
                case Unreadable() if turn := garbled(index, entry):
                    yield from filter(None, [rolled, turn])
                    rolled = None
                case Recorded(action=Call(ActionType.DOUBLE, player)) if (
                    rolled and rolled.player != player
                ):
                    yield rolled
                    rolled = None
                case Correction(board=Setup()) | Unreadable():
                    return
                case Recorded(action=action) if action.type in _ENDS_THE_EVIDENCE:
                    return

    def later_turns(self) -> Iterator[tuple[Roll, Sequence[Move]]]:
        """While the players take turns and write their moves."""
        last = None
        for _, player, roll, stated, _ in self.turns_ahead():
            if player == last or roll is None or stated is None or isinstance(stated, Setup):
                return
            yield roll, stated
            last = player
