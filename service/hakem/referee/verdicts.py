"""What a board says of a whole play, of a turn under way, and of the end of the game."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Annotated, NamedTuple, TypedDict

from hakem.referee.violations import Violation
from hakem.rules.board.moves import Step
from hakem.rules.finish import Kind, NoWin
from hakem.rules.scoring import Outcome
from hakem.shapes import Json, Known, Ref, as_json, reply

if TYPE_CHECKING:
    from hakem.referee.board import Play


@reply("Score")
@dataclass(frozen=True)
class GameScore:
    """Whether the game is over, and what it is worth."""

    over: Annotated[bool, "Whether the game has ended."]
    winner: Annotated[str | None, "Null while the game goes on, and for a draw.", Ref("Player")]
    kind: Annotated[str | None, "What the win counts as, or `draw`.", Known(Kind, NoWin)]
    points: Annotated[int, "The kind's worth times the cube, or 0 while the game goes on."]

    @classmethod
    def of(cls, outcome: Outcome | None) -> "GameScore":
        if outcome is None:
            return cls(over=False, winner=None, kind=None, points=0)
        return cls(over=True, winner=outcome.winner, kind=outcome.kind, points=outcome.points)

    def to_dict(self) -> Json:
        """Gives the reply of `/v1/score`."""
        return dict(as_json(self))


@reply("Move")
class Journey(NamedTuple):
    """One checker's journey, over one die or several."""

    origin: Annotated[int, "A point, or 25 for the bar."]
    destination: Annotated[int, "A point, or 0 for off."]


@reply("Verdict")
class VerdictReply(TypedDict):
    """The verdict on a play."""

    legal: Annotated[bool, "Whether the play breaks no rule."]
    play: Annotated[
        Json | None, "The play as it is listed. Null unless legal and complete.", Ref("Play")
    ]
    violation: Annotated[Json | None, "Null if legal.", Ref("Violation")]
    outcome: Annotated[
        Json | None, "Null unless the play ends the game. `mover` is who played.", Ref("Score")
    ]


@dataclass(frozen=True)
class Verdict:
    """The verdict on a play. It counts as true if the play is legal."""

    play: "Play | None"
    violation: Violation | None
    outcome: Outcome | None = None
    """It is there if the play ends the game. Its `mover` is the player who made the play."""

    @property
    def legal(self) -> bool:
        return self.violation is None

    def __bool__(self) -> bool:
        return self.legal

    def to_dict(self) -> Json:
        """Gives the reply of `/v1/plays/validate`."""
        return {**self._reply()}

    def _reply(self) -> VerdictReply:
        return VerdictReply(
            legal=self.legal,
            play=self.play.to_dict() if self.play else None,
            violation=as_json(self.violation),
            outcome=GameScore.of(self.outcome).to_dict() if self.outcome else None,
        )


@reply("NextSteps")
class NextStepsReply(VerdictReply):
    """The verdict on the steps so far, and what may follow."""

    next: Annotated[list[Step], "The steps that can still end in a listed play."]
    moves: Annotated[list[Journey], "Each journey that can still end legally."]
    steps_read: Annotated[list[Journey], "`steps` as it was read, with each repeat and leg."]
    dice_left: Annotated[list[int], "The dice not used, whether or not they can be."]
    position_so_far: Annotated[str, "After the last accepted step, from the mover's side."]
    complete: Annotated[bool, "Whether the turn is over."]


@dataclass(frozen=True, kw_only=True)
class NextSteps(Verdict):
    """The verdict on a turn under way. Its `play` is None until the turn is `complete`."""

    next: tuple[Step, ...]
    moves: tuple[Journey, ...]
    steps_read: tuple[Journey, ...]
    dice_left: tuple[int, ...]
    position_so_far: str

    @property
    def complete(self) -> bool:
        return self.play is not None

    def _reply(self) -> NextStepsReply:
        return NextStepsReply(
            **super()._reply(),
            next=as_json(self.next),
            dice_left=list(self.dice_left),
            position_so_far=self.position_so_far,
            complete=self.complete,
            moves=as_json(self.moves),
            steps_read=as_json(self.steps_read),
        )
