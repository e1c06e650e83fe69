"""Chooses the message for a broken rule: what a director would say aloud."""
