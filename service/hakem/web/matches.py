"""/v1/matches: a whole match, whose state the caller holds."""

from typing import Any

import orjson
from flask import Response

from hakem.documents import replies
from hakem.documents import state as states
from hakem.documents.actions import ActOptions, StartRequestSchema, match_to_start
from hakem.documents.fields import Unread, UnreadList
from hakem.documents.schema import Json, open_set, reference
from hakem.documents.state import MatchCubeSchema, MatchStateSchema
from hakem.errors import too_large
from hakem.fast import path as fast
from hakem.messages import Message
from hakem.notation import gnu_ids, match_ids
from hakem.notation.positions import ids_hold
from hakem.referee.acting import NO_OPTIONS, ActionRunner, Options
from hakem.referee.match import Match, new_seed
from hakem.referee.match_log import event
from hakem.referee.violations import IllegalActionError, Violation
from hakem.rules import live
from hakem.rules.finish import EndedBy, Kind, NoWin
from hakem.rules.live.dice import SEED_BYTES, commitment_to
from hakem.rules.match import permission
from hakem.rules.match.actions import (
    ActionType,
)
from hakem.rules.match.machine import turn_of
from hakem.rules.match.state import MatchState
from hakem.server.pacing import Pace
from hakem.server.service import Service
from hakem.web.exchange import JSON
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
_MID_GAME = {"length": 5, "score": [4, 2], "turn": 1, "position": "6x2,5/3x2", "turns_played": 44}
_SEED = bytes(range(SEED_BYTES))
_LIVE = {"variant": "tavla", "dice": {"commitment": commitment_to(_SEED)}, "clock": "standard"}
_DOUBLE = {"type": "double", "player": 1}


class ActRequestSchema(ActOptions):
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
    player = nullable("Who acted. Null for `opening_roll`, `pause` and `resume`.", NUMBER)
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
    points = sometimes("`award`: how many.", NUMBER)
    at = sometimes("Any type: its time, if it was given one.", NUMBER)
    note = sometimes("Any type: its note, if it has one.", TEXT)
    auto = sometimes("Any type: true if the referee did it, for `auto`.", FLAG)


class AllowedActionSchema(Reply):
    """An action that may come next."""

    player = nullable("Null for `opening_roll`, `pause` and `resume`.", NUMBER)
    type = one_of_known("", ActionType)
    kinds = sometimes("For `resign`: the kinds that may be offered.", list_of(_KIND))


class GameResultSchema(Reply):
    """A game that has ended."""

    game = always("Its number.", NUMBER)
    winner = nullable("Player 0 or 1. Null for a draw.", NUMBER)
    kind = one_of_known(
        "What it counts as. Null for a forfeit or on time.",
        [*Kind, *NoWin],
        allow_none=True,
    )
    cube_value = always("The cube that it was scored with.", NUMBER)
    points = always("What the winner's score rose by. 0 for a draw, a forfeit or on time.", NUMBER)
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
    allowed = always("Exactly what may come next, for `as_player`.", list_of(AllowedActionSchema))
    play_count = nullable("How many legal plays there are, if a roll waits to be played.", NUMBER)
    deadline = nullable("The last `at` at which the running player is in time.", NUMBER)
    xgid = nullable("With player 0 at the bottom. Null in a variant that it cannot hold.", TEXT)
    gnu_id = nullable(
        "GNU Backgammon's Position ID and Match ID. Null in a variant that they cannot hold.", TEXT
    )


class SeedSchema(Reply):
    """A secret to roll a match's dice from, and the proof of which one it is."""

    seed = always("32 random bytes in hex. Keep it from the players until the match ends.", TEXT)
    commitment = always("The SHA-256 of those bytes, in hex. Show it to the players first.", TEXT)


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
        "live": _LIVE,
        "resumed": _MID_GAME | {"crawford": "after"},
        "jacoby_in_a_match": {"length": 7, "rules": {"jacoby": True}},
        "crawford_in_doubt": {"length": 5, "score": [4, 2]},
    },
)
def start_match(fields: Json, _service: Service) -> Json:
    """Answers with the first state, and what may be done in it. Players are 0 and 1."""
    return _reply(ActionRunner(*match_to_start(fields), NO_OPTIONS), NO_OPTIONS, (), None)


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
        "live": _acting(_LIVE) | {"seed": _SEED.hex(), "at": 0, "auto": ["roll", "no_play"]},
        "crawford_game": _acting(_MID_GAME | {"crawford": "now"}, _DOUBLE),
        "no_player": _acting({}, {"type": "forfeit"}),
    },
)
def act_in_match(fields: Json, service: Service) -> Json:
    """Actions apply in order, up to the first illegal one, which is an answer: 200, with the rule
    that it breaks. One that cannot be read is a 422, and then none is applied.
    """
    stored, stated = fields.pop("state"), fields.pop("actions")
    options = Options(**fields)
    acting, violation = ActionRunner(*states.read(stored), options), None
    if (count := len(stated)) > (most := service.settings.max_actions):
        raise too_large(Message("too_many_actions", most=most, count=count))
    with Pace(service.settings.max_judging_ms, service.long_requests) as pace:
        try:
            acting.take_all(stated, pace.pause)
            acting.go_on(pace.pause)
        except IllegalActionError as error:
            violation = error.violation
            service.metrics.count_verdict("action", violation.code)
        events = [*map(event, pace.over(acting.done))]
    service.metrics.count_verdict("action", "legal", len(events))
    unknown = states.after_actions(states.unknown_in(stored), (each["type"] for each in events))
    return _reply(acting, options, unknown, violation) | {"events": events}


@resource.route(
    "POST /v1/dice/seed",
    "Make a seed for a match's dice",
    reply=SeedSchema,
    headers={"Cache-Control": "`no-store`."},
)
def make_seed(_fields: None, _service: Service) -> Response:
    """It takes no body. The service keeps no copy."""
    body = orjson.dumps(new_seed()._asdict())
    return Response(body, headers={"Cache-Control": "no-store"}, content_type=JSON)


def _reply(
    acting: ActionRunner, options: Options, unknown: states.Unknown, violation: Violation | None
) -> Json:
    state, clock = acting.state, acting.live.clock
    xgid = gnu_id = None
    if ids_hold(state.variant):
        xgid, match_id = match_ids.write(state)
        gnu_id = f"{gnu_ids.write_position_id(state.position)}:{match_id}"
    allowed = live.allowed(state, acting.live, options.at, options.as_player, fast.legal_plays)
    return {
        "legal": violation is None,
        "violation": violation and violation.to_dict(),
        "action_index": len(acting.done) if violation else None,
        "events": [],
        "results": [
            ended._asdict() | {"board": [*map(replies.side, ended.board)]}
            for each in acting.done
            if (ended := each.taken.result)
        ],
        "state": states.write(state, acting.live, unknown),
        "board": [replies.side(side) for side in state.board],
        "allowed": [_allowed(state, each) for each in allowed],
        "xgid": xgid,
        "gnu_id": gnu_id,
        "play_count": len(fast.legal_plays(turn_of(state))) if state.roll else None,
        "deadline": clock.deadline(state) if clock else None,
    }


def _allowed(match: MatchState, allowed: permission.Allowed) -> Json:
    player, action_type = allowed
    if action_type == "resign" and player is not None:
        kinds = permission.may_resign(match, player, fast.legal_plays)
        return {"player": player, "type": action_type, "kinds": kinds}
    return {"player": player, "type": action_type}
