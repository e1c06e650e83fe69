"""Reads and writes positions and plays as text, with one module for each notation."""
