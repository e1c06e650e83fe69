"""When the cube may be turned, and what it can show."""

from hakem.rules.match.fouls import MatchRule
from hakem.rules.match.state import (
    MONEY_PLAY,
    Crawford,
    MatchCube,
    MatchState,
    OfferType,
    PendingOffer,
)

HOLLAND_TURNS = 4
"""Under the Holland rule, nobody may double until each side has had two turns."""


def double_foul(match: MatchState, player: int) -> MatchRule | None:
    """Returns the rule that stops the player who is about to roll from doubling, if one does."""
    cube = match.cube
    if not match.rules.use_cube:
        return MatchRule.CUBE_NOT_IN_USE
    if match.before_opening_play:
        return MatchRule.WRONG_PHASE
    if cube.owner not in (None, player):
        return MatchRule.CUBE_NOT_OWNED
    if match.crawford is Crawford.NOW:
        return MatchRule.CRAWFORD_GAME
    if holland_applies(match) and match.turns_played < HOLLAND_TURNS:
        return MatchRule.HOLLAND_RULE
    if MONEY_PLAY < match.length <= match.score[player] + cube.value:
        return MatchRule.DEAD_CUBE
    if cube.value * 2 > match.rules.max_cube:
        return MatchRule.CUBE_AT_LIMIT
    return None


def holland_applies(match: MatchState) -> bool:
    return match.rules.holland and match.has_crawford_game and match.crawford is Crawford.AFTER


def value_offered(match: MatchState) -> int:
    """Returns the cube value that a double made now would offer.

    A redouble first takes the pending double, so it offers four times the cube.
    """
    return match.cube.value * (4 if match.offer else 2)


def redouble(offer: PendingOffer, player: int) -> PendingOffer:
    return PendingOffer(player, redoubles=offer.redoubles + 1)


def redouble_foul(match: MatchState, player: int, called: OfferType) -> MatchRule | None:
    """Returns the rule that stops the doubled player from a beaver or a raccoon, if one does."""
    assert match.offer
    if value_offered(match) > match.rules.max_cube:
        return MatchRule.CUBE_AT_LIMIT
    answer = redouble(match.offer, player)
    if answer.redoubles > match.rules.beavers or answer.type is not called:
        return MatchRule.BEAVER_NOT_ALLOWED
    return None


def highest_centred(match: MatchState) -> int:
    """Returns the highest value of a cube with no owner, which only automatic doubles raise."""
    return min(1 << match.rules.automatic_doubles, match.rules.max_cube)


def cube_foul(match: MatchState, cube: MatchCube) -> MatchRule | None:
    """Returns why the cube cannot have this value and owner in this game, if it cannot."""
    if cube == MatchCube():
        return None
    if not match.rules.use_cube:
        return MatchRule.CUBE_NOT_IN_USE
    if match.crawford is Crawford.NOW:
        return MatchRule.CRAWFORD_GAME
    if cube.value > match.rules.max_cube:
        return MatchRule.CUBE_AT_LIMIT
    possible = cube.value <= highest_centred(match) if cube.owner is None else cube.value > 1
    return None if possible else MatchRule.IMPOSSIBLE_CUBE
