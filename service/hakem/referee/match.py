"""A match, action by action."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, cast

import orjson

from hakem.documents import state as states
from hakem.documents.actions import StartRequestSchema, action_of, match_to_start
from hakem.documents.boards import ambiguous, moves_of, position_error
from hakem.documents.parsing import from_python
from hakem.documents.schema import Json
from hakem.errors import InvalidPositionError
from hakem.fast import path as fast
from hakem.notation.match_ids import context_of
from hakem.referee import arguments, violations
from hakem.referee.arguments import Dice, Steps
from hakem.referee.board import Board, Play, Plays, board_at, moves_in
from hakem.referee.violations import IllegalActionError, IllegalPlayError
from hakem.rules.match import machine, permission
from hakem.rules.match.actions import Action, ActionType, Call, MakePlay, RollDice
from hakem.rules.match.fouls import MatchRule
from hakem.rules.match.machine import Taken
from hakem.rules.match.permission import Allowed
from hakem.rules.match.state import MatchState, SeatedCube
from hakem.rules.turn.verdict import AmbiguousMovesError

_START = StartRequestSchema()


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

    __slots__ = ("_state", "_taken", "_unknown")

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
    ) -> None:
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
        )
        self._state = match_to_start(_START.read(fields))
        self._unknown = states.NO_UNKNOWN
        self._taken: Taken | None = None

    @classmethod
    def from_dict(cls, state: Mapping[str, Any]) -> "Match":
        """From `to_dict`, or from the `state` of the HTTP API."""
        stored = states.encoded(dict(state) if isinstance(state, Mapping) else state)
        return match_from(orjson.loads(stored))

    def to_dict(self) -> Json:
        """The `state` of the HTTP API. Store this, and not a pickle, across releases."""
        return states.write(self._state, self._unknown)

    def __repr__(self) -> str:
        name, score = self._state.variant.name, "{}-{}".format(*self.score)
        return f"<Match of {name} to {self.length} at {score}: {self.phase}, turn {self.turn}>"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Match) and self._state == other._state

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
    def cube(self) -> SeatedCube:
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
        return tuple(permission.allowed(self._state))

    @property
    def result(self) -> GameResult | None:
        """The game that the last action ended, if it ended one."""
        ended = self._taken.result if self._taken else None
        return GameResult(*ended[:-1]) if ended else None

    def legal_plays(self) -> Plays:
        """For the roll that waits to be played."""
        if self._state.phase != "play":
            self.play("")  # Says why no play is due.
        return Plays(self.board, fast.legal_plays(machine.turn_of(self._state)))

    def act(self, action: Mapping[str, Any]) -> "Match":
        """Any action of the HTTP API, such as {"type": "double", "player": 1}."""
        document = from_python(action)
        return take(self, action_of(document, self._state.variant), text=document.get("play"))[0]

    def opening_roll(self, first: int, second: int) -> "Match":
        """Player 0's die, then player 1's."""
        return self.act({"type": "opening_roll", "dice": (first, second)})

    def roll(self, first: int | Dice, second: int | None = None) -> "Match":
        """As roll(3, 1) or roll("31")."""
        dice = arguments.roll(cast(Dice, first if second is None else (first, second)))
        return take(self, RollDice(self._due(), dice))[0]

    def play(self, play: str | Play | Steps) -> "Match":
        """Text, steps or a Play. It is an empty text where no die can be played."""
        return take(self, MakePlay(self._due(), moves_in(play, self._state.roll)))[0]

    def double(self) -> "Match":
        return self._call(ActionType.DOUBLE)

    def take(self) -> "Match":
        return self._call(ActionType.TAKE)

    def pass_(self) -> "Match":
        return self._call(ActionType.PASS)

    def beaver(self) -> "Match":
        return self._call(ActionType.BEAVER)

    def raccoon(self) -> "Match":
        return self._call(ActionType.RACCOON)

    def accept(self) -> "Match":
        return self._call(ActionType.ACCEPT)

    def reject(self) -> "Match":
        return self._call(ActionType.REJECT)

    def resign(self, kind: str = "single", *, player: int | None = None) -> "Match":
        """Either player may. Before the opening roll nobody is due, so name one."""
        player = self._state.awaited if player is None else player
        return self.act(arguments.given(type="resign", kind=kind, player=player))

    def forfeit(self, *, player: int | None = None) -> "Match":
        """Gives up the whole match. `player` is as for `resign`."""
        player = self._state.awaited if player is None else player
        return self.act(arguments.given(type="forfeit", player=player))

    def _due(self) -> int:
        return self._state.awaited or 0

    def _call(self, action_type: ActionType) -> "Match":
        return take(self, Call(action_type, self._due()))[0]


# The rest is for the routes, and is not public.


def match_at(
    state: MatchState, unknown: states.Unknown = states.NO_UNKNOWN, taken: Taken | None = None
) -> Match:
    match = Match.__new__(Match)
    match._state, match._unknown, match._taken = state, unknown, taken
    return match


def match_from(stored: Any) -> Match:
    return match_at(states.read(stored), states.unknown_in(stored))


def state_of(match: Match) -> MatchState:
    return match._state


def take(
    match: Match, action: Action, pointer: str = "", text: object = None
) -> tuple[Match, Taken]:
    """A play's `text` may name its roll, which is known only now."""
    state = match._state
    if isinstance(text, str) and ":" in text and action.player == state.turn:
        moves_of(text, f"{pointer}/play", state.roll)
    try:
        taken = machine.act(state, action, fast.legal_plays)
    except AmbiguousMovesError as error:
        raise ambiguous(error, f"{pointer}/play") from None
    except InvalidPositionError as error:
        raise position_error(error, f"{pointer}/after") from None
    if isinstance(taken, Taken):
        return match_at(taken.match, match._unknown.after_an_action(), taken), taken
    refused = IllegalActionError if isinstance(taken, MatchRule) else IllegalPlayError
    raise refused(violations.of_action(taken, state, action))
