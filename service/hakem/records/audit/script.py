"""A game's entries as the audit goes through them, with a view of what lies ahead."""

from collections.abc import Iterator, Sequence
from itertools import islice

from hakem.records.budget import Budget
from hakem.records.record import Correction, Entry, Game, Recorded, Unreadable
from hakem.rules.board.dice import Roll
from hakem.rules.board.moves import Move
from hakem.rules.board.setup import Setup
from hakem.rules.match.actions import Action, MakePlay, RollDice

# Keeps a look ahead from costing more in a longer file.
_FURTHEST = 200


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

    def _ahead(self) -> Sequence[Entry]:
        return self.game.entries[self._next : self._next + _FURTHEST]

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

    def later_turns(self) -> Iterator[tuple[Roll, Sequence[Move]]]:
        """While the players take turns and write their moves. A roll with no play has none."""
        rolled: RollDice | None = None
        moves: Sequence[Move] = ()
        for entry in self._ahead():
            match entry:
                case Correction() | Unreadable() | Recorded(action=MakePlay(stated=Setup())):
                    return
                case Recorded(action=MakePlay(stated=[*stated])):
                    moves = stated
                case Recorded(action=RollDice() as roll):
                    if rolled:
                        yield rolled.roll, moves
                        if rolled.player == roll.player:
                            return
                    rolled, moves = roll, ()
        if rolled and moves:
            yield rolled.roll, moves
