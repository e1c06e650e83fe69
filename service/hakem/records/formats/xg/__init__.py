"""Reads eXtreme Gammon's binary .xg files."""
