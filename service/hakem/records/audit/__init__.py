"""Replays a record on the match machine, and reports what breaks the rules."""
