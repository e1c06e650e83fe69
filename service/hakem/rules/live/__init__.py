"""What a live match adds: seats, committed dice and a clock.

They stand beside the match's state and not in it, so no new game can reset them.
"""

from collections.abc import Collection
from dataclasses import replace
from enum import auto
from typing import NamedTuple

from hakem.messages import Name
from hakem.rules.board.moves import Move
from hakem.rules.finish import Kind
from hakem.rules.live.clock import DIRECTORS, Clock
from hakem.rules.live.dice import CommittedDice, is_a_roll, states_dice
from hakem.rules.match import machine, permission
from hakem.rules.match.actions import (
    Action,
    ActionNote,
    ActionType,
    Call,
    Draw,
    MakePlay,
    Resign,
    SetClock,
)
from hakem.rules.match.fouls import MatchRule
from hakem.rules.match.machine import Refusal, Transition
from hakem.rules.match.permission import Allowed
from hakem.rules.match.state import SEATS, MatchState, Phase
from hakem.rules.rule_fields import first_version_for
from hakem.rules.scoring import POINTS_FOR
from hakem.rules.turn.plays import PlayFinder

_CLOCK_ACTIONS = (
    Allowed(0, ActionType.CLAIM_TIME),
    Allowed(1, ActionType.CLAIM_TIME),
    Allowed(None, ActionType.PAUSE),
    Allowed(None, ActionType.RESUME),
)
_CLOCK_TYPES = {option.type for option in _CLOCK_ACTIONS} | {ActionType.SET_CLOCK}
_ROLL_TYPES = (ActionType.OPENING_ROLL, ActionType.ROLL)
NONE_REJECTED = (None, None)


class Live(NamedTuple):
    """The committed dice and the clock of a live match. A match may have either, both or none."""

    dice: CommittedDice | None = None
    clock: Clock | None = None
    rejected: tuple[Kind | None, Kind | None] = NONE_REJECTED
    """The most that each player has offered to resign in vain, since the last play."""

    def version_for(self, match: MatchState) -> int:
        """Gives the oldest format that holds the match. An older release would get it wrong."""
        if match.rotation or (self.clock and self.clock.break_ms):
            return 3
        for_live_play = 2 if self.dice or self.clock else 1
        return max(for_live_play, match.variant.first_version, first_version_for(match.rules))


NOT_LIVE = Live()


class Auto(Name):
    """The actions that the referee may be asked to take by itself."""

    NO_PLAY = auto()
    FORCED = auto()
    ROLL = auto()
    CLAIM_TIME = auto()


def is_a_directors(action: Action) -> bool:
    """Whether only a director may take this action."""
    return action.type in DIRECTORS or (isinstance(action, MakePlay) and action.stands)


def is_permitted(action: Action, seat: int) -> bool:
    """Whether the player in this seat may send the action from their own device."""
    is_own = action.player in (seat, None) and not is_a_directors(action)
    return is_own and not states_dice(action) and action.said.at is None


def time_foul(match: MatchState, live: Live, said: Allowed, at: int | None) -> MatchRule | None:
    """Returns the rule of the clock that this type of action would break at this time, if any."""
    if match.winner is not None and said.type is not ActionType.SET_SCORE:
        return MatchRule.MATCH_OVER
    if live.clock:
        return live.clock.foul(match, said.player, said.type, at)
    return MatchRule.WRONG_PHASE if said.type in _CLOCK_TYPES else None


def repeats_an_offer(live: Live, player: int, kind: Kind) -> bool:
    """Whether the player has offered as much or more, in vain, since the last play."""
    rejected = live.rejected[player]
    return rejected is not None and POINTS_FOR[kind] <= POINTS_FOR[rejected]


def resignations(
    match: MatchState, live: Live, player: int, seat: int | None, legal_plays: PlayFinder
) -> list[Kind]:
    """Lists what the player may offer. Offers are limited where they could be used to stall."""
    kinds = permission.may_resign(match, player, legal_plays)
    if live.clock or seat is not None:
        return [kind for kind in kinds if not repeats_an_offer(live, player, kind)]
    return kinds


def act(
    match: MatchState,
    live: Live,
    action: Action,
    seat: int | None,
    seed: bytes | None,
    legal_plays: PlayFinder,
) -> tuple[Action, Transition, Live] | Refusal:
    """Checks an action and applies it. Returns it with its dice filled in, and what it led to.

    The action must have a time, and `seed` must be given, where the match needs them.
    """
    if live.clock or action.type in _CLOCK_TYPES:
        broken_rule = time_foul(match, live, Allowed(action.player, action.type), action.said.at)
        if broken_rule:
            return broken_rule
    if broken_rule := permission.foul(match, action, legal_plays):
        return broken_rule
    if isinstance(action, Resign) and action.kind not in resignations(
        match, live, action.player, seat, legal_plays
    ):
        return MatchRule.OFFER_REPEATED
    if live.dice and is_a_roll(action):
        assert seed
        drawn = live.dice.drawn(action, seed)
        if states_dice(action) and action != drawn:
            return MatchRule.DICE_MISMATCH
        action = drawn
    if action.type is ActionType.FORFEIT and seat is not None:
        # Or a player could leave a lost game and pay nothing.
        assert isinstance(action, Call)
        action = replace(action, concedes_game=permission.can_concede_the_game(match))
    transition = machine.apply(match, action, legal_plays)
    if not isinstance(transition, Transition):
        return transition
    goes_on_to_a_new_game = transition.result and transition.match.winner is None
    match_after = None if goes_on_to_a_new_game else transition.match
    return action, transition, after(live, match, action, match_after)


