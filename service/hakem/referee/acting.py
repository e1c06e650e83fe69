"""One request's actions, applied in order, and what the referee then does by itself."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from hakem.documents.actions import action_of
from hakem.documents.boards import ambiguous, moves_of, position_error
from hakem.documents.live import check_seed, check_time
from hakem.errors import FieldCode, HakemError, InvalidPositionError, invalid_field
from hakem.fast import path as fast
from hakem.messages import Message
from hakem.referee import violations
from hakem.referee.violations import IllegalActionError, IllegalPlayError
from hakem.rules import live as rules
from hakem.rules.live import Auto, Live
from hakem.rules.live.dice import is_a_roll
from hakem.rules.match.actions import Action
from hakem.rules.match.fouls import MatchRule
from hakem.rules.match.machine import Refusal, Transition
from hakem.rules.match.state import MatchState
from hakem.rules.turn.verdict import AmbiguousMovesError

_MOST_AUTOMATIC = 200
"""Two players who are both shut out would pass for ever."""


class Options(NamedTuple):
    at: int | None = None
    seed: bytes | None = None
    as_player: int | None = None
    auto: Collection[Auto] = ()


NO_OPTIONS = Options()


class AppliedAction(NamedTuple):
    """An action that was taken."""

    before: MatchState
    action: Action
    taken: Transition
    is_automatic: bool


class ActionRunner:
    """Its methods raise IllegalActionError for the first action that is refused."""

    __slots__ = ("_options", "done", "live", "state")

    def __init__(self, state: MatchState, live: Live, options: Options) -> None:
        if options.seed:
            check_seed(options.seed, live)
        self.state, self.live, self._options = state, live, options
        self.done: list[AppliedAction] = []

    def take_all(self, documents: Sequence[Any], pause: Callable[[], None]) -> None:
        # All are read before any is applied, so that an unreadable one is never passed over.
        actions = []
        for index, document in enumerate(documents):
            pause()
            actions.append(self.read(document, f"/actions/{index}"))
        for index, action in enumerate(actions):
            pause()
            self.take(action, f"/actions/{index}", documents[index].get("play"))

    def read(self, document: object, pointer: str = "") -> Action:
        return action_of(document, self.state.variant, pointer, may_draw=bool(self.live.dice))

    def take(self, action: Action, pointer: str = "", text: object = None) -> None:
        """A play's `text` may name its roll, which is known only now."""
        seat = self._options.as_player
        if seat is not None and not rules.is_permitted(action, seat):
            raise self._refusal(MatchRule.NOT_PERMITTED, action)
        at = action.said.at
        if self.live.clock:
            where = "/at" if at is None else f"{pointer}/at"
            check_time(self._options.at if at is None else at, self.live.clock.last_at, where)
        if at is None and self._options.at is not None:
            action = replace(action, said=action.said._replace(at=self._options.at))
        try:
            if isinstance(text, str) and ":" in text and action.player == self.state.turn:
                moves_of(text, f"{pointer}/play", self.state.roll)
            self._apply(action, pointer, is_automatic=False)
        except HakemError as error:
            has_drawn = seat is not None and any(is_a_roll(each.action) for each in self.done)
            if isinstance(error, IllegalActionError) or not has_drawn:
                raise
            # An error applies nothing, so it would show the player dice that are not yet used up.
            refusal = self._refusal(MatchRule.NOT_PERMITTED, action).violation
            message = str(Message("play_with_its_roll"))
            raise IllegalActionError(replace(refusal, message=message)) from None

    def go_on(self, pause: Callable[[], None] = lambda: None) -> None:
        """With what `auto` asks for."""
        if not (wanted := self._options.auto):
            return
        at = self._options.at
        if self.done and (last := self.done[-1].action.said.at) is not None:
            at = last if at is None else max(at, last)
        for _ in range(_MOST_AUTOMATIC):
            pause()
            if not (action := rules.automatic(self.state, self.live, wanted, at, fast.legal_plays)):
                return
            if self.live.clock:
                check_time(at, self.live.clock.last_at, "/at")
            self._apply(action, "", is_automatic=True)

    def _apply(self, action: Action, pointer: str, *, is_automatic: bool) -> None:
        before, seed = self.state, self._options.seed
        if self.live.dice and not seed and is_a_roll(action):
            raise invalid_field("/seed", Message("seed_required"), FieldCode.MISSING_FIELD)
        try:
            outcome = rules.act(before, self.live, action, seed, fast.legal_plays)
        except AmbiguousMovesError as error:
            raise ambiguous(error, f"{pointer}/play") from None
        except InvalidPositionError as error:
            raise position_error(error, f"{pointer}/after") from None
        if not isinstance(outcome, tuple):
            raise self._refusal(outcome, action)
        action, taken, self.live = outcome
        self.state = taken.match
        self.done.append(AppliedAction(before, action, taken, is_automatic))

    def _refusal(self, refusal: Refusal, action: Action) -> IllegalActionError:
        violation = violations.of_action(refusal, self.state, action)
        at = self._options.at if action.said.at is None else action.said.at
        if awaited := rules.awaited_by_the_clock(self.state, self.live, at):
            violation = replace(violation, expected=(awaited,))
        if refusal is MatchRule.NOT_PERMITTED:
            violation = replace(violation, player=self._options.as_player)
        return (IllegalActionError if isinstance(refusal, MatchRule) else IllegalPlayError)(
            violation
        )
