"""Applies one call's actions in order, and then does what the referee may do by itself."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import replace
from typing import NamedTuple

from hakem.documents.actions import read_in_each, without_results
from hakem.documents.boards import ambiguous, moves_of, position_error
from hakem.documents.live import check_seed, check_time
from hakem.errors import FieldCode, HakemError, InvalidPositionError, invalid_field
from hakem.fast import path as fast
from hakem.messages import Message
from hakem.referee import arguments, violations
from hakem.referee.violations import IllegalActionError, IllegalPlayError
from hakem.rules import live as live_rules
from hakem.rules.live import Auto, Live
from hakem.rules.live.dice import is_a_roll
from hakem.rules.match.actions import Action, SetScore
from hakem.rules.match.consistency import contradictions
from hakem.rules.match.fouls import MatchRule
from hakem.rules.match.games import crawford_by_score
from hakem.rules.match.machine import Refusal, Transition
from hakem.rules.match.state import MatchState
from hakem.rules.turn.verdict import AmbiguousMovesError

_MOST_AUTOMATIC = 200
"""Two players who are both shut out would pass for ever."""


class RunOptions(NamedTuple):
    """What holds for all the actions of one call."""

    at: int | None = None
    seed: bytes | None = None
    as_player: int | None = None
    auto: Collection[Auto] = ()


class AppliedAction(NamedTuple):
    before: MatchState
    action: Action
    transition: Transition
    is_automatic: bool


class ActionRunner:
    """Holds a match while actions change it. A refused action raises IllegalActionError."""

    __slots__ = ("_checkpoint", "_options", "applied", "live", "state")

    def __init__(
        self,
        state: MatchState,
        live: Live,
        options: RunOptions,
        checkpoint: Callable[[], None] = lambda: None,
    ) -> None:
        check_seed(options.seed, live)
        self.state = state
        self.live = live
        self.applied: list[AppliedAction] = []
        self._options = options
        self._checkpoint = checkpoint

    def take_documents(self, documents: Mapping[str, object]) -> None:
        """Takes actions or events in JSON's form, each under the pointer that its errors get."""
        # All are read before any is applied, so that an unreadable one is never passed over.
        read = []
        for pointer, stated in documents.items():
            self._checkpoint()
            document = without_results(arguments.plain(stated))
            readings = read_in_each(
                document, self.state.variants, pointer, may_draw=bool(self.live.dice)
            )
            read.append((readings, pointer, document.get("play")))
        for readings, pointer, play_text in read:
            self._checkpoint()
            self.take(self._for_this_game(readings), pointer, play_text)

    def _for_this_game(self, readings: Mapping[str, Action | HakemError]) -> Action:
        action = readings[self.state.variant.name]
        if not isinstance(action, HakemError):
            return action
        if self._options.as_player is None:
            raise action
        # An error could show a player the dice of a roll before it, so `take` must refuse this.
        return next(each for each in readings.values() if not isinstance(each, HakemError))

    def take(self, action: Action, pointer: str = "", play_text: object = None) -> None:
        """A play's text may name its roll, which is known only now."""
        seat = self._options.as_player
        if seat is not None and not live_rules.is_permitted(action, seat):
            raise self._refusal(MatchRule.NOT_PERMITTED, action)
        action = self._with_its_time(action, pointer)
        try:
            if isinstance(play_text, str) and ":" in play_text and action.player == self.state.turn:
                moves_of(play_text, f"{pointer}/play", self.state.roll)
            self._apply(action, pointer, is_automatic=False)
        except HakemError as error:
            has_rolled = any(is_a_roll(earlier.action) for earlier in self.applied)
            if isinstance(error, IllegalActionError) or seat is None or not has_rolled:
                raise
            # An error applies nothing, so it would show the player dice that are not yet used up.
            refusal = self._refusal(MatchRule.NOT_PERMITTED, action).violation
            message = str(Message("play_with_its_roll"))
            raise IllegalActionError(replace(refusal, message=message)) from None

    def _with_its_time(self, action: Action, pointer: str) -> Action:
        own_time = action.said.at
        at = self._options.at if own_time is None else own_time
        if self.live.clock:
            check_time(at, self.live.clock.last_at, "/at" if own_time is None else f"{pointer}/at")
        return action if at == own_time else replace(action, said=action.said._replace(at=at))

    def do_automatic_actions(self) -> None:
        """Does what `auto` asks for, until a player has a choice."""
        wanted, at = self._options.auto, self._options.at
        if not wanted:
            return
        last = self.applied[-1].action.said.at if self.applied else None
        if last is not None:
            at = last if at is None else max(at, last)
        for _ in range(_MOST_AUTOMATIC):
            self._checkpoint()
            action = live_rules.automatic(self.state, self.live, wanted, at, fast.legal_plays)
            if action is None:
                return
            if self.live.clock:
                check_time(at, self.live.clock.last_at, "/at")
            self._apply(action, "", is_automatic=True)

    def _apply(self, action: Action, pointer: str, *, is_automatic: bool) -> None:
        before, seed = self.state, self._options.seed
        if self.live.dice and not seed and is_a_roll(action):
            raise invalid_field("/seed", Message("seed_required"), FieldCode.MISSING_FIELD)
        try:
            outcome = live_rules.act(
                before, self.live, action, self._options.as_player, seed, fast.legal_plays
            )
        except AmbiguousMovesError as error:
            raise ambiguous(error, f"{pointer}/play") from None
        except InvalidPositionError as error:
            raise position_error(error, f"{pointer}/after") from None
        if not isinstance(outcome, tuple):
            raise self._refusal(outcome, action)
        action, transition, live = outcome
        if isinstance(action, SetScore):
            _check_the_score(transition.match, action, pointer)
        self.live = live
        self.state = transition.match
        self.applied.append(AppliedAction(before, action, transition, is_automatic))

    def _refusal(self, refusal: Refusal, action: Action) -> IllegalActionError:
        violation = violations.of_action(refusal, self.state, action)
        at = self._options.at if action.said.at is None else action.said.at
        if awaited := live_rules.awaited_by_the_clock(self.state, self.live, at):
            violation = replace(violation, expected=(awaited,))
        if refusal is MatchRule.NOT_PERMITTED:
            violation = replace(violation, player=self._options.as_player)
        if isinstance(refusal, MatchRule):
            return IllegalActionError(violation)
        return IllegalPlayError(violation)


def _check_the_score(corrected: MatchState, action: SetScore, pointer: str) -> None:
    """A corrected score must fit the rest of the match, as a resumed match's must."""
    for error in contradictions(corrected, fast.legal_plays):
        field = "crawford" if error.pointer == "/crawford" else "score"
        raise invalid_field(f"{pointer}/{field}", error.message, FieldCode.CONFLICT)
    if corrected.winner is None and not (action.crawford or crawford_by_score(corrected)):
        message = Message("crawford_in_doubt")
        raise invalid_field(f"{pointer}/crawford", message, FieldCode.MISSING_FIELD)
