"""Which dice make which moves, by distance alone: the board is not looked at."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from hakem.rules.board.dice import Dice, without
from hakem.rules.board.moves import Move


@lru_cache(maxsize=2**14)
def first_dice(move: Move, dice: Dice) -> Dice:
    """The dice that could begin this move. Those that also end it come first, smallest first."""
    if move.origin <= move.destination:
        return ()
    whole, partial = [], []
    for die in sorted(set(dice)):
        rest = move.after(die)
        if rest.is_done and move.die in (None, die):
            whole.append(die)
        elif move.die is None and first_dice(rest, without(dice, die)):
            partial.append(die)
    return (*whole, *reversed(partial))


def sparing_dice(move: Move, others: Sequence[Move], dice: Dice) -> list[int]:
    """The dice that could begin this move and still leave enough for the others."""
    return [
        die
        for die in first_dice(move, dice)
        if dice_suffice([move.after(die), *others], without(dice, die))
    ]


def dice_suffice(moves: Sequence[Move], dice: Dice) -> bool:
    pending = [move for move in moves if not move.is_done]
    if len(pending) > len(dice):
        return False
    return not pending or bool(sparing_dice(pending[0], pending[1:], dice))


def die_by_die(moves: Sequence[Move], dice: Dice) -> Iterator[tuple[Move, ...]]:
    """Each way to cut the moves into steps of one named die."""
    if not moves:
        yield ()
        return
    move, *others = moves
    for die in first_dice(move, dice):
        rest = move.after(die)
        for later in die_by_die(others if rest.is_done else [rest, *others], without(dice, die)):
            yield Move(move.origin, rest.origin, die), *later
