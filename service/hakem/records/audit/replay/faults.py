"""Says why an entry is refused, and how the game goes on from it all the same."""

from contextlib import suppress
from enum import Enum, auto
from typing import NamedTuple

from hakem.errors import InvalidPositionError
from hakem.explain.actions import refusal
from hakem.explain.plays import explain
from hakem.fast import path as fast
from hakem.messages import Message
from hakem.notation import play_text
from hakem.records.audit.findings import BrokenRule, Error
from hakem.records.audit.replay import corrections, results, steps
from hakem.records.audit.replay.implied_actions import jumping_to, lead_up_to
from hakem.records.audit.replay.readings import is_wrong_on_any_board, readings
from hakem.records.audit.replay.state import ReplayState, ReplayStep
from hakem.records.record import (
    Correction,
    Entry,
    GameEnd,
    RecordedAction,
    RepeatedRow,
    Stated,
    TypedEntry,
    Unreadable,
    WrittenTurn,
)
from hakem.rules.board.setup import Setup
from hakem.rules.match.actions import Action, ActionType, MakePlay, RollDice, SetPosition
from hakem.rules.match.doubling import value_offered
from hakem.rules.match.fouls import MatchRule
from hakem.rules.match.ladders import is_on_a_rung
from hakem.rules.match.machine import turn_of
from hakem.rules.match.permission import CUBE_RAISES
from hakem.rules.match.state import MatchCube, MatchState, Phase, other
from hakem.rules.scoring import CUBE_VALUES
from hakem.rules.turn.illegal_play import IllegalPlay, board_as_it_stands, moves_as_they_stand
from hakem.rules.turn.judge_board import judge_after
from hakem.rules.turn.plays import LegalPlays
from hakem.rules.turn.verdict import AmbiguousMovesError, judge_moves
from hakem.rules.violation import PlayFault

_ANSWERS = (ActionType.TAKE, ActionType.PASS)
_OUT_OF_ORDER = (MatchRule.NOT_YOUR_TURN, MatchRule.WRONG_PHASE)
ALL_THROUGH_A_GAME = (MatchRule.CRAWFORD_GAME, MatchRule.CUBE_NOT_IN_USE)
"""These rules forbid a double at every point of a game, whatever its turns were."""


class Topic(Enum):
    """The topic is what a fault is about. It decides which slips could be behind the fault."""

    PLAY = auto()
    ORDER = auto()
    CUBE = auto()
    RESULT = auto()
    DAMAGE = auto()


class Fault(NamedTuple):
    """A fault is an entry that the rules refuse. It may yet prove to be a foul or a slip."""

    code: Error
    topic: Topic
    message: Message
    step: ReplayStep
    """How the audit goes on, unless the fault is repaired."""
    as_written: ReplayState | None = None
    """Where the game stood if the entry really happened so. None if it cannot have."""
    broken: BrokenRule | None = None
    is_certain: bool = False
    """Nothing earlier in the game could make this entry right."""
    play_text: str | None = None
    """The moves that a board shows, for a play that has no text."""
    excused: ReplayStep | None = None
    """The step to take if the play is not reported, because the audit's board may be wrong."""
    is_withdrawn: bool = False
    """The record goes on as if the entry had been refused there and then."""


def refuse(state: ReplayState, entry: Entry, next_action: Action | None) -> Fault:
    """Describes the fault of an entry that `steps.follow` has no way to take."""
    match entry:
        case TypedEntry():
            return refuse(state, steps.for_player_due(state, entry), next_action)
        case WrittenTurn() | RecordedAction() if state.ended:
            return _after_the_end(state)
        case WrittenTurn(action=None):
            return _roll_and_play(state, entry)
        case WrittenTurn():
            return _play_alone(state, entry, next_action)
        case RecordedAction():
            return _other_action(state, entry, next_action)
        case Correction():
            return _correction(state, entry)
        case GameEnd():
            return _result(state, entry)
        case RepeatedRow():
            return _damage(Message("row_repeated"), ReplayStep(state))
    assert isinstance(entry, Unreadable)
    message = entry.reason
    if entry.text:
        message = Message("cannot_be_read", text=entry.text) + message
    return _damage(message, ReplayStep(state))


def as_garbled(fault: Fault, reason: Message) -> Fault:
    """Makes damage of a refused turn whose cell has stray text, which may be a garbled move."""
    return _damage(reason, fault.excused or fault.step)._replace(play_text=fault.play_text)


def _damage(message: Message, step: ReplayStep) -> Fault:
    return Fault(Error.UNREADABLE_TURN, Topic.DAMAGE, message, step.in_state(step.state.damaged()))


def _after_the_end(state: ReplayState) -> Fault:
    assert state.ended
    message = Message("goes_on_after_a_draw")
    if state.ended.winner is not None:
        message = Message("goes_on_after_a_win", winner=state.ended.winner)
    return Fault(Error.PLAY_AFTER_GAME, Topic.ORDER, message, ReplayStep(state))


