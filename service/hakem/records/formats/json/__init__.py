"""Hakem's own JSON record."""
