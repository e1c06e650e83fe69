"""A broken rule as callers see it, and the errors that carry one."""

from dataclasses import dataclass
from typing import Any

from hakem.documents import replies
from hakem.documents.schema import Json
from hakem.errors import HakemError
from hakem.explain import actions
from hakem.explain.plays import explain
from hakem.messages import Message
from hakem.notation import play_text
from hakem.rules import violation as rules
from hakem.rules.board.moves import Step
from hakem.rules.match.actions import Action, MakePlay
from hakem.rules.match.fouls import MatchRule
from hakem.rules.match.machine import Refusal, turn_of
from hakem.rules.match.permission import Allowed, expected
from hakem.rules.match.state import MatchState
from hakem.rules.turn import Turn

_CANNOT_STAND = Message("cannot_stand")


@dataclass(frozen=True)
class Violation:
    """A fact that doesn't apply is None. Points are in the mover's numbering."""

    code: str
    message: str
    step_index: int | None = None
    origin: int | None = None
    destination: int | None = None
    die: int | None = None
    point: int | None = None
    reason: str | None = None
    example_play: str | None = None
    example_steps: tuple[Step, ...] | None = None
    player: int | None = None
    """In a match, who broke the rule."""
    expected: tuple[Allowed, ...] | None = None
    """In a match, the actions that it was waiting for."""

    def __str__(self) -> str:
        return self.message

    def to_dict(self) -> Json:
        """As the HTTP API gives it."""
        keys = {"origin": "from", "destination": "to"}
        return {keys.get(name, name): value for name, value in vars(self).items()} | {
            "example_steps": self.example_steps and [*map(replies.step, self.example_steps)],
            "expected": None
            if self.expected is None
            else [each._asdict() for each in self.expected],
        }


class IllegalActionError(HakemError):
    """An action breaks a rule. Its `code` is the violation's."""

    def __init__(self, violation: Violation) -> None:
        super().__init__(code=violation.code)
        self.args, self.violation = (violation,), violation

    def __str__(self) -> str:
        return self.violation.message


class IllegalPlayError(IllegalActionError):
    """A play breaks a rule of movement."""


def of_play(broken: rules.PlayFault, turn: Turn, *more: Message, **in_match: Any) -> Violation:
    origin, destination, _ = broken.move or (None, None, None)
    steps = broken.example.steps if broken.example else None
    return Violation(
        broken.code,
        str(sum(more, explain(broken, turn))),
        *(broken.step_index, origin, destination, broken.die, broken.point),
        reason=broken.mismatch or broken.block,
        example_play=None if steps is None else play_text.write(steps),
        example_steps=steps,
        **in_match,
    )


def of_action(refusal: Refusal, match: MatchState, action: Action) -> Violation:
    facts: Json = {"player": action.player, "expected": tuple(expected(match))}
    if isinstance(refusal, MatchRule):
        message = actions.with_advice(refusal, match, action)
        return Violation(refusal, str(message), **facts)
    more = [_CANNOT_STAND] if isinstance(action, MakePlay) and action.stands else []
    return of_play(refusal, turn_of(match), *more, **facts)
