"""The reply of the match routes, and its parts."""

from typing import Annotated, NotRequired, TypedDict

from hakem.documents.position_report import SideReply, side_reply
from hakem.fast import path as fast
from hakem.referee.match_log import Event
from hakem.rules.finish import EndedBy, Kind, NoWin
from hakem.rules.match import permission
from hakem.rules.match.actions import ActionType
from hakem.rules.match.games import FinishedGame
from hakem.rules.match.permission import Allowed
from hakem.rules.match.state import MatchState
from hakem.shapes import PAIR, Json, Known, Ref, reply


@reply("AllowedAction")
class AllowedReply(TypedDict):
    """An action that may come next."""

    player: Annotated[int | None, "Null for `opening_roll`, `pause` and `resume`."]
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
        str | None, "What it counts as. Null for a forfeit or on time.", Known(Kind, NoWin)
    ]
    cube_value: Annotated[int, "The cube that it was scored with."]
    points: Annotated[int, "What the winner's score rose by. 0 for a draw, a forfeit or on time."]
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
    xgid: Annotated[
        str | None, "With player 0 at the bottom. Null in a variant that it cannot hold."
    ]
    gnu_id: Annotated[
        str | None,
        "GNU Backgammon's Position ID and Match ID. Null in a variant that they cannot hold.",
    ]


def allowed_reply(match: MatchState, allowed: Allowed) -> AllowedReply:
    written = AllowedReply(player=allowed.player, type=allowed.type)
    if allowed.type is ActionType.RESIGN and allowed.player is not None:
        written["kinds"] = permission.may_resign(match, allowed.player, fast.legal_plays)
    return written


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
