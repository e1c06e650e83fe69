"""Where a match stands between two actions."""

from enum import auto
from typing import NamedTuple

from hakem.messages import Name
from hakem.rules.board.dice import Roll
from hakem.rules.board.position import Player, Position, Side
from hakem.rules.finish import Kind
from hakem.rules.rule_fields import Rules
from hakem.rules.scoring import Cube
from hakem.rules.variant import Variant

_new_tuple = tuple.__new__
"""Makes a named tuple without its slow constructor."""

SEATS = range(2)
MONEY_PLAY = 0
"""The length of a session that no score ends."""


def other(player: int) -> int:
    return 1 - player


def role(player: int, mover: int) -> Player:
    """Returns whether the player in this seat is the mover or the opponent."""
    return Player.MOVER if player == mover else Player.OPPONENT


def seat(player: Player, mover: int) -> int:
    """Returns the seat of the mover or of the opponent."""
    return mover if player is Player.MOVER else other(mover)


class Phase(Name):
    """Says what the match is waiting for."""

    OPENING_ROLL = auto()
    ROLL = auto()
    PLAY = auto()
    DOUBLE_OFFERED = auto()
    RESIGNATION_OFFERED = auto()
    OVER = auto()


# Python 3.11 is slow to find an enum's member, and these are asked for at every action.
_PLAY = Phase.PLAY
_ROLL = Phase.ROLL


class Crawford(Name):
    """Says whether this game is before, at or after the Crawford game. The score cannot tell."""

    BEFORE = auto()
    NOW = auto()
    AFTER = auto()


class OfferType(Name):
    DOUBLE = auto()
    BEAVER = auto()
    RACCOON = auto()
    RESIGNATION = auto()


class PendingOffer(NamedTuple):
    """A double, a redouble or a resignation that waits for an answer."""

    player: int
    kind: Kind | None = None
    """The kind of win that a resignation gives up. It is None for a double or a redouble."""
    redoubles: int = 0
    """How many beavers and raccoons have followed the double, this one included."""

    @property
    def type(self) -> OfferType:
        if self.kind:
            return OfferType.RESIGNATION
        if not self.redoubles:
            return OfferType.DOUBLE
        return OfferType.BEAVER if self.redoubles % 2 else OfferType.RACCOON


class MatchCube(NamedTuple):
    """The cube, with its owner named by seat rather than by who is on roll."""

    value: int = 1
    owner: int | None = None

    @classmethod
    def of(cls, cube: Cube, mover: int) -> "MatchCube":
        return cls(cube.value, seat(cube.owner, mover) if cube.owner and cube.was_taken else None)

    def seen_by(self, mover: int) -> Cube:
        return Cube(self.value, None if self.owner is None else role(self.owner, mover))


class MatchState(NamedTuple):
    """Everything about a match between two actions.

    `consistency.contradictions` checks a state that comes from outside.
    """

    variant: Variant
    length: int
    position: Position
    score: tuple[int, int] = (0, 0)
    game: int = 1
    crawford: Crawford = Crawford.BEFORE
    turn: int | None = None
    """The position's mover, even while an offer waits. It is None until the opening roll is won."""
    roll: Roll | None = None
    cube: MatchCube = MatchCube()
    offer: PendingOffer | None = None
    turns_played: int = 0
    winner: int | None = None
    rotation: tuple[Variant, ...] = ()
    """The variants that take turns, game by game. It is empty in a match of one variant."""

    def going_on(
        self, position: Position, turn: int | None, roll: Roll | None, plays: int
    ) -> "MatchState":
        """Returns the state with this position, turn and roll, and `plays` more turns played.

        It runs for every roll and play, where `_replace` would cost more than the judging.
        """
        variant, length, _, score, game, crawford, _, _, cube, offer, played, winner, rotation = (
            self
        )
        fields = (
            variant,
            length,
            position,
            score,
            game,
            crawford,
            turn,
            roll,
            cube,
            offer,
            played + plays,
            winner,
            rotation,
        )
        return _new_tuple(MatchState, fields)

    def rolled(self, roll: Roll) -> "MatchState":
        return self.going_on(self.position, self.turn, roll, plays=0)

    @property
    def variants(self) -> tuple[Variant, ...]:
        """Every variant that a game of this match may have, the first game's first."""
        return self.rotation or (self.variant,)

    def variant_of(self, game: int) -> Variant:
        return self.variants[(game - 1) % len(self.variants)]

    def at_the_start_of(self, game: int, crawford: Crawford, turn: int | None) -> "MatchState":
        """Returns a new game with this number, at the same score."""
        variant = self.variant_of(game)
        return MatchState(
            variant,
            self.length,
            variant.start,
            self.score,
            game,
            crawford,
            turn,
            rotation=self.rotation,
        )

    @property
    def rules(self) -> Rules:
        return self.variant.rules

    @property
    def phase(self) -> Phase:
        """The phase is never stored, so a rejected resignation leaves play just as it was."""
        if self.winner is not None:
            return Phase.OVER
        if self.offer:
            return Phase.RESIGNATION_OFFERED if self.offer.kind else Phase.DOUBLE_OFFERED
        if self.turn is None:
            return Phase.OPENING_ROLL
        return _PLAY if self.roll else _ROLL

    @property
    def awaited(self) -> int | None:
        """The player who must act for the game to go on."""
        return other(self.offer.player) if self.offer else self.turn

    @property
    def mover(self) -> int:
        """The player on turn. Before the opening roll the sides are alike, and it is player 0."""
        return self.turn or 0

    @property
    def board(self) -> tuple[Side, Side]:
        """Player 0's side, then player 1's."""
        return self.seen_by(0)

    def seen_by(self, player: int) -> Position:
        return self.position if player == self.mover else self.position.flipped

    @property
    def before_opening_play(self) -> bool:
        """Whether the game's first play is still to come.

        A game that was resumed or corrected is past it, even with no turn counted.
        """
        untouched = self.position == self.variant.start and self.cube.owner is None
        return untouched and not self.turns_played

    @property
    def is_between_games(self) -> bool:
        """Whether no dice of this game wait or have been played, and nothing is on offer."""
        return self.winner is None and not (self.roll or self.offer) and self.before_opening_play

    @property
    def at_match_point(self) -> list[int]:
        """The players who need just one more point."""
        return [player for player in SEATS if self.score[player] == self.length - 1]

    @property
    def reached_length(self) -> list[int]:
        """The players who have enough points to win the match."""
        return [player for player in SEATS if MONEY_PLAY < self.length <= self.score[player]]

    @property
    def has_crawford_game(self) -> bool:
        return self.rules.crawford_rule and self.length > 1