def _result(state: ReplayState, end: GameEnd) -> Fault:
    step, error = results.settle(state, end)
    assert error
    topic = Topic.DAMAGE if error.code is Error.UNREADABLE_TURN else Topic.RESULT
    as_written = state if error.broken else None
    return Fault(error.code, topic, error.message, step, as_written=as_written, broken=error.broken)


def _correction(state: ReplayState, correction: Correction) -> Fault:
    if reason := corrections.impossibility(correction.board, state.match.variant):
        return _damage(Message("impossible_set_up", reason=reason), ReplayStep(state))
    action = corrections.as_an_action(state, correction)
    assert action
    rule = state.foul(action)
    assert rule
    # A set-up is no player's act, so it cannot be a foul, and has no `as_written`.
    step = corrections.corrected(state, correction, action)
    message = refusal(rule, state.match, action)
    broken = BrokenRule(rule, state.match, action)
    return Fault(Error.ILLEGAL_CUBE_ACTION, Topic.CUBE, message, step, broken=broken)


def _roll_and_play(state: ReplayState, turn: WrittenTurn) -> Fault:
    assert turn.roll
    step, roll = lead_up_to(state, RollDice(turn.player, turn.roll), is_loose=True)
    rule = step.state.foul(roll)
    if rule is None:
        return _play(step.taking(roll), turn, is_made_again=False)
    rolled = _taken_anyway(step, RecordedAction(turn.line, roll), rule)
    board_as_it_was = rolled.in_state(rolled.state._replace(board=state.board))
    lawful = steps.plays(board_as_it_was, turn)
    # With a double unanswered too, a roll out of turn would be a second fault.
    is_one_fault = lawful and not (state.match.offer and state.match.turn != turn.player)
    as_written = lawful[0].state if is_one_fault else None
    ways = steps.plays(rolled, turn) or [_play(rolled, turn, is_made_again=False).step]
    return _match_rule_fault(rule, step.state.match, roll, ways[0], as_written)


def _play_alone(state: ReplayState, turn: WrittenTurn, next_action: Action | None) -> Fault:
    """Describes the fault of a JSON record's play, whose roll was an action of its own."""
    step = ReplayStep(state)
    action = steps.play_action(turn)
    if rule := state.foul(action):
        is_withdrawn = _would_take(state, next_action)
        step = step.mentioning(action) if is_withdrawn else step.playing_unjudged(action)
        fault = _match_rule_fault(rule, state.match, action, step, step.state)
        return fault._replace(is_withdrawn=is_withdrawn)
    if reason := play_text.other_roll_named(turn.text, state.match.roll):
        return _damage(reason, step.playing_unjudged(action))
    return _play(step, turn, is_made_again=_is_made_again(state.match, turn, next_action))


def _is_made_again(match: MatchState, turn: WrittenTurn, next_action: Action | None) -> bool:
    """Whether the next action plays the same dice again, as it does after a refused play."""
    if not (isinstance(next_action, MakePlay) and next_action.player == turn.player):
        return False
    if not is_on_a_rung(match):
        return True
    # Or else it is the next rung.
    return bool(readings(turn_of(match), next_action.stated, needs_stars=True))


def _play(rolled: ReplayStep, turn: WrittenTurn, *, is_made_again: bool) -> Fault:
    if turn.stated is None:
        return _missing_play(rolled, turn)
    match = rolled.state.match
    action = steps.play_action(turn)
    unjudged = rolled.playing_unjudged(action)
    try:
        violation, stood = _judged(fast.legal_plays(turn_of(match)), turn.stated)
    except InvalidPositionError as error:
        return _damage(Message("impossible_board", reason=error.reason), unjudged)
    if is_made_again:
        step = rolled.mentioning(action)
    elif stood:
        step = rolled.playing(action, stood)
    else:
        step = unjudged
    return Fault(
        Error.ILLEGAL_PLAY,
        Topic.PLAY,
        explain(violation, turn_of(match)).about(turn.player),
        step,
        as_written=step.state if stood or is_made_again else None,
        broken=BrokenRule(violation, match, MakePlay(turn.player, turn.stated)),
        is_certain=is_wrong_on_any_board(turn.stated, turn_of(match).roll.dice),
        play_text=play_text.write_each(stood.steps) if stood and stood.steps else None,
        excused=unjudged,
        is_withdrawn=is_made_again,
    )


def _judged(legal: LegalPlays, stated: Stated) -> tuple[PlayFault, IllegalPlay | None]:
    """Gives the rule that an illegal play breaks, and the play as it stands if it can be made."""
    if isinstance(stated, Setup):
        violation = judge_after(legal, stated)
        assert isinstance(violation, PlayFault)
        return violation, board_as_it_stands(legal, stated, violation)
    violation = judge_moves(legal, stated)
    assert isinstance(violation, PlayFault)
    with suppress(AmbiguousMovesError):
        return violation, moves_as_they_stand(legal.turn, stated, violation)
    return violation, None


