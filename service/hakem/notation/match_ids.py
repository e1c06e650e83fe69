"""A moment of a match as IDs for an analysis program. Each player keeps one seat throughout."""

from hakem.notation import gnu_ids, xgid
from hakem.notation.fields import SCORES
from hakem.notation.reading import Context, MatchContext, Offer
from hakem.rules.match.state import Crawford, MatchState, other, role

_MOST_POINTS = SCORES[-1]


def write_xgid(match: MatchState) -> str:
    """Player 0 is at the bottom, as eXtreme Gammon's first player is."""
    return xgid.write(match.position, context_of(match), mover_on_top=match.mover == 1)


def write_gnu_id(match: MatchState) -> str:
    match_id = gnu_ids.write_match_id(
        match.position, context_of(match), mover_seat=match.mover, over=match.winner is not None
    )
    return f"{gnu_ids.write_position_id(match.position)}:{match_id}"


def context_of(match: MatchState) -> Context:
    mover, rules, offer = match.mover, match.rules, match.offer
    stated = MatchContext(
        match.length,
        min(match.score[mover], _MOST_POINTS),
        min(match.score[other(mover)], _MOST_POINTS),
        match.crawford is Crawford.NOW,
        rules.jacoby,
        bool(rules.beavers),
        rules.max_cube if rules.use_cube else 1,
        offer and Offer(offer.type, role(offer.player, mover), offer.kind),
    )
    return Context(match.roll, match.cube.seen_by(mover), stated)
