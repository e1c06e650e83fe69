"""The legal plays that a written one can be. There are several where a hit has no star."""

from collections.abc import Sequence

from hakem.fast import path as fast
from hakem.records.record import Stated
from hakem.rules.board.moves import LegalPlay, Move, Progress
from hakem.rules.board.position import BAR, OFF, Position
from hakem.rules.board.setup import Setup, find_faults, lay_out
from hakem.rules.turn import Turn
from hakem.rules.turn.attempts import attempts, routes_of
from hakem.rules.turn.diagnose import not_forwards
from hakem.rules.turn.routes import dice_suffice
from hakem.rules.turn.verdict import as_written


def readings(turn: Turn, stated: Stated, *, needs_stars: bool) -> list[LegalPlay]:
    """Gives each legal play that the text can mean. Those that hit least come first.

    Unless it `needs_stars`, a move that names no stop may have hit on its way. A play that is
    written die by die keeps the order of its steps.
    """
    if play := fast.plainly_legal(turn, stated):
        return [play]
    if isinstance(stated, Setup):
        if find_faults(stated, turn.variant):
            return []
        play = fast.legal_plays(turn).leaving(lay_out(stated, turn.variant))
        return [play] if play else []
    if not stated:
        return [] if fast.legal_plays(turn) else [LegalPlay((), turn.position)]
    if not_forwards(stated) or _plainly_impossible(turn, stated):
        return []
    legal = fast.legal_plays(turn)
    written = as_written(turn, stated)
    if written and legal.listed(written.after):
        return [written]
    play = legal.quietly_made_by(stated)
    if play and (needs_stars or not _passes_a_blot(turn, stated)):
        return [play]
    routes = sorted(routes_of(attempts(turn.variant, turn.start, stated), turn.variant), key=_hits)
    if needs_stars:
        routes = [route for route in routes if _hits(route) == _hits(routes[0])]
    boards = dict.fromkeys(route.position for route in routes)
    return [play for board in boards if (play := legal.leaving(board))]


def counts_after(position: Position, moves: Sequence[Move]) -> list[int]:
    """The mover's checkers. A count is below 0 where a move has no checker to make it."""
    counts = list(position.mover.checkers)
    for origin, destination, _ in moves:
        counts[origin] -= 1
        counts[destination] += 1
    return counts


def is_wrong_on_any_board(stated: Stated, dice: tuple[int, ...]) -> bool:
    return not (isinstance(stated, Setup) or dice_suffice(stated, dice))


def _plainly_impossible(turn: Turn, moves: Sequence[Move]) -> bool:
    """The search tries many wrong boards, and nearly all show so without a look at the routes."""
    variant, position, _ = turn
    counts = counts_after(position, moves)
    if min(counts) < 0 or (counts[BAR] and any(move.origin != BAR for move in moves)):
        return True
    closed_by = variant.landing.closed_by
    ends = (move.destination for move in moves if OFF < move.destination < BAR)
    return any(variant.opposing(position, point) >= closed_by for point in ends)


def _hits(route: Progress) -> int:
    return sum(step.hit for step in route.steps)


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
