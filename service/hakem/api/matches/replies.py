"""What a match's actions did, as JSON. `spec.match_schemas` describes these."""

from hakem.api import replies
from hakem.api.replies import Json
from hakem.notation import match_ids, match_sentences, native, play_text
from hakem.notation.positions import ids_hold
from hakem.rules.match import permission
from hakem.rules.match.actions import (
    Action,
    ActionType,
    MakePlay,
    OpeningRoll,
    Resign,
    RollDice,
    SetPosition,
)
from hakem.rules.match.fouls import MatchRule
from hakem.rules.match.games import GameResult
from hakem.rules.match.machine import Refusal, Taken, turn_of
from hakem.rules.match.state import MatchState
from hakem.rules.turn.standing import IllegalPlay

_RAISING = (ActionType.DOUBLE, ActionType.BEAVER, ActionType.RACCOON, ActionType.TAKE)


def outlook(match: MatchState) -> Json:
    """What every reply says of the state that it ends in."""
    has_ids = ids_hold(match.variant)
    return {
        "board": [replies.side(side) for side in match.board],
        "allowed": [_allowed(match, each) for each in permission.allowed(match)],
        "xgid": match_ids.write_xgid(match) if has_ids else None,
        "gnu_id": match_ids.write_gnu_id(match) if has_ids else None,
    }


def _allowed(match: MatchState, allowed: permission.Allowed) -> Json:
    if allowed.type is ActionType.RESIGN and allowed.player is not None:
        return allowed._asdict() | {"kinds": permission.resignable(match, allowed.player)}
    return allowed._asdict()


def violation(refusal: Refusal, match: MatchState, action: Action) -> Json:
    if isinstance(refusal, MatchRule):
        return replies.bare_violation(refusal, match_sentences.explain(refusal, match, action))
    reply = replies.violation(refusal, turn_of(match))
    if isinstance(action, MakePlay) and action.stands:
        reply["message"] += f" {match_sentences.CANNOT_STAND}"
    return reply


def event(before: MatchState, action: Action, taken: Taken) -> Json:
    return {
        "type": action.type,
        "player": action.player,
        "game": before.game,
        **_details(before, action, taken),
    }


def _details(before: MatchState, action: Action, taken: Taken) -> Json:
    match action:
        case OpeningRoll(dice):
            return {"dice": list(dice), "cube_value": taken.match.cube.value}
        case RollDice(roll=roll):
            return {"roll": list(roll)}
        case MakePlay():
            return _play(before, taken)
        case Resign(kind=kind):
            return {"kind": kind}
        case SetPosition(position=position, roll=roll):
            board = {"position": native.write(position), "cube": taken.match.cube._asdict()}
            return board | ({"roll": list(roll)} if roll else {})
    if action.type in _RAISING:
        return {"cube_value": taken.match.cube.value * (2 if taken.match.offer else 1)}
    return {}


def _play(before: MatchState, taken: Taken) -> Json:
    play, turn = taken.play, turn_of(before)
    assert play
    details: Json = {
        "roll": list(turn.roll),
        "notation": play_text.write(play.steps),
        "steps": [replies.step(step) for step in play.steps],
        "position": native.write(play.after.flipped),
        "violation": None,
    }
    if isinstance(play, IllegalPlay):
        details["notation"] = play_text.write_each(play.steps)
        details["violation"] = replies.violation(play.violation, turn)
    return details


def result(result: GameResult) -> Json:
    return result._asdict() | {"board": [replies.side(side) for side in result.board]}
