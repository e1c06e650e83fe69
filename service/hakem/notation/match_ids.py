"""Writes a match's state as IDs for an analysis program. Each player keeps one seat throughout."""

from functools import lru_cache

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
    is_crawford = match.crawford is Crawford.NOW
    max_cube = rules.max_cube if rules.use_cube else 1
    match_context = _match_context(
        match.length,
        match.score[mover],
        match.score[other(mover)],
        is_crawford,
        rules.jacoby,
        rules.beavers,
        max_cube,
        offer,
    )
    return Context(match.roll, match.cube.seen_by(mover), match_context)


@lru_cache(maxsize=256)
def _match_context(
    length: int,
    mover_score: int,
    opponent_score: int,
    is_crawford: bool,
    jacoby: bool,
    beavers: int,
    max_cube: int,
    offer: Offer | None,
) -> MatchContext:
    """The result is cached, as it is the same turn after turn."""
    return MatchContext(
        length=length,
        mover_score=min(mover_score, _MOST_POINTS),
        opponent_score=min(opponent_score, _MOST_POINTS),
        crawford_game=is_crawford,
        jacoby=jacoby,
        beavers=beavers > 0,
        max_cube=max_cube,
        offer=offer,
    )
