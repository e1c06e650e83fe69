"""How a match starts, as JSON. `Match`, its route and a JSON record all state it so."""

from hakem.documents import state as state
from hakem.documents.actions import include_field, read_board
from hakem.documents.boards import (
    BOARD,
    rules_field,
    variant_field,
    with_overrides,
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
from hakem.rules.games import BACKGAMMON
from hakem.rules.live import Live
from hakem.rules.match.consistency import contradictions
from hakem.rules.match.doubling import holland_applies
from hakem.rules.match.games import crawford_by_score
from hakem.rules.match.state import SEATS, Crawford, MatchCube, MatchState

_COUNTS = range(10**9)


class SetupSchema(StrictSchema):
    """A match to start. To resume one, add its score, and in mid-game also whose turn it is."""

    component = "StartRequest"

    variant = variant_field()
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
        f"{state.TURNS_PLAYED} Required where the Holland rule counts them.", _COUNTS
    )
    dice = Object("Commits to a seed that `act` rolls from.", DiceSetupSchema, allow_none=True)
    clock = ClockField("`standard` is 12 seconds, and 2 minutes for each point needed on average.")
    include = include_field()


_SETUP = SetupSchema()


def read_setup(document: object) -> tuple[MatchState, Live]:
    fields = _SETUP.read(document)
    variant = with_overrides(fields.get("variant", BACKGAMMON), fields.get("rules", {}))
    turn = fields.get("turn")
    board = read_board(variant, turn or 0, {"position": START} | fields, "")
    match = MatchState(
        variant,
        fields.get("length", variant.default_length),
        board.position,
        turn=turn,
        roll=board.roll,
        cube=board.cube or MatchCube(),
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
    if under_way and holland_applies(match) and "turns_played" not in fields:
        raise invalid_field(
            "/turns_played", Message("holland_needs_turns"), FieldCode.MISSING_FIELD
        )
    return match, live_to_start(fields, match)
