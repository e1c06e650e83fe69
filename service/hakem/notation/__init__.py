"""Positions, plays and verdicts as text: one module for each notation."""
