"""Works out what a game is worth, by the board and the cube, and whether the record agrees."""

from dataclasses import replace
from typing import NamedTuple

from hakem.explain.actions import refusal
from hakem.messages import Message
from hakem.records.audit.findings import BrokenRule, Error, Note
from hakem.records.audit.replay.concessions import resignation_values
from hakem.records.audit.replay.state import BoardIs, Ending, ReplayState, ReplayStep
from hakem.records.record import Detail, Format, GameEnd, Result
from hakem.rules import scoring
from hakem.rules.board.position import Position
from hakem.rules.finish import EndedBy, Kind
from hakem.rules.match.actions import ActionType, Call, Resign
from hakem.rules.match.fouls import MatchRule
from hakem.rules.match.games import FinishedGame
from hakem.rules.match.state import MONEY_PLAY, MatchState, other

_GALAXY_STAKES = (2, 4, 8, 16)


class ResultFault(NamedTuple):
    """This says what is wrong with a game's result."""

    code: Error
    message: Message
    broken: BrokenRule | None = None


class Settlement(NamedTuple):
    """A settlement is the step that ends a game, with the fault of its result if it has one."""

    step: ReplayStep
    error: ResultFault | None = None


def as_played(state: ReplayState) -> Ending | None:
    """Gives the ending that the replay has reached, or None if the game is not over there."""
    ended = state.ended
    if ended is None:
        return None
    if ended.winner is None:
        return Ending(winner=None, points=0, ended_by=ended.ended_by, as_written=None)
    is_forfeit = ended.ended_by.ends_the_match
    written = Result(line=None, winner=ended.winner, points=ended.points, wins_match=is_forfeit)
    how = ended.ended_by if is_forfeit or _has_begun(state) else EndedBy.FORFEIT
    return Ending(ended.winner, ended.points, how, written)


def score(step: ReplayStep, end: GameEnd, result: Result) -> Settlement:
    """Checks the result's points. A game that was given up gains the actions that say so."""
    state = step.state
    ended = state.ended
    if ended is None or ended.ended_by.ends_the_match:
        return _given_up(step, end, result)
    if ended.ended_by.is_on_the_board and state.board is not BoardIs.KNOWN:
        return _given_up(step, end, result)
    if state.is_damaged and ended.winner != result.winner:
        return _given_up(step, end, result)
    return _played_out(step, end, result)


def ends_the_match(match: MatchState, end: GameEnd, winner: int, points: int) -> bool:
    return end.is_last and MONEY_PLAY < match.length <= match.score[winner] + points


def _has_begun(state: ReplayState) -> bool:
    if state.board is not BoardIs.KNOWN or not state.match.before_opening_play:
        return True
    offer = state.match.offer
    return bool(offer and not offer.kind)


def _played_out(step: ReplayStep, end: GameEnd, result: Result) -> Settlement:
    state = step.state
    ended = state.ended
    ending = as_played(state)
    assert ended
    assert ending
    recorded = result.points
    error = None
    if ended.winner is None:
        if recorded == 0 and not result.wins_match:
            return Settlement(step._replace(ending=ending))
        error = ResultFault(Error.WRONG_POINTS, Message("drawn_but_won", winner=result.winner))
        result = result._replace(points=recorded or 1)
    elif result.winner != ended.winner:
        error = ResultFault(Error.WRONG_WINNER, Message("other_winner", winner=ended.winner))
    elif recorded is None or recorded == ended.points:
        result = result._replace(points=ended.points)
    elif ends_the_match(state.match, end, result.winner, recorded):
        step = step.noting(Note.LAST_GAME_POINTS, _worth(ended, recorded), result.winner)
        if ends_the_match(state.match, end, ended.winner, ended.points):
            result = result._replace(points=ended.points)
    elif _is_before_jacoby(state.match, end, ended, recorded):
        message = _worth(ended, recorded) + Message("before_jacoby")
        step = step.noting(Note.JACOBY_ASSUMED, message, result.winner)
        result = result._replace(points=ended.points)
    elif _is_galaxy_money_game(state.match, end, ended, recorded):
        message = _worth(ended, recorded) + Message("galaxy_jacoby")
        step = step.noting(Note.JACOBY_ASSUMED, message, result.winner)
    elif state.knows_cube:
        error = ResultFault(Error.WRONG_POINTS, _worth(ended, recorded))
    else:
        ending = ending._replace(points=recorded)
    return Settlement(step._replace(ending=ending._replace(as_written=result)), error)


