"""How a match starts, as JSON. `Match`, its route and a JSON record all state it so."""

from hakem.documents import state as state
from hakem.documents.actions import include_field, read_board
from hakem.documents.boards import (
    BOARD,
    RotationField,
    rules_field,
    variant_field,
    variant_or_rotation_field,
    with_overrides,
    with_rules,
)
from hakem.documents.fields import (
    Integer,
    Object,
    Pair,
    RollField,
    TextOr,
    choice_of,
)
from hakem.documents.live import ClockField, DiceSetupSchema, live_to_start
from hakem.documents.schema import StrictSchema
from hakem.errors import FieldCode, HakemError, invalid_field
from hakem.fast import path as fast
from hakem.messages import Message
from hakem.notation.fields import SCORES
from hakem.notation.positions import START
from hakem.rules.games import BACKGAMMON, ROTATIONS, VARIANTS
from hakem.rules.live import Live
from hakem.rules.match.consistency import contradictions
from hakem.rules.match.doubling import holland_applies
from hakem.rules.match.games import crawford_by_score
from hakem.rules.match.state import SEATS, Crawford, MatchCube, MatchState
from hakem.rules.variant import Variant
from hakem.shapes import Json

_COUNTS = range(10**9)


class SetupSchema(StrictSchema):
    """A match to start. To resume one, add its score, and in mid-game also whose turn it is."""

    component = "StartRequest"

    variant = variant_or_rotation_field(
        "Defaults to `backgammon`. `tavli` is short for the rotation portes, plakoto, fevga."
    )
    rotation = RotationField(
        "Variants that take turns, game by game. All have the rule fields of the first.",
        variant_field(""),
        allow_none=True,
    )
    rules = rules_field()
    length = Integer(f"{state.LENGTH} Defaults to the variant's usual length.", SCORES)
    score = Pair(state.SCORE, Integer("", _COUNTS))
    crawford = choice_of(f"{state.CRAWFORD} Required where the score cannot tell.", Crawford)
    game = Integer(state.GAME, _COUNTS[1:])
    turn = Integer(state.TURN, SEATS, allow_none=True)
    position = TextOr("In any notation, seen from `turn`. Defaults to the start.", BOARD)
    roll = RollField("The dice that `turn` has to play. Defaults to the ID's.", allow_none=True)
    cube = Object(
        "Defaults to the cube inside the position's ID, or else to a centred 1.",
        state.MatchCubeSchema,
        allow_none=True,
    )
    turns_played = Integer(
        f"{state.TURNS_PLAYED} Required where the Holland rule or ladders count them.", _COUNTS
    )
    dice = Object("Commits to a seed that `act` rolls from.", DiceSetupSchema, allow_none=True)
    clock = ClockField("`standard` is 12 seconds, and 2 minutes for each point needed on average.")
    include = include_field()


_SETUP = SetupSchema()


def read_setup(document: object) -> tuple[MatchState, Live]:
    fields = _SETUP.read(document)
    variants = _variants(fields)
    variant = variants[(fields.get("game", 1) - 1) % len(variants)]
    if fields.get("variant", variant.name) not in (variant.name, variants[0].name, *ROTATIONS):
        raise invalid_field("/variant", Message("variant_and_rotation"), FieldCode.CONFLICT)
    turn = fields.get("turn")
    board = read_board(variant, turn or 0, {"position": START} | fields, "")
    match = MatchState(
        variant,
        fields.get("length", variants[0].default_length),
        board.position,
        turn=turn,
        roll=board.roll,
        cube=board.cube or MatchCube(),
        rotation=variants if len(variants) > 1 else (),
        **{name: fields[name] for name in ("score", "game", "turns_played") if name in fields},
    )
    crawford = fields.get("crawford") or crawford_by_score(match)
    # Either answer to a doubt fits the score, and the other faults are worth hearing first.
    match = match._replace(crawford=crawford or Crawford.AFTER)
    if found := contradictions(match, fast.legal_plays):
        raise HakemError(*found)
    if not crawford:
        raise invalid_field("/crawford", Message("crawford_in_doubt"), FieldCode.MISSING_FIELD)
    under_way = turn is not None and not match.before_opening_play
    if under_way and "turns_played" not in fields and (reason := _why_turns_count(match)):
        raise invalid_field("/turns_played", reason, FieldCode.MISSING_FIELD)
    return match, live_to_start(fields, match)


def _variants(fields: Json) -> tuple[Variant, ...]:
    """Gives the match's one variant or its rotation, with the rules that hold for every game."""
    name = fields.get("variant", BACKGAMMON.name)
    named = ROTATIONS.get(name) or (VARIANTS[name],)
    games = tuple(fields.get("rotation") or named)
    if name in ROTATIONS and games != named:
        raise invalid_field("/variant", Message("variant_and_rotation"), FieldCode.CONFLICT)
    first = with_overrides(games[0], fields.get("rules", {}))
    return (first, *(with_rules(game.name, first.rules) for game in games[1:]))


def _why_turns_count(match: MatchState) -> Message | None:
    if holland_applies(match):
        return Message("holland_needs_turns")
    return Message("ladders_need_turns") if match.variant.has_ladders else None
