"""Turns a judged game into the items that the .mat and SGF writers put in a copy."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from hakem.errors import cannot_hold
from hakem.messages import Message
from hakem.records.audit.replay.state import Moment
from hakem.records.audit.report import JudgedGame
from hakem.rules.board.dice import Roll
from hakem.rules.board.moves import LegalPlay, Move
from hakem.rules.board.position import Position
from hakem.rules.board.setup import Setup, find_faults, lay_out
from hakem.rules.finish import EndedBy
from hakem.rules.match.actions import (
    ActionType,
    Call,
    ClockCall,
    MakePlay,
    OpeningRoll,
    RollDice,
    SetClock,
    SetPosition,
)
from hakem.rules.match.doubling import value_offered
from hakem.rules.match.state import MatchCube, MatchState
from hakem.rules.rule_fields import Opening
from hakem.rules.turn.illegal_play import IllegalPlay


class CopiedTurn(NamedTuple):
    """This item is a roll with its play."""

    before: MatchState
    player: int
    roll: Roll
    play: LegalPlay | IllegalPlay | None = None
    moves: list[Move] | None = None
    """The moves as they were stated. If `play` is None too, the roll was left unplayed."""
    board: Position | None = None
    """The board after the play, if that was stated in place of moves."""
    comment: Message | None = None


class CubeAction(NamedTuple):
    """This item is a double, a redouble or an answer to one."""

    player: int
    type: ActionType
    value: int
    """The cube value that is offered, if this is an offer."""
    comment: Message | None = None


class SetUp(NamedTuple):
    """This item sets the board or the cube by hand."""

    player: int
    board: Position | None
    """From player 0's side, or None if only the cube changes."""
    cube: MatchCube
    before: MatchState


Item = CopiedTurn | CubeAction | SetUp

_CONCESSIONS = (ActionType.RESIGN, ActionType.ACCEPT, ActionType.FORFEIT, ActionType.CLAIM_TIME)


def laid_out(game: JudgedGame, start: MatchState | None) -> Iterator[Item]:
    """Yields the game's items in order. `start` is the state that it was resumed from, if any."""
    pending: CopiedTurn | None = None
    for moment in _held_moments(game, start):
        before = moment.before
        action = moment.action
        if isinstance(action, MakePlay):
            if pending is None or pending.player != action.player:
                raise cannot_hold(Message("cannot_hold_lone_play", game=game.number))
            yield _played(pending, moment)
            pending = None
            continue
        if pending:
            yield pending
        pending = _rolled(moment)
        if pending:
            pending = pending._replace(comment=moment.comment)
        if isinstance(action, SetPosition):
            yield from _set_up(before, action, is_judged=game.is_judged)
        elif isinstance(action, Call):
            value = moment.cube_value or value_offered(before)
            yield CubeAction(action.player, action.type, value, moment.comment)
    if pending:
        yield pending


def comments(game: JudgedGame) -> list[Message]:
    """Gives the comments that a copy has on the game as a whole."""
    messages = [game.comment] if game.comment else []
    if game.ending and game.ending.ended_by is EndedBy.TIME:
        messages.append(Message("lost_on_time"))
    return messages


def _held_moments(game: JudgedGame, start: MatchState | None) -> Iterator[Moment]:
    """Yields the actions that a file shows, and refuses those that it has no way to show."""
    if start and (start.turn is not None or start.cube != MatchCube()):
        blank = MatchState(start.variant, start.length, start.variant.start)
        yield Moment(blank, SetPosition(start.mover, start.position, start.cube, start.roll))
    moments = game.moments
    count = len(moments)
    # The result line stands for the actions that gave the game up.
    while game.ending and count and moments[count - 1].action.type in _CONCESSIONS:
        count -= 1
    for index, moment in enumerate(islice(moments, count)):
        before = moment.before
        action = moment.action
        if isinstance(action, ClockCall | SetClock):
            continue
        if isinstance(action, OpeningRoll):
            # Where the starter rolls again, the first row's column shows who won it.
            if action.dice[0] == action.dice[1] or before.rules.opening is Opening.ROLL_AGAIN:
                continue
            # Ties have no place in a file, but an automatic double that they made has.
            follows_a_tie = index > 0 and isinstance(moments[index - 1].action, OpeningRoll)
            if follows_a_tie and before.cube.value > 1:
                blank = MatchState(before.variant, before.length, before.position)
                yield Moment(blank, SetPosition(0, before.position, before.cube))
        elif action.type in (*_CONCESSIONS, ActionType.REJECT):
            raise cannot_hold(Message("cannot_hold_resignation", game=game.number))
        yield moment


def _rolled(moment: Moment) -> CopiedTurn | None:
    """Gives the turn that this action begins, if it leaves dice to be played."""
    match moment.action:
        case OpeningRoll((first, second)):
            starter = 1 if second > first else 0
            return CopiedTurn(moment.before, starter, Roll.of(first, second))
        case RollDice(player, roll) | SetPosition(player, roll=Roll() as roll):
            return CopiedTurn(moment.before, player, roll)
    return None


def _played(rolled: CopiedTurn, moment: Moment) -> CopiedTurn:
    assert isinstance(moment.action, MakePlay)
    stated = moment.action.stated
    turn = rolled._replace(before=moment.before, play=moment.play, comment=moment.comment)
    if isinstance(stated, Setup):
        return turn._replace(board=stated_board(stated, moment.before))
    return turn._replace(moves=list(stated))


def stated_board(stated: Setup, match: MatchState) -> Position:
    """Checks and lays out a play that was given as a board. The audit may not have judged it."""
    if find_faults(stated, match.variant):
        raise cannot_hold(Message("cannot_hold_board", game=match.game))
    return lay_out(stated, match.variant)


def _set_up(before: MatchState, action: SetPosition, *, is_judged: bool) -> Iterator[SetUp]:
    board = action.position.flipped if action.player else action.position
    is_same_board = is_judged and board == before.seen_by(0)
    cube = action.cube or before.cube
    # A set-up that only says whose turn it is needs no words: the next roll shows that.
    if not is_same_board or cube != before.cube:
        yield SetUp(action.player, None if is_same_board else board, cube, before)
