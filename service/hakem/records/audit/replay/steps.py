"""Finds the lawful ways to take one entry of a plain game."""

from collections.abc import Sequence
from dataclasses import replace

from hakem.fast import path as fast
from hakem.messages import Message
from hakem.notation import play_text
from hakem.records.audit.columns import in_other_column
from hakem.records.audit.findings import Note
from hakem.records.audit.replay import corrections, habits, results
from hakem.records.audit.replay.implied_actions import lead_up_to
from hakem.records.audit.replay.readings import is_wrong_on_any_board, readings
from hakem.records.audit.replay.state import BoardIs, Moment, ReplayState, ReplayStep
from hakem.records.record import (
    Amendment,
    Correction,
    Entry,
    GameEnd,
    RecordedAction,
    Remark,
    RepeatedRow,
    TypedEntry,
    Unreadable,
    WrittenTurn,
    is_an_action,
    player_of,
)
from hakem.rules.board.dice import Roll
from hakem.rules.match.actions import (
    Action,
    ActionType,
    Award,
    MakePlay,
    RollDice,
    SetClock,
    SetPosition,
    SetScore,
)
from hakem.rules.match.doubling import value_offered
from hakem.rules.match.machine import turn_of
from hakem.rules.match.state import Phase, other
from hakem.rules.scoring import CUBE_VALUES
from hakem.rules.turn import Turn
from hakem.rules.turn.plays import is_shut_out

REFUSED: Sequence[ReplayStep] = ()
# These two save time in `routine`. The defaults are those of the fields after `routine_play`.
_KNOWN = BoardIs.KNOWN
_OTHER_STEP_DEFAULTS = tuple(ReplayStep._field_defaults.values())[1:]
_NEXT_ACTION_WITHIN = 10


def follow(state: ReplayState, entry: Entry) -> Sequence[ReplayStep]:
    """Gives a step for each lawful way to take the entry. With none, the entry is refused.

    Nearly always there is one. There are several where a play may have hit without showing it.
    """
    if step := routine(state, entry):
        return (step,)
    if is_an_action(entry) and _only_seems_over(state):
        state = state._replace(ended=None, board=BoardIs.LOST)
    match entry:
        case WrittenTurn(action=None):
            return _roll_and_play(state, entry)
        case WrittenTurn():
            return _play_alone(state, entry)
        case RecordedAction():
            return _other_action(state, entry)
        case TypedEntry():
            return follow(state, for_player_due(state, entry))
        case Correction():
            return _correction(state, entry)
        case GameEnd():
            step, error = results.settle(state, entry)
            return REFUSED if error else (step,)
        case Unreadable() | RepeatedRow():
            return REFUSED
        case Remark(text=text):
            message = Message("passed_over", text=text) if isinstance(text, str) else text
            code = Note.WRITERS_HABIT if entry.is_a_habit else Note.STRAY_TEXT
            return (ReplayStep(state).noting(code, message),)
        case Amendment(comment=Message() as comment, is_a_fix=True):
            return (ReplayStep(state).noting(Note.FIXED, comment),)
    return (ReplayStep(state),)


def routine(state: ReplayState, entry: Entry) -> ReplayStep | None:
    """Takes a usual entry quickly: a roll or a play in turn that can be read in just one way.

    It gives None for any other entry, which `follow` then takes in full. The tuples are made with
    `tuple.__new__`, which is much quicker than a NamedTuple's own constructor.
    """
    match = state.match
    if state.board is not _KNOWN or state.ended or state.either_may_roll or match.offer:
        return None
    if type(entry) is not WrittenTurn:
        return _routine_roll(state, entry) if state.is_strict else None
    _, player, roll, stated, text, leeway, action, _ = entry
    # The dice must be either in the entry or waiting in the state, and not in both.
    if player != match.turn or leeway or (roll is None) == (match.roll is None):
        return None
    if roll and match.variant.has_ladders:
        return None
    # A colon in a JSON record's play names a roll, which must be checked.
    if action and (stated is None or roll or ":" in (text or "")):
        return None
    to_play = tuple.__new__(Turn, (match.variant, match.position, roll or match.roll))
    play = fast.plainly_legal(to_play, stated) if stated else None
    if play is None:
        legal = readings(to_play, stated or (), needs_stars=action is not None)
        if len(legal) != 1:
            return None
        play = legal[0]
    return tuple.__new__(ReplayStep, (state.after_play(player, play), play, *_OTHER_STEP_DEFAULTS))


