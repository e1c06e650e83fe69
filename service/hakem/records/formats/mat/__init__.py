"""Reads and writes Jellyfish text, which is saved as .mat or .txt.

A file has a header, and then its games. A game has a heading such as `Game 1`, a score line with
both names, and numbered rows. A row has two cells, one in each player's column. A cell holds a
turn, a cube action or a result.
"""
