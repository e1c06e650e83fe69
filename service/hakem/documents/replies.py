"""The replies about a turn: one legal play, and the list of them all."""

from typing import Annotated, TypedDict, cast

import orjson

from hakem.fast import path as fast
from hakem.notation import gnu_ids, native, play_text
from hakem.notation.positions import ids_hold
from hakem.rules.board.moves import LegalPlay
from hakem.rules.board.position import Position
from hakem.rules.games import VARIANTS
from hakem.rules.turn.plays import LegalPlays
from hakem.rules.variant import Variant
from hakem.shapes import PAIR, Json, Known, Ref, as_json, reply

VariantName = Annotated[str, "", Known(VARIANTS)]
PositionId = Annotated[
    str | None, "The GNU Backgammon Position ID. Null in a variant that it cannot hold."
]


@reply("Play")
class PlayReply(TypedDict):
    """A legal play."""

    notation: Annotated[str, "As GNU Backgammon writes it."]
    steps: Annotated[list[Json], "In an order in which they can be played.", Ref("Step")]
    position: Annotated[str, "The result from the opponent's side, ready to be sent back."]
    position_id: PositionId


@reply("PlayList")
class PlayListReply(TypedDict):
    """The legal plays of a turn."""

    variant: VariantName
    position: Annotated[str, "The position asked about, in Hakem's notation."]
    position_id: PositionId
    roll: Annotated[list[int], "The larger die first.", PAIR]
    count: Annotated[int, "How many plays there are."]
    position_if_no_play: Annotated[
        str | None, "With no legal play, the position from the opponent's side."
    ]
    plays: Annotated[list[PlayReply], "One for each distinct result, in a fixed order."]


def play(variant: Variant, listed: LegalPlay) -> PlayReply:
    if written := fast.write_play(variant, listed):
        return cast(PlayReply, orjson.loads(written))
    result = listed.after.flipped
    return PlayReply(
        notation=play_text.write(listed.steps),
        steps=as_json(listed.steps),
        position=native.write(result),
        position_id=position_id(variant, result),
    )


def position_id(variant: Variant, position: Position) -> str | None:
    return gnu_ids.write_position_id(position) if ids_hold(variant) else None


def play_list(plays: LegalPlays) -> bytes:
    """Writes a list as the compiled code does.

    The caches keep these bytes, so a change here needs a new `cache.policy.FORMAT_VERSION`.
    """
    variant, position, roll = plays.turn
    listed = PlayListReply(
        variant=variant.name,
        position=native.write(position),
        position_id=position_id(variant, position),
        roll=list(roll),
        count=len(plays),
        position_if_no_play=None if plays else native.write(position.flipped),
        plays=[play(variant, each) for each in plays],
    )
    return orjson.dumps(listed)
