"""eXtreme Gammon's binary .xg."""
