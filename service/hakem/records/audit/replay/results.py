"""The last step of a game: who won it, by the board and by the record."""

from hakem.messages import Message
from hakem.records.audit.findings import Error, Note
from hakem.records.audit.replay import points, winners
from hakem.records.audit.replay.points import ResultError, Settlement
from hakem.records.audit.replay.state import ReplayState, ReplayStep
from hakem.records.record import GameEnd, Result
from hakem.rules.match.actions import ActionType, Call
from hakem.rules.match.state import MONEY_PLAY, other


def settle(state: ReplayState, end: GameEnd) -> Settlement:
    step, written = ReplayStep(state), end.result
    if written is None:
        return Settlement(step._replace(ending=points.as_played(state)))
    if state.match.offer and not (state.ended or state.is_strict):
        step = _answering_last_double(step, end, written)
    weighing = winners.weigh(step.state, written, end.next_score)
    result = written._replace(winner=weighing.winner)
    step, error = _with_the_winner(step, end, written, weighing)
    step, points_error = _with_either_cube(step, end, result)
    if error and error.code is Error.WRONG_WINNER and step.ending:
        step = step._replace(ending=step.ending._replace(as_written=_as_filed(step, written)))
    return Settlement(step._replace(is_odd=_is_odd(step, end)), error or points_error)


def _answering_last_double(step: ReplayStep, end: GameEnd, written: Result) -> ReplayStep:
    """A game that ends on an unanswered double was passed, unless more than the cube was lost."""
    match = step.state.match
    assert match.offer
    if written.points == 0:
        return step
    winner = winners.weigh(step.state, written, end.next_score).winner
    passed = winner == match.offer.player and (written.points or 0) < 2 * match.cube.value
    answer = ActionType.PASS if passed else ActionType.TAKE
    return step.taking(Call(answer, other(match.offer.player)))


def _with_the_winner(
    step: ReplayStep, end: GameEnd, written: Result, weighing: winners.Weighing
) -> Settlement:
    """Says what there is to say of a winner that is not plain."""
    winner = weighing.winner
    if (resigner := winners.winner_who_resigned(written)) is not None:
        message = Message("resigner_wins", player=resigner)
        return Settlement(step, ResultError(Error.WRONG_WINNER, message))
    if winners.is_denied(written, winner):
        if weighing.is_a_tie:
            return Settlement(step, ResultError(Error.UNREADABLE_TURN, Message("both_win")))
        message = Message("other_winner", winner=winner)
        if winners.scorer(step.state.match.score, end.next_score) != winner:
            return Settlement(step, ResultError(Error.WRONG_WINNER, message))
        return Settlement(step.noting(Note.WRITERS_HABIT, message, winner))
    if weighing.is_a_tie or weighing.is_weak:
        message = Message("winner_assumed", winner=winner)
        return Settlement(step.noting(Note.WINNER_ASSUMED, message, winner))
    return Settlement(step)


def _as_filed(step: ReplayStep, written: Result) -> Result:
    """The winner that the file gives, which a copy keeps and the next score line may follow."""
    assert step.ending
    if written.points is None:
        return written._replace(points=step.ending.points)
    return written


def _with_either_cube(step: ReplayStep, end: GameEnd, result: Result) -> Settlement:
    """Directors annul a double that was not allowed, so the points may be those without it."""
    as_turned = points.score(step, end, result)
    state, cube = step.state, step.state.lawful_cube
    if cube is None or cube.value >= state.match.cube.value or not _complaints(as_turned):
        return as_turned
    ended = state.ended
    if ended:
        worth = ended.points * cube.value // state.match.cube.value
        ended = ended._replace(cube_value=cube.value, points=worth)
    annulled = state._replace(match=state.match._replace(cube=cube), ended=ended)
    return min(as_turned, points.score(step.in_state(annulled), end, result), key=_complaints)


def _complaints(settlement: Settlement) -> int:
    if settlement.error:
        return 2
    return int(settlement.step.has_note(Note.LAST_GAME_POINTS))


def _is_odd(step: ReplayStep, end: GameEnd) -> bool:
    """Whether the result overrules the file, or does not lead to what follows it there."""
    ending, match = step.ending, step.state.match
    if step.has_note(Note.WRITERS_HABIT):
        return True
    if ending is None or ending.winner is None:
        return False
    reached = match.score[ending.winner] + ending.points
    if end.next_score:
        return end.next_score[ending.winner] != reached
    return end.is_last and match.length != MONEY_PLAY and reached < match.length
