"""A turn played one step at a time, as on a click-to-move board."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from hakem.rules.board.moves import LegalPlay, Move, Progress, Step
from hakem.rules.turn.plays import LegalPlays, stages
from hakem.rules.turn.steps import obstacle, onward, take_step
from hakem.rules.turn.verdict import AmbiguousMovesError, carry_out
from hakem.rules.violation import PlayFault


@dataclass(frozen=True, slots=True)
class TurnSoFar:
    progress: Progress
    """After the last step that was accepted."""
    next_steps: tuple[Step, ...] = ()
    play: LegalPlay | None = None
    violation: PlayFault | None = None


def follow(legal: LegalPlays, moves: Sequence[Move]) -> TurnSoFar:
    """Applies the moves in the order given, up to the first that no legal play goes on from."""
    progress = legal.turn.start
    for index, move in enumerate(moves):
        outcome = _play_one(legal, progress, move)
        if isinstance(outcome, PlayFault):
            return TurnSoFar(progress, violation=replace(outcome, step_index=index, move=move))
        progress = outcome
    if legal.is_complete(progress):
        return TurnSoFar(progress, play=legal.leaving(progress.position))
    options = filter(legal.completion, onward(legal.turn.variant, progress))
    return TurnSoFar(progress, next_steps=tuple(option.steps[-1] for option in options))


def _play_one(legal: LegalPlays, progress: Progress, move: Move) -> Progress | PlayFault:
    variant = legal.turn.variant
    routes = carry_out(variant, progress, [move])
    if isinstance(routes, PlayFault):
        return routes
    # Routes come with the fewest dice first, and then the smallest.
    viable = [(route, play) for route in routes if (play := _ending(legal, route))]
    if not viable:
        return legal.shortfall(stages(variant, routes[0])[-1][0])
    chosen, _ = viable[0]
    if any(route.position != chosen.position for route, _ in viable):
        raise AmbiguousMovesError([play for _, play in viable])
    return chosen


def _ending(legal: LegalPlays, route: Progress) -> LegalPlay | None:
    return legal.leaving(route.position) if legal.is_complete(route) else legal.completion(route)


def journeys(legal: LegalPlays, so_far: TurnSoFar) -> list[tuple[int, int]]:
    """Where each checker can go from and to, with one die or several, and still end legally."""
    found = set()
    ahead = [(step.origin, so_far.progress, step.origin) for step in so_far.next_steps]
    while ahead:
        origin, progress, place = ahead.pop()
        for die in set(progress.dice) if place else ():
            if not obstacle(legal.turn.variant, progress, place, die):
                further = take_step(legal.turn.variant, progress, place, die)
                if _ending(legal, further):
                    found.add((origin, further.steps[-1].destination))
                    ahead.append((origin, further, further.steps[-1].destination))
    return sorted(found, reverse=True)
