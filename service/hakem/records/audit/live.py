"""Checks a JSON record's dice against its seed, and its times against its clock."""

from collections.abc import Callable
from enum import auto

from hakem.explain.actions import refusal
from hakem.messages import Message, Name
from hakem.records.audit.findings import Error
from hakem.records.audit.script import Script
from hakem.records.audit.table import Table
from hakem.records.record import Record, Recorded
from hakem.rules.live import NOT_LIVE, time_foul
from hakem.rules.live.dice import is_a_roll
from hakem.rules.match.actions import Action, ActionType, ClockCall, Draw, OpeningRoll, RollDice
from hakem.rules.match.fouls import MatchRule
from hakem.rules.match.permission import Allowed


class DiceCheck(Name):
    VERIFIED = auto()
    MISMATCH = auto()
    UNVERIFIED = auto()


class Watcher:
    """One for the whole match, as the dice and the clock go on from game to game."""

    def __init__(self, record: Record) -> None:
        self._live, self._seed = record.live, record.seed
        self.sees_every_action = record.live != NOT_LIVE
        self.dice: DiceCheck | None = None
        if record.live.dice:
            self.dice = DiceCheck.VERIFIED if record.seed else DiceCheck.UNVERIFIED

    def watch(
        self, table: Table, script: Script, recorded: Recorded, do: Callable[[Recorded], None]
    ) -> None:
        """Around `do`, which takes the action to the table."""
        (dice, clock), before, action = self._live, table.match, recorded.action
        drawn = (
            dice.drawn(action, self._seed) if dice and self._seed and is_a_roll(action) else None
        )
        if drawn and isinstance(action, Draw):
            recorded = recorded._replace(action=(action := drawn))
        if not self._goes_ahead(table, script, recorded):
            table.mention(action)
            return
        # A roll out of turn that was then withdrawn was refused, and so used up no dice.
        is_withdrawn = table.foul(action) and table.would_take(script.next_action())
        if drawn and action != drawn and not is_withdrawn:
            self.dice = DiceCheck.MISMATCH
            message = Message("dice_should_be", due=_dice(drawn), stated=_dice(action))
            broken = (MatchRule.DICE_MISMATCH, before, action)
            table.report(Error.DICE_MISMATCH, message, recorded, certain=True, refusal=broken)
        do(recorded)
        if table.match is before and not (table.ended or isinstance(action, ClockCall)):
            return
        if dice and is_a_roll(action):
            self._live = self._live._replace(dice=dice.after_a_roll())
        if clock and action.said.at is not None:
            after = None if table.ended else table.match
            self._live = self._live._replace(
                clock=clock.after(before, action.type, action.said.at, after)
            )

    def _goes_ahead(self, table: Table, script: Script, recorded: Recorded) -> bool:
        """After a fault of time too, unless the record goes on as if it had been refused."""
        match, action, following = table.match, recorded.action, script.next_action()
        found = time_foul(match, self._live, Allowed(action.player, action.type), action.said.at)
        if not found:
            return True
        message, broken = refusal(found, match, action), (found, match, action)
        is_late = found is MatchRule.OUT_OF_TIME
        # A player who resigns after the other's deadline is not the one who is late.
        facts = {"refusal": broken, "player": match.awaited if is_late else action.player}
        table.report(Error.ILLEGAL_ACTION, message, recorded, certain=True, **facts)
        if action.type is ActionType.CLAIM_TIME:
            return following is None and not is_late
        ends_it = following and following.type in (ActionType.CLAIM_TIME, ActionType.RESUME)
        is_repeated = following and (following.type, following.player) == (
            action.type,
            action.player,
        )
        return not (isinstance(action, ClockCall) or ends_it or is_repeated)


def _dice(action: Action) -> str:
    assert isinstance(action, OpeningRoll | RollDice)
    return "{}-{}".format(*(action.dice if isinstance(action, OpeningRoll) else action.roll))
