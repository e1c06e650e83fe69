"""The rules of play. Pure: frozen values in and out, with no I/O and no text formats."""
