"""A match turn by turn, made from the steps of its audit."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Annotated, NotRequired, TypedDict

from hakem.documents.position_report import SideReply, side_reply
from hakem.fast import path as fast
from hakem.notation import play_text
from hakem.notation.match_ids import context_of
from hakem.records.audit.replay.state import BoardIs, ReplayState
from hakem.records.audit.report import JudgedMatch
from hakem.records.audit.trail import Replayed, Trail
from hakem.records.record import Correction, GameEnd, RecordedAction, Unreadable, WrittenTurn
from hakem.referee.board import Board, Play, board_at, turn_on
from hakem.rules.board import moves
from hakem.rules.board.dice import Roll, handed_over
from hakem.rules.board.moves import IllegalStep, Step
from hakem.rules.board.position import Position
from hakem.rules.games import VARIANTS
from hakem.rules.match.actions import ActionType, MakePlay, OpeningRoll, RollDice
from hakem.rules.match.state import MatchCube, MatchState
from hakem.rules.turn.illegal_play import IllegalPlay
from hakem.shapes import PAIR, Json, Known, Ref, as_json, reply

PLAY, RESULT = "play", "result"
FRAME_TYPES = [
    *(str(each) for each in ActionType if each is not ActionType.ROLL),
    RESULT,
]


@reply("Frame")
class FrameReply(TypedDict):
    """One turn, one other action, or one game's result."""

    type: Annotated[str, "`play` is a roll with its play, or with none.", Known(FRAME_TYPES)]
    game: Annotated[int, "The game's number."]
    turn: Annotated[int | None, "As in a finding. Null for a result."]
    line: Annotated[int | None, "In a text or SGF file, from 1."]
    action_index: Annotated[int | None, "In a JSON record's `actions`, from 0."]
    player: Annotated[int | None, "Who acts. A result's is its winner."]
    variant: Annotated[str, "This game's.", Known(VARIANTS)]
    position: Annotated[
        str | None, "Before the frame, from `player`'s side. Null if it is not known."
    ]
    roll: Annotated[list[int] | None, "The larger die first.", PAIR]
    handed_over: NotRequired[Annotated[int, "As in a finding."]]
    play: Annotated[str | None, "As text. Empty where no die can be played, and null with no play."]
    steps: Annotated[
        list[IllegalStep] | None, "With their hits. Null unless the play was made on a known board."
    ]
    board: Annotated[
        list[SideReply] | None,
        "After the frame: player 0's side, then player 1's. Null if it is not known.",
        PAIR,
    ]
    cube: Annotated[Json, "After the frame.", Ref("MatchCube")]
    score: Annotated[list[int], "After the frame.", PAIR]
    findings: Annotated[list[int], "The places in the report's `findings` of those about it."]


@dataclass(frozen=True)
class Frame:
    """One turn, one other action, or one game's result. The manual explains each field."""

    type: str
    game: int
    turn: int | None
    line: int | None
    action_index: int | None
    player: int | None
    variant: str
    roll: tuple[int, int] | None
    play_text: str | None
    """The `play` of `to_dict`. A play that was illegal or not judged has one too."""
    cube: MatchCube
    score: tuple[int, int]
    findings: tuple[int, ...]
    _roll: Roll | None = field(repr=False)
    _before: MatchState | None = field(repr=False)
    _after: Position | None = field(repr=False)
    """From player 0's side."""
    _made: moves.LegalPlay | IllegalPlay | None = field(repr=False)

    @property
    def before(self) -> Board | None:
        """From `player`'s side, with its cube and the roll. None where the board is not known."""
        if self._before is None:
            return None
        player = self.player or 0
        match = self._before.going_on(self._before.seen_by(player), player, self._roll, 0)
        return board_at(match.variant, match.position, context_of(match))

    @property
    def handed_over(self) -> int | None:
        """How many dice of `roll` were to be played, if the other player's ladder left them."""
        return handed_over(self._roll)

    @property
    def position(self) -> str | None:
        if self._before is None:
            return None
        return fast.write_position(self._before.seen_by(self.player or 0))

    @property
    def play(self) -> Play | None:
        """Only a legal play on a known board is a `Play`."""
        before = self.before
        if before is None or not isinstance(self._made, moves.LegalPlay):
            return None
        # Its steps are in the file's order, which may not be the list's.
        return Play(before, turn_on(before, None), self._made.steps, False)

    @property
    def steps(self) -> tuple[Step | IllegalStep, ...] | None:
        """An illegal play has them too, if it stood. A step that no die allowed has no `die`."""
        return self._made.steps if self._made and self._before else None

    @property
    def board(self) -> tuple[tuple[int, ...], tuple[int, ...]] | None:
        """After the frame: the 26 counts of player 0, and those of player 1."""
        if self._after is None:
            return None
        return tuple(self._after.mover.checkers), tuple(self._after.opponent.checkers)

    def to_dict(self) -> Json:
        """Gives one of the `frames` of `/v1/records/replay`."""
        written = FrameReply(
            type=self.type,
            game=self.game,
            turn=self.turn,
            line=self.line,
            action_index=self.action_index,
            player=self.player,
            variant=self.variant,
            position=self.position,
            roll=as_json(self.roll),
            play=self.play_text,
            steps=as_json(self.steps),
            board=[side_reply(side) for side in self._after] if self._after else None,
            cube=self.cube._asdict(),
            score=list(self.score),
            findings=list(self.findings),
        )
        if self.handed_over:
            written["handed_over"] = self.handed_over
        return {**written}


