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
from hakem.rules.turn.plays import LegalPlays, PlayFinder

_UNDER_WAY = set(Phase) - {Phase.OVER}
# The phases in which each type of action may be taken.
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
"""For each kind of offer, the actions that are possible only while it is pending."""
CUBE_RAISES = {ActionType.DOUBLE, ActionType.BEAVER, ActionType.RACCOON}
OUT_OF_TURN = {ActionType.RESIGN, ActionType.FORFEIT, ActionType.SET_POSITION, *_UNLISTED}
"""The actions that either player may take, even when it is not their turn."""


class Allowed(NamedTuple):
    """A type of action, and the player who may take it. Some actions are no one player's."""

    player: int | None
    type: ActionType


def _candidates(phase: Phase, awaited: int | None) -> list[Allowed]:
    """Lists the actions that the phase and the turn allow, before any rule of the cube."""
    candidates = []
    for action_type, phases in _PHASES.items():
        if phase not in phases:
            continue
        players = [None] if action_type is ActionType.OPENING_ROLL else SEATS
        for player in players:
            if action_type in OUT_OF_TURN or player == awaited:
                candidates.append(Allowed(player, action_type))
    return candidates


_CANDIDATES = {
    (phase, awaited): _candidates(phase, awaited)
    for phase, awaited in product(Phase, (None, *SEATS))
}


def foul(
    match: MatchState, action: Action, legal_plays: PlayFinder = LegalPlays
) -> MatchRule | None:
    """Returns the first rule of the match that the action breaks, if it breaks one.

    Moves and times are judged elsewhere.
    """
    if broken_rule := _type_foul(match, action.player, action.type):
        return broken_rule
    if action.type not in OUT_OF_TURN:
        return None
    if isinstance(action, Resign):
        if action.kind not in resignable(match, action.player):
            return MatchRule.IMPOSSIBLE_RESIGNATION
        if action.kind not in may_resign(match, action.player, legal_plays):
            return MatchRule.NOT_CERTAIN
    if isinstance(action, Award) and not match.is_between_games:
        return MatchRule.WRONG_PHASE
    if isinstance(action, SetPosition) and action.cube:
        return cube_foul(match, action.cube)
    return None


def allowed(match: MatchState, legal_plays: PlayFinder = LegalPlays) -> list[Allowed]:
    """Lists every action that may be taken now."""
    options = [
        option
        for option in _CANDIDATES[match.phase, match.awaited]
        if option.type in OUT_OF_TURN or not _type_foul(match, option.player, option.type)
    ]
    if match.rules.concessions is Concessions.CERTAIN:
        for player in SEATS:
            resignation = Allowed(player, ActionType.RESIGN)
            if resignation in options and not may_resign(match, player, legal_plays):
                options.remove(resignation)
    return options


def expected(match: MatchState) -> list[Allowed]:
    """Lists the actions that the match waits for, without those that may come out of turn."""
    return [
        option
        for option in _CANDIDATES[match.phase, match.awaited]
        if option.type not in OUT_OF_TURN and not _type_foul(match, option.player, option.type)
    ]


def may_double(match: MatchState) -> bool:
    return not _type_foul(match, match.turn, ActionType.DOUBLE)


def may_resign(match: MatchState, player: int, legal_plays: PlayFinder) -> list[Kind]:
    """Lists the kinds of loss that the player may resign under the match's rule on concessions."""
    kinds = resignable(match, player)
    if match.rules.concessions is Concessions.ANY:
        return kinds
    outlook = prospects(match, player, legal_plays)
    return [kind for kind in kinds if outlook.must_lose(points_for(match, player, kind))]


def resignable(match: MatchState, player: int) -> list[Kind]:
    """Lists the kinds of loss that the player can still suffer."""
    return kinds_in_reach(match.variant, match.seen_by(other(player)))


def _type_foul(match: MatchState, player: int | None, action_type: ActionType) -> MatchRule | None:
    """Returns the rule that forbids the player every action of this type, if one does."""
    if match.winner is not None:
        return MatchRule.MATCH_OVER
    # The opening roll is both players', and until it is won it is nobody's turn.
    in_turn = player is None or match.awaited in (None, player)
    if not in_turn and action_type not in OUT_OF_TURN:
        return MatchRule.NOT_YOUR_TURN
    if match.phase not in _PHASES.get(action_type, _UNDER_WAY):
        return MatchRule.WRONG_PHASE
    if player is None or action_type not in CUBE_RAISES:
        return None
    if action_type is ActionType.DOUBLE:
        return double_foul(match, player)
    return redouble_foul(match, player, OfferType(action_type))
