"""A match, action by action."""

import secrets
from collections.abc import Collection, Mapping, Sequence
from typing import Any, NamedTuple, TypedDict, Unpack, cast

import orjson

from hakem.documents import state as states
from hakem.documents.actions import ActOptions, StartRequestSchema, match_to_start
from hakem.documents.parsing import from_python
from hakem.documents.schema import Json
from hakem.errors import invalid_field
from hakem.fast import path as fast
from hakem.messages import Message
from hakem.notation.match_ids import context_of
from hakem.referee import arguments, violations
from hakem.referee.acting import NO_OPTIONS, ActionRunner, AppliedAction, Options
from hakem.referee.arguments import Dice, Steps
from hakem.referee.board import Board, Play, Plays, board_at, listed_in, moves_in
from hakem.referee.match_log import event
from hakem.referee.violations import IllegalActionError
from hakem.rules import live
from hakem.rules.live import Live
from hakem.rules.live.dice import SEED_BYTES, commitment_to
from hakem.rules.match import machine, permission
from hakem.rules.match.actions import Action, MakePlay, RollDice
from hakem.rules.match.machine import Transition
from hakem.rules.match.permission import Allowed
from hakem.rules.match.state import MatchCube, MatchState

_START, _OPTIONS = StartRequestSchema(), ActOptions()


class Seed(NamedTuple):
    """Show the commitment first, and keep the seed secret until the match is over."""

    seed: str
    commitment: str

    def __repr__(self) -> str:
        return f"<Seed with the commitment {self.commitment}>"


def new_seed() -> Seed:
    seed = secrets.token_bytes(SEED_BYTES)
    return Seed(seed.hex(), commitment_to(seed))


class ActionOptions(TypedDict, total=False):
    """What any action may be given, as in a request to `/v1/matches/act`."""

    at: int | None
    seed: str | None
    as_player: int | None
    auto: Collection[str]


class GameResult(NamedTuple):
    """A game that has ended."""

    game: int
    winner: int | None
    kind: str | None
    cube_value: int
    points: int
    ended_by: str


