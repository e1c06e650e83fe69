"""A match, action by action."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypedDict, Unpack

import orjson

from hakem.documents import actions as action_fields
from hakem.documents import state as states
from hakem.documents.position_report import side_reply
from hakem.documents.schema import Strict
from hakem.documents.setup import read_setup
from hakem.errors import FieldCode, invalid_field
from hakem.fast import path as fast
from hakem.messages import Message
from hakem.notation import gnu_ids, match_ids
from hakem.notation.positions import ids_hold
from hakem.referee import arguments, violations
from hakem.referee.action_runner import ActionRunner, AppliedAction, RunOptions
from hakem.referee.arguments import Dice, RuleFields, Steps
from hakem.referee.board import Board, Play, Plays, as_listed_in, board_at, moves_in
from hakem.referee.match_log import event_of
from hakem.referee.match_reply import MatchReply, allowed_replies, result_reply
from hakem.referee.violations import IllegalActionError, Violation
from hakem.rules import live
from hakem.rules.board.dice import handed_over
from hakem.rules.games import ROTATIONS
from hakem.rules.live import Live
from hakem.rules.match import machine, permission
from hakem.rules.match.actions import Action, MakePlay, RollDice
from hakem.rules.match.games import FinishedGame
from hakem.rules.match.machine import Transition
from hakem.rules.match.permission import Allowed
from hakem.rules.match.state import MONEY_PLAY, SEATS, MatchCube, MatchState, PendingOffer, other
from hakem.rules.rule_fields import Rules
from hakem.shapes import Json, as_json

Actions = Mapping[str, Any] | Iterable[Mapping[str, Any]]
"""One action or several, each as {"type": "double", "player": 1}. An event is an action too."""

_OPTION_FIELDS: dict[str, Strict[Any]] = {
    "at": action_fields.at_field(),
    "seed": action_fields.seed_field(),
    "as_player": action_fields.as_player_field(),
    "auto": action_fields.auto_field(),
}
_INCLUDE = action_fields.include_field()
_NO_OPTIONS = RunOptions()


class ActionOptions(TypedDict, total=False):
    """Any action may be given these. The manual's page on live matches explains them."""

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

    The arguments are the fields of `/v1/matches/start`. The players are 0 and 1. A Board that is
    given as the `position` brings its variant, rules, cube and roll, unless they are stated.
    """

    __slots__ = ("_applied", "_live", "_state", "_unknown")

    _state: MatchState
    _live: Live
    _unknown: states.Unknown
    _applied: Sequence[AppliedAction]
    """What the call that made this Match did."""

    def __init__(
        self,
        variant: str | None = None,
        length: int | None = None,
        *,
        rotation: Sequence[str] | None = None,
        rules: RuleFields | None = None,
        score: Sequence[int] | None = None,
        crawford: str | None = None,
        game: int | None = None,
        turn: int | None = None,
        position: str | Board | Mapping[str, Any] | None = None,
        roll: Dice | None = None,
        cube: Mapping[str, Any] | MatchCube | None = None,
        turns_played: int | None = None,
        dice: Mapping[str, Any] | None = None,
        clock: str | Mapping[str, Any] | None = None,
    ) -> None:
        setup = arguments.given(
            variant=variant,
            rotation=rotation,
            length=length,
            rules=rules,
            score=score,
            game=game,
            crawford=crawford,
            turn=turn,
            roll=roll,
            turns_played=turns_played,
            cube=cube,
            dice=dice,
            clock=clock,
        )
        if isinstance(position, Board):
            setup = _setup_on(position, setup)
        elif position is not None:
            arguments.position("position", position)
            setup["position"] = arguments.plain(position)
        self._state, self._live = read_setup(setup)
        self._unknown = ()
        self._applied = ()

    @classmethod
    def from_dict(cls, state: Mapping[str, Any]) -> "Match":
        """Reads what `to_dict` gave, or the `state` of the HTTP API."""
        stored = states.encoded(dict(state) if isinstance(state, Mapping) else state)
        parsed = orjson.loads(stored)
        return _match_at(*states.read(parsed), states.unknown_in(parsed))

    def to_dict(self) -> Json:
        """Gives the `state` of the HTTP API. Store this, and not a pickle, across releases."""
        return states.write(self._state, self._live, self._unknown)

    def __repr__(self) -> str:
        score = "{}-{}".format(*self.score)
        return (
            f"<Match of {self.variant} to {self.length} at {score}: {self.phase}, turn {self.turn}>"
        )

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Match) and (self._state, self._live) == (other._state, other._live)

    def __hash__(self) -> int:
        return hash(self._state)

    @property
    def variant(self) -> str:
        """That of the game under way."""
        return self._state.variant.name

    @property
    def rotation(self) -> tuple[str, ...] | None:
        """The variants that take turns, game by game. It is None in a match of one variant."""
        return tuple(variant.name for variant in self._state.rotation) or None

    @property
    def handed_over(self) -> int | None:
        """How many dice wait to be played, if they are a rung of the other player's ladder."""
        return handed_over(self._state.roll)

    @property
    def rules(self) -> Rules:
        return self._state.rules

    @property
    def game(self) -> int:
        """The number of the game under way, from 1."""
        return self._state.game

    @property
    def crawford(self) -> str:
        """This game is "before" the Crawford game, is it ("now"), or is "after" it."""
        return self._state.crawford

    @property
    def offer(self) -> PendingOffer | None:
        """The double or the resignation that awaits its answer: its `type`, `player` and `kind`."""
        return self._state.offer

    @property
    def xgid(self) -> str | None:
        """It has player 0 at the bottom. It is None in a game that an ID cannot hold."""
        return self._ids()[0]

    @property
    def gnu_id(self) -> str | None:
        """GNU Backgammon's Position ID and Match ID, or None as for `xgid`."""
        return self._ids()[1]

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
        roll = self._state.roll
        return (roll.high, roll.low) if roll else None

    @property
    def board(self) -> Board:
        """It is seen from `turn`, and carries the dice, the cube and the score."""
        state = self._state
        return board_at(state.variant, state.position, match_ids.context_of(state))

    @property
    def allowed(self) -> tuple[Allowed, ...]:
        """Exactly what may come next, each as its `player` and `type`."""
        return self.allowed_for()

    def allowed_for(
        self, player: int | None = None, *, at: int | None = None
    ) -> tuple[Allowed, ...]:
        """Lists what this player's own device may send. The time defaults to the last action's."""
        return self._allowed(_read_options({"as_player": player, "at": at}))

    @property
    def deadline(self) -> int | None:
        """The last time at which the player whose clock is running is in time."""
        return self._live.clock.deadline(self._state) if self._live.clock else None

    @property
    def resumes_at(self) -> int | None:
        """When the break ends, if the last action began one or came during one."""
        return self._live.clock.resumes_at if self._live.clock else None

    @property
    def events(self) -> list[Json]:
        """What the last call did, as the HTTP API gives it. A JSON record can keep these."""
        return [{**event_of(applied)} for applied in self._applied]

    @property
    def results(self) -> tuple[GameResult, ...]:
        """The games that the last call ended."""
        return tuple(
            GameResult(
                game.game, game.winner, game.kind, game.cube_value, game.points, game.ended_by
            )
            for game in self._finished_games()
        )

    @property
    def result(self) -> GameResult | None:
        """The last of `results`, if there is one."""
        results = self.results
        return results[-1] if results else None

    def legal_plays(self) -> Plays:
        """Lists the plays of the roll that waits."""
        state = self._state
        if state.phase != "play":
            attempt = MakePlay(self._due(), ())
            if rule := permission.foul(state, attempt):
                raise IllegalActionError(violations.of_action(rule, state, attempt))
        return Plays(self.board, fast.legal_plays(machine.turn_of(state)))

    def act(self, action: Actions | None = None, **options: Unpack[ActionOptions]) -> "Match":
        """Takes any action of the HTTP API, or a list of them. With none, it does only `auto`."""
        runner = ActionRunner(self._state, self._live, _read_options(options))
        runner.take_documents(_by_pointer(action))
        runner.do_automatic_actions()
        return self._after(runner)

    def judge(
        self,
        actions: Actions | None = None,
        *,
        checkpoint: Callable[[], None] = lambda: None,
        **options: Unpack[ActionOptions],
    ) -> "MatchVerdict":
        """Does what `act` does, but stops at an illegal action and says why, in place of raising.

        It calls `checkpoint` between actions, so that a server can pause the work or end it.
        """
        run_options = _read_options(options)
        runner = ActionRunner(self._state, self._live, run_options, checkpoint)
        violation = None
        try:
            runner.take_documents(_by_pointer(actions))
            runner.do_automatic_actions()
        except IllegalActionError as error:
            violation = error.violation
        events = []
        for applied in runner.applied:
            checkpoint()
            events.append(event_of(applied))
        # The seed is left behind, so that no stored verdict holds it.
        seen_by = RunOptions(at=run_options.at, as_player=run_options.as_player)
        return MatchVerdict(self._after(runner), violation, seen_by, orjson.dumps(events))

    def opening_roll(
        self, first: int | None = None, second: int | None = None, **options: Unpack[ActionOptions]
    ) -> "Match":
        """Takes player 0's die, then player 1's. With none, committed dice are drawn."""
        dice = None if first is None and second is None else (first, second)
        return self.act(arguments.given(type="opening_roll", dice=dice), **options)

    def roll(
        self,
        first: int | Dice | None = None,
        second: int | None = None,
        **options: Unpack[ActionOptions],
    ) -> "Match":
        """Takes the dice as roll(3, 1) or roll("31"). With none, committed dice are drawn."""
        if first is None and second is None:
            return self._call("roll", options)
        dice = arguments.roll(first if second is None else (first, second))
        state, action = self._state, RollDice(self._due(), dice)
        if self._is_plain(options) and not permission.foul(state, action):
            return self._went_on(action, Transition(state.rolled(dice)))
        return self._take(action, options)

    def play(self, play: str | Play | Steps, **options: Unpack[ActionOptions]) -> "Match":
        """Takes text, steps or a Play. The text is empty where no die can be played."""
        state, player = self._state, self._due()
        if self._is_plain(options) and (listed := as_listed_in(state, play)):
            return self._went_on(
                MakePlay(player, ()), machine.played(state, player, listed, fast.legal_plays)
            )
        return self._take(MakePlay(player, moves_in(play, state.roll)), options)

    def double(self, **options: Unpack[ActionOptions]) -> "Match":
        return self._call("double", options)

    def take(self, **options: Unpack[ActionOptions]) -> "Match":
        return self._call("take", options)

    def pass_(self, **options: Unpack[ActionOptions]) -> "Match":
        return self._call("pass", options)

    def beaver(self, **options: Unpack[ActionOptions]) -> "Match":
        return self._call("beaver", options)

    def raccoon(self, **options: Unpack[ActionOptions]) -> "Match":
        return self._call("raccoon", options)

    def accept(self, **options: Unpack[ActionOptions]) -> "Match":
        return self._call("accept", options)

    def reject(self, **options: Unpack[ActionOptions]) -> "Match":
        return self._call("reject", options)

    def resign(
        self, kind: str = "single", *, player: int | None = None, **options: Unpack[ActionOptions]
    ) -> "Match":
        """Either player may resign. Before the opening roll nobody is due, so name one."""
        player = self._giving_up(player, options)
        return self.act(arguments.given(type="resign", kind=kind, player=player), **options)

    def forfeit(self, *, player: int | None = None, **options: Unpack[ActionOptions]) -> "Match":
        """Gives up the whole match. `player` is as for `resign`."""
        player = self._giving_up(player, options)
        return self.act(arguments.given(type="forfeit", player=player), **options)

    def claim_time(self, **options: Unpack[ActionOptions]) -> "Match":
        """The player who is not due claims that the other is out of time."""
        return self.act({"type": "claim_time", "player": other(self._due())}, **options)

    def pause(self, **options: Unpack[ActionOptions]) -> "Match":
        return self.act({"type": "pause"}, **options)

    def resume(self, **options: Unpack[ActionOptions]) -> "Match":
        return self.act({"type": "resume"}, **options)

    def award(self, player: int, points: int = 1, **options: Unpack[ActionOptions]) -> "Match":
        return self.act({"type": "award", "player": player, "points": points}, **options)

    def set_score(
        self, score: Sequence[int], crawford: str | None = None, **options: Unpack[ActionOptions]
    ) -> "Match":
        """A director corrects the score. `crawford` is needed where the score cannot tell."""
        return self.act(
            arguments.given(type="set_score", score=score, crawford=crawford), **options
        )

    def set_clock(
        self, reserve_ms: int | Sequence[int], **options: Unpack[ActionOptions]
    ) -> "Match":
        """A director corrects the reserves, while the clock is paused."""
        return self.act({"type": "set_clock", "reserve_ms": reserve_ms}, **options)

    def _due(self) -> int:
        return self._state.awaited or 0

    def _giving_up(self, player: int | None, options: ActionOptions) -> int | None:
        named = options.get("as_player") if player is None else player
        return self._state.awaited if named is None else named

    def _call(self, word: str, options: ActionOptions) -> "Match":
        return self.act({"type": word, "player": self._due()}, **options)

    def _is_plain(self, options: ActionOptions) -> bool:
        """Says whether there is nothing to keep but the match itself, as in self-play."""
        return not (options or self._unknown) and self._live == live.NOT_LIVE

    def _went_on(self, action: Action, transition: Transition) -> "Match":
        applied = AppliedAction(self._state, action, transition, False)
        return _match_at(transition.match, self._live, (), (applied,))

    def _take(self, action: Action, options: ActionOptions) -> "Match":
        runner = ActionRunner(self._state, self._live, _read_options(options))
        runner.take(action)
        runner.do_automatic_actions()
        return self._after(runner)

    def _after(self, runner: ActionRunner) -> "Match":
        types = (applied.action.type for applied in runner.applied)
        unknown = states.after_actions(self._unknown, types)
        return _match_at(runner.state, runner.live, unknown, runner.applied)

    def _allowed(self, options: RunOptions) -> tuple[Allowed, ...]:
        at, seat = options.at, options.as_player
        return tuple(live.allowed(self._state, self._live, at, seat, fast.legal_plays))

    def _finished_games(self) -> list[FinishedGame]:
        return [each.transition.result for each in self._applied if each.transition.result]

    def _ids(self) -> tuple[str, str] | tuple[None, None]:
        state = self._state
        if not ids_hold(state.variant):
            return None, None
        xgid, match_id = match_ids.write(state)
        return xgid, f"{gnu_ids.write_position_id(state.position)}:{match_id}"


