"""A board for people to look at: `scene` says what is shown, and `picture` or `text` shows it."""
