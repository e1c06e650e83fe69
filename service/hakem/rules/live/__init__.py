"""What a live match adds: seats, committed dice and a clock.

They stand beside the match's state and not in it, so no new game can reset them.
"""

from collections.abc import Collection
from enum import auto
from typing import NamedTuple

from hakem.messages import Name
from hakem.rules.board.moves import Move
from hakem.rules.live.clock import DIRECTORS, Clock
from hakem.rules.live.dice import CommittedDice, is_a_roll, states_dice
from hakem.rules.match import machine, permission
from hakem.rules.match.actions import Action, ActionNote, ActionType, Draw, MakePlay
from hakem.rules.match.fouls import MatchRule
from hakem.rules.match.machine import Refusal, Transition
from hakem.rules.match.permission import Allowed
from hakem.rules.match.state import SEATS, MatchState, Phase
from hakem.rules.rule_fields import Concessions
from hakem.rules.turn.plays import Generator

_OF_THE_CLOCK = (
    *(Allowed(player, ActionType.CLAIM_TIME) for player in SEATS),
    *(Allowed(None, ActionType.PAUSE), Allowed(None, ActionType.RESUME)),
)
_CLOCK_TYPES = {each.type for each in _OF_THE_CLOCK}


class Live(NamedTuple):
    dice: CommittedDice | None = None
    clock: Clock | None = None

    def is_used_in(self, match: MatchState) -> bool:
        """Whether an older release would referee this match wrongly."""
        return self != NOT_LIVE or match.rules.concessions is not Concessions.ANY


NOT_LIVE = Live()


class Auto(Name):
    """What the referee may do by itself."""

    NO_PLAY = auto()
    FORCED = auto()
    ROLL = auto()


def is_a_directors(action: Action) -> bool:
    return action.type in DIRECTORS or (isinstance(action, MakePlay) and action.stands)


def is_permitted(action: Action, seat: int) -> bool:
    """For an action that comes from that player's own device."""
    is_own = action.player in (seat, None) and not is_a_directors(action)
    return is_own and not states_dice(action) and action.said.at is None


def time_foul(match: MatchState, live: Live, said: Allowed, at: int | None) -> MatchRule | None:
    if match.winner is not None:
        return MatchRule.MATCH_OVER
    if live.clock:
        return live.clock.foul(match, *said, at)
    return MatchRule.WRONG_PHASE if said.type in _CLOCK_TYPES else None


def act(
    match: MatchState, live: Live, action: Action, seed: bytes | None, legal_plays: Generator
) -> tuple[Action, Transition, Live] | Refusal:
    """Gives the action with its dice. It must have a time and a seed where the match needs them."""
    dice, clock = live
    if clock or action.type in _CLOCK_TYPES:
        found = time_foul(match, live, Allowed(action.player, action.type), action.said.at)
        if found:
            return found
    if found := permission.foul(match, action, legal_plays):
        return found
    if dice and is_a_roll(action):
        assert seed
        drawn = dice.drawn(action, seed)
        if states_dice(action) and action != drawn:
            return MatchRule.DICE_MISMATCH
        action, live = drawn, live._replace(dice=dice.after_a_roll())
    taken = machine.apply(match, action, legal_plays)
    if not isinstance(taken, Transition):
        return taken
    if clock:
        assert action.said.at is not None
        after = None if taken.result else taken.match
        live = live._replace(clock=clock.after(match, action.type, action.said.at, after))
    return action, taken, live


def allowed(
    match: MatchState, live: Live, at: int | None, seat: int | None, legal_plays: Generator
) -> list[Allowed]:
    """At this time, or else at the last action's. With a `seat`, only what that player may send."""
    found = permission.allowed(match, legal_plays)
    if live.is_used_in(match):
        if match.is_between_games:
            found += [Allowed(player, ActionType.AWARD) for player in SEATS]
        if live.clock:
            last = live.clock.last_at
            now = max((each for each in (at, last) if each is not None), default=None)
            found = [e for e in (*found, *_OF_THE_CLOCK) if not time_foul(match, live, e, now)]
    if seat is None:
        return found
    own = (each for each in found if each.player in (seat, None) and each.type not in DIRECTORS)
    return [e for e in own if live.dice or e.type not in (ActionType.OPENING_ROLL, ActionType.ROLL)]


def awaited_by_the_clock(match: MatchState, live: Live, at: int | None) -> Allowed | None:
    """What the match waits for in place of a move, while it is paused or a player is late."""
    if not live.clock:
        return None
    calls = (each for each in _OF_THE_CLOCK if each.type is not ActionType.PAUSE)
    return next((each for each in calls if not time_foul(match, live, each, at)), None)


def automatic(
    match: MatchState, live: Live, wanted: Collection[Auto], at: int | None, legal_plays: Generator
) -> Action | None:
    """The next action in which no player has a choice."""
    phase, said = match.phase, ActionNote(at)
    if time_foul(match, live, Allowed(match.turn, ActionType.ROLL), at):
        return None
    if phase is Phase.PLAY:
        plays = legal_plays(machine.turn_of(match))
        if {0: Auto.NO_PLAY, 1: Auto.FORCED}.get(len(plays)) in wanted:
            moves = [Move(*step[:3]) for play in plays for step in play.steps]
            return MakePlay(match.mover, moves, said=said)
    elif live.dice and Auto.ROLL in wanted:
        if phase is Phase.OPENING_ROLL:
            return Draw(ActionType.OPENING_ROLL, None, said=said)
        if phase is Phase.ROLL and not permission.may_double(match):
            return Draw(ActionType.ROLL, match.turn, said=said)
    return None
