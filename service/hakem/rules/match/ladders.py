"""Who goes on after a play, in a game where a double is a ladder.

A ladder is four of the number that was rolled, then four of the next, and so on up to four sixes.
Each of these rungs is a play of its own, and the whole ladder counts as one turn.
"""

from hakem.rules.board.dice import FACES, HandedOver, Roll
from hakem.rules.board.position import Position
from hakem.rules.match.state import MatchState, other
from hakem.rules.rule_fields import LadderRest

WHOLE_RUNG = 4


def is_on_a_rung(match: MatchState) -> bool:
    """Whether the dice that wait are a rung of a ladder."""
    if not (match.variant.has_ladders and match.roll and match.roll.is_double):
        return False
    return match.turns_played >= match.rules.ladder_after


def after_a_rung(match: MatchState, after: Position, dice_played: int) -> MatchState:
    """Returns the match once the mover has played so many dice of the rung, and left this board."""
    rung = match.roll
    assert rung
    mover = match.mover
    unplayed = len(rung.dice) - dice_played
    climbs_on = not unplayed and rung.high < FACES[-1]
    if after.mover.finished:
        return match.going_on(after.flipped, other(mover), roll=None, plays=1)
    if isinstance(rung, HandedOver):
        if climbs_on:
            return match.going_on(after, mover, HandedOver(rung.high + 1, WHOLE_RUNG), plays=0)
        # Nothing is handed back. The player now takes their own turn.
        return match.going_on(after, mover, roll=None, plays=1)
    if climbs_on:
        return match.going_on(after, mover, Roll(rung.high + 1, rung.high + 1), plays=0)
    if unplayed and match.rules.ladder_rest is LadderRest.OPPONENT:
        return match.going_on(after.flipped, other(mover), HandedOver(rung.high, unplayed), plays=0)
    return match.going_on(after.flipped, other(mover), roll=None, plays=1)
