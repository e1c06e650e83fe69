"""A match state as JSON. Callers store it, so later releases must read what this one writes."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Any

import orjson
from marshmallow import EXCLUDE, ValidationError

from hakem.documents import live as documents
from hakem.documents.boards import RotationField, RuleOverridesSchema, position_in, with_rules
from hakem.documents.fields import Integer, Object, OpenChoice, Pair, Text, as_integer, by_name
from hakem.documents.live import ClockStateSchema, DiceStateSchema
from hakem.documents.schema import REQUIRED, Stored, Strict, StrictSchema, reference
from hakem.errors import Code, FieldCode, FieldError, HakemError
from hakem.fast import path as fast
from hakem.messages import Message
from hakem.notation.fields import SCORES
from hakem.rules.board.dice import FACES, HandedOver, Roll, handed_over
from hakem.rules.finish import Kind
from hakem.rules.games import VARIANTS
from hakem.rules.live import NONE_REJECTED, NOT_LIVE, Live
from hakem.rules.live.clock import Clock
from hakem.rules.match.consistency import conflict, contradictions
from hakem.rules.match.state import (
    SEATS,
    Crawford,
    MatchCube,
    MatchState,
    OfferType,
    PendingOffer,
    Phase,
)
from hakem.rules.rule_fields import FIRST_VERSION_WITH as FIRST_VERSION_WITH
from hakem.rules.rule_fields import Rules
from hakem.rules.scoring import CUBE_VALUES, DOUBLINGS
from hakem.shapes import Json

VERSION = 3
"""This is the newest. A match is written in the oldest version that holds it."""
# Far above what a match may start from, and exact in JavaScript.
STORED_COUNTS = range(2**53)
_LONGEST_RULES = 1024

LENGTH = "The points that win the match, or 0 for money play."
SCORE = "Player 0's points, then player 1's."
GAME = "The number of this game, from 1."
CRAWFORD = "Whether this game is before the Crawford game, is it, or is after it."
TURN = "The mover of `position`, whoever must answer an offer. Null until the opening roll is won."
TURNS_PLAYED = "The plays made in this game, by both players together."


def _rules_after(version: int) -> list[str]:
    return [name for name, first in FIRST_VERSION_WITH.items() if first > version]


class _StoredRules(Strict[Rules]):
    def __init__(self, version: int) -> None:
        super().__init__("Every rule field of its version.", reference("Rules"), required=True)
        self.schema = RuleOverridesSchema(unknown=EXCLUDE, exclude=_rules_after(version))
        # Most states have the same few, and they are half of a state's fields.
        self._read_once = lru_cache(maxsize=64)(self._read)

    def read(self, value: Any) -> Rules:
        text = encoded(value)
        return self._read_once(text) if len(text) < _LONGEST_RULES else self._read(text)

    def _read(self, text: bytes) -> Rules:
        given = self.schema.load(orjson.loads(text))
        if absent := self.schema.fields.keys() - given.keys():
            raise ValidationError({name: [REQUIRED] for name in absent})
        return Rules(**given)


class MatchCubeSchema(StrictSchema):
    """The doubling cube of a match."""

    value = Integer("A power of two. A double counts once it is taken.", CUBE_VALUES, required=True)
    owner = Integer("Player 0 or 1, or null while it is centred.", SEATS, allow_none=True)

    def build(self, loaded: dict[str, Any]) -> MatchCube:
        return MatchCube(**loaded)


class _StoredCube(Object):
    def read(self, value: Any) -> Any:
        if isinstance(value, dict) and "owner" not in value:
            raise ValidationError({"owner": [REQUIRED]})
        return super().read(value)


class PendingOfferSchema(Stored):
    """An offer that awaits its answer. A double, beaver or raccoon offers twice `cube.value`."""

    type = OpenChoice("", by_name(OfferType), required=True)
    player = Integer("Who made it.", SEATS, required=True)
    kind = OpenChoice("What a resignation gives up.", by_name(Kind), allow_none=True, required=True)
    redoubles = Integer("1 for a beaver, 2 for its raccoon, and so on.", DOUBLINGS, required=True)


class RejectedOffersSchema(Stored):
    """The offers to resign that were rejected since the last play."""

    kinds = Pair(
        "The most that player 0 has offered, then player 1.",
        OpenChoice("", by_name(Kind), allow_none=True),
        required=True,
    )
    game = Integer("The game in which they were made.", STORED_COUNTS[1:], required=True)
    turns_played = Integer(
        "They count only while the state has this many.", STORED_COUNTS, required=True
    )


class _Version1(Stored):
    version = Integer(
        "From 1 to 3: the oldest that holds the match.", STORED_COUNTS[1:], required=True
    )
    variant = OpenChoice("That of the game under way.", VARIANTS, required=True)
    rules = _StoredRules(1)
    length = Integer(LENGTH, SCORES, required=True)
    score = Pair(SCORE, Integer("", STORED_COUNTS), required=True)
    game = Integer(GAME, STORED_COUNTS[1:], required=True)
    crawford = OpenChoice(CRAWFORD, by_name(Crawford), required=True)
    phase = OpenChoice("What is awaited.", by_name(Phase), required=True)
    turn = Integer(TURN, SEATS, allow_none=True, required=True)
    position = Text("In Hakem's notation, seen from `turn`.", required=True)
    roll = Pair(
        "The dice to be played, the larger first.",
        Integer("", FACES),
        allow_none=True,
        required=True,
    )
    cube = _StoredCube("The doubling cube.", MatchCubeSchema, required=True)
    offer = Object("Null when none is pending.", PendingOfferSchema, allow_none=True, required=True)
    turns_played = Integer(TURNS_PLAYED, STORED_COUNTS, required=True)
    winner = Integer("Null until the match is over.", SEATS, allow_none=True, required=True)
    rejected = Object(
        "Only after a rejected offer to resign.", RejectedOffersSchema, allow_none=True
    )


class _Version2(_Version1):
    rules = _StoredRules(2)
    dice = Object("From version 2, where it is required.", DiceStateSchema, allow_none=True)
    clock = Object("From version 2, where it is required.", ClockStateSchema, allow_none=True)


class MatchStateSchema(_Version2):
    """Where a match stands. Store it whole and send it back unchanged, unknown fields included."""

    rules = _StoredRules(3)
    rotation = RotationField(
        "From version 3, where it is required: the variants that take turns, or null.",
        OpenChoice("", VARIANTS),
        allow_none=True,
    )
    handed_over = Integer(
        "From version 3, where it is required. It is null, unless `roll` is a rung of the other "
        "player's ladder. Then it says how many of those dice are to be played.",
        range(1, 5),
        allow_none=True,
    )


_ADDED_IN = {1: (), 2: ("dice", "clock"), 3: ("dice", "clock", "rotation", "handed_over")}
"""The fields that each version requires, beyond those of the first."""
_SCHEMAS: dict[int, Any] = {1: _Version1(), 2: _Version2(), 3: MatchStateSchema()}
_POINTER = "/state"


_INNER = {"offer": PendingOfferSchema(), "dice": DiceStateSchema(), "clock": ClockStateSchema()}
_KNOWN = {
    version: {
        part: frozenset(each.fields)
        for part, each in ({"": schema, "rules": schema.fields["rules"].schema} | _INNER).items()
        if part in ("", *schema.fields)
    }
    for version, schema in _SCHEMAS.items()
}

Unknown = tuple[tuple[str, bytes], ...]
"""The fields that a newer release put in each part of a state, encoded so that none can change."""


def unknown_in(stored: Json) -> Unknown:
    found = []
    for name, known in _KNOWN[stored["version"]].items():
        part = stored[name] if name else stored
        if part and not known.issuperset(part):
            found.append((name, encoded({key: part[key] for key in part if key not in known})))
    return tuple(found)


def after_actions(unknown: Unknown, types: Iterable[str]) -> Unknown:
    """A pending offer outlasts only the director's actions on the clock and the score."""
    if unknown and set(types) - {"pause", "resume", "set_clock", "set_score"}:
        return tuple(each for each in unknown if each[0] != "offer")
    return unknown


