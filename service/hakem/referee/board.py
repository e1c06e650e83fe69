"""A board, its legal plays, and one play among them."""

import sys
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any, TypedDict, Unpack, cast, overload

import orjson

from hakem.documents import replies
from hakem.documents.boards import (
    ambiguous,
    colour_field,
    position_in,
    reading,
    require_play_or_after,
    with_overrides,
)
from hakem.documents.fields import ROLL_SPELLINGS, roll_of
from hakem.documents.position_report import position_report
from hakem.drawing import picture, scene, text
from hakem.errors import FieldCode, HakemError, invalid_field
from hakem.fast import path as fast
from hakem.fast import rows
from hakem.messages import Message
from hakem.notation import play_text, xgid
from hakem.notation.positions import ids_hold
from hakem.notation.reading import NO_CONTEXT, Context
from hakem.referee import arguments, counts, violations
from hakem.referee.arguments import Dice, RuleFields, Steps
from hakem.referee.counts import Boards
from hakem.referee.step_tree import StepTree, tree_of
from hakem.referee.verdicts import GameScore, Journey, NextSteps, Verdict
from hakem.referee.violations import IllegalPlayError
from hakem.rules.board.dice import HandedOver, Roll
from hakem.rules.board.moves import LegalPlay, Move
from hakem.rules.board.position import Position
from hakem.rules.board.setup import Setup, check
from hakem.rules.games import BACKGAMMON, changed_rules
from hakem.rules.match.state import MatchState
from hakem.rules.outcomes import Outcomes, outcomes
from hakem.rules.rule_fields import Rules
from hakem.rules.scoring import Cube, Outcome, score
from hakem.rules.turn import Turn
from hakem.rules.turn.judge_board import judge_after
from hakem.rules.turn.next_steps import follow, journeys
from hakem.rules.turn.plays import LegalPlays
from hakem.rules.turn.verdict import AmbiguousMovesError, judge_moves
from hakem.rules.variant import Variant
from hakem.rules.violation import PlayFault
from hakem.shapes import Json

_CENTRED = Cube()
_COLOUR = colour_field()


