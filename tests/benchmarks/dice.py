import random

from tests.support.simulated_dice import fair_event, is_found


def measure(_folder):
    """the dice statistics, on seeded events of simulated rolls"""
    rng = random.Random(1)
    for players, rolls, events in ((2, 100, 4000), (16, 300, 1000), (128, 30, 1000)):
        alarms = sum(fair_event(rng, players, rolls).verdict == "unusual" for _ in range(events))
        print(
            f"  Fair dice, {players} players of {rolls} rolls: {alarms} alarms in {events} events"
        )
    for rolls in (200, 400, 600, 800, 1000):
        found = sum(is_found(rng, 32, rolls) for _ in range(200))
        print(f"  One double in four, among 32 players, in {rolls} rolls: found {found} of 200")
