"""The routes that take a JSON body, each with the requests that the spec shows as examples."""

from collections.abc import Callable
from typing import Any, NamedTuple

import orjson
from marshmallow import Schema

from hakem.api import answers, replies, request_schemas
from hakem.api.batches import Batch
from hakem.api.matches import answers as match_answers
from hakem.api.matches.request_schemas import ActRequestSchema, StartRequestSchema
from hakem.api.pacing import Pace
from hakem.api.replies import Json
from hakem.api.service import Service
from hakem.api.spec import play_schemas, position_schemas
from hakem.api.spec.match_schemas import MatchReplySchema
from hakem.settings import Settings


class Operation(NamedTuple):
    path: str
    name: str
    tag: str
    summary: str
    description: str
    request: type[Schema]
    reply: type[Schema]
    answer: Callable[[object], Json]
    examples: dict[str, Json]
    """Each is answered for real, and shown under the status that it gets."""


def _list_plays(document: object) -> Any:
    return orjson.loads(replies.play_list(answers.turn_to_list(document)))


LIST_PLAYS = Operation(
    "/v1/plays",
    "list_plays",
    "plays",
    "List the legal plays",
    "One play for each distinct result. Each result is seen from the opponent, so it can be "
    "sent straight back as the next position.",
    request_schemas.PlaysRequestSchema,
    play_schemas.PlayListSchema,
    _list_plays,
    {
        "opening": {"position": "start", "roll": [6, 5], "variant": "tavla"},
        "bearing_off": {"position": "5,2/6x2", "roll": "42"},
        "pinning": {"position": "24x14,13/24x14,17", "roll": "32", "variant": "plakoto"},
        "closed_out": {"position": "bar,6x14/6x2,5x2,4x2,3x2,2x2,1x2", "roll": "6-6"},
        "impossible_position": {"position": "6x16/19x2", "roll": [3, 1]},
        "misspelt_rule": {"position": "start", "roll": [3, 1], "rules": {"jacobi": True}},
        "game_over": {"position": "6x15/-", "roll": [3, 1]},
    },
)


def _batch() -> Batch:
    return Batch(Settings(), Pace(Settings().max_judging_ms))


def _list_batch(document: object) -> Any:
    return orjson.loads(_batch().list_plays(document, Service(Settings()).cache))


_BATCH = (
    "A request that cannot be judged gets its problem, and spoils no other. Once the turns so far "
    "have 50,000 legal plays between them, each remaining request gets `too_large`."
)
_BEARING_OFF = {"position": "5,2/6x2", "roll": "42"}


def _act(document: object) -> Json:
    return match_answers.act(document, Settings())


def _acting(start: Json, *actions: Json) -> Json:
    return {"state": match_answers.start(start)["state"], "actions": list(actions)}


_MID_GAME = {"length": 5, "score": [4, 2], "turn": 1, "position": "6x2,5/3x2", "turns_played": 44}
_DOUBLE = {"type": "double", "player": 1}