class Board:
    """A position, seen by the player on roll. Equal boards have the same checkers and rules.

    Given another Board, it keeps that one's variant, rules, cube and roll, unless they are stated.
    """

    __slots__ = ("_context", "_found_id", "_is_cube_stated", "_position", "_variant")

    _variant: Variant
    _position: Position
    _context: Context
    """The roll, the cube and the score that go with the checkers."""
    _found_id: str | None
    _is_cube_stated: bool

    def __init__(
        self,
        position: "str | Board | Mapping[str, Any]" = "start",
        variant: str | None = None,
        rules: RuleFields | None = None,
        *,
        cube: Mapping[str, Any] | Cube | None = None,
        roll: Dice | None = None,
    ) -> None:
        if isinstance(position, Board):
            self._copy(position, variant, rules)
        else:
            is_usual = variant is None and rules is None
            self._variant = game = BACKGAMMON if is_usual else _variant_named(variant, rules)
            if type(position) is str and (plain := fast.read_position(position, game)):
                read: tuple[Position, Context, str | None] = plain, NO_CONTEXT, None
            else:
                read = position_in(arguments.position("position", position), game, "/position")
            self._position, self._context, self._found_id = read
        self._is_cube_stated = cube is not None
        if cube is not None:
            self._context = self._context._replace(cube=arguments.cube(cube))
        if roll is not None:
            self._context = self._context._replace(roll=arguments.roll(roll))

    def _copy(self, board: "Board", variant: str | None, rules: RuleFields | None) -> None:
        game = arguments.variant(board.variant if variant is None else variant)
        stated = arguments.rules(rules)
        overrides = arguments.inherited_rules(board._variant, game, stated, is_for_money=True)
        self._variant = with_overrides(game, overrides)
        self._position, _, self._found_id = position_in(str(board), self._variant, "/position")
        self._context = board._context
        if (rung := board._context.roll) and not game.has_ladders:
            self._context = self._context._replace(roll=Roll(*rung))
        if board.rules.use_cube and not self.rules.use_cube:
            self._context = self._context._replace(cube=None)

    @classmethod
    def from_counts(
        cls,
        mover: Iterable[int],
        opponent: Iterable[int],
        variant: str | None = None,
        rules: RuleFields | None = None,
        *,
        cube: Mapping[str, Any] | Cube | None = None,
        roll: Dice | None = None,
    ) -> "Board":
        """Each side is 26 counts, from off (0) to the bar (25). A pinned checker is -1."""
        game = _variant_named(variant, rules)
        setup = Setup(counts.side("mover", mover), counts.side("opponent", opponent))
        position = fast.read_position(setup, game) or check(setup, game)
        board = board_at(game, position, NO_CONTEXT)
        return board if cube is None and roll is None else cls(board, cube=cube, roll=roll)

    def __str__(self) -> str:
        return fast.write_position(self._position)

    def __repr__(self) -> str:
        shown = [repr(str(self)), f"variant={self.variant!r}"]
        if rules := changed_rules(self._variant):
            shown.append(f"rules={rules}")
        if self.cube and self.cube != _CENTRED:
            shown.append(f"cube={self.cube._asdict()}")
        if self.roll:
            shown.append(f"roll={self.roll}")
        return f"Board({', '.join(shown)})"

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Board):
            return False
        return self._position == other._position and self._variant == other._variant

    def __hash__(self) -> int:
        return hash((self._position, self._variant.name))

    @property
    def variant(self) -> str:
        return self._variant.name

    @property
    def rules(self) -> Rules:
        return self._variant.rules

    @property
    def cube(self) -> Cube | None:
        """The cube that was stated, or that came with an ID or a match. Otherwise it is None."""
        return self._context.cube

    @property
    def roll(self) -> tuple[int, int] | None:
        """The roll that the board carries, the larger die first."""
        roll = self._context.roll
        return (roll.high, roll.low) if roll else None

    @property
    def mover(self) -> tuple[int, ...]:
        """The mover has 26 counts of checkers, from off (0) to the bar (25)."""
        return tuple(self._position.mover.checkers)

    @property
    def opponent(self) -> tuple[int, ...]:
        """The other player has the same, in that player's own numbering."""
        return tuple(self._position.opponent.checkers)

    @property
    def pinned(self) -> tuple[frozenset[int], frozenset[int]]:
        """The points where the mover is pinned, and then those where the opponent is."""
        return self._position.mover.pinned, self._position.opponent.pinned

    @property
    def pips(self) -> tuple[int, int]:
        """The mover's pip count, and then the opponent's."""
        return self._position.mover.pips, self._position.opponent.pips

    @property
    def has_contact(self) -> bool:
        """It is False once the sides have passed each other."""
        return self._variant.has_contact(self._position)

    @property
    def position_id(self) -> str | None:
        return replies.position_id(self._variant, self._position)

    @property
    def xgid(self) -> str | None:
        return xgid.write(self._position, self._context) if ids_hold(self._variant) else None

    @property
    def outcome(self) -> Outcome | None:
        """It is None while the game goes on."""
        if not self._variant.finish(self._position):
            return None
        return score(self._variant, self._position, self._lawful_cube())

    def score(self) -> GameScore:
        """Says whether the game is over, and what it is worth. An impossible cube is refused."""
        return GameScore.of(score(self._variant, self._position, self._lawful_cube()))

    def flipped(self) -> "Board":
        """Gives the same board as the other player sees it. The roll was the mover's, and goes."""
        return board_at(self._variant, self._position.flipped, self._context.after_a_play())

    def array(self) -> Boards:
        """Gives `mover` and `opponent` as int8 of shape (2, 26). A pinned checker is -1."""
        return counts.as_array(rows.row_of(self._position))

    def legal_plays(self, roll: Dice | None = None) -> "Plays":
        """Here and below, `roll` may be left out if the board carries one."""
        usual = ROLL_SPELLINGS.get(roll) if type(roll) is str else roll_of(roll)
        if usual and self._context is NO_CONTEXT:
            turn = fast.turn_of(self._variant, self._position, usual)
        else:
            turn = turn_on(self, roll)
        return Plays(self, fast.legal_plays(turn))

    def judge(
        self,
        roll: Dice | None = None,
        play: "str | Play | Steps | None" = None,
        *,
        after: "str | Board | Mapping[str, Any] | None" = None,
    ) -> Verdict:
        """Give `play`, or the board `after` it, seen from the same side as this one."""
        require_play_or_after(play is not None, after is not None)
        turn, cube = turn_on(self, roll), self._lawful_cube()
        legal = fast.legal_plays(turn)
        try:
            if play is None:
                result = _judge_after(legal, after)
            else:
                result = judge_moves(legal, moves_in(play, turn.roll))
        except AmbiguousMovesError as error:
            raise ambiguous(error, "/play") from None
        return self._verdict(turn, cube, result)

    def play(
        self,
        roll: Dice | None = None,
        play: "str | Play | Steps | None" = None,
        *,
        after: "str | Board | Mapping[str, Any] | None" = None,
    ) -> "Board":
        """Gives the next board, seen from the opponent, or raises IllegalPlayError."""
        verdict = self.judge(roll, play, after=after)
        if verdict.violation:
            raise IllegalPlayError(verdict.violation)
        assert verdict.play
        return verdict.play.board

    def next_steps(self, roll: Dice | None = None, steps: "str | Play | Steps" = ()) -> NextSteps:
        """Takes these steps in their order, and says what may follow."""
        turn, cube = turn_on(self, roll), self._lawful_cube()
        legal = fast.legal_plays(turn)
        moves = moves_in(steps, turn.roll, "steps")
        try:
            so_far = follow(legal, moves)
        except AmbiguousMovesError as error:
            raise ambiguous(error, "/steps") from None
        verdict = self._verdict(turn, cube, so_far.violation or so_far.play)
        return NextSteps(
            play=verdict.play,
            violation=verdict.violation,
            outcome=verdict.outcome,
            next=so_far.next_steps,
            dice_left=so_far.progress.dice,
            position_so_far=fast.write_position(so_far.progress.position),
            moves=tuple(Journey(*ends) for ends in journeys(legal, so_far)),
            steps_read=tuple(Journey(move.origin, move.destination) for move in moves),
        )

    def step_tree(self, roll: Dice | None = None) -> StepTree:
        """Gives every answer of `next_steps` for this roll at once."""
        return tree_of(fast.legal_plays(turn_on(self, roll)))

    def outcomes(self, roll: Dice | None = None) -> Outcomes:
        """Says how each side can still win. With no roll, here or on the board, any may come."""
        return outcomes(self._variant, self._position, self._roll_or_own(roll), fast.legal_plays)

    def svg(
        self,
        roll: Dice | None = None,
        play: "str | Play | Steps | None" = None,
        **options: Unpack["PictureOptions"],
    ) -> str:
        """Draws the board, with the play as arrows. An illegal play is drawn too, and marked."""
        return picture.draw(self._scene(roll, play, options))

    def diagram(
        self,
        roll: Dice | None = None,
        play: "str | Play | Steps | None" = None,
        **options: Unpack["PictureOptions"],
    ) -> str:
        """Draws what `svg` draws, as plain text."""
        return text.draw(self._scene(roll, play, options))

    def _repr_svg_(self) -> str:
        return self.svg()

    def to_dict(self) -> Json:
        """Gives the reply of `/v1/positions`: this board in every notation."""
        return {**position_report(self._variant, self._position, self._context, self._found_id)}

    def _roll_or_own(self, roll: Dice | None) -> Roll | None:
        """The board's own roll may be a rung that was handed over, with fewer than four dice."""
        own = self._context.roll
        if roll is None:
            return own
        stated = arguments.roll(roll)
        return own if own and own.shows(stated) else stated

    def _lawful_cube(self) -> Cube:
        """An ID may carry a cube that these rules forbid. That is refused only where it counts."""
        cube, rules = self._context.cube or _CENTRED, self._variant.rules
        if cube.value > 1 and not rules.use_cube:
            message = Message("cube_without_a_cube", value=cube.value)
        elif cube.value > rules.max_cube:
            message = Message("cube_above_limit", value=cube.value, most=rules.max_cube)
        else:
            return cube
        pointer = "/cube" if self._is_cube_stated else "/position"
        raise invalid_field(pointer, message, FieldCode.CONFLICT)

    def _verdict(self, turn: Turn, cube: Cube, result: LegalPlay | PlayFault | None) -> Verdict:
        if isinstance(result, LegalPlay):
            outcome = score(turn.variant, result.after, cube)
            return Verdict(Play(self, turn, result.steps, True), None, outcome)
        return Verdict(None, violations.of_play(result, turn) if result else None)

    def _scene(self, roll: Dice | None, play: object, options: "PictureOptions") -> scene.Scene:
        arguments.refuse_unknown(options, PictureOptions.__annotations__)
        steps, after = options.get("steps"), options.get("after")
        if play is not None and steps is not None:
            raise invalid_field("/steps", Message("play_and_steps"), FieldCode.CONFLICT)
        if after is not None and (play is not None or steps is not None):
            raise invalid_field("/after", Message("play_and_after"), FieldCode.CONFLICT)
        light = arguments.read("mover", _COLOUR, options.get("mover", "light"))
        cube = self._lawful_cube()
        shown_cube = cube if self.rules.use_cube else None
        if play is None and steps is None and after is None:
            drawn = scene.Scene(self._variant, self._position, shown_cube, self._roll_or_own(roll))
        else:
            legal = fast.legal_plays(turn_on(self, roll))
            drawn = _scene_of_a_play(legal, shown_cube, play, steps, after)
        return replace(drawn, light=light)