def after(live: Live, before: MatchState, action: Action, match: MatchState | None) -> Live:
    """Moves the dice, the clock and the offers on. `match` is None if another game is to come."""
    dice, clock, rejected = live
    if dice and is_a_roll(action):
        dice = dice.after_a_roll()
    if clock and action.said.at is not None:
        clock = clock.after(before, action.type, action.said.at, match)
    if clock and isinstance(action, SetClock):
        clock = clock.with_reserves(action.reserve_ms)
    if match is None or match.winner is not None or action.type is ActionType.PLAY:
        rejected = NONE_REJECTED
    elif action.type is ActionType.REJECT and before.offer and before.offer.kind:
        player, kind = before.offer.player, before.offer.kind
        if not repeats_an_offer(live, player, kind):
            rejected = (kind, rejected[1]) if player == 0 else (rejected[0], kind)
    return Live(dice, clock, rejected)


def allowed(
    match: MatchState, live: Live, at: int | None, seat: int | None, legal_plays: PlayFinder
) -> list[Allowed]:
    """Lists the actions that may be taken at this time, or else at the time of the last action.

    With a `seat`, it lists only those that the player in that seat may send.
    """
    options = permission.allowed(match, legal_plays)
    for player in SEATS:
        offer = Allowed(player, ActionType.RESIGN)
        is_limited = live.rejected[player] and offer in options
        if is_limited and not resignations(match, live, player, seat, legal_plays):
            options.remove(offer)
    # A program that was written for an older version knows nothing of the later actions.
    version = live.version_for(match)
    if version >= 2 and match.is_between_games:
        options += [Allowed(player, ActionType.AWARD) for player in SEATS]
    if version >= 3:
        options.append(Allowed(None, ActionType.SET_SCORE))
    if live.clock:
        options += _CLOCK_ACTIONS
        if version >= 3:
            options.append(Allowed(None, ActionType.SET_CLOCK))
        known_times = [time for time in (at, live.clock.last_at) if time is not None]
        now = max(known_times, default=None)
        options = [option for option in options if not time_foul(match, live, option, now)]
    if seat is None:
        return options
    return [option for option in options if _may_send(seat, option, live)]


def _may_send(seat: int, option: Allowed, live: Live) -> bool:
    if option.player not in (seat, None) or option.type in DIRECTORS:
        return False
    # A player may not state their own dice, so can roll only if the dice come from a seed.
    return live.dice is not None or option.type not in _ROLL_TYPES


def awaited_by_the_clock(match: MatchState, live: Live, at: int | None) -> Allowed | None:
    """Returns what the match waits for instead of a move while it is paused or a player is late."""
    if not live.clock:
        return None
    for option in _CLOCK_ACTIONS:
        if option.type is not ActionType.PAUSE and not time_foul(match, live, option, at):
            return option
    return None


def automatic(
    match: MatchState, live: Live, wanted: Collection[Auto], at: int | None, legal_plays: PlayFinder
) -> Action | None:
    """Returns the next action if it leaves no player a choice, and is of a `wanted` kind."""
    phase = match.phase
    note = ActionNote(at)
    claim = awaited_by_the_clock(match, live, at) if Auto.CLAIM_TIME in wanted else None
    if claim and claim.type is ActionType.CLAIM_TIME and claim.player is not None:
        return Call(ActionType.CLAIM_TIME, claim.player, said=note)
    if time_foul(match, live, Allowed(match.turn, ActionType.ROLL), at):
        return None
    if phase is Phase.PLAY:
        plays = legal_plays(machine.turn_of(match))
        if len(plays) == 0 and Auto.NO_PLAY in wanted:
            return MakePlay(match.mover, [], said=note)
        if len(plays) == 1 and Auto.FORCED in wanted:
            moves = [Move(step.origin, step.destination, step.die) for step in plays[0].steps]
            return MakePlay(match.mover, moves, said=note)
    elif live.dice and Auto.ROLL in wanted:
        if phase is Phase.OPENING_ROLL:
            return Draw(ActionType.OPENING_ROLL, None, said=note)
        if phase is Phase.ROLL and not permission.may_double(match):
            return Draw(ActionType.ROLL, match.turn, said=note)
    return None
