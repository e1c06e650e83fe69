"""Reads and writes a match's actions as JSON. The docstrings are published in the spec."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any, cast

from marshmallow import EXCLUDE

from hakem.documents import state as state
from hakem.documents.boards import (
    BOARD,
    moves_of,
    play_field,
    position_in,
    reading,
    require_play_or_after,
)
from hakem.documents.fields import (
    Boolean,
    Integer,
    ListOf,
    Named,
    Null,
    Object,
    Pair,
    RollField,
    TextOr,
    by_name,
    choice_of,
)
from hakem.documents.live import TIMES, Hex, NoteField, reserves_field
from hakem.documents.schema import REQUIRED, StrictSchema, component_name, reference
from hakem.errors import Code, FieldCode, FieldError, HakemError, invalid_field
from hakem.messages import Message
from hakem.notation import native
from hakem.notation.fields import SCORES
from hakem.rules.board.dice import FACES
from hakem.rules.finish import Kind
from hakem.rules.live import Auto
from hakem.rules.match.actions import (
    CALLS,
    Action,
    ActionNote,
    ActionType,
    Award,
    Call,
    ClockCall,
    Draw,
    MakePlay,
    OpeningRoll,
    Resign,
    RollDice,
    SetClock,
    SetPosition,
    SetScore,
)
from hakem.rules.match.state import SEATS, Crawford, MatchCube
from hakem.rules.turn.judge_board import check_stated_board
from hakem.rules.variant import Variant
from hakem.shapes import Json


def _type(types: Iterable[ActionType]) -> Named[ActionType]:
    options = by_name(types)
    shape: Json = {"type": "string", "enum": list(options)}
    if len(options) == 1:
        # It is still required, but a generated client then fills it in.
        shape["default"] = next(iter(options))
    return Named("What is done.", shape, options, required=True)


def _player(description: str = "Who does it, 0 or 1.") -> Integer:
    return Integer(description, SEATS, required=True)


class _AnyAction(StrictSchema):
    at = Integer("When, in milliseconds from any origin. Defaults to the request's.", TIMES)
    note = NoteField()


_DRAWN = " Leave it out to have committed dice drawn."


class OpeningRollActionSchema(_AnyAction):
    """One die each. After a tie, another opening roll follows."""

    type = _type([ActionType.OPENING_ROLL])
    dice = Pair(f"Player 0's die, then player 1's.{_DRAWN}", Integer("", FACES))
    player = Null("Both players roll, so it is null if given, as in `allowed`.")


class RollActionSchema(_AnyAction):
    """The roll that begins a turn."""

    type = _type([ActionType.ROLL])
    player = _player()
    roll = RollField(f"The two dice.{_DRAWN}")


class PlayActionSchema(_AnyAction):
    """A play. Give exactly one of `play` and `after`, also when there is no legal play."""

    type = _type([ActionType.PLAY])
    player = _player()
    play = play_field()
    after = TextOr("The board that the play left, in any notation, from `player`'s side.", BOARD)
    stands = Boolean("A director's ruling that the play counts even if it is illegal.")


class ResignActionSchema(_AnyAction):
    """An offer to resign the game, which the opponent accepts or rejects."""

    type = _type([ActionType.RESIGN])
    player = _player()
    kind = choice_of("What is given up.", Kind, required=True)


class SetPositionActionSchema(_AnyAction):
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
    roll = RollField("Dice that are then to be played. Defaults to the ID's.", allow_none=True)


class AwardActionSchema(_AnyAction):
    """A director gives a player points, between games."""

    type = _type([ActionType.AWARD])
    player = _player("Who gets them.")
    points = Integer("How many.", SCORES[1:], required=True)


class ClockActionSchema(_AnyAction):
    """A director stops the clock, or starts it again."""

    type = _type([ActionType.PAUSE, ActionType.RESUME])
    player = Null("It is null if given, as in `allowed`.")


class CallActionSchema(_AnyAction):
    """An action that a word says in full."""

    type = _type(CALLS)
    player = _player()
    concedes_game = Boolean(
        "Only for a `forfeit` during a game of money play. That game is then lost, for the most "
        "that it could still cost. A seat's forfeit always does this."
    )


class SetScoreActionSchema(_AnyAction):
    """A director corrects the score, at any time. That may end the match, or open it again."""

    type = _type([ActionType.SET_SCORE])
    score = Pair(state.SCORE, Integer("", range(10**9)), required=True)
    crawford = choice_of(f"{state.CRAWFORD} Required where the score cannot tell.", Crawford)
    player = Null("It is null if given, as in `allowed`.")


class SetClockActionSchema(_AnyAction):
    """A director corrects the reserves, while the clock is paused."""

    type = _type([ActionType.SET_CLOCK])
    reserve_ms = reserves_field("What each player then has left, or a pair.")
    player = Null("It is null if given, as in `allowed`.")


ACTION_SCHEMAS: dict[ActionType, type[StrictSchema]] = {
    ActionType.OPENING_ROLL: OpeningRollActionSchema,
    ActionType.ROLL: RollActionSchema,
    ActionType.PLAY: PlayActionSchema,
    ActionType.RESIGN: ResignActionSchema,
    ActionType.SET_POSITION: SetPositionActionSchema,
    ActionType.AWARD: AwardActionSchema,
    **dict.fromkeys((ActionType.PAUSE, ActionType.RESUME), ClockActionSchema),
    **dict.fromkeys(CALLS, CallActionSchema),
    ActionType.SET_SCORE: SetScoreActionSchema,
    ActionType.SET_CLOCK: SetClockActionSchema,
}
_REFERENCES = {
    name: reference(component_name(each))["$ref"] for name, each in ACTION_SCHEMAS.items()
}
ACTION: Json = {
    "description": "Something that a player or the director does.",
    "oneOf": [{"$ref": target} for target in dict.fromkeys(_REFERENCES.values())],
    "discriminator": {
        "propertyName": "type",
        "mapping": {str(name): target for name, target in _REFERENCES.items()},
    },
}


_AUTO = Named("", {"type": "string", "enum": list(by_name(Auto))}, by_name(Auto))


def at_field() -> Integer:
    return Integer(
        "The time of the actions, in milliseconds from any origin.", TIMES, allow_none=True
    )


def seed_field() -> Hex:
    return Hex("The secret that a match with committed dice rolls from.", allow_none=True)


def as_player_field() -> Integer:
    return Integer("The player whose own device the actions come from.", SEATS, allow_none=True)


def auto_field() -> ListOf[Auto]:
    return ListOf("What the referee does by itself after the actions.", _AUTO, 2 * len(Auto))


def include_field() -> ListOf[str]:
    names = {"tree": "tree", "seats": "seats"}
    item = Named("", {"type": "string", "enum": list(names)}, names)
    return ListOf("More fields for the reply: `tree`, `seats` or both.", item, 2 * len(names))


_ONLY_IN_EVENTS = {"game", "auto", "notation", "steps", "violation", "cube_value"}
_TYPES = by_name(ActionType)
_DICE = {ActionType.OPENING_ROLL: "dice", ActionType.ROLL: "roll"}
_TYPED = StrictSchema.from_dict({"type": _type(ActionType)})(unknown=EXCLUDE)
_ACTIONS = {action_type: schema() for action_type, schema in ACTION_SCHEMAS.items()}


def without_results(document: Any) -> Any:
    """An event is its action, and what came of that. This gives the action alone."""
    if not (isinstance(document, dict) and ("game" in document or "auto" in document)):
        return document
    action = {name: document[name] for name in document if name not in _ONLY_IN_EVENTS}
    if document.get("type") != ActionType.PLAY:
        return action
    action.pop("roll", None)
    position = action.pop("position", None)
    if document.get("violation"):
        action["stands"] = True
    if "stands" in action and document.get("steps") == [] and isinstance(position, str):
        # No moves lead to this board. The event has it from the other player's side.
        return {"after": "/".join(reversed(position.split("/")))} | action
    if "steps" in document:
        return {"play": document["steps"]} | action
    return action


def write_action(action: Action) -> Json:
    """Gives what a type of action has of its own. A play's fields depend on who asks for them."""
    match action:
        case OpeningRoll(dice):
            return {"dice": list(dice)}
        case RollDice(roll=roll):
            return {"roll": list(roll)}
        case Resign(kind=kind):
            return {"kind": kind}
        case Award(points=points):
            return {"points": points}
        case Call(concedes_game=True):
            return {"concedes_game": True}
        case SetScore(score, crawford):
            return {"score": list(score)} | ({"crawford": crawford} if crawford else {})
        case SetClock(reserve_ms):
            return {"reserve_ms": list(reserve_ms)}
        case SetPosition(position=position, cube=cube, roll=roll):
            fields: Json = {"position": native.write(position)}
            if cube:
                fields["cube"] = cube._asdict()
            if roll:
                fields["roll"] = list(roll)
            return fields
    return {}