OPERATIONS = (
    LIST_PLAYS,
    Operation(
        "/v1/plays/validate",
        "validate_play",
        "plays",
        "Judge a play",
        "The play is given as moves (`play`) or as the board that it left (`after`). "
        "An illegal play is an answer, not an error: 200, with the rule that it breaks.",
        request_schemas.ValidateRequestSchema,
        play_schemas.VerdictSchema,
        answers.validate_play,
        {
            "blocked": {"position": "start", "roll": [3, 1], "play": "13/12 8/5"},
            "legal": {"position": "start", "roll": [3, 1], "play": "8/5 6/5"},
            "smaller_die": {
                "position": "24,1x14/12x2,4x13",
                "roll": [6, 5],
                "play": [{"from": 24, "to": 19}],
            },
            "by_board": {
                "position": "5,2/6x15",
                "roll": [6, 4],
                "cube": {"value": 2, "owner": "mover"},
                "after": "-/6x15",
            },
            "unreadable": {"position": "start", "roll": [3, 1], "play": "eight to five"},
            "ambiguous": {"position": "24,6x14/7,6,2x13", "roll": [6, 5], "play": "24/13"},
        },
    ),
    Operation(
        "/v1/plays/next",
        "next_steps",
        "plays",
        "List the steps that may come next",
        "For click-to-move boards. Steps apply in the order given. One without a `die` takes "
        "the smallest that can still end legally.",
        request_schemas.NextRequestSchema,
        play_schemas.NextStepsSchema,
        answers.next_steps,
        {
            "halfway": {"position": "start", "roll": [3, 1], "steps": [{"from": 8, "to": 5}]},
            "dead_end": {
                "position": "24,13,1x13/22x2,11x2,7x2,6x9",
                "roll": [6, 4],
                "steps": [{"from": 13, "to": 9}],
            },
            "no_roll": {"position": "start", "steps": []},
        },
    ),
    Operation(
        "/v1/batch/plays",
        "list_plays_in_batch",
        "plays",
        "List the legal plays of many turns",
        _BATCH,
        request_schemas.BatchPlaysRequestSchema,
        play_schemas.BatchPlaysSchema,
        _list_batch,
        {
            "one_without_a_roll": {"requests": [_BEARING_OFF, {"position": "start"}]},
            "not_a_list": {"requests": _BEARING_OFF},
        },
    ),
    Operation(
        "/v1/batch/validate",
        "validate_plays_in_batch",
        "plays",
        "Judge many plays",
        _BATCH,
        request_schemas.BatchValidateRequestSchema,
        play_schemas.BatchVerdictsSchema,
        lambda document: orjson.loads(_batch().validate_plays(document)),
        {
            "legal_illegal_and_unreadable": {
                "requests": [_BEARING_OFF | {"play": play} for play in ("5/1 2/off", "5/1", "five")]
            },
            "no_requests": {},
        },
    ),
    Operation(
        "/v1/score",
        "score_game",
        "positions",
        "Score a game",
        "Says whether the game is over, who won, and for how many points.",
        request_schemas.ScoreRequestSchema,
        position_schemas.ScoreSchema,
        answers.score_game,
        {
            "backgammon": {"position": "bar,6x14/-", "cube": {"value": 2, "owner": "mover"}},
            "mars": {"position": "bar,6x14/-", "variant": "tavla"},
            "draw": {"position": "24p,6x13,1/24p,6x13,1", "variant": "plakoto"},
            "not_over": {"position": "start"},
            "cube_in_tavla": {"position": "6x15/-", "variant": "tavla", "cube": {"value": 2}},
        },
    ),
    Operation(
        "/v1/positions",
        "describe_position",
        "positions",
        "Check and describe a position",
        "Reads a position in any notation and gives it back in all of them.",
        request_schemas.PositionRequestSchema,
        position_schemas.PositionReportSchema,
        answers.describe_position,
        {
            "xgid": {"position": "XGID=-b----E-C--AeD---bAdb---A-:1:1:1:52:2:4:0:7:10"},
            "object": {
                "position": {
                    "mover": {"points": {"24": 2}, "bar": 1},
                    "opponent": {"points": {"6": 5}, "off": 10},
                }
            },
            "several_faults": {"position": "26,6x15/19x2,7p"},
        },
    ),
    Operation(
        "/v1/matches/start",
        "start_match",
        "matches",
        "Start or resume a match",
        "Answers with the first state, and what may be done in it. Players are 0 and 1.",
        StartRequestSchema,
        MatchReplySchema,
        match_answers.start,
        {
            "tavla": {"variant": "tavla"},
            "money_play": {"length": 0, "rules": {"jacoby": True, "beavers": 2}},
            "resumed": _MID_GAME | {"crawford": "after"},
            "jacoby_in_a_match": {"length": 7, "rules": {"jacoby": True}},
            "crawford_in_doubt": {"length": 5, "score": [4, 2]},
        },
    ),
    Operation(
        "/v1/matches/act",
        "act_in_match",
        "matches",
        "Referee the next actions of a match",
        "Actions apply in order, up to the first illegal one, which is an answer: 200, with the "
        "rule that it breaks. One that cannot be read is a 422, and then none is applied.",
        ActRequestSchema,
        MatchReplySchema,
        _act,
        {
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
    ),
)
