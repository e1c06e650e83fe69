"""A match as JSON, and back. This is a storage format: later releases must read what it writes."""

from dataclasses import asdict, replace
from typing import Any

import orjson

from hakem.api import readers
from hakem.api.matches.state_schemas import VERSION, MatchStateSchema
from hakem.api.problems import Cause, Code, FieldCode, ProblemError, caused_by
from hakem.api.replies import Json
from hakem.notation import native
from hakem.rules.board.dice import Roll
from hakem.rules.board.setup import check
from hakem.rules.match.soundness import Contradiction, contradictions
from hakem.rules.match.state import MatchState, PendingOffer

_SCHEMA = MatchStateSchema()
_POINTER = "/state"


def write(match: MatchState) -> Json:
    offer = match.offer
    return {
        "version": VERSION,
        "variant": match.variant.name,
        "rules": asdict(match.rules),
        "length": match.length,
        "score": list(match.score),
        "game": match.game,
        "crawford": match.crawford,
        "phase": match.phase,
        "turn": match.turn,
        "position": native.write(match.position),
        "roll": list(match.roll) if match.roll else None,
        "cube": match.cube._asdict(),
        "offer": {"type": offer.type, **offer._asdict()} if offer else None,
        "turns_played": match.turns_played,
        "winner": match.winner,
    }


def rewrite(stored: Json, match: MatchState) -> Json:
    """After an action, with the fields that a newer release put in `stored`.

    No offer outlasts an action, so neither does what was added to one.
    """
    written = write(match)
    return stored | written | {"rules": stored["rules"] | written["rules"]}


def read(stored: Any) -> MatchState:
    _check_envelope(stored)
    fields = readers.load(_SCHEMA, stored, _POINTER, Code.INVALID_STATE)
    variant = replace(fields["variant"], rules=fields["rules"])
    pointer = f"{_POINTER}/position"
    with readers.reading(fields["position"], variant, pointer, Code.INVALID_STATE) as reading:
        position = check(reading.setup, variant)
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
    found = _misnamed(match, fields) + contradictions(match)
    if found:
        raise contradicted(Code.INVALID_STATE, _POINTER, found)
    return match


def contradicted(problem: Code, parent: str, found: list[Contradiction]) -> ProblemError:
    causes = [Cause(f"{parent}/{field}", FieldCode.CONFLICT, message) for field, message in found]
    return caused_by(problem, *causes)


def _check_envelope(stored: Any) -> None:
    """What makes the fields not worth reading."""
    readers.refuse_newer_version(stored, VERSION, Code.INVALID_STATE, _POINTER)
    try:
        # An unknown field goes back out as it came, one level down in the reply.
        orjson.dumps([stored])
    except orjson.JSONEncodeError:
        cause = Cause(_POINTER, FieldCode.INVALID_VALUE, "A field is nested too deeply.")
        raise caused_by(Code.INVALID_STATE, cause) from None


def _misnamed(match: MatchState, fields: dict[str, Any]) -> list[Contradiction]:
    """The fields that only name what the others already say."""
    found = []
    if fields["phase"] is not match.phase:
        message = f"Is {fields['phase']}, but winner, offer, turn and roll make it {match.phase}."
        found.append(Contradiction("phase", message))
    if match.offer and (stated := fields["offer"]["type"]) is not match.offer.type:
        message = f"Is {stated}, but kind and redoubles make it a {match.offer.type}."
        found.append(Contradiction("offer/type", message))
    return found