def _routine_roll(state: ReplayState, entry: Entry) -> ReplayStep | None:
    match = state.match
    if type(entry) is not RecordedAction or type(entry.action) is not RollDice:
        return None
    action = entry.action
    if action.player != match.turn or match.roll or match.winner is not None:
        return None
    return ReplayStep(state.at(match.rolled(action.roll)), moments=(Moment(match, action),))


def moments_of(before: ReplayState, entry: Entry, step: ReplayStep) -> Sequence[Moment]:
    """Gives the actions of a step, also for a routine step, which does not keep them."""
    if step.routine_play is None:
        return step.moments
    assert isinstance(entry, WrittenTurn)
    if entry.roll is None:
        return (Moment(before.match, play_action(entry), step.routine_play),)
    rolled = Moment(before.match, RollDice(entry.player, entry.roll))
    played = Moment(before.match.rolled(entry.roll), play_action(entry), step.routine_play)
    return rolled, played


def next_action(entries: Sequence[Entry], index: int) -> Action | None:
    """Gives the first action after this index, or None if there is none nearby."""
    for entry in entries[index + 1 : index + _NEXT_ACTION_WITHIN]:
        match entry:
            case RecordedAction():
                return entry.action
            case WrittenTurn(roll=Roll() as roll):
                return RollDice(entry.player, roll)
            case WrittenTurn() if entry.stated is not None:
                return entry.action
    return None


def _only_seems_over(state: ReplayState) -> bool:
    """Whether the game ended on a board that is in doubt, so the players may have seen no end."""
    ended = state.ended
    return bool(ended and ended.ended_by.is_on_the_board and state.board is BoardIs.IN_DOUBT)


def for_player_due(state: ReplayState, typed: TypedEntry) -> Entry:
    """Gives the typed entry to the player who is due to act."""
    match = state.match
    entry = typed.entry
    due = match.awaited
    has_moves = not isinstance(entry, WrittenTurn) or bool(entry.stated)
    is_judged = state.board is not BoardIs.LOST and match.phase is Phase.ROLL
    if has_moves and is_judged and is_shut_out(match.variant, match.position):
        due = other(match.mover)
    return entry if due in (None, player_of(entry)) else in_other_column(entry)


def play_action(turn: WrittenTurn) -> MakePlay:
    if turn.action is None:
        return MakePlay(turn.player, turn.stated or ())
    if turn.action.stated is turn.stated:
        return turn.action
    return replace(turn.action, stated=turn.stated or (), stands=False)


def _roll_and_play(state: ReplayState, turn: WrittenTurn) -> Sequence[ReplayStep]:
    assert turn.roll
    if step := habits.as_no_turn(state, turn):
        return (step,)
    if state.ended:
        return REFUSED
    step, roll = lead_up_to(state, RollDice(turn.player, turn.roll), is_loose=True)
    if state.board is BoardIs.LOST:
        return (unjudged(_unjudged_action(step, roll), turn),)
    if not step.state.foul(roll):
        return plays(step.taking(roll), turn)
    return (step,) if habits.is_a_spare_roll(step.state, turn) else REFUSED


def _play_alone(state: ReplayState, turn: WrittenTurn) -> Sequence[ReplayStep]:
    """Takes a JSON record's play, whose roll was an action of its own."""
    step = ReplayStep(state)
    action = play_action(turn)
    if turn.stated is None:
        is_waiting = state.match.phase is Phase.PLAY and state.match.turn == turn.player
        if state.ended or state.board is BoardIs.LOST or not is_waiting:
            return (step,)
    elif state.ended:
        return REFUSED
    elif state.board is BoardIs.LOST:
        return (step.playing_unjudged(action),)
    elif state.foul(action) or play_text.other_roll_named(turn.text, state.match.roll):
        return REFUSED
    # A turn has a roll here only if the search is trying other dice.
    if turn.roll:
        step = ReplayStep(state.at(state.match.rolled(turn.roll)))
    return plays(step, turn)


