"""The rules of a match. They take a state and an action, and give a new state or a refusal.

The players are named by their seats, 0 and 1.
"""
