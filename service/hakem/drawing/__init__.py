"""Draws a board for people: `scene` says what is shown, and `picture` or `text` shows it."""
