"""The audit has three steps, each in a package of its own.

1. `normalise` undoes the writers' habits that show without a board. Its result is a plain record.
2. `replay` takes a plain game's entries one by one. An entry that the rules refuse is a fault.
3. `explain` tries small edits near a fault, to tell a foul from a slip. A foul is a player's
   breach of a rule, and a slip is a mistake of whoever wrote the match down.

`auditor.py` is the way in. `game.py` runs the last two steps for one game, and `match.py` goes from
game to game. `records/record.py` says what entries and habits are.
"""
