"""/v1/matches: a whole match, whose state the caller holds."""

from hashlib import sha256

import orjson
from flask import Response

from hakem import Match, new_seed
from hakem.documents import actions
from hakem.documents.fields import Unread, UnreadList
from hakem.documents.schema import StrictSchema, reference
from hakem.documents.setup import SetupSchema
from hakem.errors import too_large
from hakem.messages import Message
from hakem.server.pacing import Pace
from hakem.server.service import Service
from hakem.shapes import Json
from hakem.web.exchange import JSON
from hakem.web.routing import Resource

resource = Resource("matches", "A whole match, action by action. The caller holds the state.")

_MID_GAME = {"length": 5, "score": [4, 2], "turn": 1, "position": "6x2,5/3x2", "turns_played": 44}
_SEED = bytes(range(32))
_LIVE = {"variant": "tavla", "dice": {"commitment": sha256(_SEED).hexdigest()}, "clock": "standard"}
_DOUBLE = {"type": "double", "player": 1}


class ActRequestSchema(StrictSchema):
    """A state, and what has happened since."""

    at = actions.at_field()
    seed = actions.seed_field()
    as_player = actions.as_player_field()
    auto = actions.auto_field()
    include = actions.include_field()
    state = Unread("As the last reply gave it.", reference("MatchState"), required=True)
    actions = UnreadList(
        "Applied in order, up to the first illegal one. By default, at most 5,000. An event of "
        "an earlier reply is taken as its action.",
        {"anyOf": [reference("Action"), reference("Event")]},
        required=True,
    )


def _acting(start: Json, *actions: Json) -> Json:
    return {"state": Match(**start).to_dict(), "actions": list(actions)}


@resource.route(
    "POST /v1/matches/start",
    "Start or resume a match",
    request=SetupSchema(),
    reply="MatchReply",
    examples={
        "tavla": {"variant": "tavla"},
        "rotation": {"rotation": ["tavla", "portes"], "length": 7},
        "money_play": {"length": 0, "rules": {"jacoby": True, "beavers": 2}},
        "live": _LIVE,
        "resumed": _MID_GAME | {"crawford": "after"},
        "jacoby_in_a_match": {"length": 7, "rules": {"jacoby": True}},
        "crawford_in_doubt": {"length": 5, "score": [4, 2]},
    },
)
def start_match(fields: Json, _service: Service) -> Json:
    """Answers with the first state, and what may be done in it. Players are 0 and 1."""
    setup = dict(fields)
    include = setup.pop("include", ())
    return Match(**setup).judge().to_dict(include)


@resource.route(
    "POST /v1/matches/act",
    "Referee the next actions of a match",
    request=ActRequestSchema(),
    reply="MatchReply",
    examples={
        "opening": _acting(
            {},
            {"type": "opening_roll", "dice": [3, 1]},
            {"type": "play", "player": 0, "play": "8/5 6/5"},
        ),
        "double_and_pass": _acting(
            _MID_GAME | {"score": [2, 2]}, _DOUBLE, {"type": "pass", "player": 0}
        ),
        "live": _acting(_LIVE)
        | {"seed": _SEED.hex(), "at": 0, "auto": ["roll", "no_play"], "include": ["seats"]},
        "crawford_game": _acting(_MID_GAME | {"crawford": "now"}, _DOUBLE),
        "no_player": _acting({}, {"type": "forfeit"}),
    },
)
def act_in_match(fields: Json, service: Service) -> Json:
    """Actions apply in order, up to the first illegal one, which is an answer: 200, with the rule
    that it breaks. One that cannot be read is a 422, and then none is applied.
    """
    options = dict(fields)
    include = options.pop("include", ())
    match, stated = Match.from_dict(options.pop("state")), options.pop("actions")
    if len(stated) > (most := service.settings.max_actions):
        raise too_large(Message("too_many_actions", most=most, count=len(stated)))
    with Pace(service.settings.max_judging_ms, service.long_requests) as pace:
        verdict = match.judge(stated, checkpoint=pace.pause, **options)
    written = verdict.to_dict(include)
    if verdict.violation:
        service.metrics.count_verdict("action", verdict.violation.code)
    service.metrics.count_verdict("action", "legal", len(written["events"]))
    return written


@resource.route(
    "POST /v1/dice/seed",
    "Make a seed for a match's dice",
    reply="Seed",
    headers={"Cache-Control": "`no-store`."},
)
def make_seed(_fields: None, _service: Service) -> Response:
    """It takes no body. The service keeps no copy."""
    body = orjson.dumps(new_seed()._asdict())
    return Response(body, headers={"Cache-Control": "no-store"}, content_type=JSON)
