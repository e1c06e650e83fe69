"""/v1/matches: a whole match, whose state the caller holds."""

from typing import Any

from hakem.documents import replies
from hakem.documents.actions import StartRequestSchema, action_of, match_to_start
from hakem.documents.fields import Unread, UnreadList
from hakem.documents.schema import Json, StrictSchema, open_set, reference
from hakem.documents.state import MatchCubeSchema, MatchStateSchema
from hakem.errors import too_large
from hakem.messages import Message
from hakem.notation import gnu_ids, match_ids, native, play_text
from hakem.notation.positions import ids_hold
from hakem.referee import violations
from hakem.referee.match import Match, match_at, match_from, state_of, take
from hakem.referee.violations import IllegalActionError, Violation
from hakem.rules.finish import EndedBy, Kind, NoWin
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
from hakem.rules.match.machine import Taken, turn_of
from hakem.rules.match.state import MatchState
from hakem.rules.turn.standing import IllegalPlay
from hakem.server.pacing import Pace
from hakem.server.service import Service
from hakem.web.plays import StepSchema, ViolationSchema
from hakem.web.positions import SideSchema
from hakem.web.routing import Resource
from hakem.web.shapes import (
    FLAG,
    NUMBER,
    TEXT,
    Reply,
    always,
    list_of,
    nullable,
    one_of_known,
    pair_of,
    sometimes,
)

resource = Resource("matches", "A whole match, action by action. The caller holds the state.")

_KIND = open_set("", Kind)
_RAISING = (ActionType.DOUBLE, ActionType.BEAVER, ActionType.RACCOON, ActionType.TAKE)
_MID_GAME = {"length": 5, "score": [4, 2], "turn": 1, "position": "6x2,5/3x2", "turns_played": 44}
_DOUBLE = {"type": "double", "player": 1}


class ActRequestSchema(StrictSchema):
    """A state, and what has happened since."""

    state = Unread("As the last reply gave it.", reference("MatchState"), required=True)
    actions = UnreadList(
        "Applied in order, up to the first illegal one. By default, at most 5,000.",
        reference("Action"),
        required=True,
    )


def _board(description: str) -> Any:
    return always(f"{description} Player 0's side, then player 1's.", pair_of(SideSchema))


class PlayedStepSchema(StepSchema):
    """One checker's move, in the player's own numbering."""

    die = nullable("The die that it uses. Null in a play that stood, if no die allowed it.", NUMBER)


class EventSchema(Reply):
    """An action that was taken. Each field after `game` comes with the types that it names."""

    type = one_of_known("", ActionType)
    player = nullable("Who acted. Null for `opening_roll`.", NUMBER)
    game = always("The game that it belongs to.", NUMBER)
    dice = sometimes("`opening_roll`: player 0's die, then player 1's.", pair_of(NUMBER))
    roll = sometimes(
        "`roll`, `play`, and `set_position` from an ID with dice: the larger die first.",
        pair_of(NUMBER),
    )
    notation = sometimes("`play`: its steps as text.", TEXT)
    steps = sometimes(
        "`play`: in an order in which they can be shown. Empty for no play, and for a board "
        "that stood although no moves lead to it.",
        list_of(PlayedStepSchema),
    )
    position = sometimes("`play` and `set_position`: the result, from the next mover's side.", TEXT)
    violation = sometimes(
        "`play`: null, or the rule broken by a play that stood.", ViolationSchema, allow_none=True
    )
    cube_value = sometimes(
        "`double`, `beaver`, `raccoon` and `take`: the value offered or taken. "
        "`opening_roll`: the value after any automatic double.",
        NUMBER,
    )
    cube = sometimes("`set_position`: the cube after it.", MatchCubeSchema)
    kind = sometimes("`resign`: what is offered.", _KIND)


class AllowedActionSchema(Reply):
    """An action that may come next."""

    player = nullable("Null for `opening_roll`.", NUMBER)
    type = one_of_known("", ActionType)
    kinds = sometimes("For `resign`: the kinds that may be offered.", list_of(_KIND))


class GameResultSchema(Reply):
    """A game that has ended."""

    game = always("Its number.", NUMBER)
    winner = nullable("Player 0 or 1. Null for a draw.", NUMBER)
    kind = one_of_known(
        "What the win counts as, or `draw`. Null for a forfeit.", [*Kind, *NoWin], allow_none=True
    )
    cube_value = always("The cube that it was scored with.", NUMBER)
    points = always("What the winner's score rose by. 0 for a draw or a forfeit.", NUMBER)
    ended_by = one_of_known("", EndedBy)
    board = _board("As the game ended.")