def plays(rolled: ReplayStep, turn: WrittenTurn) -> Sequence[ReplayStep]:
    """Gives the ways to go on once the turn's dice wait to be played."""
    to_play = turn_of(rolled.state.match)
    is_strict = turn.action is not None
    if is_strict and turn.stated is None:
        if rolled.state.board is BoardIs.IN_DOUBT and fast.legal_plays(to_play):
            return (unjudged(rolled, turn),)
        return REFUSED
    legal = readings(to_play, turn.stated or (), needs_stars=is_strict)
    if step := habits.as_the_winning_play(rolled, turn, legal):
        return (step,)
    if legal:
        action = play_action(turn)
        return [rolled.playing(action, play) for play in legal]
    if not is_strict and (step := habits.as_meant(rolled, turn)):
        return (step,)
    is_certain = is_wrong_on_any_board(turn.stated or (), to_play.roll.dice)
    if rolled.state.board is BoardIs.IN_DOUBT and not is_certain:
        return (unjudged(rolled, turn),)
    return REFUSED


def unjudged(rolled: ReplayStep, turn: WrittenTurn) -> ReplayStep:
    """Passes the turn without judging its play. The board is lost from here on."""
    if turn.stated is not None:
        return rolled.playing_unjudged(play_action(turn))
    step = rolled.leaving_unplayed()
    return step.in_state(step.state._replace(board=BoardIs.LOST, has_skipped_plays=True))


def _other_action(state: ReplayState, recorded: RecordedAction) -> Sequence[ReplayStep]:
    if state.ended:
        return REFUSED
    step, action = lead_up_to(state, recorded.action, is_loose=not state.is_strict)
    if step.state.board is BoardIs.LOST and not isinstance(action, SetScore | SetClock):
        return (_unjudged_action(step, action, recorded.cube_value),)
    if step.state.foul(action) or misnames_the_cube(step.state, recorded):
        return REFUSED
    return (taken(step, recorded),)


def misnames_the_cube(state: ReplayState, recorded: RecordedAction) -> bool:
    return state.knows_cube and recorded.cube_value not in (None, value_offered(state.match))


def taken(step: ReplayStep, recorded: RecordedAction) -> ReplayStep:
    """Takes the action, and adds a note if it is a director's."""
    before = step.state.match
    action = recorded.action
    step = step.taking(action, recorded.cube_value)
    if isinstance(action, Award):
        message = Message("points_awarded", player=action.player, points=action.points)
        return step.noting(Note.AWARD, message)
    if isinstance(action, SetScore):
        return step.noting(
            Note.SCORE_SET, Message("score_set", score="{}-{}".format(*action.score))
        )
    if isinstance(action, SetClock):
        first, second = (reserve // 1000 for reserve in action.reserve_ms)
        return step.noting(Note.CLOCK_SET, Message("clock_set", first=first, second=second))
    if isinstance(action, SetPosition):
        change = corrections.what_was_set(before, step.state.match)
        return step.noting(Note.POSITION_SET, change, action.player) if change else step
    return step


def _unjudged_action(step: ReplayStep, action: Action, cube_value: int | None = None) -> ReplayStep:
    """Follows the turn and the cube through an action, once the board is lost."""
    match = step.state.match
    if isinstance(action, RollDice):
        if match.phase is Phase.DOUBLE_OFFERED:
            step = step.presuming(ActionType.TAKE)
        plays_skipped = 1 if match.phase is Phase.PLAY else 0
        step = step.in_state(step.state.with_turn(action.player, plays_skipped))
    elif action.type is ActionType.DOUBLE and step.state.is_damaged:
        assert action.player is not None
        # A double that was lost with the damage shows in the value of the next.
        if cube_value and cube_value in CUBE_VALUES[1:]:
            match = match._replace(cube=match.cube._replace(value=cube_value // 2))
        step = step.in_state(step.state.at(match._replace(offer=None)).with_turn(action.player))
    return step.taking(action, cube_value)


def _correction(state: ReplayState, correction: Correction) -> Sequence[ReplayStep]:
    if state.ended:
        return (ReplayStep(state),)
    if corrections.impossibility(correction.board, state.match.variant):
        return REFUSED
    action = corrections.as_an_action(state, correction)
    if action is None:
        return (ReplayStep(state),)
    return REFUSED if state.foul(action) else (corrections.corrected(state, correction, action),)
