"""A clock with a delay for each period and a reserve for the match. All times are the caller's.

A period is the time that one player takes for a turn, or to answer an offer. What it takes beyond
the delay is charged to that player's reserve.
"""

from collections.abc import Iterator
from typing import NamedTuple

from hakem.messages import Message
from hakem.rules.match.actions import ActionType
from hakem.rules.match.fouls import MatchRule
from hakem.rules.match.state import MatchState, Phase

_STANDARD_DELAY_MS = 12_000
_STANDARD_MS_A_POINT = 120_000
DIRECTORS = {
    ActionType.SET_POSITION,
    ActionType.AWARD,
    ActionType.PAUSE,
    ActionType.RESUME,
    ActionType.SET_SCORE,
    ActionType.SET_CLOCK,
}
"""The types of action that only a director takes."""
_ROLLS = (ActionType.OPENING_ROLL, ActionType.ROLL)


class Clock(NamedTuple):
    """The state of both players' clocks. The period under way is the awaited player's."""

    delay_ms: int
    reserve_ms: tuple[int, int]
    """Each player's reserve, as the last finished period left it."""
    period_ms: int | None = None
    """How long the period under way had lasted at `last_at`. Between games it is an offer's."""
    suspended_ms: int | None = None
    """While a resignation is on offer, how long the period of the player on turn had lasted."""
    paused: bool = False
    last_at: int | None = None
    """The time of the last action."""
    break_ms: int = 0
    """How long the players rest after each game."""
    resumes_at: int | None = None
    """When the rest after the last game ends. It is None once an action has come after that."""

    @classmethod
    def standard(cls, match: MatchState) -> "Clock":
        """Makes the usual clock, whose reserve goes by the points the players need on average."""
        points_needed = 2 * match.length - sum(match.score)
        reserve_ms = _STANDARD_MS_A_POINT * points_needed // 2
        return cls(_STANDARD_DELAY_MS, (reserve_ms, reserve_ms))

    def for_the_start_of(self, match: MatchState) -> "Clock":
        """Returns the clock as the match begins. It is paused if the match is being resumed."""
        is_resumed = match.turn is not None or any(match.score) or match.game > 1
        return self._replace(paused=is_resumed, period_ms=None if match.turn is None else 0)

    def running(self, match: MatchState) -> int | None:
        """Returns the player whose time is running, if anyone's is."""
        return None if self.paused or self.period_ms is None else match.awaited

    def deadline(self, match: MatchState) -> int | None:
        """Returns the time at which the running player's reserve is used up."""
        player = self.running(match)
        if player is None:
            return None
        assert self.last_at is not None
        assert self.period_ms is not None
        # A player who answers an offer cannot spend again what their suspended period has cost.
        reserve = self._charged(match.mover, self.suspended_ms).reserve_ms[player]
        return self._counts_from(self.last_at) + self.delay_ms + reserve - self.period_ms

    def _counts_from(self, last_at: int) -> int:
        """No time is charged during a break, even to a player who has an offer to answer."""
        return last_at if self.resumes_at is None else max(last_at, self.resumes_at)

    def break_ends_at(self, at: int | None) -> int | None:
        """Returns when the break ends, if one is under way at this time."""
        if self.resumes_at is None or (at is not None and at >= self.resumes_at):
            return None
        return self.resumes_at

    def with_reserves(self, reserve_ms: tuple[int, int]) -> "Clock":
        """The players then have just these reserves, whatever their periods had already cost."""
        period, suspended = (
            None if took is None else min(took, self.delay_ms)
            for took in (self.period_ms, self.suspended_ms)
        )
        return self._replace(reserve_ms=reserve_ms, period_ms=period, suspended_ms=suspended)

    def foul(
        self, match: MatchState, player: int | None, action_type: ActionType, at: int | None
    ) -> MatchRule | None:
        """Returns the rule of the clock that the action breaks, if it breaks one."""
        if action_type is ActionType.SET_CLOCK:
            return None if self.paused else MatchRule.WRONG_PHASE
        if action_type in DIRECTORS:
            already_done = ActionType.PAUSE if self.paused else ActionType.RESUME
            return MatchRule.WRONG_PHASE if action_type is already_done else None
        if self.paused:
            # A match that is resumed between games may simply begin.
            begins = self.last_at is None and action_type is ActionType.OPENING_ROLL
            return None if begins else MatchRule.CLOCK_PAUSED
        deadline = self.deadline(match)
        is_late = deadline is not None and at is not None and at > deadline
        is_a_claim = action_type is ActionType.CLAIM_TIME
        if action_type in _ROLLS and not is_late and self.break_ends_at(at) is not None:
            return MatchRule.IN_BREAK
        if not is_late:
            return MatchRule.TIME_REMAINS if is_a_claim else None
        if is_a_claim and player != match.awaited:
            return None
        return MatchRule.OUT_OF_TIME

    def after(
        self, before: MatchState, action_type: ActionType, at: int, match: MatchState | None
    ) -> "Clock":
        """Returns the clock after an action. `match` is the new state, or None if a game ended."""
        period = self.period_ms
        if period is not None and self.last_at is not None and not self.paused:
            period += max(at - self._counts_from(self.last_at), 0)
        now = self._replace(period_ms=period, last_at=at, resumes_at=self.break_ends_at(at))
        if match is not None and match.winner is not None:
            return now._ended(before)._replace(paused=False, resumes_at=None)
        if match is None:
            resumes_at = at + self.break_ms if self.break_ms else None
            return now._ended(before)._replace(paused=False, resumes_at=resumes_at)
        if action_type is ActionType.SET_POSITION:
            now = now._replace(resumes_at=None)
        match action_type:
            case ActionType.PAUSE | ActionType.RESUME:
                return now._replace(paused=action_type is ActionType.PAUSE)
            case ActionType.OPENING_ROLL:
                return now._replace(period_ms=None if match.turn is None else 0, paused=False)
            case ActionType.PLAY if match.turn == before.turn:
                return now  # The player goes on, as in a ladder.
            case ActionType.ROLL:
                return now._replace(period_ms=period or 0)
            case ActionType.AWARD | ActionType.SET_SCORE | ActionType.SET_CLOCK:
                return now
            case ActionType.RESIGN:
                return now._replace(period_ms=0, suspended_ms=period)
            case ActionType.REJECT:
                answered = now._charged(before.awaited, period)
                return answered._replace(period_ms=self.suspended_ms, suspended_ms=None)
            case ActionType.SET_POSITION if not before.offer and before.turn == match.turn:
                return now._replace(period_ms=period or 0)
        return now._ended(before)._replace(period_ms=0)

    def _ended(self, match: MatchState) -> "Clock":
        """Ends the period under way and any suspended one, and charges them to their players."""
        clock = self._charged(match.awaited, self.period_ms)._charged(match.turn, self.suspended_ms)
        return clock._replace(period_ms=None, suspended_ms=None)

    def _charged(self, player: int | None, took_ms: int | None) -> "Clock":
        if player is None or took_ms is None:
            return self
        beyond_the_delay = max(took_ms - self.delay_ms, 0)
        left = max(self.reserve_ms[player] - beyond_the_delay, 0)
        first, second = self.reserve_ms
        return self._replace(reserve_ms=(left, second) if player == 0 else (first, left))

    def contradictions(self, match: MatchState) -> Iterator[tuple[str, Message]]:
        """Yields each field of the clock that does not fit the match, with the reason."""
        has_period = self.period_ms is not None
        is_offered = match.phase is Phase.RESIGNATION_OFFERED
        is_between_games = match._replace(offer=None).is_between_games
        if match.winner is not None or (match.turn is None and not is_offered):
            if has_period:
                yield "period_ms", Message("no_period_now")
        elif not has_period and not is_between_games:
            yield "period_ms", Message("period_is_due")
        # An offer between games may have had no period to suspend.
        may_be_suspended = has_period and is_offered and match.turn is not None
        if self.suspended_ms is None and may_be_suspended and not is_between_games:
            yield "suspended_ms", Message("suspended_by_an_offer")
        if self.suspended_ms is not None and not may_be_suspended:
            yield "suspended_ms", Message("suspended_by_an_offer")
        if self.resumes_at is not None and not (self.break_ms and is_between_games):
            yield "resumes_at", Message("no_break_now")
        if has_period and not self.paused and self.last_at is None:
            yield "last_at", Message("running_since")
