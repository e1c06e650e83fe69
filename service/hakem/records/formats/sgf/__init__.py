"""SGF for backgammon, as GNU Backgammon writes it."""