class MatchReplySchema(Reply):
    """What the actions did, and where the match then stands."""

    legal = always("Whether every action was taken.", FLAG)
    violation = nullable("Why an action was refused.", ViolationSchema)
    action_index = nullable("Which one, from 0. Those after it were not judged.", NUMBER)
    events = always("The actions taken, in order.", list_of(EventSchema))
    results = always("The games that they ended.", list_of(GameResultSchema))
    state = always("To store, and to send with the next actions.", MatchStateSchema)
    board = _board("It never flips.")
    allowed = always("Exactly what may come next.", list_of(AllowedActionSchema))
    xgid = nullable("With player 0 at the bottom. Null in a variant that it cannot hold.", TEXT)
    gnu_id = nullable(
        "GNU Backgammon's Position ID and Match ID. Null in a variant that they cannot hold.", TEXT
    )


def _acting(start: Json, *actions: Json) -> Json:
    return {"state": Match(**start).to_dict(), "actions": list(actions)}


@resource.route(
    "POST /v1/matches/start",
    "Start or resume a match",
    request=StartRequestSchema(),
    reply=MatchReplySchema,
    examples={
        "tavla": {"variant": "tavla"},
        "money_play": {"length": 0, "rules": {"jacoby": True, "beavers": 2}},
        "resumed": _MID_GAME | {"crawford": "after"},
        "jacoby_in_a_match": {"length": 7, "rules": {"jacoby": True}},
        "crawford_in_doubt": {"length": 5, "score": [4, 2]},
    },
)
def start_match(fields: Json, _service: Service) -> Json:
    """Answers with the first state, and what may be done in it. Players are 0 and 1."""
    return _reply(match_at(match_to_start(fields)), [], [], None)


@resource.route(
    "POST /v1/matches/act",
    "Referee the next actions of a match",
    request=ActRequestSchema(),
    reply=MatchReplySchema,
    examples={
        "opening": _acting(
            {},
            {"type": "opening_roll", "dice": [3, 1]},
            {"type": "play", "player": 0, "play": "8/5 6/5"},
        ),
        "double_and_pass": _acting(
            _MID_GAME | {"score": [2, 2]}, _DOUBLE, {"type": "pass", "player": 0}
        ),
        "crawford_game": _acting(_MID_GAME | {"crawford": "now"}, _DOUBLE),
        "no_player": _acting({}, {"type": "forfeit"}),
    },
)
def act_in_match(fields: Json, service: Service) -> Json:
    """Actions apply in order, up to the first illegal one, which is an answer: 200, with the rule
    that it breaks. One that cannot be read is a 422, and then none is applied.
    """
    match, stated = match_from(fields["state"]), fields["actions"]
    if (count := len(stated)) > (most := service.settings.max_actions):
        raise too_large(Message("too_many_actions", most=most, count=count))
    events, results, violation = [], [], None
    with Pace(service.settings.max_judging_ms, service.long_requests) as pace:
        # All are read before any is applied, so that an unreadable one is never passed over.
        actions = []
        for index, document in enumerate(stated):
            pace.pause()
            actions.append(action_of(document, state_of(match).variant, f"/actions/{index}"))
        for index, action in enumerate(actions):
            pace.pause()
            before = state_of(match)
            try:
                match, taken = take(match, action, f"/actions/{index}", stated[index].get("play"))
            except IllegalActionError as error:
                violation = error.violation
                service.metrics.count_verdict("action", violation.code)
                break
            event = {"type": action.type, "player": action.player, "game": before.game}
            events.append(event | _details(before, action, taken))
            if ended := taken.result:
                results.append(ended._asdict() | {"board": [*map(replies.side, ended.board)]})
    service.metrics.count_verdict("action", "legal", len(events))
    return _reply(match, events, results, violation)


def _reply(
    match: Match, events: list[Json], results: list[Json], violation: Violation | None
) -> Json:
    state = state_of(match)
    xgid = gnu_id = None
    if ids_hold(state.variant):
        xgid, match_id = match_ids.write(state)
        gnu_id = f"{gnu_ids.write_position_id(state.position)}:{match_id}"
    return {
        "legal": violation is None,
        "violation": violation and violation.to_dict(),
        "action_index": len(events) if violation else None,
        "events": events,
        "results": results,
        "state": match.to_dict(),
        "board": [replies.side(side) for side in state.board],
        "allowed": [_allowed(state, each) for each in match.allowed],
        "xgid": xgid,
        "gnu_id": gnu_id,
    }


def _allowed(match: MatchState, allowed: permission.Allowed) -> Json:
    player, action_type = allowed
    if action_type == "resign" and player is not None:
        kinds = permission.resignable(match, player)
        return {"player": player, "type": action_type, "kinds": kinds}
    return {"player": player, "type": action_type}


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