class Play(fast.PlayFields):
    """A legal play. Plays are equal if they lead from one board to the same next board.

    Its `steps` has one for each die, in an order in which they can be played.
    """

    __slots__ = ()
    _before: Board

    def __reduce__(self) -> tuple[Any, ...]:
        return Play, (self._before, self._turn, self.steps, self._is_listed)

    def __str__(self) -> str:
        return play_text.write(self.steps)

    def __repr__(self) -> str:
        return f"<Play {str(self) or 'of no steps'}>"

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Play):
            return False
        return self._before == other._before and self._after() == other._after()

    def __hash__(self) -> int:
        return hash(self._after())

    @property
    def board(self) -> Board:
        """The board that the play leaves, seen from the opponent."""
        before = self._before
        context = NO_CONTEXT if before._context is NO_CONTEXT else before._context.after_a_play()
        after = fast.position_after(self._turn, self.steps)
        return board_at(before._variant, after.flipped, context)

    def to_dict(self) -> Json:
        """Gives one of the `plays` of `/v1/plays`."""
        return cast(Json, replies.play(self._turn.variant, LegalPlay(self.steps, self._after())))

    def _after(self) -> Position:
        return fast.position_after(self._turn, self.steps)


class Plays(Sequence[Play]):
    """The legal plays of one roll. `in`, `count` and `index` take text, steps or a `Play`."""

    __slots__ = ("_board", "_legal")

    def __init__(self, board: Board, legal: LegalPlays) -> None:
        self._board = board
        self._legal = legal

    def __len__(self) -> int:
        return len(self._legal)

    @overload
    def __getitem__(self, index: int) -> Play: ...
    @overload
    def __getitem__(self, index: slice) -> list[Play]: ...
    def __getitem__(self, index: int | slice) -> Play | list[Play]:
        if isinstance(index, slice):
            return list(self)[index]
        return Play(self._board, self._legal.turn, self._legal[index].steps, True)

    def __iter__(self) -> Iterator[Play]:
        return iter(fast.make_each(self._legal, Play, self._board))

    def __contains__(self, play: Any) -> bool:
        return self._meant_by(play) is not None

    def count(self, value: Any) -> int:
        return 1 if value in self else 0

    def index(self, value: Any, start: int = 0, stop: int = sys.maxsize) -> int:
        meant = self._meant_by(value)
        if meant is None:
            raise ValueError(value)
        return [play.after for play in self._legal].index(meant.after, start, stop)

    def _meant_by(self, play: Any) -> LegalPlay | None:
        try:
            result = judge_moves(self._legal, moves_in(play, self._legal.turn.roll))
        except (HakemError, AmbiguousMovesError):
            return None
        return result if isinstance(result, LegalPlay) and result.steps else None

    def __repr__(self) -> str:
        return f"<Plays of {self._legal.turn.roll}: {', '.join(map(str, self)) or 'none'}>"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Plays) and self._legal.turn == other._legal.turn

    def __hash__(self) -> int:
        return hash((self._legal.turn.position, self._legal.turn.roll))

    def __reduce__(self) -> tuple[Any, ...]:
        return self._board.legal_plays, (self._legal.turn.roll,)

    @property
    def roll(self) -> tuple[int, int]:
        """The larger die comes first."""
        return self._legal.turn.roll.high, self._legal.turn.roll.low

    def array(self) -> Boards:
        """Gives each play's `board` as `Board.array` does, in int8 of shape (plays, 2, 26)."""
        return counts.as_array(fast.rows_after(self._legal), len(self._legal))

    def to_json(self) -> bytes:
        """Gives the reply of `/v1/plays` in UTF-8, far sooner than `to_dict` does."""
        return fast.write_list(self._legal) or replies.play_list(self._legal)

    def to_dict(self) -> Json:
        """Gives the reply of `/v1/plays`."""
        return cast(Json, orjson.loads(self.to_json()))


