"""Which play a written one was, where the text leaves room for doubt."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from itertools import islice

from hakem.rules.board.dice import Roll
from hakem.rules.board.moves import Move, Play, Progress
from hakem.rules.board.position import OFF, Position
from hakem.rules.board.setup import Setup
from hakem.rules.turn import Turn
from hakem.rules.turn.after import judge_after
from hakem.rules.turn.attempts import attempts, routes_of
from hakem.rules.turn.plays import LegalPlays, can_go_on
from hakem.rules.turn.standing import IllegalPlay, board_as_it_stands, moves_as_they_stand
from hakem.rules.turn.verdict import AmbiguousMovesError, judge_moves
from hakem.rules.variant import Variant
from hakem.rules.violation import Violation

# A hit shows on the next turn, but which of two blots was hit may not show for many.
_TURNS_AHEAD = 30

Stated = Sequence[Move] | Setup
Later = Callable[[], Iterable[tuple[Roll, Sequence[Move]]]]
"""Gives the turns that follow, the opponent's first."""


def as_played(
    legal: LegalPlays, stated: Stated, later: Later, *, any_route: bool
) -> Play | IllegalPlay | Violation:
    """A bare violation where the play cannot stand. Raises as `judge_after` does.

    With `any_route`, a move that names no stop may have hit on its way without a star.
    """
    if isinstance(stated, Setup):
        verdict = judge_after(legal, stated)
        if isinstance(verdict, Play):
            return verdict
        return board_as_it_stands(legal, stated, verdict) or verdict
    try:
        verdict = judge_moves(legal, stated)
    except AmbiguousMovesError as error:
        return best_fit(legal, error.candidates, later)
    if isinstance(verdict, Violation):
        with suppress(AmbiguousMovesError):
            return moves_as_they_stand(legal.turn, stated, verdict) or verdict
    elif any_route and len(verdict.steps) > len(stated) and _passes_a_blot(legal.turn, stated):
        return best_fit(legal, [verdict, *_by_any_route(legal, stated)], later)
    return verdict


def violation_of(verdict: IllegalPlay | Violation) -> Violation:
    return verdict.violation if isinstance(verdict, IllegalPlay) else verdict


def _passes_a_blot(turn: Turn, moves: Sequence[Move]) -> bool:
    """If not, every route leaves the same board."""
    variant, position, roll = turn
    strides = range(roll.high, 4 * roll.high, roll.high) if roll.is_double else roll
    return any(
        0 < variant.opposing(position, move.origin - stride) < variant.landing.closed_by
        for move in moves
        for stride in strides
        if move.origin - stride > move.destination
    )


def _by_any_route(legal: LegalPlays, moves: Sequence[Move]) -> Iterable[Play]:
    ends = (each.position for each in _routes(legal.turn.variant, legal.turn.start, moves))
    return filter(None, map(legal.leaving, ends))


def _routes(variant: Variant, start: Progress, moves: Sequence[Move]) -> list[Progress]:
    return routes_of(attempts(variant, start, moves), variant)


def whole_ends(
    variant: Variant, board: Position, roll: Roll, moves: Sequence[Move]
) -> list[Position]:
    """The boards that the moves may leave with no die to spare. It needs no list, which is slow."""
    # Only by bearing off can a short play leave what a longer one leaves.
    bears_off = any(move.destination == OFF for move in moves)
    routes = _routes(variant, Progress(board, roll.dice), moves)
    return [each.position for each in routes if bears_off or not can_go_on(variant, each)]


def best_fit(legal: LegalPlays, candidates: Sequence[Play], later: Later) -> Play:
    """The one after which the game goes on longest. Of equals, the first."""
    first, *others = {play.after: play for play in candidates}.values()
    if not others:
        return first
    turns = list(islice(later(), _TURNS_AHEAD))
    best, longest = first, -1
    for play in (first, *others):
        fitting = _turns_that_fit(legal.turn.variant, play.after.flipped, turns)
        if fitting == len(turns):
            return play
        if fitting > longest:
            best, longest = play, fitting
    return best


def _turns_that_fit(
    variant: Variant, position: Position, turns: Sequence[tuple[Roll, Sequence[Move]]]
) -> int:
    # A later move may be in doubt too, so a few boards are carried along.
    boards = [position]
    for count, (roll, moves) in enumerate(turns):
        if len(moves) > len(roll.dice):
            return count
        reached = [
            end.flipped for board in boards for end in whole_ends(variant, board, roll, moves)
        ]
        if not reached:
            return count
        boards = list(dict.fromkeys(reached))[:4]
    return len(turns)
