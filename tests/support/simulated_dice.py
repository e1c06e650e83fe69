"""Events of simulated rolls, for the dice statistics."""

from hakem.referee.tournament.dice_statistics import statistics_of
from hakem.referee.tournament.roll_counts import RollCounts

FACES = range(1, 7)


def thrown(rng, rolls, doubles=1 / 6):
    """One player's counts. As in real matches, there is a turn on the bar for every three rolls."""
    counts = RollCounts()
    for _ in range(rolls):
        is_a_double = rng.random() < doubles
        counts.faces.update([rng.choice(FACES)] * 2 if is_a_double else rng.sample(FACES, 2))
        counts.doubles += is_a_double
    for closed in rng.choices(range(1, 6), k=rolls // 3):
        counts.tries[closed] += 1
        counts.entered += max(rng.choices(FACES, k=2)) > closed
    return counts


def fair_event(rng, players, rolls):
    return statistics_of((f"Player {number}", thrown(rng, rolls)) for number in range(players))


def is_found(rng, players, rolls):
    """Whether a player who throws a double one time in four is marked, among fair ones."""
    fair = [(f"Player {number}", thrown(rng, 90)) for number in range(players - 1)]
    return statistics_of([("Loaded", thrown(rng, rolls, 1 / 4)), *fair]).players[0].unusual
