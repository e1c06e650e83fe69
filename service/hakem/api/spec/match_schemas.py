"""The shapes of match replies, for the spec alone."""

from typing import Any

from hakem.api.json_schemas import JsonSchema, open_set
from hakem.api.matches.state_schemas import MatchCubeSchema, MatchStateSchema
from hakem.api.spec.play_schemas import StepSchema, ViolationSchema
from hakem.api.spec.position_schemas import SideSchema
from hakem.api.spec.shapes import (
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
from hakem.rules.finish import EndedBy, Kind, NoWin
from hakem.rules.match.actions import ActionType

_KIND: JsonSchema = open_set("", Kind)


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