@dataclass
class _Draft:
    """A frame that may still gain its play, or a finding."""

    type: str
    replayed: Replayed
    player: int | None
    before: MatchState | None
    after: ReplayState
    roll: Roll | None = None
    made: moves.LegalPlay | IllegalPlay | None = None
    text: str | None = None
    findings: list[int] = field(default_factory=list)


def frames_of(judged: JudgedMatch) -> Iterator[Frame]:
    places: dict[int, dict[int, list[int]]] = defaultdict(lambda: defaultdict(list))
    for place, finding in enumerate(judged.findings.listed()):
        if finding.step_index is not None:
            places[finding.game][finding.step_index].append(place)
    for game in judged.games:
        assert game.trail
        yield from map(_frame, _drafts(game.trail, places.pop(game.number, {})))
    yield from map(_frame, _drafts(judged.after_the_games, next(iter(places.values()), {})))


def _drafts(trail: Trail, places: dict[int, list[int]]) -> list[_Draft]:
    """A finding about an entry that has no frame goes with the next frame."""
    drafts: list[_Draft] = []
    rolled: _Draft | None = None
    """In a JSON record, the turn whose roll waits for its play."""
    waiting: list[int] = []
    for index, replayed in enumerate(trail):
        entry, waiting = replayed.entry, waiting + places.get(index, [])
        if isinstance(entry, WrittenTurn) and entry.action and entry.stated is None:
            made = [rolled] if rolled and waiting else []
        else:
            made = list(_drafts_of(replayed))
            if made and made[0].type == PLAY:
                if rolled and isinstance(entry, WrittenTurn) and rolled.player == entry.player:
                    made[0].findings, made[0].roll = rolled.findings, made[0].roll or rolled.roll
                    _remove(drafts, rolled)
                rolled = made[0] if isinstance(entry, RecordedAction) else None
            drafts += made
        if made:
            made[-1].findings += waiting
            waiting = []
    if drafts:
        drafts[-1].findings += waiting
    return drafts


def _remove(drafts: list[_Draft], draft: _Draft) -> None:
    """It is nearly always the last."""
    del drafts[next(at for at in reversed(range(len(drafts))) if drafts[at] is draft)]


def _drafts_of(replayed: Replayed) -> Iterator[_Draft]:
    entry, state, step = replayed.entry, replayed.before, replayed.step
    before = _if_known(state)
    match entry:
        case WrittenTurn():
            if replayed.moments or state.ended:
                yield from _turn(replayed, entry)
        case Unreadable(text=text) if text:
            player = state.match.turn if entry.player is None else entry.player
            yield _Draft(PLAY, replayed, player, before, step.state)
        case RecordedAction():
            yield _other_action(replayed, entry)
        case Correction() if step.moments:
            player = step.moments[0].action.player
            yield _Draft(ActionType.SET_POSITION, replayed, player, before, step.state)
        case GameEnd() if step.ending:
            # The answer to a last double is implied, but it moves the cube or ends the game.
            for moment in step.moments[:1]:
                if moment.action.type in (ActionType.TAKE, ActionType.PASS):
                    yield _Draft(
                        moment.action.type, replayed, moment.action.player, before, step.state
                    )
            yield _Draft(RESULT, replayed, step.ending.winner, _if_known(step.state), step.state)


def _if_known(state: ReplayState) -> MatchState | None:
    return state.match if state.board is BoardIs.KNOWN else None


def _turn(replayed: Replayed, turn: WrittenTurn) -> Iterator[_Draft]:
    state, step = replayed.before, replayed.step
    if state.ended and (step.notes or not turn.stated):
        return  # A writer's habit, and no turn.
    played = next((each for each in replayed.moments if isinstance(each.action, MakePlay)), None)
    made = played.play if played else None
    text = turn.text if turn.stated else None
    if isinstance(made, moves.LegalPlay):
        text = play_text.write(made.steps)
    elif made and text is None:
        text = play_text.write_each(made.steps)
    roll = turn.roll or state.match.roll
    yield _Draft(PLAY, replayed, turn.player, _if_known(state), step.state, roll, made, text)


def _other_action(replayed: Replayed, entry: RecordedAction) -> _Draft:
    action, before, after = entry.action, _if_known(replayed.before), replayed.step.state
    if isinstance(action, RollDice):
        return _Draft(PLAY, replayed, action.player, before, after, action.roll)
    if not isinstance(action, OpeningRoll):
        return _Draft(action.type, replayed, action.player, before, after)
    # An opening roll whose dice are played is the first turn's roll.
    if after.match.roll and not replayed.before.match.roll:
        return _Draft(PLAY, replayed, after.match.turn, before, after, after.match.roll)
    return _Draft(action.type, replayed, None, before, after, Roll.of(*action.dice))


def _frame(draft: _Draft) -> Frame:
    entry, after, ending = draft.replayed.entry, draft.after.match, draft.replayed.step.ending
    score = list(after.score)
    if draft.type == RESULT and ending and ending.winner is not None:
        score[ending.winner] += ending.points
    return Frame(
        type=str(draft.type),
        game=after.game,
        turn=None if draft.type == RESULT else draft.replayed.turn,
        line=entry.line,
        action_index=entry.action_index
        if isinstance(entry, WrittenTurn | RecordedAction)
        else None,
        player=draft.player,
        variant=after.variant.name,
        roll=draft.roll and (draft.roll.high, draft.roll.low),
        play_text=draft.text,
        cube=after.cube,
        score=(score[0], score[1]),
        findings=tuple(draft.findings),
        _roll=draft.roll,
        _before=draft.before,
        _after=after.seen_by(0) if draft.after.board is BoardIs.KNOWN else None,
        _made=draft.made,
    )
