"""The shape of a match state. It is both sent and returned, and callers store it."""

from typing import Any

from marshmallow import EXCLUDE, ValidationError

from hakem.api.fields import Known, Object, Pair, Text, Whole, by_name
from hakem.api.json_schemas import reference
from hakem.api.request_schemas import RuleOverridesSchema
from hakem.api.strict import REQUIRED, Strict, StrictSchema
from hakem.notation.fields import SCORES
from hakem.rules.board.dice import FACES
from hakem.rules.finish import Kind
from hakem.rules.games import VARIANTS
from hakem.rules.match.state import SEATS, Crawford, OfferType, Phase, SeatedCube
from hakem.rules.rule_fields import Rules
from hakem.rules.scoring import CUBE_VALUES, DOUBLINGS

VERSION = 1
# Far above what a match may start from, and exact in JavaScript.
STORED_COUNTS = range(2**53)

LENGTH = "The points that win the match, or 0 for money play."
SCORE = "Player 0's points, then player 1's."
GAME = "The number of this game, from 1."
CRAWFORD = "Whether this game is before the Crawford game, is it, or is after it."
TURN = "The mover of `position`, whoever must answer an offer. Null until the opening roll is won."
TURNS_PLAYED = "The plays made in this game, by both players together."


def _required(field: type[Strict[Any]], *args: Any, **kwargs: Any) -> Strict[Any]:
    return field(*args, required=True, **kwargs)


class Stored(StrictSchema):
    """Reads past unknown fields, which a newer release may have added."""

    class Meta:
        unknown = EXCLUDE


class _StoredRules(Strict[Rules]):
    def __init__(self, description: str, **kwargs: Any) -> None:
        super().__init__(description, reference("Rules"), **kwargs)
        self._schema = RuleOverridesSchema(unknown=EXCLUDE)

    def read(self, value: Any) -> Rules:
        given = self._schema.load(value)
        if absent := self._schema.fields.keys() - given.keys():
            raise ValidationError({name: [REQUIRED] for name in absent})
        return Rules(**given)


class MatchCubeSchema(StrictSchema):
    """The doubling cube of a match."""

    value = _required(Whole, "A power of two. A double counts once it is taken.", CUBE_VALUES)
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

    type = _required(Known, "", by_name(OfferType))
    player = _required(Whole, "Who made it.", SEATS)
    kind = _required(Known, "What a resignation gives up.", by_name(Kind), allow_none=True)
    redoubles = _required(Whole, "1 for a beaver, 2 for its raccoon, and so on.", DOUBLINGS)


class MatchStateSchema(Stored):
    """Where a match stands. Store it whole and send it back unchanged, unknown fields included."""

    version = _required(Whole, f"The format of the state, now {VERSION}.", STORED_COUNTS[1:])
    variant = _required(Known, "", VARIANTS)
    rules = _required(_StoredRules, "Every rule field.")
    length = _required(Whole, LENGTH, SCORES)
    score = _required(Pair, SCORE, Whole("", STORED_COUNTS))
    game = _required(Whole, GAME, STORED_COUNTS[1:])
    crawford = _required(Known, CRAWFORD, by_name(Crawford))
    phase = _required(Known, "What is awaited.", by_name(Phase))
    turn = _required(Whole, TURN, SEATS, allow_none=True)
    position = _required(Text, "In Hakem's notation, seen from `turn`.")
    roll = _required(
        Pair, "The dice to be played, the larger first.", Whole("", FACES), allow_none=True
    )
    cube = _required(_StoredCube, "The doubling cube.", MatchCubeSchema)
    offer = _required(Object, "Null when none is pending.", PendingOfferSchema, allow_none=True)
    turns_played = _required(Whole, TURNS_PLAYED, STORED_COUNTS)
    winner = _required(Whole, "Null until the match is over.", SEATS, allow_none=True)
