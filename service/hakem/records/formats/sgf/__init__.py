"""Reads and writes SGF for backgammon, as GNU Backgammon has it."""
