"""Which results a game can still have, with some dice and some legal plays, however bad."""

from collections.abc import Iterable
from typing import Annotated, NamedTuple

from hakem.rules.board.dice import ROLLS, Roll
from hakem.rules.board.position import HEAD, OFF, Player, Position
from hakem.rules.finish import Kind
from hakem.rules.outcomes.race import Race, race_of
from hakem.rules.rule_fields import Mother
from hakem.rules.scoring import kind_of, kinds_in_reach
from hakem.rules.turn import Turn
from hakem.rules.turn.plays import LegalPlays, PlayFinder
from hakem.rules.variant import Scoring, Variant
from hakem.shapes import as_json, reply

_MOST_OFF_IN_A_TURN = 4


@reply("Wins")
class Wins(NamedTuple):
    """Whether a side can still win in exactly each way. Null is for what is not known."""

    single: Annotated[bool | None, "With an opposing checker borne off."]
    gammon: Annotated[bool | None, "With none borne off, where that is not a backgammon."]
    backgammon: Annotated[bool | None, "Only under `triple_win`."]


@reply("Outcomes")
class Outcomes(NamedTuple):
    """What can still happen, with some dice and some legal plays, however bad."""

    mover: Annotated[Wins, "The player on roll."]
    opponent: Annotated[Wins, "The other player."]

    def to_dict(self) -> dict[str, dict[str, bool | None]]:
        """Gives the reply of `/v1/outcomes`."""
        return dict(as_json(self))


def outcomes(
    variant: Variant, position: Position, roll: Roll | None, legal_plays: PlayFinder = LegalPlays
) -> Outcomes:
    if variant.finish(position):
        return _at_a_glance(variant, position)
    may_end_now = variant.checkers - position.mover.checkers[OFF] <= _MOST_OFF_IN_A_TURN
    rolls = [roll] if roll else ROLLS if may_end_now and variant.has_contact(position) else []
    results = {
        after
        for each in rolls
        for after in [play.after for play in legal_plays(Turn(variant, position, each))]
        or [position]
    }
    if not results:
        return _at_a_glance(variant, position)
    theirs, own = zip(*{_at_a_glance(variant, after.flipped) for after in results}, strict=True)
    return Outcomes(_by_any(own), _by_any(theirs))


def _by_any(ways: Iterable[Wins]) -> Wins:
    return Wins(*(any(way) or (None if None in way else False) for way in zip(*ways, strict=True)))


def _at_a_glance(variant: Variant, position: Position) -> Outcomes:
    if finish := variant.finish(position):
        kind = kind_of(variant, position, finish)
        return Outcomes(*(Wins(*((p, k) == (finish.winner, kind) for k in Kind)) for p in Player))
    # What is known of races holds only while a turn has at most four dice.
    if variant.has_contact(position) or variant.has_ladders:
        return Outcomes(_by_scoring(variant, position), _by_scoring(variant, position.flipped))
    own, theirs = map(race_of, position)
    return Outcomes(_in_a_race(variant, own, theirs, 1), _in_a_race(variant, theirs, own, 0))


def _by_scoring(variant: Variant, position: Position) -> Wins:
    """For the mover. Only what the scoring rules out is known."""
    reach = kinds_in_reach(variant, position)
    # A pinned mother is a gammon, whatever else is on the board.
    mother_ends = variant.early_finish and variant.rules.mother is Mother.ENDS
    is_exposed = mother_ends and position.opponent.checkers[HEAD]
    gammon = None if Kind.GAMMON in reach or is_exposed else False
    return Wins(None, gammon, None if Kind.BACKGAMMON in reach else False)


def _in_a_race(variant: Variant, winner: Race, loser: Race, lead: int) -> Wins:
    """`lead` is 1 if the winner rolls first, so that the loser gets one turn fewer."""
    single, gammon, backgammon = (
        max(turns.start, winner.finishing.start - lead)
        < min(turns.stop, winner.finishing.stop - lead)
        for turns in (loser.some_off, loser.none_off, loser.left_behind)
    )
    if variant.scoring is Scoring.BY_CHECKERS:
        return Wins(single or gammon or backgammon, False, False)
    if variant.rules.triple_win:
        return Wins(single, gammon, backgammon)
    return Wins(single, gammon or backgammon, False)
