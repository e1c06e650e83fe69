"""Makes the last step of a game, which says who won it by the board and by the record."""

from hakem.messages import Message
from hakem.records.audit.findings import Error, Note
from hakem.records.audit.replay import points, winners
from hakem.records.audit.replay.points import ResultFault, Settlement
from hakem.records.audit.replay.state import ReplayState, ReplayStep
from hakem.records.record import GameEnd, Result
from hakem.rules.match.actions import ActionType, Call
from hakem.rules.match.state import MONEY_PLAY, other


def settle(state: ReplayState, end: GameEnd) -> Settlement:
    """Decides the game's winner and points, and checks the file's result against them."""
    step = ReplayStep(state)
    written = end.result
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
    """Answers a double that the game ends on. It was passed, unless more than the cube was lost."""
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
    """Adds a note or an error if the file does not plainly name the true winner."""
    winner = weighing.winner
    if (resigner := winners.winner_who_resigned(written)) is not None:
        message = Message("resigner_wins", player=resigner)
        return Settlement(step, ResultFault(Error.WRONG_WINNER, message))
    if winners.is_denied(written, winner):
        if weighing.is_a_tie:
            return Settlement(step, ResultFault(Error.UNREADABLE_TURN, Message("both_win")))
        message = Message("other_winner", winner=winner)
        if winners.scorer(step.state.match.score, end.next_score) != winner:
            return Settlement(step, ResultFault(Error.WRONG_WINNER, message))
        return Settlement(step.noting(Note.WRITERS_HABIT, message, winner))
    if weighing.is_a_tie or weighing.is_weak:
        message = Message("winner_assumed", winner=winner)
        return Settlement(step.noting(Note.WINNER_ASSUMED, message, winner))
    return Settlement(step)


def _as_filed(step: ReplayStep, written: Result) -> Result:
    """Gives the file's own result, which a copy keeps and the next score line may follow."""
    assert step.ending
    if written.points is None:
        return written._replace(points=step.ending.points)
    return written


def _with_either_cube(step: ReplayStep, end: GameEnd, result: Result) -> Settlement:
    """Scores the game with an illegal double or without it, whichever fits the file better.

    Directors annul a double that was not allowed, so the points may be those without it.
    """
    as_turned = points.score(step, end, result)
    state = step.state
    cube = state.lawful_cube
    if cube is None or cube.value >= state.match.cube.value or not _badness(as_turned):
        return as_turned
    ended = state.ended
    if ended:
        worth = ended.points * cube.value // state.match.cube.value
        ended = ended._replace(cube_value=cube.value, points=worth)
    annulled = state._replace(match=state.match._replace(cube=cube), ended=ended)
    return min(as_turned, points.score(step.in_state(annulled), end, result), key=_badness)


def _badness(settlement: Settlement) -> int:
    """Ranks a settlement: an error is worse than a note on the points, which is worse than none."""
    if settlement.error:
        return 2
    return 1 if settlement.step.has_note(Note.LAST_GAME_POINTS) else 0


def _is_odd(step: ReplayStep, end: GameEnd) -> bool:
    """Whether the result overrules the file, or does not lead to what follows it there."""
    ending = step.ending
    match = step.state.match
    if step.has_note(Note.WRITERS_HABIT):
        return True
    if ending is None or ending.winner is None:
        return False
    reached = match.score[ending.winner] + ending.points
    if end.next_score:
        return end.next_score[ending.winner] != reached
    return end.is_last and match.length != MONEY_PLAY and reached < match.length
