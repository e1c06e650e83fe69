"""The reply that describes a position in every notation, and its parts."""

from typing import Annotated, TypedDict

from hakem.documents.replies import PositionId, VariantName, position_id
from hakem.notation import fibs, gnu_ids, native, ogid, xgid
from hakem.notation.positions import ids_hold
from hakem.notation.reading import Context, MatchContext, Offer
from hakem.rules.board.position import BAR, OFF, POINTS, Position, Side
from hakem.rules.finish import Kind
from hakem.rules.match.state import OfferType
from hakem.rules.variant import Variant
from hakem.shapes import PAIR, Json, Known, Ref, as_json, reply

_POINT_NAMES = [(point, str(point)) for point in reversed(POINTS)]


@reply("Side")
class SideReply(TypedDict):
    """One player's checkers, in that player's own numbering."""

    points: Annotated[dict[str, int], "Counts by point."]
    bar: Annotated[int, "Checkers on the bar."]
    off: Annotated[int, "Checkers borne off."]
    pinned: Annotated[list[int], "Points on which a checker is pinned."]


@reply("Board")
class BoardReply(TypedDict):
    """A position as an object."""

    mover: Annotated[SideReply, "The player on roll."]
    opponent: Annotated[SideReply, "The other player."]


@reply("ByPlayer")
class ByPlayer(TypedDict):
    """A number for each player."""

    mover: Annotated[int, "For the player on roll."]
    opponent: Annotated[int, "For the other player."]


@reply("Offer")
class OfferReply(TypedDict):
    """An offer that awaits its answer."""

    type: Annotated[str, "", Known(OfferType)]
    by: Annotated[str, "Who made it.", Ref("Player")]
    kind: Annotated[str | None, "What a resignation gives up.", Known(Kind)]


@reply("MatchContext")
class MatchContextReply(TypedDict):
    """What an ID says about the match. Null stands for what that notation doesn't say."""

    length: Annotated[int, "0 is money play."]
    score: Annotated[ByPlayer, "The points won so far."]
    crawford_game: Annotated[bool | None, "Whether this is the Crawford game."]
    jacoby: Annotated[bool | None, "Whether the Jacoby rule applies."]
    beavers: Annotated[bool | None, "Whether beavers are allowed."]
    max_cube: Annotated[int | None, "The cube's highest value."]
    offer: Annotated[OfferReply | None, "Null when none is pending."]


@reply("PositionReport")
class PositionReport(TypedDict):
    """A possible position, in every notation. An ID is null in a variant that it cannot hold."""

    variant: VariantName
    position: Annotated[str, "In Hakem's notation."]
    position_id: PositionId
    match_id: Annotated[str | None, "The GNU Backgammon Match ID, with the mover as player 1."]
    xgid: Annotated[str | None, "The XGID, with the mover at the bottom."]
    fibs_board: Annotated[
        str | None, "The FIBS board, addressed to the mover, or to a doubled opponent."
    ]
    ogid: Annotated[str | None, "OpenGammon's OGID, with the mover as White."]
    found_id: Annotated[
        str | None, "The ID that was picked out, if `position` held more than an ID."
    ]
    board: Annotated[BoardReply, "The object form."]
    pips: Annotated[ByPlayer, "The pip counts."]
    off: Annotated[ByPlayer, "Checkers borne off."]
    contact: Annotated[bool, "False once the sides have passed each other."]
    roll: Annotated[list[int] | None, "The roll that the ID carried, the larger die first.", PAIR]
    cube: Annotated[Json | None, "The cube that the ID carried.", Ref("Cube")]
    match: Annotated[MatchContextReply | None, "The match context that the ID carried."]


def position_report(
    variant: Variant, position: Position, context: Context, found_id: str | None
) -> PositionReport:
    mover, opponent = position
    has_ids = ids_hold(variant)
    return PositionReport(
        variant=variant.name,
        position=native.write(position),
        position_id=position_id(variant, position),
        match_id=gnu_ids.write_match_id(position, context) if has_ids else None,
        xgid=xgid.write(position, context) if has_ids else None,
        fibs_board=fibs.write(position, context) if has_ids else None,
        ogid=ogid.write(position, context, variant.checkers) if has_ids else None,
        found_id=found_id,
        board=BoardReply(mover=side_reply(mover), opponent=side_reply(opponent)),
        pips=ByPlayer(mover=mover.pips, opponent=opponent.pips),
        off=ByPlayer(mover=mover.checkers[OFF], opponent=opponent.checkers[OFF]),
        contact=variant.has_contact(position),
        roll=list(context.roll) if context.roll else None,
        cube=as_json(context.cube),
        match=_match_context(context.match) if context.match else None,
    )


def side_reply(side: Side) -> SideReply:
    checkers = side.checkers
    return SideReply(
        points={name: checkers[point] for point, name in _POINT_NAMES if checkers[point]},
        bar=checkers[BAR],
        off=checkers[OFF],
        pinned=sorted(side.pinned, reverse=True),
    )


def _match_context(match: MatchContext) -> MatchContextReply:
    return MatchContextReply(
        length=match.length,
        score=ByPlayer(mover=match.mover_score, opponent=match.opponent_score),
        crawford_game=match.crawford_game,
        jacoby=match.jacoby,
        beavers=match.beavers,
        max_cube=match.max_cube,
        offer=_offer(match.offer) if match.offer else None,
    )


def _offer(offer: Offer) -> OfferReply:
    return OfferReply(type=offer.type, by=offer.by, kind=offer.kind)