def write_note(note: ActionNote) -> Json:
    return {name: value for name, value in note._asdict().items() if value is not None}


def read_in_each(
    document: Any, variants: Sequence[Variant], pointer: str, *, may_draw: bool
) -> dict[str, Action | HakemError]:
    """Reads an action for each variant of a match, and raises if none can take it.

    A board may fit only some games of a rotation, and its game is known only when it is applied.
    """
    has_a_board = isinstance(document, dict) and ("position" in document or "after" in document)
    if len(variants) == 1 or not has_a_board:
        action = read_action(document, variants[0], pointer, may_draw=may_draw)
        return {variant.name: action for variant in variants}
    readings: dict[str, Action | HakemError] = {}
    errors = []
    for variant in variants:
        try:
            readings[variant.name] = read_action(document, variant, pointer, may_draw=may_draw)
        except HakemError as error:
            readings[variant.name] = error
            errors.append(error)
    if len(errors) == len(variants):
        raise errors[0]
    return readings


def read_action(document: Any, variant: Variant, pointer: str, *, may_draw: bool) -> Action:
    """Only if it `may_draw` can a roll leave out its dice."""
    try:
        action_type = _TYPES[document["type"]]
    except (KeyError, TypeError):
        # This says what is wrong.
        action_type = cast(StrictSchema, _TYPED).read(document, pointer)["type"]
    fields = _ACTIONS[action_type].read(document, pointer)
    dice = _DICE.get(action_type)
    if dice and dice not in fields:
        if not may_draw:
            raise HakemError(REQUIRED).at(f"{pointer}/{dice}")
        action: Action = Draw(action_type, fields.get("player"))
    else:
        action = _action(action_type, fields, variant, pointer)
    if "at" in fields or "note" in fields:
        return replace(action, said=ActionNote(fields.get("at"), fields.get("note")))
    return action