def _worth(ended: FinishedGame, recorded: int) -> Message:
    """Makes the message that compares the game's true points with the recorded ones."""
    cube, points = ended.cube_value, ended.points
    if ended.ended_by is EndedBy.PASS:
        return Message("pass_is_worth", cube=cube, points=points, recorded=recorded)
    if ended.ended_by is EndedBy.RESIGNATION:
        return Message("resignation_is_worth", cube=cube, points=points, recorded=recorded)
    return Message("win_is_worth", kind=ended.kind, cube=cube, points=points, recorded=recorded)


def _is_before_jacoby(match: MatchState, end: GameEnd, ended: FinishedGame, recorded: int) -> bool:
    """Whether the recorded points are what the game is worth without the Jacoby rule.

    GNU Backgammon writes a gammon's full value. Only the next score line shows the rule.
    """
    is_untagged = end.record.format is Format.MAT and "jacoby" not in end.record.rules
    if not (is_untagged and match.rules.jacoby and ended.ended_by.is_on_the_board):
        return False
    plain = replace(match.variant, rules=replace(match.rules, jacoby=False))
    full = scoring.score(plain, Position(*ended.board), match.cube.seen_by(0))
    if not full or full.points != recorded or ended.winner is None:
        return False
    if end.next_score is None:
        return True
    return end.next_score[ended.winner] == match.score[ended.winner] + ended.points


def _is_galaxy_money_game(
    match: MatchState, end: GameEnd, ended: FinishedGame, recorded: int
) -> bool:
    """Whether this looks like a money game of Backgammon Galaxy, written as a match of one game."""
    record = end.record
    return (
        "galaxy" in record.details.get(Detail.SITE, "").lower()
        and record.length in _GALAXY_STAKES
        and (len(record.games), match.score) == (1, (0, 0))
        and ended.cube_value == recorded == 1
    )


def _given_up(step: ReplayStep, end: GameEnd, result: Result) -> Settlement:
    state = step.state
    match = state.match
    winner = result.winner
    values = resignation_values(state, winner)
    points = _implied_points(match, end, winner, values) if result.points is None else result.points
    is_forfeit = not _has_begun(state) or (points == 0 and result.wins_match)
    is_agreed = is_forfeit or result.settled
    is_impossible = False
    error = None
    if points not in values and ends_the_match(match, end, winner, points):
        points = _least_that_wins(match, winner, values)
        if points != result.points:
            message = Message("last_game_points", recorded=result.points, points=points)
            step = step.noting(Note.LAST_GAME_POINTS, message, winner)
    elif points not in values and not is_agreed:
        is_impossible = True
        if state.board is BoardIs.KNOWN and state.knows_cube:
            message = Message(
                "impossible_resignation", cube=match.cube.value, values=list(values), points=points
            )
            error = ResultFault(Error.WRONG_POINTS, message)

    how = EndedBy.FORFEIT if is_forfeit else EndedBy.RESIGNATION
    if state.bore_off_last == winner:
        how = EndedBy.BEAR_OFF
    elif state.ended and state.ended.ended_by is EndedBy.TIME:
        how = EndedBy.TIME
    elif state.board is BoardIs.KNOWN and not state.ended:
        # The points of a match's last game say little of what was conceded.
        wins_match = ends_the_match(match, end, winner, points)
        if points in values and not match.offer:
            resign = Resign(other(winner), values[points])
            if not (is_agreed or wins_match):
                error = _too_early(state, resign)
            step = step.mentioning(resign).mentioning(Call(ActionType.ACCEPT, winner))
        elif points == 0 or wins_match:
            step = step.mentioning(Call(ActionType.FORFEIT, other(winner)))
    ending = Ending(
        winner, points, how, as_written=result._replace(points=points), is_in_doubt=is_impossible
    )
    return Settlement(step._replace(ending=ending), error)


def _implied_points(match: MatchState, end: GameEnd, winner: int, values: dict[int, Kind]) -> int:
    """Gives the points of a result that states none: those of the next score line, or the least."""
    gain = end.next_score[winner] - match.score[winner] if end.next_score else 0
    return gain if gain in values else min(values)


def _least_that_wins(match: MatchState, winner: int, values: dict[int, Kind]) -> int:
    """Gives the least resignation that wins the match. If none does, the match was given up."""
    needed = max(match.length - match.score[winner], 1)
    return next((value for value in values if value >= needed), needed)


def _too_early(state: ReplayState, resign: Resign) -> ResultFault | None:
    if (rule := state.foul(resign)) is not MatchRule.NOT_CERTAIN:
        return None
    message = refusal(rule, state.match, resign)
    return ResultFault(Error.ILLEGAL_ACTION, message, BrokenRule(rule, state.match, resign))
