"""The reply of the match routes, and its parts."""

from typing import Annotated, NotRequired, TypedDict

from hakem.documents.position_report import SideReply, side_reply
from hakem.fast import path as fast
from hakem.referee.match_log import Event
from hakem.rules.finish import EndedBy, Kind, NoWin
from hakem.rules.live import Live, allowed, resignations
from hakem.rules.match.actions import ActionType
from hakem.rules.match.games import FinishedGame
from hakem.rules.match.state import MatchState
from hakem.shapes import PAIR, Json, Known, Ref, reply


@reply("AllowedAction")
class AllowedReply(TypedDict):
    """An action that may come next."""

    player: Annotated[int | None, "Null where the action is no one player's."]
    type: Annotated[str, "", Known(ActionType)]
    kinds: NotRequired[
        Annotated[list[Kind], "For `resign`: the kinds that may be offered.", Known(Kind)]
    ]


@reply("GameResult")
class GameResultReply(TypedDict):
    """A game that has ended."""

    game: Annotated[int, "Its number."]
    winner: Annotated[int | None, "Player 0 or 1. Null for a draw."]
    kind: Annotated[
        str | None,
        "What it counts as. Null on time, and for a forfeit that concedes no game.",
        Known(Kind, NoWin),
    ]
    cube_value: Annotated[int, "The cube that it was scored with."]
    points: Annotated[
        int, "What the winner's score rose by. 0 for a draw, and where `kind` is null."
    ]
    ended_by: Annotated[str, "", Known(EndedBy)]
    board: Annotated[list[SideReply], "As the game ended. Player 0's side, then player 1's.", PAIR]


@reply("MatchReply")
class MatchReply(TypedDict):
    """What the actions did, and where the match then stands."""

    legal: Annotated[bool, "Whether every action was taken."]
    violation: Annotated[Json | None, "Why an action was refused.", Ref("Violation")]
    action_index: Annotated[int | None, "Which one, from 0. Those after it were not judged."]
    events: Annotated[list[Event], "The actions taken, in order."]
    results: Annotated[list[GameResultReply], "The games that they ended."]
    state: Annotated[Json, "To store, and to send with the next actions.", Ref("MatchState")]
    board: Annotated[list[SideReply], "It never flips. Player 0's side, then player 1's.", PAIR]
    allowed: Annotated[list[AllowedReply], "Exactly what may come next, for `as_player`."]
    play_count: Annotated[
        int | None, "How many legal plays there are, if a roll waits to be played."
    ]
    deadline: Annotated[int | None, "The last `at` at which the running player is in time."]
    resumes_at: Annotated[int | None, "When the break after a game ends. Null outside a break."]
    xgid: Annotated[
        str | None, "With player 0 at the bottom. Null in a variant that it cannot hold."
    ]
    gnu_id: Annotated[
        str | None,
        "GNU Backgammon's Position ID and Match ID. Null in a variant that they cannot hold.",
    ]
    tree: NotRequired[
        Annotated[Json | None, "If included: the tree of the roll that waits.", Ref("StepTree")]
    ]
    seats: NotRequired[
        Annotated[
            list[list[AllowedReply]],
            "If included: `allowed` for the seat of player 0, then of player 1.",
            PAIR,
        ]
    ]


def allowed_replies(
    match: MatchState, live: Live, at: int | None, seat: int | None
) -> list[AllowedReply]:
    replies = []
    for player, action_type in allowed(match, live, at, seat, fast.legal_plays):
        written = AllowedReply(player=player, type=action_type)
        if action_type is ActionType.RESIGN and player is not None:
            written["kinds"] = resignations(match, live, player, seat, fast.legal_plays)
        replies.append(written)
    return replies


def result_reply(game: FinishedGame) -> GameResultReply:
    return GameResultReply(
        game=game.game,
        winner=game.winner,
        kind=game.kind,
        cube_value=game.cube_value,
        points=game.points,
        ended_by=game.ended_by,
        board=[side_reply(side) for side in game.board],
    )
