"""Defines the state of a game in its replay, and the step that one entry makes from there."""

from enum import Enum, auto
from typing import NamedTuple

from hakem.fast import path as fast
from hakem.messages import Message
from hakem.records.audit.findings import Note
from hakem.records.record import Result
from hakem.rules.board.moves import LegalPlay
from hakem.rules.board.position import OFF
from hakem.rules.board.setup import Setup
from hakem.rules.finish import EndedBy
from hakem.rules.match import games, ladders, machine
from hakem.rules.match.actions import Action, ActionType, Call, MakePlay
from hakem.rules.match.fouls import MatchRule
from hakem.rules.match.games import FinishedGame
from hakem.rules.match.permission import ANSWERS, OUT_OF_TURN, foul
from hakem.rules.match.state import MatchCube, MatchState, other
from hakem.rules.scoring import CUBE_VALUES
from hakem.rules.turn.illegal_play import IllegalPlay

_BY_THE_SCORE = (MatchRule.CRAWFORD_GAME, MatchRule.HOLLAND_RULE, MatchRule.DEAD_CUBE)


class BoardIs(Enum):
    """This says how far the replay can trust its board."""

    KNOWN = auto()
    IN_DOUBT = auto()
    """A turn is missing or wrong. Only faults that no board could excuse are refused."""
    LOST = auto()
    """The turn and the cube are still followed, but nothing is judged."""


class ReplayState(NamedTuple):
    """This is the match's state at one point of a game, with what the replay is sure of there."""

    match: MatchState
    """This stays within the game, even once the game has ended."""
    board: BoardIs = BoardIs.KNOWN
    ended: FinishedGame | None = None
    """The game's outcome, once it is over."""
    is_strict: bool = False
    """The record lists every action, so none is implied."""
    knows_score: bool = True
    knows_cube: bool = True
    is_damaged: bool = False
    """Something of the game is lost, so that no later fault can be laid on a player."""
    has_skipped_plays: bool = False
    either_may_roll: bool = False
    """After a double out of turn, the record shows who went on."""
    lawful_cube: MatchCube | None = None
    """The cube as it stood before a double that was not allowed, if there was one."""
    bore_off_last: int | None = None
    """The player whose last play bore off, if the board is unknown.

    It hints at a played-out game.
    """

    @property
    def is_judged(self) -> bool:
        return self.board is BoardIs.KNOWN and not self.has_skipped_plays

    def at(self, match: MatchState) -> "ReplayState":
        """Does `_replace(match=match)` more quickly.

        That call would be a tenth of a turn's time.
        """
        return tuple.__new__(ReplayState, (match, *self[1:]))

    def foul(self, action: Action) -> MatchRule | None:
        """Gives the rule that the action would break.

        Rules of the score need a score that is sure.
        """
        rule = foul(self.match, action, fast.legal_plays)
        return None if rule in _BY_THE_SCORE and not self.knows_score else rule

    def after_play(self, player: int, play: LegalPlay | IllegalPlay) -> "ReplayState":
        moved = machine.after_play(self.match, player, play, fast.legal_plays)
        if moved.variant.finish(play.after):
            return self._replace(match=moved, ended=games.ended_on_the_board(moved))
        return self.at(moved)

    def with_turn(self, player: int, plays: int = 0) -> "ReplayState":
        return self.at(self.match.going_on(self.match.seen_by(player), player, None, plays))

    def doubting_the_board(self) -> "ReplayState":
        if self.board is not BoardIs.KNOWN:
            return self
        if self.match.variant.has_ladders:
            # Without the true board, nobody can tell how far a ladder goes, or who plays next.
            return self._replace(board=BoardIs.LOST, has_skipped_plays=True)
        return self._replace(board=BoardIs.IN_DOUBT)

    def damaged(self) -> "ReplayState":
        state = self._replace(is_damaged=True, knows_cube=False)
        return state if self.ended else state._replace(board=BoardIs.LOST, has_skipped_plays=True)


class Moment(NamedTuple):
    """A moment is one action that was taken, whether the file states it or only implies it."""

    before: MatchState
    action: Action
    play: LegalPlay | IllegalPlay | None = None
    """None for a play that was not judged."""
    cube_value: int | None = None
    """What a double was said to offer."""
    comment: Message | None = None
    """What a copy says here of a repair or a fix."""


class StepNote(NamedTuple):
    """This is a note that a step has for the report."""

    code: Note
    message: Message
    player: int | None = None
    """A note that names a player is about the board after its step."""


class Ending(NamedTuple):
    """An ending is the outcome of a game as the audit has decided it."""

    winner: int | None
    """None for a draw."""
    points: int
    ended_by: EndedBy
    as_written: Result | None
    """What a copy must say, which keeps a fault but drops a habit. A draw has no result line."""
    is_in_doubt: bool = False
    """Nothing shows for certain what the result should have been."""

    @property
    def was_given_up(self) -> bool:
        return self.ended_by is EndedBy.RESIGNATION or self.ended_by.ends_the_match

    @property
    def is_as_written(self) -> bool:
        written = self.as_written
        return not written or (written.winner, written.points) == (self.winner, self.points)

    @property
    def is_said_to_win_the_match(self) -> bool:
        return bool(self.as_written and self.as_written.wins_match)


