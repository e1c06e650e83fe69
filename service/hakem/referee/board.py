"""A board, its legal plays, and the verdict on a play."""

import sys
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any, cast, overload

import orjson

from hakem.documents import replies
from hakem.documents import state as states
from hakem.documents.boards import (
    ScoreRequestSchema,
    ambiguous,
    moves_of,
    position_in,
    reading,
    require_play_or_after,
    variant_of,
)
from hakem.documents.fields import roll_of
from hakem.documents.schema import Json
from hakem.drawing import picture, scene
from hakem.errors import Code, FieldCode, HakemError, invalid_field
from hakem.fast import path as fast
from hakem.messages import Message
from hakem.notation import play_text, xgid
from hakem.notation.match_ids import context_of
from hakem.notation.positions import ids_hold
from hakem.notation.reading import NO_CONTEXT, Context
from hakem.referee import arguments, violations
from hakem.referee.arguments import Dice, Steps
from hakem.referee.violations import IllegalPlayError, Violation
from hakem.rules import violation as rules
from hakem.rules.board import moves
from hakem.rules.board.dice import Roll
from hakem.rules.board.moves import Move, Step
from hakem.rules.board.position import Position
from hakem.rules.games import changed_rules
from hakem.rules.match.state import MatchState
from hakem.rules.outcomes import Outcomes, outcomes
from hakem.rules.scoring import Cube, Outcome, score
from hakem.rules.turn import Turn
from hakem.rules.turn.judge_board import judge_after
from hakem.rules.turn.next_steps import TurnSoFar, follow, journeys
from hakem.rules.turn.plays import LegalPlays
from hakem.rules.turn.verdict import AmbiguousMovesError, judge_moves
from hakem.rules.variant import Variant

_CENTRED = Cube()
_SCHEMA = ScoreRequestSchema()


class Board:
    """A position, seen by the player on roll. Equal boards have the same checkers and rules."""

    __slots__ = ("_context", "_cube", "_found_id", "_position", "_variant")

    def __init__(
        self,
        position: str | Mapping[str, Any] = "start",
        variant: str = "backgammon",
        rules: Mapping[str, Any] | None = None,
        *,
        cube: Mapping[str, Any] | None = None,
    ) -> None:
        self._read(
            _SCHEMA.read(
                {"position": None}
                | arguments.given(position=position, variant=variant, rules=rules, cube=cube)
            )
        )

    def _read(self, fields: Json) -> None:
        self._variant: Variant = variant_of(fields)
        read = position_in(fields["position"], self._variant, "/position")
        self._position, self._context, self._found_id = read
        self._cube: Cube | None = fields.get("cube")

    def __str__(self) -> str:
        return fast.write_position(self._position)

    def __repr__(self) -> str:
        rules = changed_rules(self._variant)
        return (
            f"Board({str(self)!r}, variant={self.variant!r}{f', rules={rules}' if rules else ''})"
        )

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Board) and (self._position, self._variant) == (
            other._position,
            other._variant,
        )

    def __hash__(self) -> int:
        return hash((self._position, self._variant.name))

    @property
    def variant(self) -> str:
        return self._variant.name

    @property
    def mover(self) -> tuple[int, ...]:
        """26 counts of checkers, from off (0) to the bar (25)."""
        return tuple(self._position.mover.checkers)

    @property
    def opponent(self) -> tuple[int, ...]:
        """The same for the other player, in that player's own numbering."""
        return tuple(self._position.opponent.checkers)

    @property
    def pinned(self) -> tuple[frozenset[int], frozenset[int]]:
        """In plakoto, the points where the mover is pinned, and then the opponent's."""
        return self._position.mover.pinned, self._position.opponent.pinned

    @property
    def position_id(self) -> str | None:
        return replies.position_id(self._variant, self._position)

    @property
    def xgid(self) -> str | None:
        return xgid.write(self._position, self._with_cube()) if ids_hold(self._variant) else None

    @property
    def outcome(self) -> Outcome | None:
        """None while the game goes on."""
        is_over = self._variant.finish(self._position)
        return score(self._variant, self._position, cube_of(self)) if is_over else None

    def legal_plays(self, roll: Dice | None = None) -> "Plays":
        """`roll` may be left out if the board came from an ID that holds one."""
        return Plays(self, fast.legal_plays(turn_for(self, roll)))

    def judge(
        self,
        roll: Dice | None = None,
        play: "str | Play | Steps | None" = None,
        *,
        after: "str | Board | Mapping[str, Any] | None" = None,
    ) -> "Verdict":
        """Give `play`, or the board `after` it, seen from the same side as this one."""
        return judged(self, roll, play, after)[0]

    def play(
        self,
        roll: Dice | None = None,
        play: "str | Play | Steps | None" = None,
        *,
        after: "str | Board | Mapping[str, Any] | None" = None,
    ) -> "Board":
        """The next board, seen from the opponent. Raises IllegalPlayError."""
        verdict = self.judge(roll, play, after=after)
        if verdict.violation:
            raise IllegalPlayError(verdict.violation)
        assert verdict.play
        return verdict.play.board

    def outcomes(self, roll: Dice | None = None) -> Outcomes:
        """How each side can still win. Without a roll, here or in the board's ID, any may come."""
        rolled = self._context.roll if roll is None else arguments.roll(roll)
        return outcomes(self._variant, self._position, rolled, fast.legal_plays)

    def svg(self, roll: Dice | None = None, play: "str | Play | Steps | None" = None) -> str:
        """A picture, with the play as arrows. An illegal play is drawn too, and marked."""
        return picture.draw(scene_of(self, roll, play))

    def _repr_svg_(self) -> str:
        return self.svg()

    def to_dict(self) -> Json:
        """The reply of `/v1/positions`: this board in every notation."""
        return replies.position(self._variant, self._position, self._with_cube(), self._found_id)

    def _with_cube(self) -> Context:
        return self._context._replace(cube=self._cube) if self._cube else self._context