class PictureOptions(TypedDict, total=False):
    """What a picture may show in place of a whole play, and the colour of the mover."""

    steps: str | Steps | None
    """A turn under way. It is drawn on the board after these steps."""
    after: str | Board | Mapping[str, Any] | None
    """The board that a play left, seen from the same side."""
    mover: str
    """It is "light", which sits at the bottom and is the default, or "dark"."""


def _variant_named(name: str | None, rules: RuleFields | None) -> Variant:
    variant = BACKGAMMON if name is None else arguments.variant(name)
    return variant if rules is None else with_overrides(variant, arguments.rules(rules))


def _judge_after(legal: LegalPlays, after: object) -> LegalPlay | PlayFault:
    variant = legal.turn.variant
    stated = str(after) if isinstance(after, Board) else arguments.position("after", after)
    position = fast.read_position(stated, variant)
    if position and (play := legal.leaving(position)):
        return play
    with reading(stated, variant, "/after") as read:
        return judge_after(legal, read.setup)


def _scene_of_a_play(
    legal: LegalPlays, cube: Cube | None, play: object, steps: object, after: object
) -> scene.Scene:
    roll = legal.turn.roll
    try:
        if after is not None:
            return scene.of_board(legal, _judge_after(legal, after), cube)
        if steps is not None:
            return scene.of_steps(legal, moves_in(steps, roll, "steps"), cube)
        return scene.of_play(legal, moves_in(play, roll), cube)
    except AmbiguousMovesError as error:
        raise ambiguous(error, "/play" if steps is None else "/steps") from None


