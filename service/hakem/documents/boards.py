"""Positions, plays and rules as JSON. The docstrings and descriptions are published in the spec."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from enum import StrEnum
from functools import lru_cache
from typing import Any

from hakem.documents.fields import (
    Boolean,
    Choice,
    Integer,
    ListOf,
    Named,
    Object,
    PointCounts,
    TextOr,
    choice_of,
)
from hakem.documents.schema import StrictSchema, invalid
from hakem.errors import (
    AmbiguousPlayError,
    Code,
    FieldCode,
    FieldError,
    HakemError,
    InvalidPositionError,
    UnreadablePlayError,
    invalid_field,
)
from hakem.fast import path as fast
from hakem.messages import Message
from hakem.notation import play_text, positions
from hakem.notation.fields import SCORES
from hakem.notation.reading import NO_CONTEXT, Context, StatedPosition
from hakem.rules.board.dice import FACES, Roll
from hakem.rules.board.moves import MOST_MOVES, Move
from hakem.rules.board.position import BAR, OFF, POINTS, Player, Position
from hakem.rules.board.setup import Setup, SideSetup, check
from hakem.rules.games import ROTATIONS, VARIANTS
from hakem.rules.match.consistency import concessions_fault, conflict
from hakem.rules.rule_fields import Concessions, LadderRest, Mother, NextStarter, Opening, Rules
from hakem.rules.scoring import CUBE_VALUES, DOUBLINGS, Cube
from hakem.rules.turn.verdict import AmbiguousMovesError
from hakem.rules.variant import Variant

# Wider than any variant allows, so that 16 checkers is a fault of the position, with its reason.
_COUNTS = range(1000)
_LONGEST_ROTATION = 5


class SideInputSchema(StrictSchema):
    """One player's checkers, in that player's own numbering."""

    points = PointCounts("How many checkers stand on each point.", Integer("", _COUNTS))
    bar = Integer("Checkers on the bar.", _COUNTS)
    off = Integer("Checkers borne off. Checked when given.", _COUNTS)
    pinned = ListOf("Points on which a checker is pinned.", Integer("", POINTS), len(POINTS))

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

    origin = Integer(
        "A point, or 25 for the bar.", range(1, BAR + 1), data_key="from", required=True
    )
    destination = Integer(
        "A point, or 0 for off.", range(OFF, BAR + 1), data_key="to", required=True
    )
    die = Integer("The one die that makes this step.", FACES, allow_none=True)
    hit = Boolean("A hint only: the board decides what is hit.", allow_none=True)

    def build(self, loaded: dict[str, Any]) -> Move:
        return Move(loaded["origin"], loaded["destination"], loaded.get("die"))


class CubeSchema(StrictSchema):
    """The doubling cube."""

    value = Integer("A power of two.", CUBE_VALUES, required=True)
    owner = choice_of("Null while the cube is centred.", Player, allow_none=True)

    def build(self, loaded: dict[str, Any]) -> Cube:
        return Cube(**loaded)


class RuleOverridesSchema(StrictSchema):
    """Rule fields to change. The others keep the variant's values."""

    opening = choice_of("What the winner of the opening roll does.", Opening)
    next_starter = choice_of("Who starts each later game of a match.", NextStarter)
    triple_win = Boolean("Whether a backgammon (katmerli mars) counts 3, or 2 as a gammon.")
    hit_and_run = Boolean("False bans hitting in one's own home and leaving the point (vur-kaç).")
    use_cube = Boolean("Whether the doubling cube is in use.")
    max_cube = Integer("The cube's highest value, a power of two.", CUBE_VALUES)
    crawford_rule = Boolean("Whether a match has a Crawford game, without doubling.")
    holland = Boolean("After the Crawford game, no double until each side has played two rolls.")
    jacoby = Boolean("Money play: every win is a single until a double has been taken.")
    beavers = Integer("Money play: how many immediate redoubles are allowed.", DOUBLINGS)
    automatic_doubles = Integer(
        "Money play: how many tied opening rolls double the cube.", DOUBLINGS
    )
    concessions = choice_of("`certain` lets a player resign only a certain result.", Concessions)
    mother = choice_of("In a pinning game: whether to pin the mother ends the game.", Mother)
    ladder_after = Integer(
        "With ladders: how many turns of a game have usual doubles.", range(1001)
    )
    ladder_rest = choice_of("With ladders: who gets the dice that cannot be played.", LadderRest)


_A_PLAY = (
    "Text as players write it (`8/5 6/5`, `bar/22*`, `13/7(2)`), or steps in any order. "
    'No play is `""` or `[]`.'
)


def play_field(description: str = _A_PLAY) -> TextOr[list[Move]]:
    return TextOr(description, ListOf("", Object("", StepInputSchema), MOST_MOVES))


class _OneVariant(Choice[Variant]):
    def read(self, value: object) -> Variant:
        if isinstance(value, str) and value in ROTATIONS:
            names = [variant.name for variant in ROTATIONS[value]]
            raise invalid(Message("needs_one_game", name=value, names=names))
        return super().read(value)


def variant_field(description: str = "Defaults to `backgammon`.") -> Choice[Variant]:
    return _OneVariant(description, "VariantName", VARIANTS)


