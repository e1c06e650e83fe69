"""A moment of a match as IDs for an analysis program. Each player keeps one seat throughout."""

from functools import lru_cache
from typing import Any

from hakem.notation import gnu_ids, xgid
from hakem.notation.fields import SCORES
from hakem.notation.reading import Context, MatchContext, Offer
from hakem.rules.match.state import Crawford, MatchState, role

_MOST_POINTS = SCORES[-1]


def write(match: MatchState) -> tuple[str, str]:
    """The XGID, with player 0 at the bottom as in eXtreme Gammon, and GNU Backgammon's Match ID."""
    position, context, is_over = match.position, context_of(match), match.winner is not None
    return (
        xgid.write(position, context, mover_on_top=match.mover == 1),
        gnu_ids.write_match_id(position, context, mover_seat=match.mover, over=is_over),
    )


@lru_cache(maxsize=256)
def _match_context(length: int, own: int, theirs: int, *others: Any) -> MatchContext:
    """It is the same turn after turn."""
    return MatchContext(length, min(own, _MOST_POINTS), min(theirs, _MOST_POINTS), *others)


def context_of(match: MatchState) -> Context:
    mover, rules, offer = match.mover, match.rules, match.offer
    stated = _match_context(
        match.length,
        match.score[mover],
        match.score[1 - mover],
        match.crawford is Crawford.NOW,
        rules.jacoby,
        bool(rules.beavers),
        rules.max_cube if rules.use_cube else 1,
        offer and Offer(offer.type, role(offer.player, mover), offer.kind),
    )
    return Context(match.roll, match.cube.seen_by(mover), stated)
