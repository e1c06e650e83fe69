"""Plakoto.

- All checkers start on the 24-point, and the sides move against each other (`tracks.FACING`).
- Two checkers close a point. A blot is not hit, but pinned where it stands (`landing.PINNING`).
- A pinned checker cannot move, and its side may not bear off (`landing.pinned_checker`).
- The last checker on the 24-point is the mother. To pin the opponent's wins a gammon, and the game
  is a draw if both are pinned (`mother`, below). With `mother: played_out`, only the draw holds.
- The opening and the scoring are tavla's.
"""

from hakem.rules.board.position import HEAD, Player, Position
from hakem.rules.board.tracks import FACING
from hakem.rules.finish import EndedBy, Finish, Kind
from hakem.rules.games.tavla import TAVLA
from hakem.rules.movement.landing import PINNING
from hakem.rules.rule_fields import Mother, Rules
from hakem.rules.variant import EarlyFinish, Variant


def mother(position: Position, rules: Rules) -> Finish | None:
    """To pin the last checker on the opponent's 24 wins, once one's own can no longer be pinned."""
    if HEAD not in position.mover.pinned and HEAD not in position.opponent.pinned:
        return None
    if all(HEAD in side.pinned for side in position):
        return Finish(None, EndedBy.MOTHER)
    if rules.mother is Mother.PLAYED_OUT:
        return None
    for player, (own, theirs) in zip(Player, (position, position.flipped), strict=True):
        if HEAD in theirs.pinned and not own.checkers[HEAD]:
            return Finish(player, EndedBy.MOTHER, Kind.GAMMON)
    return None


PLAKOTO = Variant(
    name="plakoto",
    description="The Greek pinning game: a blot is held where it stands, and nothing is hit.",
    start=Position.both({24: 15}),
    track=FACING,
    landing=PINNING,
    early_finish=EarlyFinish(mother, needs_a_pin_on=HEAD),
    has_draws=True,
    rules=TAVLA.rules,
    default_length=TAVLA.default_length,
)
