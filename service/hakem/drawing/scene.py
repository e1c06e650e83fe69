"""What a board shows: the checkers, the dice and the cube, and a play with its verdict."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from hakem.drawing.layout import View
from hakem.explain.plays import explain
from hakem.messages import Message
from hakem.notation import play_text
from hakem.rules.board.dice import Dice, Roll
from hakem.rules.board.moves import LegalPlay, Move, Step
from hakem.rules.board.position import Player, Position
from hakem.rules.scoring import Cube
from hakem.rules.turn import Turn
from hakem.rules.turn.next_steps import follow
from hakem.rules.turn.plays import LegalPlays
from hakem.rules.turn.steps import shift
from hakem.rules.turn.verdict import carry_out, judge_moves
from hakem.rules.variant import Variant
from hakem.rules.violation import PlayFault, PlayRule


class Arrow(NamedTuple):
    origin: int
    destination: int
    before: Position
    after: Position
    hit: bool
    at_fault: bool


class Mark(NamedTuple):
    code: PlayRule
    message: Message
    places: frozenset[int]
    """Those that the rule is about."""
    die: int | None
    """One that had to be played."""


@dataclass(frozen=True, slots=True)
class Scene:
    variant: Variant
    position: Position
    cube: Cube | None
    """None where it is not in use."""
    roll: Roll | None
    arrows: tuple[Arrow, ...] = ()
    play: str | None = None
    """As text. None where no play is shown, and empty for a turn that passes."""
    is_complete: bool = True
    dice_used: Dice = ()
    fault: Mark | None = None
    light: Player = Player.MOVER
    """Who has the light checkers, and sits at the bottom."""

    @property
    def view(self) -> View:
        return View(self.variant, self.light)


def of_play(legal: LegalPlays, moves: Sequence[Move], cube: Cube | None) -> Scene:
    """The board before the play. Raises as `judge_moves` does."""
    turn = legal.turn
    verdict, routes = judge_moves(legal, moves), carry_out(turn.variant, turn.start, moves)
    marked: list[tuple[Move | Step, bool]]
    if isinstance(routes, PlayFault):
        blamed = ((move, index == routes.step_index) for index, move in enumerate(moves))
        # From the back, so that a checker has arrived before it goes on.
        marked = sorted(blamed, key=lambda each: -each[0].origin)
        text = play_text.write_moves(moves)
    elif isinstance(verdict, PlayFault):
        # Each step can be taken, so all are at fault, unless the fault is one left out.
        steps = max((route.steps for route in routes), key=len)
        marked = [(step, verdict.code is not PlayRule.DICE_UNUSED) for step in steps]
        text = play_text.write_each(steps)
    else:
        # The listed play may come to the same board by another route than the player's.
        steps = next(route.steps for route in routes if route.position == verdict.after)
        marked, text = [(step, False) for step in steps], play_text.write(verdict.steps)
    fault = _fault(verdict, turn) if isinstance(verdict, PlayFault) else None
    arrows = _arrows(turn, marked)
    return Scene(turn.variant, turn.position, cube, turn.roll, arrows, text, fault=fault)


def of_board(legal: LegalPlays, verdict: LegalPlay | PlayFault, cube: Cube | None) -> Scene:
    """For a play that was given as the board after it: the moves that this shows."""
    if isinstance(verdict, LegalPlay):
        return of_play(legal, [Move(*step[:3]) for step in verdict.steps], cube)
    turn, moves = legal.turn, verdict.moves_seen
    arrows = _arrows(turn, [(move, verdict.move in (move, None)) for move in moves])
    text = play_text.write_moves(moves)
    return Scene(
        turn.variant, turn.position, cube, turn.roll, arrows, text, fault=_fault(verdict, turn)
    )


def of_steps(legal: LegalPlays, moves: Sequence[Move], cube: Cube | None) -> Scene:
    """The board after the steps that can be taken, in the order given. Raises as `follow` does."""
    turn, so_far = legal.turn, follow(legal, moves)
    position, _, steps = so_far.progress
    marked: list[tuple[Move | Step, bool]] = [(step, False) for step in steps]
    text = play_text.write(so_far.play.steps) if so_far.play else play_text.write_each(steps)
    if (violation := so_far.violation) and violation.move:
        marked.append((violation.move, True))
        text = f"{text} {play_text.write_move(violation.move)}".lstrip()
    return Scene(
        turn.variant,
        position,
        cube,
        turn.roll,
        _arrows(turn, marked),
        play=text if text or so_far.play else None,
        is_complete=so_far.play is not None,
        dice_used=tuple(step.die for step in steps),
        fault=_fault(violation, turn) if violation else None,
    )


def _arrows(turn: Turn, marked: Iterable[tuple[Move | Step, bool]]) -> tuple[Arrow, ...]:
    arrows, before = [], turn.position
    for move, at_fault in marked:
        after, hit = before, False
        if before.mover.checkers[move.origin]:
            after, hit = shift(turn.variant, before, move.origin, move.destination)
        # A move that cannot be made hits nothing.
        hit &= isinstance(move, Step) or not at_fault
        arrows.append(Arrow(move.origin, move.destination, before, after, hit, at_fault))
        before = after
    return tuple(arrows)


def _fault(violation: PlayFault, turn: Turn) -> Mark:
    places = {violation.point, violation.also_blocked}
    if violation.block and violation.point:
        places.update(turn.variant.block_from(violation.point))
    is_short = violation.code in (PlayRule.DICE_UNUSED, PlayRule.LARGER_DIE_REQUIRED)
    return Mark(
        violation.code,
        explain(violation, turn),
        frozenset(filter(None, places)),
        violation.die if is_short else None,
    )