class ReplayStep(NamedTuple):
    """A step is what one entry did. Most methods give a new step that has done one thing more."""

    state: ReplayState
    routine_play: LegalPlay | None = None
    """A usual turn has only this. `steps.moments_of` spells it out when that is needed."""
    moments: tuple[Moment, ...] = ()
    notes: tuple[StepNote, ...] = ()
    is_a_guess: bool = False
    """The entry was not taken as it is written, and the later turns may show that it should be."""
    ending: Ending | None = None
    """This is set on the last step of a game that has a result."""
    is_odd: bool = False
    """The ending is no error, but the file would fit better with another."""

    def has_note(self, code: Note) -> bool:
        return any(note.code is code for note in self.notes)

    def in_state(self, state: ReplayState) -> "ReplayStep":
        return self._replace(state=state)

    def noting(self, code: Note, message: Message, player: int | None = None) -> "ReplayStep":
        return self._replace(notes=(*self.notes, StepNote(code, message, player)))

    def mentioning(self, action: Action, cube_value: int | None = None) -> "ReplayStep":
        """Records an action among the moments, without changing the state."""
        moment = Moment(self.state.match, action, cube_value=cube_value)
        return self._replace(moments=(*self.moments, moment))

    def taking(self, action: Action, cube_value: int | None = None) -> "ReplayStep":
        """Does anything but a play, allowed or not, as far as it can be done at all."""
        moment = Moment(self.state.match, action, cube_value=cube_value)
        state = _applied(self.state, action) if _can_be_done(self.state, action) else self.state
        return ReplayStep(state, moments=(*self.moments, moment), notes=self.notes)

    def presuming(self, answer: ActionType) -> "ReplayStep":
        """Answers an offer that the record leaves unanswered. A copy leaves it so too."""
        return self.in_state(_applied(self.state, Call(answer, self.state.match.mover)))

    def playing(self, action: MakePlay, play: LegalPlay | IllegalPlay) -> "ReplayStep":
        moment = Moment(self.state.match, action, play)
        state = self.state.after_play(action.player, play)
        if state.board is not BoardIs.KNOWN:
            state = state._replace(bore_off_last=_bearing_off(action))
        return ReplayStep(state, moments=(*self.moments, moment), notes=self.notes)

    def playing_unjudged(self, action: MakePlay) -> "ReplayStep":
        """Passes the turn after a play that cannot be followed. The board is lost from here on."""
        match = self.state.match
        is_a_later_rung = match.variant.has_ladders and match.roll is None
        plays = 0 if is_a_later_rung else 1
        state = self.state.with_turn(other(action.player), plays)._replace(
            board=BoardIs.LOST, has_skipped_plays=True, bore_off_last=_bearing_off(action)
        )
        return self.mentioning(action).in_state(state)

    def leaving_unplayed(self) -> "ReplayStep":
        """Passes the turn, and leaves the roll that waited with no play."""
        match = self.state.match
        if ladders.is_on_a_rung(match):
            return self.in_state(self.state.at(ladders.after_a_rung(match, match.position, 0)))
        return self.in_state(self.state.with_turn(other(match.mover), plays=1))


def _can_be_done(state: ReplayState, action: Action) -> bool:
    match = state.match
    if any(action.type in answers for answers in ANSWERS.values()):
        return action.type in ANSWERS.get(match.phase, ())
    if action.type in (ActionType.DOUBLE, ActionType.RESIGN):
        return not match.offer
    return action.type is not ActionType.OPENING_ROLL or match.turn is None


def _applied(state: ReplayState, action: Action) -> ReplayState:
    offer = state.match.offer
    # An answer in the wrong column is still the answer.
    if offer and isinstance(action, Call) and action.type not in OUT_OF_TURN:
        action = Call(action.type, other(offer.player))
    taken = machine.apply(state.match, action)
    assert isinstance(taken, machine.Transition)
    if state.bore_off_last is not None:
        state = state._replace(bore_off_last=None)
    if taken.result:
        return state._replace(ended=taken.result)
    # Illegal doubles are followed, but only as far as any cube can go.
    if taken.match.cube.value > CUBE_VALUES[-1]:
        highest = taken.match.cube._replace(value=CUBE_VALUES[-1])
        return state._replace(match=taken.match._replace(cube=highest), knows_cube=False)
    return state.at(taken.match)


def _bearing_off(action: MakePlay) -> int | None:
    """Gives the player, if this play may have taken off their last checker."""
    if isinstance(action.stated, Setup):
        return None if action.stated.mover.in_play else action.player
    return action.player if any(move.destination == OFF for move in action.stated) else None
