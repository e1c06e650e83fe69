"""Works out the board after an illegal play that is allowed to stand, if such a board can exist."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from hakem.rules.board.moves import IllegalStep, LegalPlay, Move, Progress, Step
from hakem.rules.board.position import Player, Position
from hakem.rules.board.setup import Setup, find_faults, lay_out, setup_of
from hakem.rules.turn import Turn
from hakem.rules.turn.plays import LegalPlays, stages
from hakem.rules.turn.routes import dice_suffice, first_dice
from hakem.rules.turn.steps import shift
from hakem.rules.turn.verdict import AmbiguousMovesError, carry_out
from hakem.rules.variant import Variant
from hakem.rules.violation import Mismatch, PlayFault


class IllegalPlay(NamedTuple):
    """A play that broke a rule, but counts as it was made."""

    steps: tuple[Step | IllegalStep, ...]
    """There are no steps if no moves explain the board."""
    after: Position
    violation: PlayFault


def moves_as_they_stand(
    turn: Turn, moves: Sequence[Move], violation: PlayFault
) -> IllegalPlay | None:
    """Carries out illegal moves as they were stated.

    Returns None if a checker isn't there to be moved, or is left where it cannot be.
    """
    if whole := _route(turn.variant, turn.start, moves):
        return IllegalPlay(whole.steps, whole.position, violation)
    position, dice, _ = turn.start
    steps: list[Step | IllegalStep] = []
    # Where the moves compete for the dice, to route one over several would be to guess at a hit.
    competing = not dice_suffice([move for move in moves if first_dice(move, dice)], dice)
    waiting = sorted(
        moves, key=lambda move: (move.origin, move.destination, move.die or 0), reverse=True
    )
    while waiting:
        # A backward move may bring the checker of a higher one.
        move = next((move for move in waiting if position.mover.checkers[move.origin]), None)
        if move is None:
            return None
        waiting.remove(move)
        if competing and not move.die:
            options = first_dice(move, dice)
            move = move._replace(die=options[0] if options else None)
        if route := _route(turn.variant, Progress(position, dice), [move]):
            position, dice, route_steps = route
            steps += route_steps
        else:
            position, hit = shift(turn.variant, position, move.origin, move.destination)
            steps.append(IllegalStep(move.origin, move.destination, None, hit))
    if find_faults(setup_of(position), turn.variant):
        return None
    return IllegalPlay(tuple(steps), position, violation)


def board_as_it_stands(
    legal: LegalPlays, stated: Setup, violation: PlayFault
) -> IllegalPlay | None:
    """Accepts the board that an illegal play left, with the steps to it if they can be found.

    Returns None if the board cannot exist, or looks like a caller's mistake.
    """
    turn = legal.turn
    after = lay_out(stated, turn.variant)
    if violation.mismatch is Mismatch.OTHER_SIDE or find_faults(stated, turn.variant):
        return None
    finish = turn.variant.finish(after)
    if finish and finish.winner is Player.OPPONENT:
        return None
    for stage in stages(turn.variant, turn.start, after.mover):
        for progress in stage:
            if progress.position == after:
                return IllegalPlay(progress.steps, after, violation)
    # The board is known, so a doubt about the route to it is no reason to refuse.
    with suppress(AmbiguousMovesError):
        seen = moves_as_they_stand(turn, violation.moves_seen, violation)
        if seen and seen.after == after:
            return seen
    return IllegalPlay((), after, violation)


def _route(variant: Variant, start: Progress, moves: Sequence[Move]) -> Progress | None:
    """Returns the way that the dice make these moves, which shows what they hit on the way."""
    routes = carry_out(variant, start, moves)
    if isinstance(routes, PlayFault):
        return None
    results = {route.position: LegalPlay(route.steps, route.position) for route in routes}
    if len(results) > 1:
        raise AmbiguousMovesError(list(results.values()))
    return routes[0]