class Play:
    """A legal play. Plays are equal if they lead from one board to the same next board."""

    __slots__ = ("_before", "_listed_for", "_play")

    def __init__(
        self, before: Board, play: moves.LegalPlay, listed_for: Turn | None = None
    ) -> None:
        self._before, self._play, self._listed_for = before, play, listed_for

    def __reduce__(self) -> tuple[Any, ...]:
        return Play, (self._before, self._play)

    def __str__(self) -> str:
        return play_text.write(self._play.steps)

    def __repr__(self) -> str:
        return f"<Play {str(self) or 'of no steps'}>"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Play) and (self._play.after, self._before) == (
            other._play.after,
            other._before,
        )

    def __hash__(self) -> int:
        return hash(self._play.after)

    @property
    def steps(self) -> tuple[Step, ...]:
        """One for each die, in an order in which they can be played."""
        return self._play.steps

    @property
    def board(self) -> Board:
        """The board that it leaves, seen from the opponent."""
        context = self._before._with_cube()
        context = context if context is NO_CONTEXT else context.after_a_play()
        return board_at(self._before._variant, self._play.after.flipped, context)

    def to_dict(self) -> Json:
        return replies.play(self._before._variant, self._play)


class Plays(Sequence[Play]):
    """The legal plays of one roll. `in`, `count` and `index` take text, steps or a `Play`."""

    __slots__ = ("_board", "_legal")

    def __init__(self, board: Board, legal: LegalPlays) -> None:
        self._board, self._legal = board, legal

    def __len__(self) -> int:
        return len(self._legal)

    @overload
    def __getitem__(self, index: int) -> Play: ...
    @overload
    def __getitem__(self, index: slice) -> list[Play]: ...
    def __getitem__(self, index: int | slice) -> Play | list[Play]:
        if isinstance(index, slice):
            return [self[each] for each in range(len(self))[index]]
        return Play(self._board, self._legal[index], self._legal.turn)

    def __iter__(self) -> Iterator[Play]:
        return (Play(self._board, each, self._legal.turn) for each in self._legal)

    def __contains__(self, play: Any) -> bool:
        return self._meant_by(play) is not None

    def count(self, value: Any) -> int:
        return int(value in self)

    def index(self, value: Any, start: int = 0, stop: int = sys.maxsize) -> int:
        if (found := self._meant_by(value)) is None:
            raise ValueError(value)
        return [each.after for each in self._legal].index(found.after, start, stop)

    def _meant_by(self, play: Any) -> moves.LegalPlay | None:
        try:
            found = judge_moves(self._legal, moves_in(play, self._legal.turn.roll))
        except (HakemError, AmbiguousMovesError):
            return None
        return found if isinstance(found, moves.LegalPlay) and found.steps else None

    def __repr__(self) -> str:
        return f"<Plays of {self._legal.turn.roll}: {', '.join(map(str, self)) or 'none'}>"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Plays) and self._legal.turn == other._legal.turn

    def __hash__(self) -> int:
        return hash(self._legal.turn[1:])

    def __reduce__(self) -> tuple[Any, ...]:
        return self._board.legal_plays, (self._legal.turn.roll,)

    def to_dict(self) -> Json:
        """The reply of `/v1/plays`."""
        return cast(Json, orjson.loads(replies.play_list(self._legal.turn)))


@dataclass(frozen=True)
class Verdict:
    """It is true if the play is legal."""

    play: Play | None
    violation: Violation | None
    outcome: Outcome | None = None
    """If the play ends the game. Its `mover` is the player who made it."""

    @property
    def legal(self) -> bool:
        return self.violation is None

    def __bool__(self) -> bool:
        return self.legal

    def to_dict(self) -> Json:
        """The reply of `/v1/plays/validate`."""
        return {
            "legal": self.legal,
            "play": self.play and self.play.to_dict(),
            "violation": self.violation and self.violation.to_dict(),
            "outcome": self.outcome and replies.outcome(self.outcome),
        }


# The rest is for the routes, the command and Match, and is not public.


