"""Weighs the evidence of who won a game. In a text only a column says so, and writers err."""

from collections.abc import Iterator
from typing import NamedTuple

from hakem.records.audit.replay.concessions import resignation_values
from hakem.records.audit.replay.state import BoardIs, ReplayState
from hakem.records.record import Claim, Column, Result, Score, Word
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


class Weighing(NamedTuple):
    """This is the likelier winner, and how clear the evidence for that player is."""

    winner: int
    is_a_tie: bool = False
    is_weak: bool = False


def weigh(state: ReplayState, result: Result, next_score: Score | None) -> Weighing:
    """Adds up the evidence for each player. A tie leaves the winner as written."""
    if not result.claims:
        return Weighing(result.winner)
    evidence = [
        *((claim.winner, _weight(claim)) for claim in result.claims),
        *_by_the_score(state, result, next_score),
        *_by_the_points(state, result),
        *_by_the_board(state),
    ]
    weights = [sum(weight for winner, weight in evidence if winner == seat) for seat in SEATS]
    loser = other(result.winner)
    winner = loser if weights[loser] > weights[result.winner] else result.winner
    return Weighing(winner, is_a_tie=weights[0] == weights[1], is_weak=weights[winner] < _ENOUGH)


def is_denied(result: Result, winner: int) -> bool:
    """Whether the file plainly gives the game to the other player."""
    against = [claim for claim in result.claims if claim.winner != winner and _is_plain(claim)]
    if any(claim.word is Word.WINS for claim in against):
        return True
    return bool(against) and all(claim.winner != winner for claim in result.claims)


def winner_who_resigned(result: Result) -> int | None:
    """Gives the player whose column has both `Resigns` and `Wins`, if there is one."""
    plain = {(claim.word, claim.winner) for claim in result.claims if _is_plain(claim)}
    for seat in SEATS:
        if (Word.WINS, seat) in plain and (Word.RESIGNS, other(seat)) in plain:
            return seat
    return None


def scorer(before: Score, after: Score | None) -> int | None:
    """Gives the player whose score rises, if just one player's does."""
    risen = [seat for seat in SEATS if after and after[seat] > before[seat]]
    return risen[0] if len(risen) == 1 else None


def _is_plain(claim: Claim) -> bool:
    return claim.column is Column.PLAIN


def _weight(claim: Claim) -> int:
    weights = _WINS if claim.word is Word.WINS else _LOSES
    return weights[claim.column]


def _by_the_score(
    state: ReplayState, result: Result, next_score: Score | None
) -> Iterator[tuple[int, int]]:
    """Yields the winner that the next score line shows, with the weight of that evidence.

    After the last game, `and the match` stands in for a score line.
    """
    before = state.match.score
    length = state.match.length
    if next_score:
        if (winner := scorer(before, next_score)) is not None:
            yield winner, _SCORE
    elif result.wins_match:
        winners = [seat for seat in SEATS if 0 < length <= before[seat] + (result.points or 0)]
        if len(winners) == 1:
            yield winners[0], _SCORE


def _by_the_points(state: ReplayState, result: Result) -> Iterator[tuple[int, int]]:
    """Yields the only player who could have won so many points by a resignation.

    A player who has borne off a checker cannot have given up a gammon.
    """
    is_above_a_single = (result.points or 0) > state.match.cube.value
    if is_above_a_single and state.knows_cube and not (state.ended or result.wins_match):
        winners = [seat for seat in SEATS if result.points in resignation_values(state, seat)]
        if len(winners) == 1:
            yield winners[0], _POINTS


def _by_the_board(state: ReplayState) -> Iterator[tuple[int, int]]:
    ended = state.ended
    is_known = state.board is BoardIs.KNOWN
    if ended and (is_known or not ended.ended_by.is_on_the_board):
        if ended.winner is not None:
            # After damage, a double may have been read as the wrong player's.
            yield ended.winner, _PLAYED_OUT if is_known or not state.is_damaged else _LEADS
    elif not is_known:
        if state.bore_off_last is not None:
            yield state.bore_off_last, _LEADS
    else:
        for seat in SEATS:
            own, theirs = state.match.seen_by(seat)
            if own.checkers[OFF] > theirs.checkers[OFF] and own.pips < theirs.pips:
                yield seat, _LEADS
