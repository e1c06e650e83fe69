"""Writes a match's state as IDs for an analysis program. Each player keeps one seat throughout."""

from hakem.notation import gnu_ids, xgid
from hakem.notation.fields import SCORES
from hakem.notation.reading import Context, MatchContext, Offer
from hakem.rules.match.state import Crawford, MatchState, other, role

_MOST_POINTS = SCORES[-1]


def write(match: MatchState) -> tuple[str, str]:
    """Returns the XGID and GNU Backgammon's Match ID.

    The XGID has player 0 at the bottom, as in eXtreme Gammon.
    """
    position = match.position
    context = context_of(match)
    is_over = match.winner is not None
    return (
        xgid.write(position, context, mover_on_top=match.mover == 1),
        gnu_ids.write_match_id(position, context, mover_seat=match.mover, over=is_over),
    )


def context_of(match: MatchState) -> Context:
    """Returns what an ID says of the match besides the checkers, from the mover's side."""
    mover = match.mover
    rules = match.rules
    offer = None
    if match.offer:
        offer = Offer(match.offer.type, role(match.offer.player, mover), match.offer.kind)
    match_context = MatchContext(
        length=match.length,
        mover_score=min(match.score[mover], _MOST_POINTS),
        opponent_score=min(match.score[other(mover)], _MOST_POINTS),
        crawford_game=match.crawford is Crawford.NOW,
        jacoby=rules.jacoby,
        beavers=bool(rules.beavers),
        max_cube=rules.max_cube if rules.use_cube else 1,
        offer=offer,
    )
    return Context(match.roll, match.cube.seen_by(mover), match_context)