@dataclass(frozen=True)
class MatchVerdict:
    """What some actions did. It counts as true if all of them were legal."""

    match: Match
    """The match after the actions that were taken. It has their `events` and `results`."""
    violation: Violation | None
    _seen_by: RunOptions = field(repr=False)
    _events: bytes = field(repr=False)

    @property
    def legal(self) -> bool:
        return self.violation is None

    @property
    def action_index(self) -> int | None:
        """The place of the action that was refused. Those after it were not judged."""
        return None if self.legal else len(self.match._applied)

    def __bool__(self) -> bool:
        return self.legal

    def to_dict(self, include: Collection[str] = ()) -> Json:
        """Gives the reply of `/v1/matches/act`. It can `include` the "tree" and the "seats"."""
        wanted = arguments.read("include", _INCLUDE, include)
        match, state = self.match, self.match._state
        at, clock = self._seen_by.at, match._live.clock
        xgid, gnu_id = match._ids()
        written = MatchReply(
            legal=self.legal,
            violation=as_json(self.violation),
            action_index=self.action_index,
            events=orjson.loads(self._events),
            results=[result_reply(game) for game in match._finished_games()],
            state=match.to_dict(),
            board=[side_reply(side) for side in state.board],
            allowed=allowed_replies(state, match._live, at, self._seen_by.as_player),
            xgid=xgid,
            gnu_id=gnu_id,
            play_count=len(fast.legal_plays(machine.turn_of(state))) if state.roll else None,
            deadline=match.deadline,
            resumes_at=clock.break_ends_at(at) if clock else None,
        )
        if "tree" in wanted:
            written["tree"] = match.board.step_tree().to_dict() if state.roll else None
        if "seats" in wanted:
            written["seats"] = [allowed_replies(state, match._live, at, seat) for seat in SEATS]
        return {**written}


