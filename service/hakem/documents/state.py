"""A match state as JSON. Callers store it, so later releases must read what this one writes."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Any, NamedTuple

import orjson
from marshmallow import EXCLUDE, ValidationError

from hakem.documents.boards import RuleOverridesSchema, position_in, with_rules
from hakem.documents.fields import Known, Object, Pair, Text, Whole, by_name, whole
from hakem.documents.schema import REQUIRED, Json, Strict, StrictSchema, reference
from hakem.errors import Code, FieldCode, FieldError, HakemError
from hakem.fast import path as fast
from hakem.messages import Message
from hakem.notation.fields import SCORES
from hakem.rules.board.dice import FACES, Roll
from hakem.rules.finish import Kind
from hakem.rules.games import VARIANTS
from hakem.rules.match.consistency import conflict, contradictions
from hakem.rules.match.state import (
    SEATS,
    Crawford,
    MatchState,
    OfferType,
    PendingOffer,
    Phase,
    SeatedCube,
)
from hakem.rules.rule_fields import Rules
from hakem.rules.scoring import CUBE_VALUES, DOUBLINGS

VERSION = 1
# Far above what a match may start from, and exact in JavaScript.
STORED_COUNTS = range(2**53)
_LONGEST_RULES = 1024

LENGTH = "The points that win the match, or 0 for money play."
SCORE = "Player 0's points, then player 1's."
GAME = "The number of this game, from 1."
CRAWFORD = "Whether this game is before the Crawford game, is it, or is after it."
TURN = "The mover of `position`, whoever must answer an offer. Null until the opening roll is won."
TURNS_PLAYED = "The plays made in this game, by both players together."


class Stored(StrictSchema):
    """Reads past unknown fields, which a newer release may have added."""

    class Meta:
        unknown = EXCLUDE


class _StoredRules(Strict[Rules]):
    def __init__(self, description: str, **kwargs: Any) -> None:
        super().__init__(description, reference("Rules"), **kwargs)
        self._schema = RuleOverridesSchema(unknown=EXCLUDE)
        # Most states have the same few, and they are half of a state's fields.
        self._read_once = lru_cache(maxsize=64)(self._read)

    def read(self, value: Any) -> Rules:
        text = encoded(value)
        return self._read_once(text) if len(text) < _LONGEST_RULES else self._read(text)

    def _read(self, text: bytes) -> Rules:
        given = self._schema.load(orjson.loads(text))
        if absent := self._schema.fields.keys() - given.keys():
            raise ValidationError({name: [REQUIRED] for name in absent})
        return Rules(**given)


class MatchCubeSchema(StrictSchema):
    """The doubling cube of a match."""

    value = Whole("A power of two. A double counts once it is taken.", CUBE_VALUES, required=True)
    owner = Whole("Player 0 or 1, or null while it is centred.", SEATS, allow_none=True)

    def build(self, loaded: dict[str, Any]) -> SeatedCube:
        return SeatedCube(**loaded)


class _StoredCube(Object):
    def read(self, value: Any) -> Any:
        if isinstance(value, dict) and "owner" not in value:
            raise ValidationError({"owner": [REQUIRED]})
        return super().read(value)


class PendingOfferSchema(Stored):
    """An offer that awaits its answer. A double, beaver or raccoon offers twice `cube.value`."""

    type = Known("", by_name(OfferType), required=True)
    player = Whole("Who made it.", SEATS, required=True)
    kind = Known("What a resignation gives up.", by_name(Kind), allow_none=True, required=True)
    redoubles = Whole("1 for a beaver, 2 for its raccoon, and so on.", DOUBLINGS, required=True)


class MatchStateSchema(Stored):
    """Where a match stands. Store it whole and send it back unchanged, unknown fields included."""

    version = Whole(f"The format of the state, now {VERSION}.", STORED_COUNTS[1:], required=True)
    variant = Known("", VARIANTS, required=True)
    rules = _StoredRules("Every rule field.", required=True)
    length = Whole(LENGTH, SCORES, required=True)
    score = Pair(SCORE, Whole("", STORED_COUNTS), required=True)
    game = Whole(GAME, STORED_COUNTS[1:], required=True)
    crawford = Known(CRAWFORD, by_name(Crawford), required=True)
    phase = Known("What is awaited.", by_name(Phase), required=True)
    turn = Whole(TURN, SEATS, allow_none=True, required=True)
    position = Text("In Hakem's notation, seen from `turn`.", required=True)
    roll = Pair(
        "The dice to be played, the larger first.", Whole("", FACES), allow_none=True, required=True
    )
    cube = _StoredCube("The doubling cube.", MatchCubeSchema, required=True)
    offer = Object("Null when none is pending.", PendingOfferSchema, allow_none=True, required=True)
    turns_played = Whole(TURNS_PLAYED, STORED_COUNTS, required=True)
    winner = Whole("Null until the match is over.", SEATS, allow_none=True, required=True)


_SCHEMA = MatchStateSchema()
_POINTER = "/state"


class Unknown(NamedTuple):
    """The fields that a newer release put in a state, encoded so that nothing can change them."""

    at_the_top: bytes = b""
    rules: bytes = b""
    offer: bytes = b""

    def after_an_action(self) -> "Unknown":
        """Every action ends the pending offer."""
        return self._replace(offer=b"") if self.offer else self


NO_UNKNOWN = Unknown()
_KNOWN = [frozenset(each.fields) for each in (_SCHEMA, RuleOverridesSchema(), PendingOfferSchema())]


def unknown_in(stored: Json) -> Unknown:
    found = []
    for part, known in zip((stored, stored["rules"], stored["offer"] or {}), _KNOWN, strict=True):
        others = {} if known.issuperset(part) else {n: part[n] for n in part if n not in known}
        found.append(encoded(others) if others else b"")
    return Unknown(*found)


def write(match: MatchState, unknown: Unknown = NO_UNKNOWN) -> Json:
    offer = match.offer
    written: Json = {
        "version": VERSION,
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
    for part, others in zip((written, written["rules"], written["offer"]), unknown, strict=True):
        if others:
            part.update(orjson.loads(others))
    return written


def refuse_newer_version(stored: object, newest: int, code: Code, parent: str = "") -> None:
    """Comes before the other fields, which a newer format may have changed."""
    version = whole(stored.get("version")) if isinstance(stored, dict) else None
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


def read(stored: Any) -> MatchState:
    refuse_newer_version(stored, VERSION, Code.INVALID_STATE, _POINTER)
    fields = _SCHEMA.read(stored, _POINTER, Code.INVALID_STATE)
    variant = with_rules(fields["variant"].name, fields["rules"])
    pointer = f"{_POINTER}/position"
    position, _, _ = position_in(fields["position"], variant, pointer, Code.INVALID_STATE)
    roll, offer = fields["roll"], fields["offer"]
    match = MatchState(
        variant,
        fields["length"],
        position,
        score=fields["score"],
        game=fields["game"],
        crawford=fields["crawford"],
        turn=fields["turn"],
        roll=roll and Roll.of(*roll),
        cube=fields["cube"],
        offer=offer and PendingOffer(offer["player"], offer["kind"], offer["redoubles"]),
        turns_played=fields["turns_played"],
        winner=fields["winner"],
    )
    if found := [*_misnamed(match, fields), *contradictions(match)]:
        raise HakemError(*found, code=Code.INVALID_STATE).at(_POINTER)
    return match


def _misnamed(match: MatchState, fields: Json) -> Iterator[FieldError]:
    """The fields that only name what the others already say."""
    if (stated := fields["phase"]) is not match.phase:
        yield conflict("phase", Message("wrong_phase_name", stated=stated, phase=match.phase))
    if match.offer and (stated := fields["offer"]["type"]) is not match.offer.type:
        yield conflict(
            "offer/type", Message("wrong_offer_name", stated=stated, offer=match.offer.type)
        )
