"""From a match request's JSON to the match and the actions that the machine takes."""

from dataclasses import replace
from typing import Any

from marshmallow import EXCLUDE

from hakem.api import readers
from hakem.api.fields import Named, by_name
from hakem.api.matches import states
from hakem.api.matches.request_schemas import ACTION_SCHEMAS, StartRequestSchema
from hakem.api.problems import Cause, Code, FieldCode, caused_by, invalid_request
from hakem.api.strict import StrictSchema
from hakem.notation.positions import START
from hakem.rules.board.dice import Roll
from hakem.rules.board.setup import check
from hakem.rules.match.actions import (
    Action,
    ActionType,
    Call,
    MakePlay,
    OpeningRoll,
    Resign,
    RollDice,
    SetPosition,
)
from hakem.rules.match.doubling import holland_applies
from hakem.rules.match.games import crawford_by_score
from hakem.rules.match.soundness import contradictions
from hakem.rules.match.state import Crawford, MatchState, SeatedCube
from hakem.rules.turn.after import check_stated_board
from hakem.rules.variant import Variant

_TYPES = by_name(ActionType)


class _Typed(StrictSchema):
    type = Named("", {}, _TYPES, required=True)


_START = StartRequestSchema()
_TYPED = _Typed(unknown=EXCLUDE)
_ACTIONS = {action_type: schema() for action_type, schema in ACTION_SCHEMAS.items()}


def match_to_start(document: object) -> MatchState:
    fields = readers.load(_START, document)
    variant, turn = readers.variant_of(fields), fields.get("turn")
    board = _board(variant, turn or 0, {"position": START} | fields, "")
    match = MatchState(
        variant,
        fields.get("length", variant.default_length),
        board.position,
        turn=turn,
        roll=fields.get("roll") or board.roll,
        cube=board.cube or SeatedCube(),
        **{name: fields[name] for name in ("score", "game", "turns_played") if name in fields},
    )
    crawford = fields.get("crawford") or crawford_by_score(match)
    # Either answer to a doubt fits the score, and the other faults are worth hearing first.
    match = replace(match, crawford=crawford or Crawford.AFTER)
    if found := contradictions(match):
        raise states.contradicted(Code.INVALID_REQUEST, "", found)
    if not crawford:
        message = "At this score it may be the Crawford game or a later one. Say now or after."
        raise invalid_request("/crawford", FieldCode.MISSING_FIELD, message)
    under_way = turn is not None and not match.before_opening_play
    if under_way and holland_applies(match) and "turns_played" not in fields:
        message = "The Holland rule depends on how many turns this game has had."
        raise invalid_request("/turns_played", FieldCode.MISSING_FIELD, message)
    return match


def action_of(document: object, variant: Variant, pointer: str) -> Action:
    action_type = _type_of(document, pointer)
    fields = readers.load(_ACTIONS[action_type], document, pointer)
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
            return _board(variant, fields["player"], fields, pointer)
    return Call(action_type, fields["player"])


def _type_of(document: Any, pointer: str) -> ActionType:
    try:
        return _TYPES[document["type"]]
    except (KeyError, TypeError):
        # The schema says what is wrong.
        return ActionType(readers.load(_TYPED, document, pointer)["type"])


def _play(variant: Variant, fields: dict[str, Any], parent: str) -> MakePlay:
    readers.require_play_or_after(fields, parent)
    player, stands = fields["player"], fields.get("stands", False)
    if "play" in fields:
        return MakePlay(player, readers.moves_of(fields["play"], f"{parent}/play"), stands)
    with readers.reading(fields["after"], variant, f"{parent}/after") as reading:
        check_stated_board(reading.setup, variant)
    return MakePlay(player, reading.setup, stands)


def require_roll(play: Any, roll: Roll | None, parent: str) -> None:
    """A play's text may name its roll, which is known only when the play's turn comes."""
    if ":" in (text := play.get("play", "")):
        readers.moves_of(text, f"{parent}/play", roll)


def _board(variant: Variant, mover: int, fields: dict[str, Any], parent: str) -> SetPosition:
    """A game's position, with the cube given beside it, and what its ID holds."""
    pointer = f"{parent}/position"
    with readers.reading(fields["position"], variant, pointer) as reading:
        position = check(reading.setup, variant)
    if finish := variant.finish(position):
        message = f"No game can go on from here: {finish.told()}."
        raise caused_by(Code.GAME_OVER, Cause(pointer, Code.GAME_OVER, message))
    carried = reading.context
    cube = fields.get("cube") or (SeatedCube.of(carried.cube, mover) if carried.cube else None)
    return SetPosition(mover, position, cube, carried.roll)