# The other files of the library use these five.


def board_at(variant: Variant, position: Position, context: Context) -> Board:
    """Makes a Board of values that need no check."""
    board = Board.__new__(Board)
    board._variant = variant
    board._position = position
    board._context = context
    board._found_id = None
    board._is_cube_stated = False
    return board


def with_a_rung(board: Board, rung: HandedOver) -> Board:
    return board_at(board._variant, board._position, board._context._replace(roll=rung))


def turn_on(board: Board, roll: Dice | None) -> Turn:
    rolled = board._roll_or_own(roll)
    if not rolled:
        raise invalid_field("/roll", Message("roll_required"), FieldCode.MISSING_FIELD)
    return fast.turn_of(board._variant, board._position, rolled)


def moves_in(play: object, roll: Roll | None, name: str = "play") -> list[Move]:
    if isinstance(play, Play):
        return [Move(step.origin, step.destination, step.die) for step in play.steps]
    return arguments.moves(name, play, roll)


def as_listed_in(match: MatchState, play: object) -> LegalPlay | None:
    """A play that was listed for the very roll that waits needs no judging."""
    if type(play) is not Play or not play._is_listed or match.offer or match.winner is not None:
        return None
    if play._turn != (match.variant, match.position, match.roll):
        return None
    return LegalPlay(play.steps, play._after())
