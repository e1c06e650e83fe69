"""Tells a player's foul from a transcriber's slip.

Each slip is a small edit of the plain game. The search replays the game with each edit near the
fault, and once more as it is written. The stories that fit best decide who is to blame.
"""
