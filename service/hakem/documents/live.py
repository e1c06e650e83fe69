"""Committed dice and a clock as JSON. The docstrings and descriptions are published in the spec."""

import re
from typing import Any

from hakem.documents.fields import Boolean, Integer, Object, Pair, Text
from hakem.documents.schema import Stored, Strict, StrictSchema, invalid, reference
from hakem.errors import FieldCode, invalid_field
from hakem.messages import Message
from hakem.rules.live import Live
from hakem.rules.live.clock import Clock
from hakem.rules.live.dice import SEED_BYTES, CommittedDice, commitment_to
from hakem.rules.match.state import MONEY_PLAY, SEATS, MatchState
from hakem.shapes import Json

# These are exact in JavaScript, and so are their sums.
TIMES, _SPANS, _COUNTS = range(-(2**52), 2**52), range(2**53), range(2**52)
_SET_SPANS = range(2**40)
_CONTRIBUTION_BYTES, LONGEST_NOTE = 64, 500
STANDARD = "standard"


class Hex(Strict[bytes]):
    """No message repeats it, as it may be a secret."""

    _PATTERN = f"[0-9a-fA-F]{{{2 * SEED_BYTES}}}"

    def __init__(self, description: str, **kwargs: Any) -> None:
        super().__init__(description, {"type": "string", "pattern": f"^{self._PATTERN}$"}, **kwargs)

    def read(self, value: object) -> bytes:
        if not (isinstance(value, str) and re.fullmatch(self._PATTERN, value)):
            raise invalid(Message("must_be_hex"))
        return bytes.fromhex(value)


class _Contribution(Text):
    def read(self, value: object) -> str:
        if len((text := super().read(value)).encode()) > _CONTRIBUTION_BYTES:
            raise invalid(Message("must_be_few_bytes", most=_CONTRIBUTION_BYTES))
        return text


class NoteField(Text):
    def __init__(self) -> None:
        super().__init__("Kept as text in the event, and in an audit's findings.", allow_none=True)
        self.json_schema["maxLength"] = LONGEST_NOTE

    def read(self, value: object) -> str:
        if len(text := super().read(value)) > LONGEST_NOTE:
            raise invalid(Message("must_be_short_text", most=LONGEST_NOTE))
        return text


def _contributions(**kwargs: Any) -> Pair[str]:
    about = f"Player 0's text, then player 1's, each of at most {_CONTRIBUTION_BYTES} bytes."
    return Pair(about, _Contribution(""), allow_none=True, **kwargs)


class DiceSetupSchema(StrictSchema):
    """Dice that are drawn from a seed, and that the players can check once it is revealed."""

    commitment = Hex("The SHA-256 of the seed's bytes.", required=True)
    contributions = _contributions()
    rolls = Integer("In a resumed match, how many rolls of this seed are used up.", _COUNTS)

    def build(self, loaded: dict[str, Any]) -> CommittedDice:
        return CommittedDice(**loaded | {"commitment": loaded["commitment"].hex()})


class DiceStateSchema(Stored, DiceSetupSchema):
    """The committed dice of a match. The seed is never here."""

    contributions = _contributions(required=True)
    rolls = Integer("How many rolls are used up, which is the next one's n.", _SPANS, required=True)


class _OneOrPair(Strict[tuple[int, int]]):
    def __init__(self, description: str, item: Integer) -> None:
        self._item, self._pair = item, Pair("", item)
        shape = {"oneOf": [item.json_schema, self._pair.json_schema]}
        super().__init__(description, shape, required=True)

    def read(self, value: object) -> tuple[int, int]:
        if isinstance(value, list):
            return self._pair.read(value)
        return (each := self._item.read(value)), each


def reserves_field(description: str) -> _OneOrPair:
    return _OneOrPair(description, Integer("", _SET_SPANS))


class ClockSetupSchema(StrictSchema):
    """A time control."""

    delay_ms = Integer("What each period may take for nothing.", _SET_SPANS, required=True)
    reserve_ms = reserves_field("For the match: each player's, or a pair.")
    break_ms = Integer(
        "A rest after each game, in which nobody may roll. Defaults to 0.", _SET_SPANS
    )

    def build(self, loaded: dict[str, Any]) -> Clock:
        return Clock(**loaded)


class ClockField(Object):
    def __init__(self, description: str) -> None:
        super().__init__(description, ClockSetupSchema, allow_none=True)
        named = {"type": "string", "enum": [STANDARD]}
        self.json_schema = {"oneOf": [named, reference("ClockSetup")]}

    def read(self, value: Any) -> Any:
        if not (value == STANDARD or isinstance(value, dict)):
            raise invalid(Message("must_be_clock"))
        return value if value == STANDARD else super().read(value)


def _stored(description: str, allowed: range) -> Integer:
    return Integer(description, allowed, allow_none=True, required=True)


class ClockStateSchema(Stored):
    """The clock, as the last action left it."""

    delay_ms = Integer("What each period may take for nothing.", _SET_SPANS, required=True)
    reserve_ms = Pair(
        "As the last finished period left them.", Integer("", _SET_SPANS), required=True
    )
    running = _stored(
        "Whose time is passing. Null in a pause, and between games with no offer.", SEATS
    )
    paused = Boolean("Whether the match waits for `resume`.", required=True)
    period_ms = _stored("What the period under way had taken at `last_at`.", _SPANS)
    suspended_ms = _stored("The same for the period that an offer to resign suspends.", _SPANS)
    last_at = _stored("The time of the last action. Null before the first.", TIMES)
    break_ms = Integer("Only in version 3: the rest after each game.", _SET_SPANS)
    resumes_at = Integer(
        "Only in version 3: when the rest after the last game ends.",
        range(-(2**52), 2**53),
        allow_none=True,
    )


def live_to_start(fields: Json, match: MatchState) -> Live:
    clock = fields.get("clock")
    if clock == STANDARD:
        if match.length == MONEY_PLAY:
            raise invalid_field("/clock", Message("standard_for_money"), FieldCode.CONFLICT)
        clock = Clock.standard(match)
    return Live(fields.get("dice"), clock.for_the_start_of(match) if clock else None)


def write(live: Live, match: MatchState) -> Json:
    return {
        "dice": _write_dice(live.dice) if live.dice else None,
        "clock": _write_clock(live.clock, match) if live.clock else None,
    }


def _write_dice(dice: CommittedDice) -> Json:
    contributions = list(dice.contributions) if dice.contributions else None
    return dice._asdict() | {"contributions": contributions}


def _write_clock(clock: Clock, match: MatchState) -> Json:
    written = clock._asdict() | {
        "reserve_ms": list(clock.reserve_ms),
        "running": clock.running(match),
    }
    if not clock.break_ms:
        del written["break_ms"], written["resumes_at"]
    return written


def check_seed(seed: bytes | None, live: Live) -> None:
    if seed and not live.dice:
        raise invalid_field("/seed", Message("seed_without_dice"), FieldCode.CONFLICT)
    if seed and live.dice and commitment_to(seed) != live.dice.commitment:
        raise invalid_field("/seed", Message("seed_does_not_fit"), FieldCode.CONFLICT)


def check_time(at: int | None, last: int | None, pointer: str) -> None:
    """For an action of a match with a clock."""
    if at is None:
        raise invalid_field(pointer, Message("time_required"), FieldCode.MISSING_FIELD)
    if last is not None and at < last:
        message = Message("time_goes_back", at=at, last=last)
        raise invalid_field(pointer, message, FieldCode.CONFLICT)