def _match_at(
    state: MatchState, beside: Live, unknown: states.Unknown, applied: Sequence[AppliedAction] = ()
) -> Match:
    match = Match.__new__(Match)
    match._state = state
    match._live = beside
    match._unknown = unknown
    match._applied = applied
    return match


def _read_options(options: Mapping[str, object]) -> RunOptions:
    if not options:
        return _NO_OPTIONS
    arguments.refuse_unknown(options, _OPTION_FIELDS)
    read = {
        name: arguments.read(name, _OPTION_FIELDS[name], value)
        for name, value in options.items()
        if value is not None
    }
    return RunOptions(**read)


def _by_pointer(actions: object) -> dict[str, object]:
    if actions is None:
        return {}
    if isinstance(actions, Mapping):
        return {"": actions}
    if isinstance(actions, str | bytes) or not isinstance(actions, Iterable):
        raise arguments.wrong_type("", Message("must_be_actions"), actions)
    return {f"/actions/{index}": action for index, action in enumerate(actions)}


def _setup_on(board: Board, stated: Json) -> Json:
    """Adds what a board carries to the arguments that were stated."""
    if handed_over(board._context.roll):
        raise invalid_field("/position", Message("cannot_resume_rung"), FieldCode.CONFLICT)
    name = stated.get("variant", board.variant)
    rotates = "rotation" in stated or (isinstance(name, str) and name in ROTATIONS)
    game = board._variant if rotates else arguments.variant(name)
    rules = arguments.inherited_rules(
        board._variant,
        game,
        arguments.rules(stated.get("rules")),
        is_for_money=stated.get("length") == MONEY_PLAY,
    )
    carried: Json = {"position": str(board)}
    if not rotates:
        carried["variant"] = game.name
    if board.roll:
        carried["roll"] = list(board.roll)
    loses_its_cube = board.rules.use_cube and not rules.get("use_cube", game.rules.use_cube)
    if board.cube and not loses_its_cube:
        mover = 1 if stated.get("turn") == 1 else 0
        carried["cube"] = MatchCube.of(board.cube, mover)._asdict()
    # Dice and a cube that is taken belong to somebody, so the game is under way.
    if board.roll or (board.cube and board.cube.was_taken):
        carried["turn"] = 0
    return carried | stated | {"rules": rules}
