"""The Python library. The routes and the command are built on it."""
