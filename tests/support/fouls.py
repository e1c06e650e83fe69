"""Real fouls in seeded matches: the game goes on from each. The oracle says what is illegal."""

import random
from dataclasses import dataclass, replace

from tests.support import self_play
from tests.support.scribes import as_mat

BAR = 25


def _made(turn, steps):
    """The turn with these steps, if each can be made on the board and no legal play gives that."""
    theirs, own = map(list, turn.before)
    for origin, destination in steps:
        if not (0 < destination < BAR and own[origin - 1]) or theirs[24 - destination] > 1:
            return None
        own[origin - 1] -= 1
        own[destination - 1] += 1
        theirs[24] += theirs[24 - destination]
        theirs[24 - destination] = 0
    if tuple(own) in [own for _, own in self_play.legal_plays(turn.before, turn.dice)]:
        return None
    return replace(turn, steps=steps, after=(tuple(theirs), tuple(own)))


def _a_point(turn, rng):
    return rng.choice([point for point in range(1, BAR) if turn.before[1][point - 1]])


def a_pip_too_far(turn, rng):
    *others, (origin, destination) = turn.steps
    return _made(turn, [*others, (origin, destination - 1)])


def a_die_unplayed(turn, rng):
    return _made(turn, turn.steps[:-1]) if len(turn.steps) > 1 else None


def a_move_too_many(turn, rng):
    origin = _a_point(turn, rng)
    return _made(turn, [*turn.steps, (origin, origin - rng.randint(1, 6))])


def both_moves_wrong(turn, rng):
    if len(turn.steps) != 2 or turn.dice[0] == turn.dice[1]:
        return None
    return _made(turn, [(origin, destination - 2) for origin, destination in turn.steps])


def left_on_the_bar(turn, rng):
    origins = [_a_point(turn, rng) for _ in turn.dice]
    steps = [(origin, origin - die) for origin, die in zip(origins, turn.dice, strict=True)]
    return _made(turn, steps) if turn.before[1][BAR - 1] else None


FOULS = (a_pip_too_far, a_die_unplayed, a_move_too_many, both_moves_wrong, left_on_the_bar)


@dataclass
class Fouled:
    file: bytes
    turn: int
    player: int
    is_played_out: bool


def fouled(foul, seed):
    """One game, with one foul in its first twenty turns."""
    for attempt in range(100):
        rng, made = random.Random(f"{seed}.{attempt}"), []
        earliest = rng.randrange(20)

        def once(game, turn, rng=rng, made=made, earliest=earliest):
            if made or not turn.steps or not earliest <= len(game.turns) < 20:
                return None
            if illegal := foul(turn, rng):
                made.append((len(game.turns) + 1, turn.player))
            return illegal

        match = self_play.match(rng.random(), length=0, games=1, foul=once)
        if made:
            return Fouled(as_mat(match), *made[0], match.games[0].ended_by == "bear_off")
    raise AssertionError("no game allows this foul")