def _action(action_type: ActionType, fields: Json, variant: Variant, pointer: str) -> Action:
    match action_type:
        case ActionType.ROLL:
            return RollDice(fields["player"], fields["roll"])
        case ActionType.PLAY:
            return _play(variant, fields, pointer)
        case ActionType.OPENING_ROLL:
            return OpeningRoll(fields["dice"])
        case ActionType.RESIGN:
            return Resign(fields["player"], fields["kind"])
        case ActionType.SET_POSITION:
            return read_board(variant, fields["player"], fields, pointer)
        case ActionType.AWARD:
            return Award(fields["player"], fields["points"])
        case ActionType.PAUSE | ActionType.RESUME:
            return ClockCall(action_type)
        case ActionType.SET_SCORE:
            return SetScore(fields["score"], fields.get("crawford"))
        case ActionType.SET_CLOCK:
            return SetClock(fields["reserve_ms"])
    if "concedes_game" in fields and action_type is not ActionType.FORFEIT:
        message = Message("only_for_a_forfeit")
        raise invalid_field(f"{pointer}/concedes_game", message, FieldCode.CONFLICT)
    return Call(action_type, fields["player"], fields.get("concedes_game", False))


def _play(variant: Variant, fields: Json, parent: str) -> MakePlay:
    require_play_or_after("play" in fields, "after" in fields, parent)
    player, stands = fields["player"], fields.get("stands", False)
    if "play" in fields:
        return MakePlay(player, moves_of(fields["play"], f"{parent}/play"), stands)
    with reading(fields["after"], variant, f"{parent}/after") as stated:
        check_stated_board(stated.setup, variant)
    return MakePlay(player, stated.setup, stands)


def read_board(variant: Variant, mover: int, fields: Json, parent: str) -> SetPosition:
    """Reads a position, with the cube and the roll that stand beside it or in its ID."""
    pointer = f"{parent}/position"
    position, carried, _ = position_in(fields["position"], variant, pointer)
    if finish := variant.finish(position):
        message = Message("cannot_go_on") + finish.explain(finish.winner)
        raise HakemError(FieldError(pointer, Code.GAME_OVER, message), code=Code.GAME_OVER)
    cube = fields.get("cube") or (MatchCube.of(carried.cube, mover) if carried.cube else None)
    return SetPosition(mover, position, cube, fields.get("roll") or carried.roll)
