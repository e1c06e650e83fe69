"""Who won a game in a text record. Only a column says so there, and writers misplace things."""

from collections.abc import Iterator

from hakem.messages import Message
from hakem.records.audit.findings import Error, Note
from hakem.records.audit.table import Board, Table
from hakem.records.record import Claim, Column, Game, Result, Score
from hakem.rules.board.position import OFF
from hakem.rules.match.state import SEATS, other

# The weights of the evidence. A `Wins` in its own column outweighs any one of the others but
# a game that was played to its end, and gives way to the next score line and one more.
_PLAYED_OUT = 100
_WINS = {Column.PLAIN: 8, Column.ODD: 5, Column.UNKNOWN: 0}
_SCORE = 6
_LOSES = {Column.PLAIN: 4, Column.ODD: 1, Column.UNKNOWN: 0}
_POINTS = 6
_LEADS = 3
_ENOUGH = _LOSES[Column.PLAIN]


def likely_result(game: Game, table: Table, next_score: Score | None) -> Result | None:
    """With the winner that the weight of the evidence so far gives. A tie leaves it as written."""
    if not (game.result and game.claims):
        return game.result
    return _heavier(game.result, _weights(game, table, next_score))


def _heavier(result: Result, weights: list[int]) -> Result:
    loser = other(result.winner)
    return result._replace(winner=loser) if weights[loser] > weights[result.winner] else result


def final_result(game: Game, table: Table, next_score: Score | None) -> Result | None:
    """The same once the game has been replayed, with a finding if it is not plain."""
    if not (game.result and game.claims):
        return game.result
    result = _heavier(game.result, weights := _weights(game, table, next_score))
    winner = result.winner
    is_a_tie = weights[winner] == weights[other(winner)]
    overruled = any(
        claim.is_a_win and claim.column is Column.PLAIN and claim.winner != winner
        for claim in game.claims
    )
    if overruled and is_a_tie:
        table.report_result(Error.UNREADABLE_TURN, Message("both_win"), result)
    elif overruled:
        message = Message("other_winner", winner=winner)
        table.report_result(Note.WRITERS_HABIT, message, result)
    elif is_a_tie or weights[winner] < _ENOUGH:
        message = Message("winner_assumed", winner=winner)
        table.report_result(Note.WINNER_ASSUMED, message, result)
    return result


def _weights(game: Game, table: Table, next_score: Score | None) -> list[int]:
    assert game.result
    evidence = [
        *((claim.winner, _weight(claim)) for claim in game.claims),
        *_by_the_score(game.result, table, next_score),
        *_by_the_points(game.result, table),
        *_by_the_board(table),
    ]
    return [sum(weight for winner, weight in evidence if winner == seat) for seat in SEATS]


def _weight(claim: Claim) -> int:
    return (_WINS if claim.is_a_win else _LOSES)[claim.column]


def _by_the_score(
    result: Result, table: Table, next_score: Score | None
) -> Iterator[tuple[int, int]]:
    """After the last game, `and the match` stands in for a score line."""
    before, length = table.match.score, table.match.length
    if next_score:
        winners = [seat for seat in SEATS if next_score[seat] > before[seat]]
    else:
        points = result.points or 0
        winners = [s for s in SEATS if result.wins_match and 0 < length <= before[s] + points]
    if len(winners) == 1:
        yield winners[0], _SCORE


def _by_the_points(result: Result, table: Table) -> Iterator[tuple[int, int]]:
    """A player who has borne off a checker cannot have given up a gammon."""
    is_above_a_single = (result.points or 0) > table.match.cube.value
    if is_above_a_single and table.knows_cube and not (table.ended or result.wins_match):
        winners = [seat for seat in SEATS if result.points in table.resignation_values(seat)]
        if len(winners) == 1:
            yield winners[0], _POINTS


def _by_the_board(table: Table) -> Iterator[tuple[int, int]]:
    ended, is_known = table.ended, table.board is Board.KNOWN
    if ended and (is_known or not ended.ended_by.is_on_the_board):
        if ended.winner is not None:
            # After damage, a double may have been read as the wrong player's.
            yield ended.winner, _PLAYED_OUT if is_known or not table.is_damaged else _LEADS
        return
    for seat in SEATS:
        own, theirs = table.match.seen_by(seat)
        is_ahead = own.checkers[OFF] > theirs.checkers[OFF] and own.pips < theirs.pips
        if is_ahead if is_known else table.bore_off_last(seat):
            yield seat, _LEADS