def board_of(fields: Json, *, needs_a_roll: bool = True) -> Board:
    """From a request's fields, which a schema has read."""
    if "state" in fields:
        match, _ = states.read(fields["state"])
        if match.winner is not None:
            raise HakemError(Message("match_over", winner=match.winner), code=Code.GAME_OVER)
        if needs_a_roll and not match.roll:
            raise invalid_field("/state/roll", Message("no_roll_in_state"), FieldCode.MISSING_FIELD)
        return board_at(match.variant, match.position, context_of(match))
    board = Board.__new__(Board)
    board._read(fields)
    return board


def board_at(variant: Variant, position: Position, context: Context) -> Board:
    board = Board.__new__(Board)
    board._variant, board._position, board._context = variant, position, context
    board._cube = board._found_id = None
    return board


def turn_for(board: Board, roll: Dice | None) -> Turn:
    rolled = board._context.roll if roll is None else roll_of(roll) or arguments.roll(roll)
    if not rolled:
        raise invalid_field("/roll", Message("roll_required"), FieldCode.MISSING_FIELD)
    return Turn(board._variant, board._position, rolled)


def cube_of(board: Board) -> Cube:
    cube, rules = board._cube or board._context.cube or _CENTRED, board._variant.rules
    if cube.value > 1 and not rules.use_cube:
        message = Message("cube_without_a_cube", value=cube.value)
    elif cube.value > rules.max_cube:
        message = Message("cube_above_limit", value=cube.value, most=rules.max_cube)
    else:
        return cube
    raise invalid_field("/cube" if board._cube else "/position", message, FieldCode.CONFLICT)


@cache
def _as_move(step: Step) -> Move:
    return Move(step.origin, step.destination, step.die)


def moves_in(play: str | Play | Steps, roll: Roll | None) -> list[Move]:
    if isinstance(play, Play):
        return [*map(_as_move, play.steps)]
    return arguments.moves(play, roll)


def listed_in(match: MatchState, play: object) -> moves.LegalPlay | None:
    """A play that was listed for the very roll that waits needs no judging."""
    if type(play) is not Play or match.offer or match.winner is not None:
        return None
    turn = (match.variant, match.position, match.roll)
    return play._play if play._listed_for == turn else None


def judged(board: Board, roll: Dice | None, play: Any, after: Any) -> tuple[Verdict, LegalPlays]:
    require_play_or_after(play is not None, after is not None)
    turn, cube = turn_for(board, roll), cube_of(board)
    legal = fast.legal_plays(turn)
    try:
        found = (
            _judge_after(legal, after)
            if play is None
            else judge_moves(legal, moves_in(play, turn.roll))
        )
    except AmbiguousMovesError as error:
        raise ambiguous(error, "/play") from None
    if isinstance(found, moves.LegalPlay):
        return _verdict(board, turn, cube, found, None), legal
    return _verdict(board, turn, cube, None, found), legal


def _judge_after(legal: LegalPlays, after: object) -> moves.LegalPlay | rules.PlayFault:
    variant = legal.turn.variant
    stated = arguments.position(str(after) if isinstance(after, Board) else after)
    if (position := fast.read_position(stated, variant)) and (play := legal.leaving(position)):
        return play
    with reading(stated, variant, "/after") as read:
        return judge_after(legal, read.setup)


def _verdict(
    board: Board,
    turn: Turn,
    cube: Cube,
    play: moves.LegalPlay | None,
    broken: rules.PlayFault | None,
) -> Verdict:
    if play:
        return Verdict(Play(board, play), None, score(turn.variant, play.after, cube))
    return Verdict(None, violations.of_play(broken, turn) if broken else None)


def followed(
    board: Board, roll: Roll | None, steps: str | list[Move]
) -> tuple[Verdict, TurnSoFar, list[tuple[int, int]]]:
    """A turn that is played step by step, and the journeys that may come next."""
    turn, cube = turn_for(board, roll), cube_of(board)
    legal = fast.legal_plays(turn)
    try:
        so_far = follow(legal, moves_of(steps, "/steps", turn.roll))
    except AmbiguousMovesError as error:
        raise ambiguous(error, "/steps") from None
    verdict = _verdict(board, turn, cube, so_far.play, so_far.violation)
    return verdict, so_far, journeys(legal, so_far)


def scene_of(
    board: Board,
    roll: Dice | None,
    play: Any = None,
    steps: Any = None,
    after: Any = None,
    *,
    is_strict: bool = True,
) -> scene.Scene:
    """Unless it `is_strict`, a cube that the rules forbid is not refused."""
    stated = cube_of(board) if is_strict else board._context.cube or _CENTRED
    variant, cube = board._variant, stated if board._variant.rules.use_cube else None
    if play is None and steps is None and after is None:
        rolled = board._context.roll if roll is None else arguments.roll(roll)
        return scene.Scene(variant, board._position, cube, rolled)
    legal = fast.legal_plays(turn := turn_for(board, roll))
    try:
        if after is not None:
            return scene.of_board(legal, _judge_after(legal, after), cube)
        if steps is None:
            return scene.of_play(legal, moves_in(play, turn.roll), cube)
        return scene.of_steps(legal, moves_of(steps, "/steps", turn.roll), cube)
    except AmbiguousMovesError as error:
        raise ambiguous(error, "/play" if steps is None else "/steps") from None