class Match:
    """Where a match stands. Each action returns a new Match, or raises IllegalActionError.

    The arguments are the fields of `/v1/matches/start`. The players are 0 and 1.
    """

    __slots__ = ("_done", "_live", "_state", "_unknown")

    def __init__(
        self,
        variant: str = "backgammon",
        length: int | None = None,
        *,
        rules: Mapping[str, Any] | None = None,
        score: Sequence[int] | None = None,
        crawford: str | None = None,
        game: int | None = None,
        turn: int | None = None,
        position: str | Board | Mapping[str, Any] | None = None,
        roll: Dice | None = None,
        cube: Mapping[str, Any] | None = None,
        turns_played: int | None = None,
        dice: Mapping[str, Any] | None = None,
        clock: str | Mapping[str, Any] | None = None,
    ) -> None:
        # Backgammon is also what a Board gets when no variant is named.
        if isinstance(position, Board) and position.variant not in (variant, "backgammon"):
            raise invalid_field("/variant", Message("board_of_another_game", name=position.variant))
        fields = arguments.given(
            variant=variant,
            length=length,
            rules=rules,
            score=score,
            game=game,
            crawford=crawford,
            turn=turn,
            roll=roll,
            turns_played=turns_played,
            position=str(position) if isinstance(position, Board) else position,
            cube=cube,
            dice=dice,
            clock=clock,
        )
        self._state, self._live = match_to_start(_START.read(fields))
        self._unknown: states.Unknown = ()
        self._done: Sequence[AppliedAction] = ()

    @classmethod
    def from_dict(cls, state: Mapping[str, Any]) -> "Match":
        """From `to_dict`, or from the `state` of the HTTP API."""
        stored = states.encoded(dict(state) if isinstance(state, Mapping) else state)
        parsed = orjson.loads(stored)
        return _match_at(*states.read(parsed), states.unknown_in(parsed))

    def to_dict(self) -> Json:
        """The `state` of the HTTP API. Store this, and not a pickle, across releases."""
        return states.write(self._state, self._live, self._unknown)

    def __repr__(self) -> str:
        name, score = self._state.variant.name, "{}-{}".format(*self.score)
        return f"<Match of {name} to {self.length} at {score}: {self.phase}, turn {self.turn}>"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Match) and (self._state, self._live) == (other._state, other._live)

    def __hash__(self) -> int:
        return hash(self._state)

    @property
    def phase(self) -> str:
        return self._state.phase

    @property
    def turn(self) -> int | None:
        """The mover of `board`. None until the opening roll is won."""
        return self._state.turn

    @property
    def length(self) -> int:
        """The points that win the match, or 0 for money play."""
        return self._state.length

    @property
    def score(self) -> tuple[int, int]:
        return self._state.score

    @property
    def winner(self) -> int | None:
        return self._state.winner

    @property
    def cube(self) -> MatchCube:
        """Its `value`, and its `owner`: a player, or None while it is centred."""
        return self._state.cube

    @property
    def dice(self) -> tuple[int, int] | None:
        """The roll that waits to be played."""
        return self._state.roll and (self._state.roll.high, self._state.roll.low)

    @property
    def board(self) -> Board:
        """Seen from `turn`, with the dice, the cube and the score."""
        return board_at(self._state.variant, self._state.position, context_of(self._state))

    @property
    def allowed(self) -> tuple[Allowed, ...]:
        """Exactly what may come next, each as its `player` and `type`."""
        return self.allowed_for()

    def allowed_for(
        self, player: int | None = None, *, at: int | None = None
    ) -> tuple[Allowed, ...]:
        """What this player's own device may send, or anyone. The time defaults to the last."""
        _OPTIONS.read(arguments.given(as_player=player, at=at))
        return tuple(live.allowed(self._state, self._live, at, player, fast.legal_plays))

    @property
    def deadline(self) -> int | None:
        """The last time at which the player whose clock is running is in time."""
        return self._live.clock.deadline(self._state) if self._live.clock else None

    @property
    def events(self) -> list[Json]:
        """What the last call did, as the HTTP API gives it. A JSON record can keep these."""
        return [*map(event, self._done)]

    @property
    def result(self) -> GameResult | None:
        """The game that the last call ended, if it ended one."""
        ended = [each.taken.result for each in self._done if each.taken.result]
        return GameResult(*ended[-1][:-1]) if ended else None

    def legal_plays(self) -> Plays:
        """For the roll that waits to be played."""
        state = self._state
        if state.phase != "play" and (broken := permission.foul(state, MakePlay(self._due(), ()))):
            raise IllegalActionError(violations.of_action(broken, state, MakePlay(self._due(), ())))
        return Plays(self.board, fast.legal_plays(machine.turn_of(state)))

    def act(
        self, action: Mapping[str, Any] | None = None, **given: Unpack[ActionOptions]
    ) -> "Match":
        """Any action of the HTTP API, such as {"type": "double", "player": 1}.

        With none, it does only what `auto` asks for.
        """
        acting = self._acting(given)
        if action is not None:
            document = from_python(action)
            acting.take(acting.read(document), text=document.get("play"))
        return self._after(acting)

    def opening_roll(
        self, first: int | None = None, second: int | None = None, **given: Unpack[ActionOptions]
    ) -> "Match":
        """Player 0's die, then player 1's. With none, committed dice are drawn."""
        dice = None if first is second is None else (first, second)
        return self.act(arguments.given(type="opening_roll", dice=dice), **given)

    def roll(
        self,
        first: int | Dice | None = None,
        second: int | None = None,
        **given: Unpack[ActionOptions],
    ) -> "Match":
        """As roll(3, 1) or roll("31"). With none, committed dice are drawn."""
        if first is second is None:
            return self._call("roll", given)
        dice = arguments.roll(cast(Dice, first if second is None else (first, second)))
        state, action = self._state, RollDice(self._due(), dice)
        if self._is_plain(given) and not permission.foul(state, action):
            return self._went_on(action, Transition(state.rolled(dice)))
        return self._take(action, given)

    def play(self, play: str | Play | Steps, **given: Unpack[ActionOptions]) -> "Match":
        """Text, steps or a Play. It is an empty text where no die can be played."""
        state, player = self._state, self._due()
        if self._is_plain(given) and (listed := listed_in(state, play)):
            return self._went_on(MakePlay(player, ()), machine.played(state, player, listed))
        return self._take(MakePlay(player, moves_in(play, state.roll)), given)

    def double(self, **given: Unpack[ActionOptions]) -> "Match":
        return self._call("double", given)

    def take(self, **given: Unpack[ActionOptions]) -> "Match":
        return self._call("take", given)

    def pass_(self, **given: Unpack[ActionOptions]) -> "Match":
        return self._call("pass", given)

    def beaver(self, **given: Unpack[ActionOptions]) -> "Match":
        return self._call("beaver", given)

    def raccoon(self, **given: Unpack[ActionOptions]) -> "Match":
        return self._call("raccoon", given)

    def accept(self, **given: Unpack[ActionOptions]) -> "Match":
        return self._call("accept", given)

    def reject(self, **given: Unpack[ActionOptions]) -> "Match":
        return self._call("reject", given)

    def resign(
        self, kind: str = "single", *, player: int | None = None, **given: Unpack[ActionOptions]
    ) -> "Match":
        """Either player may. Before the opening roll nobody is due, so name one."""
        player = self._giving_up(player, given)
        return self.act(arguments.given(type="resign", kind=kind, player=player), **given)

    def forfeit(self, *, player: int | None = None, **given: Unpack[ActionOptions]) -> "Match":
        """Gives up the whole match. `player` is as for `resign`."""
        player = self._giving_up(player, given)
        return self.act(arguments.given(type="forfeit", player=player), **given)

    def claim_time(self, **given: Unpack[ActionOptions]) -> "Match":
        """By the player who is not due."""
        return self.act({"type": "claim_time", "player": 1 - self._due()}, **given)

    def pause(self, **given: Unpack[ActionOptions]) -> "Match":
        return self.act({"type": "pause"}, **given)

    def resume(self, **given: Unpack[ActionOptions]) -> "Match":
        return self.act({"type": "resume"}, **given)

    def award(self, player: int, points: int = 1, **given: Unpack[ActionOptions]) -> "Match":
        return self.act({"type": "award", "player": player, "points": points}, **given)

    def _due(self) -> int:
        return self._state.awaited or 0

    def _giving_up(self, player: int | None, given: ActionOptions) -> int | None:
        named = given.get("as_player") if player is None else player
        return self._state.awaited if named is None else named

    def _call(self, word: str, given: ActionOptions) -> "Match":
        return self.act({"type": word, "player": self._due()}, **given)

    def _is_plain(self, given: ActionOptions) -> bool:
        """Whether there is nothing to keep but the match itself, as in self-play."""
        return not (given or self._unknown) and self._live == live.NOT_LIVE

    def _went_on(self, action: Action, taken: Transition) -> "Match":
        return _match_at(
            taken.match, self._live, (), (AppliedAction(self._state, action, taken, False),)
        )

    def _take(self, action: Action, given: ActionOptions) -> "Match":
        acting = self._acting(given)
        acting.take(action)
        return self._after(acting)

    def _acting(self, given: ActionOptions) -> ActionRunner:
        options = Options(**_OPTIONS.read(arguments.given(**given))) if given else NO_OPTIONS
        return ActionRunner(self._state, self._live, options)

    def _after(self, acting: ActionRunner) -> "Match":
        acting.go_on()
        unknown = self._unknown
        if unknown:
            unknown = states.after_actions(unknown, [each.action.type for each in acting.done])
        return _match_at(acting.state, acting.live, unknown, acting.done)


def _match_at(
    state: MatchState, beside: Live, unknown: states.Unknown, done: Sequence[AppliedAction] = ()
) -> Match:
    match = Match.__new__(Match)
    match._state, match._live, match._unknown, match._done = state, beside, unknown, done
    return match
