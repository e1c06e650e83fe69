"""The rules of a match that an action can break."""

from enum import auto

from hakem.messages import Name


class MatchRule(Name):
    """The rules that an action can break, in the order in which they are checked."""

    NOT_PERMITTED = auto()
    MATCH_OVER = auto()
    CLOCK_PAUSED = auto()
    OUT_OF_TIME = auto()
    TIME_REMAINS = auto()
    IN_BREAK = auto()
    NOT_YOUR_TURN = auto()
    WRONG_PHASE = auto()
    CUBE_NOT_IN_USE = auto()
    CUBE_NOT_OWNED = auto()
    CRAWFORD_GAME = auto()
    HOLLAND_RULE = auto()
    DEAD_CUBE = auto()
    CUBE_AT_LIMIT = auto()
    BEAVER_NOT_ALLOWED = auto()
    IMPOSSIBLE_RESIGNATION = auto()
    NOT_CERTAIN = auto()
    OFFER_REPEATED = auto()
    IMPOSSIBLE_CUBE = auto()
    DICE_MISMATCH = auto()
