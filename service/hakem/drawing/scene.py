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
    """One move to draw, with the positions before and after it."""

    origin: int
    destination: int
    before: Position
    after: Position
    hit: bool
    at_fault: bool


class FaultMark(NamedTuple):
    """A broken rule, with what the picture highlights for it."""

    code: PlayRule
    message: Message
    places: frozenset[int]
    """The places that the rule is about."""
    die: int | None
    """A die that had to be played, and was not."""


@dataclass(frozen=True, slots=True)
class Scene:
    """Everything that a drawing shows, whether as a picture or as text."""

    variant: Variant
    position: Position
    cube: Cube | None
    """The cube is None where it is not in use."""
    roll: Roll | None
    arrows: tuple[Arrow, ...] = ()
    play: str | None = None
    """The play as text. It is None where no play is shown, and empty for a turn that passes."""
    is_complete: bool = True
    dice_used: Dice = ()
    fault: FaultMark | None = None
    light: Player = Player.MOVER
    """The player who has the light checkers, and sits at the bottom."""

    @property
    def view(self) -> View:
        return View(self.variant, self.light)


def of_play(legal: LegalPlays, moves: Sequence[Move], cube: Cube | None) -> Scene:
    """Shows the board before the play, with its moves as arrows. Raises as `judge_moves` does."""
    turn = legal.turn
    verdict = judge_moves(legal, moves)
    routes = carry_out(turn.variant, turn.start, moves)
    # Each move to draw, and whether it is at fault.
    marked: list[tuple[Move | Step, bool]]
    if isinstance(routes, PlayFault):
        blamed = ((move, index == routes.step_index) for index, move in enumerate(moves))
        # From the back, so that a checker has arrived before it goes on.
        marked = sorted(blamed, key=lambda pair: -pair[0].origin)
        text = play_text.write_moves(moves)
    elif isinstance(verdict, PlayFault):
        # Each step can be taken, so all are at fault, unless the fault is one left out.
        steps = max((route.steps for route in routes), key=len)
        marked = [(step, verdict.code is not PlayRule.DICE_UNUSED) for step in steps]
        text = play_text.write_each(steps)
    else:
        # The listed play may come to the same board by another route than the player's.
        steps = next(route.steps for route in routes if route.position == verdict.after)
        marked = [(step, False) for step in steps]
        text = play_text.write(verdict.steps)
    fault = _fault(verdict, turn) if isinstance(verdict, PlayFault) else None
    arrows = _arrows(turn, marked)
    return Scene(turn.variant, turn.position, cube, turn.roll, arrows, text, fault=fault)


def of_board(legal: LegalPlays, verdict: LegalPlay | PlayFault, cube: Cube | None) -> Scene:
    """Shows a play that was given as the board after it, by the moves that this board implies."""
    if isinstance(verdict, LegalPlay):
        moves = [Move(step.origin, step.destination, step.die) for step in verdict.steps]
        return of_play(legal, moves, cube)
    turn = legal.turn
    # If no one move is blamed, all are.
    arrows = _arrows(turn, [(move, verdict.move in (move, None)) for move in verdict.moves_seen])
    text = play_text.write_moves(verdict.moves_seen)
    fault = _fault(verdict, turn)
    return Scene(turn.variant, turn.position, cube, turn.roll, arrows, text, fault=fault)


def of_steps(legal: LegalPlays, moves: Sequence[Move], cube: Cube | None) -> Scene:
    """Shows the board after the steps that can be taken, in their order.

    Raises as `follow` does.
    """
    turn = legal.turn
    so_far = follow(legal, moves)
    position, _, steps = so_far.progress
    marked: list[tuple[Move | Step, bool]] = [(step, False) for step in steps]
    text = play_text.write(so_far.play.steps) if so_far.play else play_text.write_each(steps)
    violation = so_far.violation
    if violation and violation.move:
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
    arrows = []
    before = turn.position
    for move, at_fault in marked:
        after = before
        hit = False
        if before.mover.checkers[move.origin]:
            after, hit = shift(turn.variant, before, move.origin, move.destination)
        # A move that cannot be made hits nothing.
        if at_fault and not isinstance(move, Step):
            hit = False
        arrows.append(Arrow(move.origin, move.destination, before, after, hit, at_fault))
        before = after
    return tuple(arrows)


def _fault(violation: PlayFault, turn: Turn) -> FaultMark:
    places = {violation.point, violation.also_blocked}
    if violation.block and violation.point:
        places.update(turn.variant.block_from(violation.point))
    is_short = violation.code in (PlayRule.DICE_UNUSED, PlayRule.LARGER_DIE_REQUIRED)
    return FaultMark(
        code=violation.code,
        # A picture may be for anyone, as on the committee's page, so it does not say "you".
        message=explain(violation, turn).about(Message("the_side", side=Player.MOVER)),
        places=frozenset(place for place in places if place),
        die=violation.die if is_short else None,
    )
