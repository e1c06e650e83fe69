"""A clock with a delay for each period and a reserve for the match. All times are the caller's."""

from collections.abc import Iterator
from typing import NamedTuple

from hakem.messages import Message
from hakem.rules.match.actions import ActionType
from hakem.rules.match.fouls import MatchRule
from hakem.rules.match.state import MatchState, Phase

_STANDARD_DELAY_MS, _STANDARD_MS_A_POINT = 12_000, 120_000
DIRECTORS = {ActionType.SET_POSITION, ActionType.AWARD, ActionType.PAUSE, ActionType.RESUME}
"""The actions that no player takes."""


class Clock(NamedTuple):
    """The period under way is always that of the player whom the match awaits."""

    delay_ms: int
    reserve_ms: tuple[int, int]
    """As the last finished period left them."""
    period_ms: int | None = None
    """What the period under way had taken at `last_at`. None between games."""
    suspended_ms: int | None = None
    """The same for the period of the player on turn, while a resignation is on offer."""
    paused: bool = False
    last_at: int | None = None

    @classmethod
    def standard(cls, match: MatchState) -> "Clock":
        needed = 2 * match.length - sum(match.score)
        return cls(_STANDARD_DELAY_MS, (_STANDARD_MS_A_POINT * needed // 2,) * 2)

    def for_the_start_of(self, match: MatchState) -> "Clock":
        is_resumed = match.turn is not None or any(match.score) or match.game > 1
        return self._replace(paused=is_resumed, period_ms=None if match.turn is None else 0)

    def running(self, match: MatchState) -> int | None:
        return None if self.paused or self.period_ms is None else match.awaited

    def deadline(self, match: MatchState) -> int | None:
        if (player := self.running(match)) is None:
            return None
        assert self.last_at is not None
        assert self.period_ms is not None
        # A player who answers an offer cannot spend again what their suspended period has cost.
        reserve = self._charged(match.mover, self.suspended_ms).reserve_ms[player]
        return self.last_at + self.delay_ms + reserve - self.period_ms

    def foul(
        self, match: MatchState, player: int | None, action_type: ActionType, at: int | None
    ) -> MatchRule | None:
        if action_type in DIRECTORS:
            is_in_vain = action_type is (ActionType.PAUSE if self.paused else ActionType.RESUME)
            return MatchRule.WRONG_PHASE if is_in_vain else None
        if self.paused:
            # A match that is resumed between games may simply begin.
            begins = self.last_at is None and action_type is ActionType.OPENING_ROLL
            return None if begins else MatchRule.CLOCK_PAUSED
        deadline = self.deadline(match)
        is_late = deadline is not None and at is not None and at > deadline
        if action_type is not ActionType.CLAIM_TIME or (is_late and player == match.awaited):
            return MatchRule.OUT_OF_TIME if is_late else None
        return None if is_late else MatchRule.TIME_REMAINS

    def after(
        self, before: MatchState, action_type: ActionType, at: int, match: MatchState | None
    ) -> "Clock":
        """`match` is what the action led to, or None if it ended a game."""
        period = self.period_ms
        if period is not None and self.last_at is not None and not self.paused:
            period += at - self.last_at
        now = self._replace(period_ms=period, last_at=at)
        if match is None or match.winner is not None:
            return now._ended(before)._replace(paused=False)
        match action_type:
            case ActionType.PAUSE | ActionType.RESUME:
                return now._replace(paused=action_type is ActionType.PAUSE)
            case ActionType.OPENING_ROLL:
                return now._replace(period_ms=None if match.turn is None else 0, paused=False)
            case ActionType.ROLL:
                return now._replace(period_ms=period or 0)
            case ActionType.AWARD:
                return now
            case ActionType.RESIGN:
                return now if period is None else now._replace(period_ms=0, suspended_ms=period)
            case ActionType.REJECT:
                answered = now._charged(before.awaited, period)
                return answered._replace(period_ms=self.suspended_ms, suspended_ms=None)
            case ActionType.SET_POSITION if not before.offer and before.turn == match.turn:
                return now._replace(period_ms=period or 0)
        return now._ended(before)._replace(period_ms=0)

    def _ended(self, match: MatchState) -> "Clock":
        clock = self._charged(match.awaited, self.period_ms)._charged(match.turn, self.suspended_ms)
        return clock._replace(period_ms=None, suspended_ms=None)

    def _charged(self, player: int | None, took_ms: int | None) -> "Clock":
        if player is None or took_ms is None:
            return self
        left = max(self.reserve_ms[player] - max(took_ms - self.delay_ms, 0), 0)
        first, second = self.reserve_ms
        return self._replace(reserve_ms=(first, left) if player else (left, second))

    def contradictions(self, match: MatchState) -> Iterator[tuple[str, Message]]:
        """Each field at fault, and why."""
        has_period = self.period_ms is not None
        if match.winner is not None or match.turn is None:
            if has_period:
                yield "period_ms", Message("no_period_now")
        elif not has_period and not match._replace(offer=None).is_between_games:
            yield "period_ms", Message("period_is_due")
        is_suspended = has_period and match.phase is Phase.RESIGNATION_OFFERED
        if (self.suspended_ms is not None) != is_suspended:
            yield "suspended_ms", Message("suspended_by_an_offer")
        if has_period and not self.paused and self.last_at is None:
            yield "last_at", Message("running_since")
