"""Works out which dice can make which moves, by distance alone and without the board."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from hakem.rules.board.dice import Dice, without
from hakem.rules.board.moves import Move


@lru_cache(maxsize=2**14)
def first_dice(move: Move, dice: Dice) -> Dice:
    """Returns the dice that could begin this move.

    Those that also finish it come first, from the smallest. The others follow, from the largest.
    """
    if move.origin <= move.destination:
        return ()
    finishing = []
    only_beginning = []
    for die in sorted(set(dice)):
        rest = move.after(die)
        if rest.is_done and move.die in (None, die):
            finishing.append(die)
        elif move.die is None and first_dice(rest, without(dice, die)):
            only_beginning.append(die)
    return (*finishing, *reversed(only_beginning))


def sparing_dice(move: Move, others: Sequence[Move], dice: Dice) -> list[int]:
    """Returns the dice that could begin this move and still leave enough for the other moves."""
    return [
        die
        for die in first_dice(move, dice)
        if dice_suffice([move.after(die), *others], without(dice, die))
    ]


def dice_suffice(moves: Sequence[Move], dice: Dice) -> bool:
    """Whether the dice can be shared out so that every move goes its stated distance."""
    pending = [move for move in moves if not move.is_done]
    if len(pending) > len(dice):
        return False
    return not pending or bool(sparing_dice(pending[0], pending[1:], dice))


def die_by_die(moves: Sequence[Move], dice: Dice) -> Iterator[tuple[Move, ...]]:
    """Yields each way to cut the moves into steps of one named die."""
    if not moves:
        yield ()
        return
    move, *others = moves
    for die in first_dice(move, dice):
        rest = move.after(die)
        remaining = others if rest.is_done else [rest, *others]
        for later in die_by_die(remaining, without(dice, die)):
            yield Move(move.origin, rest.origin, die), *later
