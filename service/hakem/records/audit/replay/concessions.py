"""What a resignation could be worth, and whether the board bears out the one that was made."""

from hakem.fast import path as fast
from hakem.messages import Message
from hakem.records.audit.findings import Note
from hakem.records.audit.replay.state import BoardIs, ReplayState, StepNote
from hakem.rules.finish import Kind
from hakem.rules.match.concessions import points_for, prospects
from hakem.rules.match.permission import resignable
from hakem.rules.match.state import other


def resignation_values(state: ReplayState, winner: int) -> dict[int, Kind]:
    """From the least up."""
    match, loser = state.match, other(winner)
    values: dict[int, Kind] = {}
    for kind in resignable(match, loser) if state.board is BoardIs.KNOWN else Kind:
        values.setdefault(points_for(match, loser, kind), kind)
    return values


def remark_on(state: ReplayState, loser: int, kind: Kind) -> StepNote | None:
    """It takes a search of the race, so no step of the replay asks for it."""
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
