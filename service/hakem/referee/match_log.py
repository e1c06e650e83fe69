"""The events of a match: each action that was taken, with what came of it."""

from dataclasses import replace
from typing import Annotated, NotRequired, TypedDict, cast

from hakem.documents import replies
from hakem.documents.actions import write_action, write_note
from hakem.notation import native, play_text
from hakem.referee import violations
from hakem.referee.action_runner import AppliedAction
from hakem.rules.finish import Kind
from hakem.rules.match.actions import ActionType, MakePlay, SetPosition
from hakem.rules.match.machine import Transition, turn_of
from hakem.rules.match.permission import CUBE_RAISES
from hakem.rules.match.state import Crawford, MatchState
from hakem.rules.turn.illegal_play import IllegalPlay
from hakem.shapes import PAIR, Json, Known, Ref, as_json, reply

_WITH_A_CUBE_VALUE = {*CUBE_RAISES, ActionType.TAKE, ActionType.OPENING_ROLL}


@reply("Event")
class Event(TypedDict):
    """An action that was taken. Each field after `game` comes with the types that it names."""

    type: Annotated[str, "", Known(ActionType)]
    player: Annotated[int | None, "Who acted. Null where the action is no one player's."]
    game: Annotated[int, "The game that it belongs to."]
    dice: NotRequired[
        Annotated[list[int], "`opening_roll`: player 0's die, then player 1's.", PAIR]
    ]
    roll: NotRequired[
        Annotated[
            list[int],
            "`roll`, `play`, and `set_position` from an ID with dice: the larger die first.",
            PAIR,
        ]
    ]
    notation: NotRequired[Annotated[str, "`play`: its steps as text."]]
    steps: NotRequired[
        Annotated[
            list[Json],
            "`play`: in an order in which they can be shown. Empty for no play, and for a "
            "board that stood although no moves lead to it.",
            Ref("PlayedStep"),
        ]
    ]
    position: NotRequired[
        Annotated[
            str, "`play` and `set_position`: the result. A play's is from the opponent's side."
        ]
    ]
    violation: NotRequired[
        Annotated[
            Json | None, "`play`: null, or the rule broken by a play that stood.", Ref("Violation")
        ]
    ]
    cube_value: NotRequired[
        Annotated[
            int,
            "`double`, `beaver`, `raccoon` and `take`: the value offered or taken. "
            "`opening_roll`: the value after any automatic double.",
        ]
    ]
    cube: NotRequired[Annotated[Json, "`set_position`: the cube after it.", Ref("MatchCube")]]
    kind: NotRequired[Annotated[str, "`resign`: what is offered.", Known(Kind)]]
    points: NotRequired[Annotated[int, "`award`: how many."]]
    score: NotRequired[Annotated[list[int], "`set_score`: the corrected score.", PAIR]]
    crawford: NotRequired[Annotated[str, "`set_score`: if it was stated.", Known(Crawford)]]
    reserve_ms: NotRequired[Annotated[list[int], "`set_clock`: the corrected reserves.", PAIR]]
    concedes_game: NotRequired[Annotated[bool, "`forfeit`: true if it also lost the game."]]
    at: NotRequired[Annotated[int, "Any type: its time, if it was given one."]]
    note: NotRequired[Annotated[str, "Any type: its note, if it has one."]]
    auto: NotRequired[Annotated[bool, "Any type: true if the referee did it, for `auto`."]]


def event_of(applied: AppliedAction) -> Event:
    before, action, transition, is_automatic = applied
    cube = transition.match.cube
    if isinstance(action, SetPosition):
        action = replace(action, cube=cube)
    event = Event(type=action.type, player=action.player, game=before.game)
    event.update(cast(Event, write_action(action)))
    if isinstance(action, MakePlay):
        _add_the_play(event, before, transition)
    if action.type in _WITH_A_CUBE_VALUE:
        event["cube_value"] = 2 * cube.value if transition.match.offer else cube.value
    event.update(cast(Event, write_note(action.said)))
    if is_automatic:
        event["auto"] = True
    return event


def _add_the_play(event: Event, before: MatchState, transition: Transition) -> None:
    play = transition.play
    assert play
    event["roll"] = list(turn_of(before).roll)
    if isinstance(play, IllegalPlay):
        violation = violations.of_action(play.violation, before, MakePlay(before.mover, ()))
        event["notation"] = play_text.write_each(play.steps)
        event["steps"] = as_json(play.steps)
        event["position"] = native.write(play.after.flipped)
        event["violation"] = violation.to_dict()
    else:
        listed = replies.play(before.variant, play)
        event["notation"] = listed["notation"]
        event["steps"] = listed["steps"]
        event["position"] = listed["position"]
        event["violation"] = None
