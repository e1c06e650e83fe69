"""Who may do what next. Refusals and the list of what is allowed both come from `foul`."""

from itertools import product
from typing import NamedTuple

from hakem.rules.finish import Kind
from hakem.rules.match.actions import Action, ActionType, Award, Resign, SetPosition
from hakem.rules.match.concessions import points_for, prospects
from hakem.rules.match.doubling import cube_foul, double_foul, redouble_foul
from hakem.rules.match.fouls import MatchRule
from hakem.rules.match.state import SEATS, MatchState, OfferType, Phase, other
from hakem.rules.rule_fields import Concessions
from hakem.rules.scoring import kinds_in_reach
from hakem.rules.turn.plays import Generator, LegalPlays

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
_UNLISTED = {ActionType.AWARD, ActionType.CLAIM_TIME, ActionType.PAUSE, ActionType.RESUME}
"""Only a live match lists these as allowed."""
ANSWERS = {
    phase: {action_type for action_type, phases in _PHASES.items() if phases == {phase}}
    for phase in (Phase.DOUBLE_OFFERED, Phase.RESIGNATION_OFFERED)
}
"""What can be done only while that offer is pending."""
RAISES = {ActionType.DOUBLE, ActionType.BEAVER, ActionType.RACCOON}
OUT_OF_TURN = {ActionType.RESIGN, ActionType.FORFEIT, ActionType.SET_POSITION, *_UNLISTED}
"""What either player may do, whoever is awaited."""


class Allowed(NamedTuple):
    player: int | None
    type: ActionType


_CANDIDATES = {
    (phase, awaited): [
        Allowed(player, action_type)
        for action_type in _PHASES
        for player in ([None] if action_type is ActionType.OPENING_ROLL else SEATS)
        if phase in _PHASES[action_type] and (action_type in OUT_OF_TURN or player == awaited)
    ]
    for phase, awaited in product(Phase, (None, *SEATS))
}


def foul(
    match: MatchState, action: Action, legal_plays: Generator = LegalPlays
) -> MatchRule | None:
    """The first rule of the match that the action breaks. Moves and times are judged elsewhere."""
    if found := _type_foul(match, action.player, action.type):
        return found
    if action.type not in OUT_OF_TURN:
        return None
    if type(action) is Resign and action.kind not in resignable(match, action.player):
        return MatchRule.IMPOSSIBLE_RESIGNATION
    if type(action) is Resign and action.kind not in may_resign(match, action.player, legal_plays):
        return MatchRule.NOT_CERTAIN
    if type(action) is Award and not match.is_between_games:
        return MatchRule.WRONG_PHASE
    return cube_foul(match, action.cube) if type(action) is SetPosition and action.cube else None


def allowed(match: MatchState, legal_plays: Generator = LegalPlays) -> list[Allowed]:
    candidates = _CANDIDATES[match.phase, match.awaited]
    found = [e for e in candidates if e.type in OUT_OF_TURN or not _type_foul(match, *e)]
    if match.rules.concessions is Concessions.CERTAIN:
        unsure = [player for player in SEATS if not may_resign(match, player, legal_plays)]
        return [e for e in found if not (e.type is ActionType.RESIGN and e.player in unsure)]
    return found


def expected(match: MatchState) -> list[Allowed]:
    """What the match waits for."""
    candidates = _CANDIDATES[match.phase, match.awaited]
    return [e for e in candidates if not (e.type in OUT_OF_TURN or _type_foul(match, *e))]


def may_double(match: MatchState) -> bool:
    return not _type_foul(match, match.turn, ActionType.DOUBLE)


def may_resign(match: MatchState, player: int, legal_plays: Generator) -> list[Kind]:
    kinds = resignable(match, player)
    if match.rules.concessions is Concessions.ANY:
        return kinds
    ahead = prospects(match, player, legal_plays)
    return [kind for kind in kinds if ahead.must_lose(points_for(match, player, kind))]


def resignable(match: MatchState, player: int) -> list[Kind]:
    return kinds_in_reach(match.variant, match.seen_by(other(player)))


def _type_foul(match: MatchState, player: int | None, action_type: ActionType) -> MatchRule | None:
    if match.winner is not None:
        return MatchRule.MATCH_OVER
    # The opening roll is both players', and until it is won it is nobody's turn.
    in_turn = player is None or match.awaited in (None, player)
    if not in_turn and action_type not in OUT_OF_TURN:
        return MatchRule.NOT_YOUR_TURN
    if match.phase not in _PHASES.get(action_type, _UNDER_WAY):
        return MatchRule.WRONG_PHASE
    if player is None or action_type not in RAISES:
        return None
    if action_type is ActionType.DOUBLE:
        return double_foul(match, player)
    return redouble_foul(match, player, OfferType(action_type))
