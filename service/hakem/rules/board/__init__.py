"""The board: checkers, dice, moves, and the check of a position that someone states."""
