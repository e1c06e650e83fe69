"""Who may do what next. Refusals and the list of what is allowed both come from `foul`."""

from itertools import product
from typing import NamedTuple

from hakem.rules.finish import Kind
from hakem.rules.match.actions import Action, ActionType, Resign, SetPosition
from hakem.rules.match.doubling import cube_foul, double_foul, redouble_foul
from hakem.rules.match.fouls import MatchRule
from hakem.rules.match.state import SEATS, MatchState, OfferType, Phase, other
from hakem.rules.scoring import kinds_in_reach

_UNDER_WAY = set(Phase) - {Phase.OVER}
_PHASES = {
    ActionType.OPENING_ROLL: {Phase.OPENING_ROLL},
    ActionType.ROLL: {Phase.ROLL},
    ActionType.PLAY: {Phase.PLAY},
    ActionType.DOUBLE: {Phase.ROLL},
    ActionType.TAKE: {Phase.DOUBLE_OFFERED},
    ActionType.PASS: {Phase.DOUBLE_OFFERED},
    ActionType.BEAVER: {Phase.DOUBLE_OFFERED},
    ActionType.RACCOON: {Phase.DOUBLE_OFFERED},
    ActionType.RESIGN: {Phase.OPENING_ROLL, Phase.ROLL, Phase.PLAY},
    ActionType.ACCEPT: {Phase.RESIGNATION_OFFERED},
    ActionType.REJECT: {Phase.RESIGNATION_OFFERED},
    ActionType.FORFEIT: _UNDER_WAY,
    ActionType.SET_POSITION: _UNDER_WAY,
}
ANSWERS = {
    phase: {action_type for action_type, phases in _PHASES.items() if phases == {phase}}
    for phase in (Phase.DOUBLE_OFFERED, Phase.RESIGNATION_OFFERED)
}
"""What can be done only while that offer is pending."""
RAISES = {ActionType.DOUBLE, ActionType.BEAVER, ActionType.RACCOON}
OUT_OF_TURN = {ActionType.RESIGN, ActionType.FORFEIT, ActionType.SET_POSITION}
"""What either player may do, whoever is awaited."""


class Allowed(NamedTuple):
    player: int | None
    type: ActionType


_CANDIDATES = {
    (phase, awaited): [
        Allowed(player, action_type)
        for action_type in ActionType
        for player in ([None] if action_type is ActionType.OPENING_ROLL else SEATS)
        if phase in _PHASES[action_type] and (action_type in OUT_OF_TURN or player == awaited)
    ]
    for phase, awaited in product(Phase, (None, *SEATS))
}


def foul(match: MatchState, action: Action) -> MatchRule | None:
    """The first rule of the match that the action breaks. A play's moves are judged elsewhere."""
    if found := _type_foul(match, action.player, action.type):
        return found
    if type(action) is Resign and action.kind not in resignable(match, action.player):
        return MatchRule.IMPOSSIBLE_RESIGNATION
    return cube_foul(match, action.cube) if type(action) is SetPosition and action.cube else None


def allowed(match: MatchState) -> list[Allowed]:
    candidates = _CANDIDATES[match.phase, match.awaited]
    return [each for each in candidates if each.type in OUT_OF_TURN or not _type_foul(match, *each)]


def expected(match: MatchState) -> list[Allowed]:
    """What the match waits for."""
    return [each for each in allowed(match) if each.type not in OUT_OF_TURN]


def resignable(match: MatchState, player: int) -> list[Kind]:
    return kinds_in_reach(match.variant, match.seen_by(other(player)))


def _type_foul(match: MatchState, player: int | None, action_type: ActionType) -> MatchRule | None:
    if match.winner is not None:
        return MatchRule.MATCH_OVER
    # The opening roll is both players', and until it is won it is nobody's turn.
    in_turn = player is None or match.awaited in (None, player)
    if not in_turn and action_type not in OUT_OF_TURN:
        return MatchRule.NOT_YOUR_TURN
    if match.phase not in _PHASES[action_type]:
        return MatchRule.WRONG_PHASE
    if player is None or action_type not in RAISES:
        return None
    if action_type is ActionType.DOUBLE:
        return double_foul(match, player)
    return redouble_foul(match, player, OfferType(action_type))
