"""The verdict on a play that is stated as moves."""

from collections.abc import Sequence

from hakem.rules.board.moves import LegalPlay, Move, Progress
from hakem.rules.turn import Turn
from hakem.rules.turn.attempts import attempts, routes_of
from hakem.rules.turn.diagnose import blame, not_forwards
from hakem.rules.turn.plays import LegalPlays
from hakem.rules.turn.routes import first_dice
from hakem.rules.turn.steps import obstacle, take_step
from hakem.rules.variant import Variant
from hakem.rules.violation import PlayFault

Verdict = LegalPlay | PlayFault


class AmbiguousMovesError(ValueError):
    """Every route of a move hits on the way, and they leave different boards."""

    def __init__(self, candidates: Sequence[LegalPlay]) -> None:
        super().__init__(candidates)
        self.candidates = candidates


def carry_out(
    variant: Variant, start: Progress, moves: Sequence[Move]
) -> list[Progress] | PlayFault:
    """Returns the ways in which the moves can be played, or the rule that stops them."""
    if violation := not_forwards(moves):
        return violation
    tried = attempts(variant, start, moves)
    routes = routes_of(tried, variant)
    if not routes:
        return blame(variant, moves, tried)
    # A move that names no stop hits nothing on the way if it need not.
    fewest_hits = min(map(_hits, routes))
    return [route for route in routes if _hits(route) == fewest_hits]


def _hits(route: Progress) -> int:
    return [step.hit for step in route.steps].count(True)


def as_written(turn: Turn, moves: Sequence[Move]) -> LegalPlay | None:
    """Takes each move in its turn as one step, if each die has a move that it can make.

    The rules about a whole play are not asked.
    """
    if len(moves) != len(turn.roll.dice) or not_forwards(moves):
        return None
    progress = turn.start
    for move in moves:
        die = next(iter(first_dice(move, progress.dice)), None)
        if die is None or not move.after(die).is_done:
            return None
        if obstacle(turn.variant, progress, move.origin, die):
            return None
        progress = take_step(turn.variant, progress, move.origin, die)
    return LegalPlay(progress.steps, progress.position)


def judge_moves(legal: LegalPlays, moves: Sequence[Move]) -> Verdict:
    """Returns the legal play that the moves make, or the rule that they break.

    Raises AmbiguousMovesError if they could be more than one legal play.
    """
    if play := legal.quietly_made_by(moves):
        return play
    routes = carry_out(legal.turn.variant, legal.turn.start, moves)
    if isinstance(routes, PlayFault):
        return routes
    plays = []
    for after in dict.fromkeys(route.position for route in routes):
        if play := legal.leaving(after):
            plays.append(play)
    if len(plays) > 1:
        raise AmbiguousMovesError(plays)
    if plays:
        return plays[0]
    return legal.shortfall(max(routes, key=lambda route: len(route.steps)))
