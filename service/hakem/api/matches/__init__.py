"""/v1/matches: the match machine's states and actions as JSON."""