def variant_or_rotation_field(description: str) -> Choice[str]:
    names = {name: name for name in (*VARIANTS, *ROTATIONS)}
    return Choice(description, "VariantOrRotationName", names)


class RotationField(ListOf[Variant]):
    """Takes the variants that take turns in a match."""

    def __init__(self, description: str, item: Named[Variant], **kwargs: Any) -> None:
        super().__init__(description, item, most=_LONGEST_ROTATION, **kwargs)
        self.json_schema["minItems"] = 2

    def read(self, value: object) -> list[Variant]:
        if not (isinstance(value, list) and 2 <= len(value) <= _LONGEST_ROTATION):
            raise invalid(Message("must_be_rotation", most=_LONGEST_ROTATION))
        return super().read(value)


def rules_field(description: str = "Overrides the variant's rule fields.") -> Object:
    return Object(description, RuleOverridesSchema)


BOARD = Object("", BoardInputSchema)
A_POSITION = (
    "Seen from the player on roll: `start`, Hakem's notation (`24x2,13x5/6x3`), a GNU "
    "Backgammon Position ID with or without `:` and a Match ID, an XGID, an OGID, a FIBS "
    "board, text with one such ID in it, or an object."
)


class ExpectationsSchema(RuleOverridesSchema):
    """The conditions that a match should have been played under."""

    length = Integer("The points that win a match, or 0 for money play.", SCORES)
    variant = variant_or_rotation_field("The game, or the games that take turns.")


def owner_field(description: str) -> Choice[StrEnum]:
    return choice_of(description, Player)


def colour_field() -> Named[Player]:
    """Reads the mover's colour, and gives the player who has the light checkers."""
    light = {"light": Player.MOVER, "dark": Player.OPPONENT}
    description = "The mover's colour. Light sits at the bottom, and is the default."
    return Named(description, {"type": "string", "enum": list(light)}, light)


def cube_value_as_text(description: str) -> Named[int]:
    """In a query, the cube's value comes as text."""
    json_schema = {"type": "integer", "minimum": CUBE_VALUES[0], "maximum": CUBE_VALUES[-1]}
    return Named(description, json_schema, {str(value): value for value in CUBE_VALUES})


def with_overrides(variant: Variant, overrides: Mapping[str, Any]) -> Variant:
    if not overrides:
        return variant
    changed = with_rules(variant.name, replace(variant.rules, **overrides))
    require_sound_rules(changed)
    return changed


@lru_cache(maxsize=256)
def with_rules(name: str, rules: Rules) -> Variant:
    return replace(VARIANTS[name], rules=rules)


def require_sound_rules(variant: Variant) -> None:
    """Refuses the rule fields that make no sense in this game."""
    errors = [
        conflict(f"rules/{name}", Message("rule_needs_cube", rule=name))
        for name in variant.rules.needing_a_cube()
    ]
    if reason := concessions_fault(variant):
        errors.append(conflict("rules/concessions", reason))
    if errors:
        raise HakemError(*errors)


def position_in(
    stated: str | Setup, variant: Variant, pointer: str, code: Code = Code.INVALID_POSITION
) -> tuple[Position, Context, str | None]:
    """Gives the position, what its ID carries, and the ID if that was found in longer text."""
    if position := fast.read_position(stated, variant):
        return position, NO_CONTEXT, None
    with reading(stated, variant, pointer, code) as read:
        return check(read.setup, variant), read.context, read.found_id


@contextmanager
def reading(
    stated: str | Setup, variant: Variant, pointer: str, code: Code = Code.INVALID_POSITION
) -> Iterator[StatedPosition]:
    """Reads a position field. Faults that are found within the block belong to that field."""
    try:
        yield positions.read(stated, variant) if isinstance(stated, str) else StatedPosition(stated)
    except InvalidPositionError as error:
        raise position_error(error, pointer, code, has_sides=isinstance(stated, Setup)) from None


def position_error(
    error: HakemError, pointer: str, code: Code = Code.INVALID_POSITION, *, has_sides: bool = False
) -> HakemError:
    """Only a position that was given as an object has sides to point at."""
    errors = [
        fault._replace(pointer=pointer + fault.pointer if has_sides else pointer)
        for fault in error.errors
    ]
    kind = type(error) if code == error.code else HakemError
    return kind(*errors, code=code)


def require_play_or_after(has_play: bool, has_after: bool, parent: str = "") -> None:
    if has_play and has_after:
        raise invalid_field(f"{parent}/after", Message("play_and_after"), FieldCode.CONFLICT)
    if not (has_play or has_after):
        raise invalid_field(f"{parent}/play", Message("no_play_or_after"), FieldCode.MISSING_FIELD)


def moves_of(stated: str | list[Move], pointer: str, roll: Roll | None = None) -> list[Move]:
    try:
        return play_text.read(stated, roll) if isinstance(stated, str) else stated
    except UnreadablePlayError as error:
        raise error.at(pointer) from None


def ambiguous(error: AmbiguousMovesError, pointer: str) -> AmbiguousPlayError:
    candidates = [play_text.write(play.steps) for play in error.candidates]
    message = Message("ambiguous_play", candidates=candidates)
    return AmbiguousPlayError(
        message, FieldError(pointer, Code.AMBIGUOUS_PLAY, message), candidates=candidates
    )
