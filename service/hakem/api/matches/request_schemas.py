"""The shapes of match requests. Their docstrings and descriptions are published in the spec."""

from collections.abc import Iterable

from marshmallow import Schema

from hakem.api.fields import (
    Flag,
    Named,
    Null,
    Object,
    Pair,
    RollField,
    TextOr,
    Unread,
    Whole,
    by_name,
    choice_of,
)
from hakem.api.json_schemas import JsonSchema, component_name, reference
from hakem.api.matches import state_schemas as state
from hakem.api.request_schemas import BOARD, play_field, rules_field, variant_field
from hakem.api.strict import StrictSchema
from hakem.notation.fields import SCORES
from hakem.rules.board.dice import FACES
from hakem.rules.finish import Kind
from hakem.rules.match.actions import CALLS, ActionType
from hakem.rules.match.state import SEATS, Crawford

_COUNTS = range(10**9)


class StartRequestSchema(StrictSchema):
    """A match to start. To resume one, add its score, and in mid-game also whose turn it is."""

    variant = variant_field()
    rules = rules_field()
    length = Whole(f"{state.LENGTH} Defaults to the variant's usual length.", SCORES)
    score = Pair(state.SCORE, Whole("", _COUNTS))
    crawford = choice_of(f"{state.CRAWFORD} Required where the score cannot tell.", Crawford)
    game = Whole(state.GAME, _COUNTS[1:])
    turn = Whole(state.TURN, SEATS, allow_none=True)
    position = TextOr("In any notation, seen from `turn`. Defaults to the start.", BOARD)
    roll = RollField("The dice that `turn` has to play. Defaults to the ID's.", allow_none=True)
    cube = Object(
        "Defaults to the cube inside the position's ID, or else to a centred 1.",
        state.MatchCubeSchema,
        allow_none=True,
    )
    turns_played = Whole(
        f"{state.TURNS_PLAYED} Required where the Holland rule counts them.", _COUNTS
    )


def _type(types: Iterable[ActionType]) -> Named[ActionType]:
    options = by_name(types)
    shape: JsonSchema = {"type": "string", "enum": list(options)}
    if len(options) == 1:
        # It is still required, but a generated client then fills it in.
        shape["default"] = next(iter(options))
    return Named("What is done.", shape, options, required=True)


def _player(description: str = "Who does it, 0 or 1.") -> Whole:
    return Whole(description, SEATS, required=True)


class OpeningRollActionSchema(StrictSchema):
    """One die each. After a tie, another opening roll follows."""

    type = _type([ActionType.OPENING_ROLL])
    dice = Pair("Player 0's die, then player 1's.", Whole("", FACES), required=True)
    player = Null("Both players roll, so it is null if given, as in `allowed`.")


class RollActionSchema(StrictSchema):
    """The roll that begins a turn."""

    type = _type([ActionType.ROLL])
    player = _player()
    roll = RollField("The two dice.", required=True)


class PlayActionSchema(StrictSchema):
    """A play. Give exactly one of `play` and `after`, also when there is no legal play."""

    type = _type([ActionType.PLAY])
    player = _player()
    play = play_field()
    after = TextOr("The board that the play left, in any notation, from `player`'s side.", BOARD)
    stands = Flag("A director's ruling that the play counts even if it is illegal.")


class ResignActionSchema(StrictSchema):
    """An offer to resign the game, which the opponent accepts or rejects."""

    type = _type([ActionType.RESIGN])
    player = _player()
    kind = choice_of("What is given up.", Kind, required=True)


class SetPositionActionSchema(StrictSchema):
    """A director's correction. It cancels any roll and any pending offer."""

    type = _type([ActionType.SET_POSITION])
    player = _player("Who is then on turn.")
    position = TextOr(
        "In any notation, seen from `player`. A roll inside an ID is then to be played.",
        BOARD,
        required=True,
    )
    cube = Object(
        "Defaults to the cube inside the position's ID, or else stays as it is.",
        state.MatchCubeSchema,
        allow_none=True,
    )


class CallActionSchema(StrictSchema):
    """An action that a word says in full."""

    type = _type(CALLS)
    player = _player()


ACTION_SCHEMAS: dict[ActionType, type[Schema]] = {
    ActionType.OPENING_ROLL: OpeningRollActionSchema,
    ActionType.ROLL: RollActionSchema,
    ActionType.PLAY: PlayActionSchema,
    ActionType.RESIGN: ResignActionSchema,
    ActionType.SET_POSITION: SetPositionActionSchema,
    **dict.fromkeys(CALLS, CallActionSchema),
}
_ACTIONS = {name: reference(component_name(each))["$ref"] for name, each in ACTION_SCHEMAS.items()}
ACTION: JsonSchema = {
    "description": "Something that a player or the director does.",
    "oneOf": [{"$ref": target} for target in dict.fromkeys(_ACTIONS.values())],
    "discriminator": {
        "propertyName": "type",
        "mapping": {str(name): target for name, target in _ACTIONS.items()},
    },
}


def actions_field(description: str) -> Unread:
    return Unread(description, {"type": "array", "items": reference("Action")}, required=True)


class ActRequestSchema(StrictSchema):
    """A state, and what has happened since."""

    state = Unread("As the last reply gave it.", reference("MatchState"), required=True)
    actions = actions_field(
        "Applied in order, up to the first illegal one. By default, at most 5,000."
    )