def write(match: MatchState, live: Live, unknown: Unknown) -> Json:
    offer = match.offer
    written: Json = {
        "version": 1,
        "variant": match.variant.name,
        "rules": match.rules.to_dict(),
        "length": match.length,
        "score": list(match.score),
        "game": match.game,
        "crawford": match.crawford,
        "phase": match.phase,
        "turn": match.turn,
        "position": fast.write_position(match.position),
        "roll": list(match.roll) if match.roll else None,
        "cube": match.cube._asdict(),
        "offer": {"type": offer.type, **offer._asdict()} if offer else None,
        "turns_played": match.turns_played,
        "winner": match.winner,
    }
    if live.rejected != NONE_REJECTED:
        # An older release passes this field on unchanged, so it says which turn it is about.
        written["rejected"] = {
            "kinds": list(live.rejected),
            "game": match.game,
            "turns_played": match.turns_played,
        }
    version = live.version_for(match)
    if version > 1:
        written |= {"version": version} | documents.write(live, match)
    if version > 2:
        written["rotation"] = [variant.name for variant in match.rotation] or None
        written["handed_over"] = handed_over(match.roll)
    for name in _rules_after(version):
        del written["rules"][name]
    for name, others in unknown:
        if part := written.get(name) if name else written:
            part.update(orjson.loads(others))
    return written


