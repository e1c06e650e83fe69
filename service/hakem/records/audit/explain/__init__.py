"""Tells a player's foul from a transcriber's slip.

Each slip is undone by a small edit of the plain game. A story is one version of what really
happened: the game as it is written, or the game with one such edit near the fault. The search
replays every story, and those that the later turns fit best decide who is to blame.
"""
