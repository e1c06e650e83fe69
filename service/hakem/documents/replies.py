"""The rules' values as JSON. The `web` package describes these, and tests hold them to it."""

from itertools import compress
from typing import cast

import orjson

from hakem.documents.schema import Json
from hakem.fast import path as fast
from hakem.notation import fibs, gnu_ids, native, ogid, play_text, xgid
from hakem.notation.positions import ids_hold
from hakem.notation.reading import Context, MatchContext
from hakem.rules.board.moves import IllegalStep, LegalPlay, Step
from hakem.rules.board.position import BAR, OFF, POINTS, Player, Position, Side
from hakem.rules.scoring import Outcome
from hakem.rules.turn import Turn
from hakem.rules.turn.plays import LegalPlays
from hakem.rules.variant import Variant

_POINTS = [*map(str, reversed(POINTS))]


def step(step: Step | IllegalStep) -> Json:
    return {"from": step.origin, "to": step.destination, "die": step.die, "hit": step.hit}


def play(variant: Variant, play: LegalPlay) -> Json:
    """For a play as it is listed."""
    if written := fast.write_play(variant, play):
        return cast(Json, orjson.loads(written))
    result = play.after.flipped
    return {
        "notation": play_text.write(play.steps),
        "steps": [step(each) for each in play.steps],
        "position": native.write(result),
        "position_id": position_id(variant, result),
    }


def position_id(variant: Variant, position: Position) -> str | None:
    return gnu_ids.write_position_id(position) if ids_hold(variant) else None


def play_list(turn: Turn) -> bytes:
    """Encoded, as the caches keep it. A change here needs a new `cache.policy.FORMAT_VERSION`."""
    if written := fast.write_list(turn):
        return written
    plays = LegalPlays(turn)
    return orjson.dumps(
        {
            "variant": turn.variant.name,
            "position": native.write(turn.position),
            "position_id": position_id(turn.variant, turn.position),
            "roll": list(turn.roll),
            "count": len(plays),
            "position_if_no_play": None if plays else native.write(turn.position.flipped),
            "plays": [play(turn.variant, each) for each in plays],
        }
    )


def count_in(play_list: bytes) -> int:
    """Without decoding the list."""
    start = play_list.index(b'"count":') + len(b'"count":')
    return int(play_list[start : play_list.index(b",", start)])


def outcome(outcome: Outcome | None) -> Json:
    if outcome is None:
        return {"over": False, "winner": None, "kind": None, "points": 0}
    return {"over": True, **outcome._asdict()}


def position(variant: Variant, position: Position, context: Context, found_id: str | None) -> Json:
    sides = dict(zip(map(str, Player), position, strict=True))
    has_ids = ids_hold(variant)
    return {
        "variant": variant.name,
        "position": native.write(position),
        "position_id": position_id(variant, position),
        "match_id": gnu_ids.write_match_id(position, context) if has_ids else None,
        "xgid": xgid.write(position, context) if has_ids else None,
        "fibs_board": fibs.write(position, context) if has_ids else None,
        "ogid": ogid.write(position, context, variant.checkers) if has_ids else None,
        "found_id": found_id,
        "board": {player: side(each) for player, each in sides.items()},
        "pips": {player: side.pips for player, side in sides.items()},
        "off": {player: side.checkers[OFF] for player, side in sides.items()},
        "contact": variant.has_contact(position),
        "roll": list(context.roll) if context.roll else None,
        "cube": context.cube._asdict() if context.cube else None,
        "match": _match(context.match) if context.match else None,
    }


def side(side: Side) -> Json:
    counts = side.checkers[BAR - 1 : OFF : -1]
    return {
        "points": dict(compress(zip(_POINTS, counts, strict=True), counts)),
        "bar": side.checkers[BAR],
        "off": side.checkers[OFF],
        "pinned": sorted(side.pinned, reverse=True),
    }


def _match(match: MatchContext) -> Json:
    return {
        "length": match.length,
        "score": {"mover": match.mover_score, "opponent": match.opponent_score},
        "crawford_game": match.crawford_game,
        "jacoby": match.jacoby,
        "beavers": match.beavers,
        "max_cube": match.max_cube,
        "offer": match.offer._asdict() if match.offer else None,
    }
