"""An action that was taken, as the `events` of a reply give it."""

from hakem.documents import replies
from hakem.documents.schema import Json
from hakem.notation import native, play_text
from hakem.referee import violations
from hakem.referee.acting import AppliedAction
from hakem.rules.match.actions import (
    Action,
    ActionType,
    Award,
    MakePlay,
    OpeningRoll,
    Resign,
    RollDice,
    SetPosition,
)
from hakem.rules.match.machine import Transition, turn_of
from hakem.rules.match.permission import RAISES
from hakem.rules.match.state import MatchState
from hakem.rules.turn.illegal_play import IllegalPlay


def event(done: AppliedAction) -> Json:
    before, action, taken, is_automatic = done
    said = {name: each for name, each in action.said._asdict().items() if each is not None}
    fields = {"type": action.type, "player": action.player, "game": before.game}
    return (
        fields | _details(before, action, taken) | said | ({"auto": True} if is_automatic else {})
    )


def _details(before: MatchState, action: Action, taken: Transition) -> Json:
    match action:
        case OpeningRoll(dice):
            return {"dice": list(dice), "cube_value": taken.match.cube.value}
        case RollDice(roll=roll):
            return {"roll": list(roll)}
        case MakePlay():
            return _play(before, taken)
        case Resign(kind=kind):
            return {"kind": kind}
        case Award(points=points):
            return {"points": points}
        case SetPosition(position=position, roll=roll):
            board = {"position": native.write(position), "cube": taken.match.cube._asdict()}
            return board | ({"roll": list(roll)} if roll else {})
    if action.type in RAISES or action.type is ActionType.TAKE:
        return {"cube_value": taken.match.cube.value * (2 if taken.match.offer else 1)}
    return {}


def _play(before: MatchState, taken: Transition) -> Json:
    play, roll = taken.play, [*turn_of(before).roll]
    assert play
    if not isinstance(play, IllegalPlay):
        listed = replies.play(before.variant, play)
        del listed["position_id"]
        return {"roll": roll, **listed, "violation": None}
    violation = violations.of_action(play.violation, before, MakePlay(before.mover, ()))
    return {
        "roll": roll,
        "notation": play_text.write_each(play.steps),
        "steps": [replies.step(step) for step in play.steps],
        "position": native.write(play.after.flipped),
        "violation": violation.to_dict(),
    }
