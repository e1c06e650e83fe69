"""The shapes of requests. Their docstrings and descriptions are published in the spec."""

from typing import Any

from hakem.api.fields import (
    Choice,
    Flag,
    ListOf,
    Object,
    PointCounts,
    RollField,
    TextOr,
    Unread,
    Whole,
    choice_of,
)
from hakem.api.json_schemas import component_name, reference
from hakem.api.strict import StrictSchema
from hakem.rules.board.dice import FACES
from hakem.rules.board.moves import MOST_MOVES, Move
from hakem.rules.board.position import BAR, OFF, POINTS, Player
from hakem.rules.board.setup import Setup, SideSetup
from hakem.rules.games import VARIANTS
from hakem.rules.rule_fields import NextStarter, Opening
from hakem.rules.scoring import CUBE_VALUES, DOUBLINGS, Cube
from hakem.rules.variant import Variant

# Wider than any variant allows, so that 16 checkers is a fault of the position, with its reason.
_COUNTS = range(1000)


class SideInputSchema(StrictSchema):
    """One player's checkers, in that player's own numbering."""

    points = PointCounts("How many checkers stand on each point.", Whole("", _COUNTS))
    bar = Whole("Checkers on the bar.", _COUNTS)
    off = Whole("Checkers borne off. Checked when given.", _COUNTS)
    pinned = ListOf("Points on which a checker is pinned.", Whole("", POINTS), len(POINTS))

    def build(self, loaded: dict[str, Any]) -> SideSetup:
        pinned = frozenset(loaded.pop("pinned", ()))
        return SideSetup(**loaded, pinned=pinned)


class BoardInputSchema(StrictSchema):
    """A position as an object."""

    mover = Object("The player on roll.", SideInputSchema, required=True)
    opponent = Object("The other player.", SideInputSchema, required=True)

    def build(self, loaded: dict[str, Any]) -> Setup:
        return Setup(**loaded)


class StepInputSchema(StrictSchema):
    """One checker's move. Without `die` it may take several dice."""

    origin = Whole("A point, or 25 for the bar.", range(1, BAR + 1), data_key="from", required=True)
    destination = Whole("A point, or 0 for off.", range(OFF, BAR + 1), data_key="to", required=True)
    die = Whole("The one die that makes this step.", FACES, allow_none=True)
    hit = Flag("A hint only: the board decides what is hit.", allow_none=True)

    def build(self, loaded: dict[str, Any]) -> Move:
        return Move(loaded["origin"], loaded["destination"], loaded.get("die"))


class CubeSchema(StrictSchema):
    """The doubling cube."""

    value = Whole("A power of two.", CUBE_VALUES, required=True)
    owner = choice_of("Null while the cube is centred.", Player, allow_none=True)

    def build(self, loaded: dict[str, Any]) -> Cube:
        return Cube(**loaded)


class RuleOverridesSchema(StrictSchema):
    """Rule fields to change. The others keep the variant's values."""

    opening = choice_of("What the winner of the opening roll does.", Opening)
    next_starter = choice_of("Who starts each later game of a match.", NextStarter)
    triple_win = Flag("Whether a backgammon (katmerli mars) counts 3, or 2 as a gammon.")
    hit_and_run = Flag("False bans hitting in one's own home and leaving the point (vur-kaç).")
    use_cube = Flag("Whether the doubling cube is in use.")
    max_cube = Whole("The cube's highest value, a power of two.", CUBE_VALUES)
    crawford_rule = Flag("Whether a match has a Crawford game, without doubling.")
    holland = Flag("After the Crawford game, no double until each side has played two rolls.")
    jacoby = Flag("Money play: every win is a single until a double has been taken.")
    beavers = Whole("Money play: how many immediate redoubles are allowed.", DOUBLINGS)
    automatic_doubles = Whole("Money play: how many tied opening rolls double the cube.", DOUBLINGS)


def _cube_field() -> Object:
    return Object(
        "Defaults to the cube inside the position's ID, or else to a centred 1.",
        CubeSchema,
        allow_none=True,
    )


def _steps_field(description: str) -> ListOf[Move]:
    return ListOf(description, Object("", StepInputSchema), MOST_MOVES)


_A_PLAY = (
    "Text as players write it (`8/5 6/5`, `bar/22*`, `13/7(2)`), or steps in any order. "
    'No play is `""` or `[]`.'
)


def play_field(description: str = _A_PLAY) -> TextOr[list[Move]]:
    return TextOr(description, _steps_field(""))


def variant_field() -> Choice[Variant]:
    return Choice("Defaults to `backgammon`.", "VariantName", VARIANTS)


def rules_field() -> Object:
    return Object("Overrides the variant's rule fields.", RuleOverridesSchema)


BOARD = Object("", BoardInputSchema)


class PositionRequestSchema(StrictSchema):
    """A position, and the game that it belongs to."""

    position = TextOr(
        "Seen from the player on roll: `start`, Hakem's notation (`24x2,13x5/6x3`), a GNU "
        "Backgammon Position ID with or without `:` and a Match ID, an XGID, a FIBS board, "
        "or an object.",
        BOARD,
        required=True,
    )
    variant = variant_field()
    rules = rules_field()


class ScoreRequestSchema(PositionRequestSchema):
    """A position to score."""

    cube = _cube_field()


class PlaysRequestSchema(PositionRequestSchema):
    """A position and a roll."""

    roll = RollField("Required unless the position's ID holds a roll.", allow_none=True)


class ValidateRequestSchema(PlaysRequestSchema):
    """A play to judge. Give exactly one of `play` and `after`."""

    cube = _cube_field()
    play = play_field()
    after = TextOr(
        "The board that the play left, in any notation, from the same side as `position`.", BOARD
    )


class NextRequestSchema(PlaysRequestSchema):
    """A turn under way."""

    cube = _cube_field()
    steps = _steps_field("The steps played so far, in order. Undo is sending fewer.")


def _requests_field(item: type[StrictSchema]) -> Unread:
    # Any other value is accepted too, and is answered with its problem.
    items = {"anyOf": [reference(component_name(item)), {}]}
    description = "At most 1,000, unless the service is set otherwise. Each is judged by itself."
    return Unread(description, {"type": "array", "items": items}, required=True)


class BatchPlaysRequestSchema(StrictSchema):
    """Turns to list."""

    requests = _requests_field(PlaysRequestSchema)


class BatchValidateRequestSchema(StrictSchema):
    """Plays to judge."""

    requests = _requests_field(ValidateRequestSchema)
