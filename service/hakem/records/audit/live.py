"""Checks a JSON record's dice against its seed, and its times against its clock."""

from dataclasses import replace
from enum import auto
from typing import NamedTuple

from hakem.explain.actions import refusal
from hakem.messages import Message, Name
from hakem.records.audit import describing
from hakem.records.audit.findings import THE_PLAYER, AuditFinding, BrokenRule, Error
from hakem.records.audit.replay.state import BoardIs, ReplayState
from hakem.records.record import Entry, Record, RecordedAction, WrittenTurn
from hakem.rules.live import NOT_LIVE, after, repeats_an_offer, time_foul
from hakem.rules.live.dice import is_a_roll
from hakem.rules.match.actions import (
    Action,
    ActionType,
    ClockCall,
    Draw,
    OpeningRoll,
    Resign,
    RollDice,
    SetClock,
)
from hakem.rules.match.fouls import MatchRule
from hakem.rules.match.permission import Allowed

_NEED_A_CLOCK = (ActionType.CLAIM_TIME, ActionType.PAUSE, ActionType.RESUME, ActionType.SET_CLOCK)


class DiceCheck(Name):
    """This is the outcome of checking a record's dice against its seed."""

    VERIFIED = auto()
    MISMATCH = auto()
    UNVERIFIED = auto()


class CheckedAction(NamedTuple):
    """This is an action with the errors in its dice or its time."""

    entry: Entry
    """The entry, with its dice filled in if they were left to the seed."""
    action: Action
    errors: list[AuditFinding]
    goes_ahead: bool
    """This is false if the record goes on as if the action had been refused."""


class DiceAndClockCheck:
    """This follows the dice and the clock through a whole match, from game to game."""

    def __init__(self, record: Record) -> None:
        self._live = record.live
        self._seed = record.seed
        self._limits_offers = record.version >= 3 and record.live.clock is not None
        self._times_every_offer = record.times_every_offer
        self._knows_whose_time_runs = True
        self.is_live = record.live != NOT_LIVE
        self.dice: DiceCheck | None = None
        if record.live.dice:
            self.dice = DiceCheck.VERIFIED if record.seed else DiceCheck.UNVERIFIED

    def concerns(self, entry: Entry) -> bool:
        if type(entry) is RecordedAction:
            return self.is_live or entry.action.type in _NEED_A_CLOCK
        return self.is_live and type(entry) is WrittenTurn and entry.stated is not None

    def check(self, state: ReplayState, entry: Entry, following: Action | None) -> CheckedAction:
        assert isinstance(entry, RecordedAction | WrittenTurn)
        action = entry.action
        assert action
        if state.ended:
            return CheckedAction(entry, action, [], goes_ahead=True)
        dice = self._live.dice
        drawn = None
        if dice and self._seed and is_a_roll(action):
            drawn = dice.drawn(action, self._seed)
        if drawn and isinstance(action, Draw) and isinstance(entry, RecordedAction):
            entry = entry._replace(action=drawn)
            action = drawn
        errors = []
        attempt = Allowed(action.player, action.type)
        rule = time_foul(state.match, self._live, attempt, action.said.at)
        if not rule and self._is_a_repeated_offer(action):
            rule = MatchRule.OFFER_REPEATED
        if rule and self._knows_whose_time_runs:
            errors.append(_late(rule, state, entry, action))
            if not _goes_ahead(rule, action, following):
                return CheckedAction(entry, action, errors, goes_ahead=False)
        if drawn and action != drawn and not _was_refused(state, action, following):
            self.dice = DiceCheck.MISMATCH
            message = Message("dice_should_be", due=_dice(drawn), stated=_dice(action))
            broken = BrokenRule(MatchRule.DICE_MISMATCH, state.match, action)
            errors.append(_error(Error.DICE_MISMATCH, message, entry, state, broken))
        return CheckedAction(entry, action, errors, goes_ahead=True)

    def _is_a_repeated_offer(self, action: Action) -> bool:
        if not self._limits_offers or not isinstance(action, Resign):
            return False
        return repeats_an_offer(self._live, action.player, action.kind)

    def go_on(self, before: ReplayState, action: Action, now: ReplayState) -> None:
        """Moves the dice and the clock on, if the action had any effect."""
        if now.board is BoardIs.LOST and now.match.variant.has_ladders:
            self._knows_whose_time_runs = False
        if not _took_effect(before, action, now):
            return
        was_stopped = self._live.clock is not None and self._live.clock.period_ms is None
        self._live = after(self._live, before.match, action, None if now.ended else now.match)
        clock = self._live.clock
        if clock and was_stopped and isinstance(action, Resign) and not self._times_every_offer:
            self._live = self._live._replace(clock=clock._replace(period_ms=None))


def _error(
    code: Error, message: Message, entry: Entry, state: ReplayState, broken: BrokenRule
) -> AuditFinding:
    finding = describing.about(code, message, entry, state, step_index=0)
    return replace(finding, blame=THE_PLAYER, broken=broken)


def _late(rule: MatchRule, state: ReplayState, entry: Entry, action: Action) -> AuditFinding:
    match = state.match
    broken = BrokenRule(rule, match, action)
    finding = _error(Error.ILLEGAL_ACTION, refusal(rule, match, action), entry, state, broken)
    # A player who resigns after the other's deadline is not the one who is late.
    if rule is MatchRule.OUT_OF_TIME:
        return describing.with_board(finding, state, match.awaited)
    return finding


def _goes_ahead(rule: MatchRule, action: Action, following: Action | None) -> bool:
    """Whether an action with a fault of time took effect, to judge by the action after it."""
    if action.type is ActionType.CLAIM_TIME:
        return following is None and rule is not MatchRule.OUT_OF_TIME
    if isinstance(action, ClockCall | SetClock):
        return False
    if rule is MatchRule.OFFER_REPEATED:
        return following is None or following.type in (ActionType.ACCEPT, ActionType.REJECT)
    if following is None:
        return True
    is_repeated = (following.type, following.player) == (action.type, action.player)
    return not (is_repeated or following.type in (ActionType.CLAIM_TIME, ActionType.RESUME))


def _took_effect(before: ReplayState, action: Action, now: ReplayState) -> bool:
    if now.match != before.match or (now.ended and not before.ended):
        return True
    # What is allowed may change nothing, as a tied opening roll or a pause. A play always does.
    return action.type is not ActionType.PLAY and not before.foul(action)


def _was_refused(state: ReplayState, roll: Action, following: Action | None) -> bool:
    """Whether the roll was out of turn and then withdrawn. Such a roll has used up no dice."""
    return bool(state.foul(roll) and following and not state.foul(following))


def _dice(action: Action) -> str:
    assert isinstance(action, OpeningRoll | RollDice)
    first, second = action.dice if isinstance(action, OpeningRoll) else action.roll
    return f"{first}-{second}"