def _missing_play(rolled: ReplayStep, turn: WrittenTurn) -> Fault:
    match = rolled.state.match
    step = rolled.leaving_unplayed()
    message = Message("missing_play", player=turn.player, roll=match.roll)
    if not fast.legal_plays(turn_of(match)):
        return Fault(Error.MISSING_PLAY, Topic.ORDER, message, step)
    return Fault(
        Error.MISSING_PLAY,
        Topic.PLAY,
        message,
        step.in_state(step.state.doubting_the_board()),
        as_written=None if turn.is_hidden else step.state,
        is_certain=turn.is_hidden,
        excused=steps.unjudged(rolled, turn),
    )


def _other_action(
    state: ReplayState, recorded: RecordedAction, next_action: Action | None
) -> Fault:
    step, action = lead_up_to(state, recorded.action, is_loose=not state.is_strict)
    match = step.state.match
    rule = step.state.foul(action)
    if rule is None:
        return _wrong_cube_value(step, recorded)
    is_withdrawn = _would_take(step.state, next_action) and not isinstance(action, SetPosition)
    if is_withdrawn:
        step = step.mentioning(action, recorded.cube_value)
    else:
        step = _taken_anyway(step, recorded, rule)
    if action.type is ActionType.TAKE and not match.offer:
        step = step.in_state(step.state._replace(knows_cube=False))
    # Nobody can answer a double that was not offered to them, or turn the cube to any value.
    can_have_happened = not (action.type in _ANSWERS or steps.misnames_the_cube(state, recorded))
    fault = _match_rule_fault(rule, match, action, step, step.state if can_have_happened else None)
    return fault._replace(is_withdrawn=is_withdrawn)


def _wrong_cube_value(step: ReplayStep, recorded: RecordedAction) -> Fault:
    match = step.state.match
    stated = recorded.cube_value
    message = Message("wrong_cube_value", offered=value_offered(match), recorded=stated)
    as_written = None
    value_before = match.cube.value * (stated or 0) // value_offered(match)
    if stated in CUBE_VALUES and value_before:
        turned = step.state.at(match._replace(cube=match.cube._replace(value=value_before)))
        as_written = steps.taken(ReplayStep(turned), recorded).state
    step = steps.taken(step.in_state(step.state._replace(knows_cube=False)), recorded)
    return Fault(Error.ILLEGAL_CUBE_ACTION, Topic.CUBE, message, step, as_written)


def _would_take(state: ReplayState, action: Action | None) -> bool:
    return action is not None and state.foul(action) is None


def _taken_anyway(step: ReplayStep, recorded: RecordedAction, rule: MatchRule) -> ReplayStep:
    """Takes an action that the rules refuse, as the players did."""
    action = recorded.action
    state = step.state
    if isinstance(action, RollDice):
        if state.match.phase is Phase.DOUBLE_OFFERED:
            state = step.presuming(ActionType.TAKE).state
        state = jumping_to(state.at(state.match._replace(offer=None)), action.player)
    elif action.type in CUBE_RAISES:
        is_out_of_turn = action.type is ActionType.DOUBLE and rule is MatchRule.NOT_YOUR_TURN
        state = state._replace(
            either_may_roll=state.either_may_roll or is_out_of_turn,
            lawful_cube=state.lawful_cube or _cube_if_annulled(state.match),
        )
    return steps.taken(step.in_state(state), recorded)


def _cube_if_annulled(match: MatchState) -> MatchCube:
    """Gives the cube without the illegal raise. Without its beaver, a double is simply taken."""
    if match.offer and not match.offer.kind:
        return MatchCube(match.cube.value * 2, other(match.offer.player))
    return match.cube


def _match_rule_fault(
    rule: MatchRule,
    match: MatchState,
    action: Action,
    step: ReplayStep,
    as_written: ReplayState | None,
) -> Fault:
    code, message = _code_and_message(rule, match, action)
    return Fault(
        code=code,
        topic=Topic.ORDER if rule in _OUT_OF_ORDER else Topic.CUBE,
        message=message,
        step=step,
        as_written=as_written,
        broken=BrokenRule(rule, match, action),
        is_certain=rule in ALL_THROUGH_A_GAME,
    )


def _code_and_message(rule: MatchRule, match: MatchState, action: Action) -> tuple[Error, Message]:
    if isinstance(action, RollDice) and match.phase is Phase.DOUBLE_OFFERED:
        return Error.ILLEGAL_CUBE_ACTION, Message("double_unanswered")
    if isinstance(action, RollDice) and match.turn is None and action.roll.is_double:
        return Error.ILLEGAL_ACTION, Message("opens_with_a_double")
    message = refusal(rule, match, action)
    if action.type in CUBE_RAISES or action.type in _ANSWERS:
        return Error.ILLEGAL_CUBE_ACTION, message
    if rule is MatchRule.NOT_YOUR_TURN:
        return Error.OUT_OF_TURN, message
    return Error.ILLEGAL_ACTION, message
