"""Says what a resignation could be worth, and whether the board supports the one that was made."""

from hakem.fast import path as fast
from hakem.messages import Message
from hakem.records.audit.findings import Note
from hakem.records.audit.replay.state import BoardIs, ReplayState, StepNote
from hakem.rules.finish import Kind
from hakem.rules.match.concessions import points_for, prospects
from hakem.rules.match.permission import resignable
from hakem.rules.match.state import other
from hakem.rules.variant import Scoring


def resignation_values(state: ReplayState, winner: int) -> dict[int, Kind]:
    """Gives the points that the loser could resign for, from the least up, each with its kind."""
    match = state.match
    loser = other(winner)
    if match.variant.scoring is Scoring.BY_CHECKERS and state.board is not BoardIs.KNOWN:
        checkers_left = range(1, match.variant.checkers + 1)
        return {count * match.cube.value: Kind.SINGLE for count in checkers_left}
    kinds = resignable(match, loser) if state.board is BoardIs.KNOWN else Kind
    values: dict[int, Kind] = {}
    for kind in kinds:
        values.setdefault(points_for(match, loser, kind), kind)
    return values


def remark_on(state: ReplayState, loser: int, kind: Kind) -> StepNote | None:
    """Gives a note if the loser gave up less than was certain, or more than was possible.

    It needs a slow search of the race, so it is called once for a game and not by the replay.
    """
    if state.board is not BoardIs.KNOWN or not state.knows_cube:
        return None
    points = points_for(state.match, loser, kind)
    ahead = prospects(state.match, loser, fast.legal_plays)
    if ahead.must_lose_more_than(points):
        message = Message("under_conceded", player=loser, points=points)
        return StepNote(Note.UNDER_CONCEDED, message, loser)
    if ahead.cannot_lose(points):
        message = Message("over_conceded", player=loser, points=points)
        return StepNote(Note.OVER_CONCEDED, message, loser)
    return None
