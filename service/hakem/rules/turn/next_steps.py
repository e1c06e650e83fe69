"""A turn played one step at a time, as on a click-to-move board."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from hakem.rules.board.moves import LegalPlay, Move, Progress, Step
from hakem.rules.board.position import OFF
from hakem.rules.turn.plays import LegalPlays, stages
from hakem.rules.turn.steps import after_each_step, obstacle, take_step
from hakem.rules.turn.verdict import AmbiguousMovesError, carry_out
from hakem.rules.violation import PlayFault


@dataclass(frozen=True, slots=True)
class TurnSoFar:
    """A turn after some steps, with the steps that may follow, the finished play or the fault."""

    progress: Progress
    """The turn after the last step that was accepted."""
    next_steps: tuple[Step, ...] = ()
    play: LegalPlay | None = None
    violation: PlayFault | None = None


def follow(legal: LegalPlays, moves: Sequence[Move]) -> TurnSoFar:
    """Plays the moves in the order given, and stops at the first that no legal play can include."""
    progress = legal.turn.start
    for index, move in enumerate(moves):
        outcome = _play_one(legal, progress, move)
        if isinstance(outcome, PlayFault):
            return TurnSoFar(progress, violation=replace(outcome, step_index=index, move=move))
        progress = outcome
    if legal.is_complete(progress):
        return TurnSoFar(progress, play=legal.leaving(progress.position))
    options = after_each_step(legal.turn.variant, progress)
    next_steps = tuple(option.steps[-1] for option in options if legal.completion(option))
    return TurnSoFar(progress, next_steps=next_steps)


def _play_one(legal: LegalPlays, progress: Progress, move: Move) -> Progress | PlayFault:
    variant = legal.turn.variant
    routes = carry_out(variant, progress, [move])
    if isinstance(routes, PlayFault):
        return routes
    # Routes come with the fewest dice first, and then the smallest.
    viable = []
    for route in routes:
        if play := _ending(legal, route):
            viable.append((route, play))
    if not viable:
        longest_endings = stages(variant, routes[0])[-1]
        return legal.shortfall(longest_endings[0])
    chosen, _ = viable[0]
    if any(route.position != chosen.position for route, _ in viable):
        raise AmbiguousMovesError([play for _, play in viable])
    return chosen


def _ending(legal: LegalPlays, route: Progress) -> LegalPlay | None:
    """Returns a legal play that begins with this route, if there is one."""
    return legal.leaving(route.position) if legal.is_complete(route) else legal.completion(route)


def journeys(legal: LegalPlays, so_far: TurnSoFar) -> list[tuple[int, int]]:
    """Lists from where to where a checker can go next, by one die or more, in a legal play."""
    variant = legal.turn.variant
    reachable = set()
    # Each entry has a checker's origin, the turn so far, and the place that the checker has got to.
    pending = [(step.origin, so_far.progress, step.origin) for step in so_far.next_steps]
    while pending:
        origin, progress, place = pending.pop()
        if place == OFF:
            continue
        for die in set(progress.dice):
            if obstacle(variant, progress, place, die):
                continue
            further = take_step(variant, progress, place, die)
            if _ending(legal, further):
                destination = further.steps[-1].destination
                reachable.add((origin, destination))
                pending.append((origin, further, destination))
    return sorted(reachable, reverse=True)
