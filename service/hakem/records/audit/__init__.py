"""The audit has three steps, each in a package of its own.

1. `normalise` makes a record plain, and takes out the writers' habits.
2. `replay` takes a plain game's entries one by one, and says which of them the rules refuse.
3. `explain` tries small edits near a refused entry, to tell a player's foul from a writer's slip.

`game.py` runs the last two for one game, and `match.py` goes from game to game.
"""
