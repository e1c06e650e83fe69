"""A broken rule as callers see it, and the errors that carry one."""

from dataclasses import dataclass, replace
from typing import Annotated

from hakem.errors import HakemError
from hakem.explain import actions
from hakem.explain.plays import explain
from hakem.messages import Message
from hakem.notation import play_text
from hakem.rules.board.moves import Step
from hakem.rules.match.actions import Action, MakePlay
from hakem.rules.match.fouls import MatchRule
from hakem.rules.match.machine import Refusal, turn_of
from hakem.rules.match.permission import Allowed, expected
from hakem.rules.match.state import MatchState
from hakem.rules.turn import Turn
from hakem.rules.violation import Block, Mismatch, PlayFault
from hakem.shapes import Json, Known, Ref, as_json, reply


@reply("Violation")
@dataclass(frozen=True)
class Violation:
    """A broken rule. A fact that doesn't apply is null. Points are in the mover's numbering."""

    code: Annotated[str, "Stable between releases.", Ref("ViolationCode")]
    message: Annotated[str, "A sentence for the players. Its wording may change."]
    step_index: Annotated[
        int | None, "The move at fault, from 0, with each repeat and leg counted."
    ] = None
    origin: Annotated[int | None, "Where that move starts."] = None
    destination: Annotated[int | None, "Where that move ends."] = None
    die: Annotated[int | None, "The die that cannot be played so, or that had to be played."] = None
    point: Annotated[int | None, "The point that the rule is about, or 25 for the bar."] = None
    reason: Annotated[
        str | None,
        "What makes an `unreachable_position` or an `illegal_block`.",
        Known(Mismatch, Block),
    ] = None
    example_play: Annotated[str | None, "A legal play that proves the point, as text."] = None
    example_steps: Annotated[tuple[Step, ...] | None, "The steps of `example_play`."] = None
    player: Annotated[int | None, "In a match, who broke the rule."] = None
    expected: Annotated[
        tuple[Allowed, ...] | None,
        "In a match, the actions that it was waiting for.",
        Ref("AllowedAction"),
    ] = None

    def __str__(self) -> str:
        return self.message

    def to_dict(self) -> Json:
        """Gives the `violation` of the HTTP API."""
        return dict(as_json(self))


class IllegalActionError(HakemError):
    """An action breaks a rule. Its `code` is the violation's."""

    def __init__(self, violation: Violation) -> None:
        super().__init__(code=violation.code)
        self.args = (violation,)
        self.violation = violation

    def __str__(self) -> str:
        return self.violation.message


class IllegalPlayError(IllegalActionError):
    """A play breaks a rule of movement."""


def of_play(fault: PlayFault, turn: Turn) -> Violation:
    steps = fault.example.steps if fault.example else None
    return Violation(
        code=fault.code,
        message=str(explain(fault, turn)),
        step_index=fault.step_index,
        origin=fault.move.origin if fault.move else None,
        destination=fault.move.destination if fault.move else None,
        die=fault.die,
        point=fault.point,
        reason=fault.mismatch or fault.block,
        example_play=None if steps is None else play_text.write(steps),
        example_steps=steps,
    )


def of_action(refusal: Refusal, match: MatchState, action: Action) -> Violation:
    if isinstance(refusal, MatchRule):
        violation = Violation(refusal, str(actions.with_advice(refusal, match, action)))
    else:
        violation = of_play(refusal, turn_of(match))
        if isinstance(action, MakePlay) and action.stands:
            message = explain(refusal, turn_of(match)) + Message("cannot_stand")
            violation = replace(violation, message=str(message))
    return replace(violation, player=action.player, expected=tuple(expected(match)))


def of_finding(refusal: Refusal, match: MatchState, action: Action) -> Violation:
    """Gives the violation of an audit's finding, which speaks about the player and not to them."""
    violation = of_action(refusal, match, action)
    if isinstance(refusal, MatchRule):
        return violation
    return replace(violation, message=str(explain(refusal, turn_of(match)).about(match.mover)))
