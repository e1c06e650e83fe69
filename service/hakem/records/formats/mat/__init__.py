"""Jellyfish text, saved as .mat or .txt."""