def refuse_newer_version(stored: object, newest: int, code: Code, parent: str = "") -> None:
    """Comes before the other fields, which a newer format may have changed."""
    version = as_integer(stored.get("version")) if isinstance(stored, dict) else None
    if version and version > newest:
        message = Message("newer_version", version=version, newest=newest)
        raise HakemError(
            FieldError(f"{parent}/version", FieldCode.INVALID_VALUE, message), code=code
        )


def encoded(stored: object) -> bytes:
    try:
        # An unknown field goes back out as it came, one level down in the reply.
        return orjson.dumps([stored])[1:-1]
    except orjson.JSONEncodeError:
        error = FieldError(_POINTER, FieldCode.INVALID_VALUE, Message("state_too_deep"))
        raise HakemError(error, code=Code.INVALID_STATE) from None


def read(stored: Any) -> tuple[MatchState, Live]:
    refuse_newer_version(stored, VERSION, Code.INVALID_STATE, _POINTER)
    stated = as_integer(stored.get("version")) if isinstance(stored, dict) else None
    version = stated if stated in (2, 3) else 1
    fields = _SCHEMAS[version].read(stored, _POINTER, Code.INVALID_STATE)
    variant = with_rules(fields["variant"].name, fields["rules"])
    pointer = f"{_POINTER}/position"
    position, _, _ = position_in(fields["position"], variant, pointer, Code.INVALID_STATE)
    offer = fields["offer"]
    rotation = [with_rules(each.name, variant.rules) for each in fields.get("rotation") or ()]
    match = MatchState(
        variant,
        fields["length"],
        position,
        score=fields["score"],
        game=fields["game"],
        crawford=fields["crawford"],
        turn=fields["turn"],
        roll=_roll(fields),
        cube=fields["cube"],
        offer=offer and PendingOffer(offer["player"], offer["kind"], offer["redoubles"]),
        turns_played=fields["turns_played"],
        winner=fields["winner"],
        rotation=tuple(rotation),
    )
    live, found = _live(fields, match) if version > 1 else (NOT_LIVE, [])
    missing = [
        REQUIRED._replace(pointer=f"/{name}") for name in _ADDED_IN[version] if name not in fields
    ]
    if found := [
        *_misnamed(match, fields),
        *contradictions(match, fast.legal_plays),
        *missing,
        *found,
    ]:
        raise HakemError(*found, code=Code.INVALID_STATE).at(_POINTER)
    rejected = fields.get("rejected")
    if rejected and (rejected["game"], rejected["turns_played"]) == (
        match.game,
        match.turns_played,
    ):
        live = live._replace(rejected=rejected["kinds"])
    return match, live


def _roll(fields: Json) -> Roll | None:
    roll = Roll.of(*fields["roll"]) if fields["roll"] else None
    if roll and roll.is_double and fields.get("handed_over"):
        return HandedOver(roll.high, fields["handed_over"])
    return roll


def _live(fields: Json, match: MatchState) -> tuple[Live, list[FieldError]]:
    if not (stated := fields.get("clock")):
        return Live(fields.get("dice")), []
    running = stated.pop("running")
    clock = Clock(**stated)
    found = [conflict(f"clock/{name}", message) for name, message in clock.contradictions(match)]
    if running != clock.running(match):
        found.append(conflict("clock/running", Message("wrong_running")))
    return Live(fields.get("dice"), clock), found


def _misnamed(match: MatchState, fields: Json) -> Iterator[FieldError]:
    """The fields that only name what the others already say."""
    if (stated := fields["phase"]) is not match.phase:
        yield conflict("phase", Message("wrong_phase_name", stated=stated, phase=match.phase))
    if fields.get("handed_over") != handed_over(match.roll):
        yield conflict("handed_over", Message("nothing_handed_over"))
    if match.offer and (stated := fields["offer"]["type"]) is not match.offer.type:
        yield conflict(
            "offer/type", Message("wrong_offer_name", stated=stated, offer=match.offer.type)
        )
