"""How a game ends, and how the match goes on from there."""

from typing import NamedTuple

from hakem.rules.board.position import Side
from hakem.rules.finish import EndedBy, Kind, NoWin
from hakem.rules.match.state import Crawford, MatchState, other, seat
from hakem.rules.rule_fields import NextStarter
from hakem.rules.scoring import score, worth


class FinishedGame(NamedTuple):
    """The result of one game of a match, with its last board."""

    game: int
    winner: int | None
    """None for a draw."""
    kind: Kind | NoWin | None
    """None for a forfeit or a loss on time, which score nothing."""
    cube_value: int
    points: int
    ended_by: EndedBy
    board: tuple[Side, Side]


def ended_on_the_board(match: MatchState) -> FinishedGame | None:
    """Returns the result if the position ends the game, or None while the game goes on."""
    finish = match.variant.finish(match.position)
    if not finish:
        return None
    scored = score(match.variant, match.position, match.cube.seen_by(match.mover))
    assert scored
    winner = seat(finish.winner, match.mover) if finish.winner else None
    return _result(match, winner, scored.kind, scored.points, finish.by)


def given_up(match: MatchState, winner: int, kind: Kind, ended_by: EndedBy) -> FinishedGame:
    """Returns the result of a game that ends by a resignation or by a passed double."""
    counted_kind, points = worth(
        match.variant, match.board[other(winner)], kind, match.cube.seen_by(winner)
    )
    return _result(match, winner, counted_kind, points, ended_by)


def forfeit(match: MatchState, loser: int, ended_by: EndedBy) -> FinishedGame:
    return _result(match, other(loser), kind=None, points=0, ended_by=ended_by)


def awarded(match: MatchState, player: int, points: int) -> MatchState:
    """Returns the match after a director gives the player these points.

    A Crawford game that was due is still to be played, unless both players now need one point.
    """
    scored = _with_points(match, player, points)
    if scored.reached_length:
        return scored._replace(winner=player)
    if scored.crawford is Crawford.BEFORE or len(scored.at_match_point) > 1:
        return scored._replace(crawford=_next_crawford(scored))
    return scored


def with_score(match: MatchState, score: tuple[int, int], crawford: Crawford | None) -> MatchState:
    """Returns the match after a director corrects its score. That may end it, or open it again."""
    corrected = match._replace(score=score)
    if corrected.reached_length:
        winner = corrected.reached_length[0]
        if match.winner not in (None, winner):
            # Its last board showed the other winner.
            corrected = corrected.at_the_start_of(match.game, match.crawford, turn=None)
        corrected = corrected._replace(winner=winner, roll=None, offer=None)
    elif match.reached_length:
        corrected = _next_game(corrected, match.winner)
    return corrected._replace(crawford=crawford or crawford_by_score(corrected) or Crawford.AFTER)


def _with_points(match: MatchState, player: int | None, points: int) -> MatchState:
    first, second = match.score
    if player == 1:
        return match._replace(score=(first, second + points))
    return match._replace(score=(first + points, second))


def _result(
    match: MatchState, winner: int | None, kind: Kind | NoWin | None, points: int, ended_by: EndedBy
) -> FinishedGame:
    return FinishedGame(match.game, winner, kind, match.cube.value, points, ended_by, match.board)


def following(match: MatchState, result: FinishedGame) -> MatchState:
    """Returns the start of the next game, or the finished match with its last board."""
    scored = _with_points(match, result.winner, result.points)._replace(roll=None, offer=None)
    if scored.reached_length or result.ended_by.ends_the_match:
        return scored._replace(winner=result.winner)
    return _next_game(scored, result.winner)


def _next_game(scored: MatchState, last_winner: int | None) -> MatchState:
    starter = last_winner if scored.rules.next_starter is NextStarter.WINNER else None
    return scored.at_the_start_of(scored.game + 1, _next_crawford(scored), starter)


def _next_crawford(scored: MatchState) -> Crawford:
    if scored.crawford is not Crawford.BEFORE:
        return Crawford.AFTER
    return Crawford.NOW if scored.has_crawford_game and scored.at_match_point else Crawford.BEFORE


def crawford_by_score(match: MatchState) -> Crawford | None:
    """Returns where the score alone puts this game: before, at or after the Crawford game.

    Returns None if this may be either the Crawford game or a later one.
    """
    if match.length == 1:
        return Crawford.AFTER
    if not (match.has_crawford_game and match.at_match_point):
        return Crawford.BEFORE
    if len(match.at_match_point) > 1:
        return Crawford.AFTER
    # In play, a match goes on after its Crawford game only if the trailer scores in it, or draws.
    has_draws = any(variant.has_draws for variant in match.variants)
    return None if all(match.score) or has_draws else Crawford.NOW
