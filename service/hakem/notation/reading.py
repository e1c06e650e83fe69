"""What every position notation is read into."""

from dataclasses import dataclass
from typing import NamedTuple

from hakem.rules.board.dice import Roll
from hakem.rules.board.position import Player
from hakem.rules.board.setup import Setup
from hakem.rules.finish import Kind
from hakem.rules.match.state import OfferType
from hakem.rules.scoring import Cube


class Offer(NamedTuple):
    """A pending double, redouble or resignation. Only a resignation has a `kind`."""

    type: OfferType
    by: Player
    kind: Kind | None = None


class MatchContext(NamedTuple):
    """What an ID says about the match. A field is None if the notation does not say."""

    length: int = 0
    mover_score: int = 0
    opponent_score: int = 0
    crawford_game: bool | None = None
    jacoby: bool | None = None
    beavers: bool | None = None
    max_cube: int | None = None
    offer: Offer | None = None


class Context(NamedTuple):
    """What an ID carries besides the checkers."""

    roll: Roll | None = None
    cube: Cube | None = None
    match: MatchContext | None = None

    def after_a_play(self) -> "Context":
        """Returns the context as the other player sees it, before they roll."""
        _, cube, match = self
        if cube and cube.owner:
            cube = Cube(cube.value, Player.OPPONENT if cube.owner is Player.MOVER else Player.MOVER)
        if match:
            own, theirs = match.mover_score, match.opponent_score
            match = match._replace(mover_score=theirs, opponent_score=own, offer=None)
        return Context(None, cube, match)


NO_CONTEXT = Context()


@dataclass(frozen=True, slots=True)
class StatedPosition:
    """A position as it was read from text, not yet checked, with its context."""

    setup: Setup
    context: Context = NO_CONTEXT
    found_id: str | None = None
    """The ID that was picked out, where the text held more than that."""
