"""The rules of play, as pure functions of frozen values, with no I/O and no text formats."""
