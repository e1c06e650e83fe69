"""A moment of a match as IDs for an analysis program. Each player keeps one seat throughout."""

from hakem.notation import gnu_ids, xgid
from hakem.notation.fields import SCORES
from hakem.notation.reading import Context, MatchContext, Offer
from hakem.rules.match.state import Crawford, MatchState, other, role

_MOST_POINTS = SCORES[-1]


def write(match: MatchState) -> tuple[str, str]:
    """The XGID, with player 0 at the bottom as in eXtreme Gammon, and GNU Backgammon's Match ID."""
    position, context, is_over = match.position, context_of(match), match.winner is not None
    return (
        xgid.write(position, context, mover_on_top=match.mover == 1),
        gnu_ids.write_match_id(position, context, mover_seat=match.mover, over=is_over),
    )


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
