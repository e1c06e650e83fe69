"""The match machine: a state and an action in, a state or a refusal out. Players are 0 and 1."""
