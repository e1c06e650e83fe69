"""Backgammon movement stated a second time, slowly, sharing no code with the package.

A board is two tuples of places, one entry a checker, both in the mover's numbering:
25 is the mover's bar and 0 the opponent's.
"""

from itertools import permutations


def board_of(position):
    own = [place for place in range(1, 26) for _ in range(position.mover.checkers[place])]
    theirs = [
        25 - place for place in range(1, 26) for _ in range(position.opponent.checkers[place])
    ]
    return tuple(sorted(own)), tuple(sorted(theirs))


def step(board, origin, die):
    """The board after one step, or None if it cannot be taken."""
    own, theirs = list(board[0]), list(board[1])
    if origin not in own or (25 in own and origin != 25):
        return None
    target = origin - die
    if target < 1 and (max(own) > 6 or (target < 0 and max(own) != origin)):
        return None
    own.remove(origin)
    if target >= 1:
        if theirs.count(target) > 1:
            return None
        own.append(target)
        theirs = [0 if place == target else place for place in theirs]
    return tuple(sorted(own)), tuple(sorted(theirs))


def sequences(board, roll):
    """Every run of steps that can be taken, of any length, with the board that it leaves."""
    found = {}

    def extend(steps, now, dice):
        found[steps] = now
        for origin in set(now[0]) if dice else ():
            if after := step(now, origin, dice[0]):
                extend((*steps, (origin, max(origin - dice[0], 0), dice[0])), after, dice[1:])

    for dice in {tuple(roll) * 2} if roll[0] == roll[1] else permutations(roll):
        extend((), board, dice)
    return found


def listed(runs):
    """The results that the list of plays holds."""
    longest = max(map(len, runs))
    full = [steps for steps in runs if len(steps) == longest]
    if longest == 1:
        larger = max(steps[0][2] for steps in full)
        full = [steps for steps in full if steps[0][2] == larger]
    return {runs[steps] for steps in full}


def accepted(runs):
    """The listed results, and any that bears off the last checker."""
    return listed(runs) | {after for after in runs.values() if not after[0]}
