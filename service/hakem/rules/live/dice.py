"""Draws dice from a secret seed, whose hash is published first so that players can check them.

The manual's page on live matches states the scheme.
"""

import hmac
from collections.abc import Iterator
from hashlib import sha256
from itertools import count
from typing import NamedTuple

from hakem.rules.board.dice import FACES, Roll
from hakem.rules.match.actions import Action, ActionType, Draw, OpeningRoll, RollDice

SEED_BYTES = 32
_FAIR_BYTES = 252
"""Bytes from this multiple of six up are skipped, so that no face is likelier than another."""
_LENGTH_BYTES = 4
_ROLL_NUMBER_BYTES = 8
_BLOCK_NUMBER_BYTES = 4


def commitment_to(seed: bytes) -> str:
    return sha256(seed).hexdigest()


class CommittedDice(NamedTuple):
    """The public part of a match's dice: the seed's hash, and any text that the players added."""

    commitment: str
    contributions: tuple[str, str] | None = None
    rolls: int = 0
    """How many rolls have been drawn."""

    def next_two(self, seed: bytes) -> tuple[int, int]:
        """Returns the two dice of the next roll."""
        faces = self._faces(self._key(seed))
        return next(faces), next(faces)

    def _key(self, seed: bytes) -> bytes:
        if self.contributions is None:
            return seed
        message = b""
        for contribution in self.contributions:
            encoded = contribution.encode()
            message += len(encoded).to_bytes(_LENGTH_BYTES) + encoded
        return hmac.digest(seed, message, "sha256")

    def _faces(self, key: bytes) -> Iterator[int]:
        for block in count():
            message = self.rolls.to_bytes(_ROLL_NUMBER_BYTES) + block.to_bytes(_BLOCK_NUMBER_BYTES)
            for byte in hmac.digest(key, message, "sha256"):
                if byte < _FAIR_BYTES:
                    yield FACES[byte % len(FACES)]

    def drawn(self, action: Action, seed: bytes) -> OpeningRoll | RollDice:
        """Returns the roll action with the dice that the seed gives it."""
        dice = self.next_two(seed)
        if action.player is None:
            return OpeningRoll(dice, said=action.said)
        return RollDice(action.player, Roll.of(*dice), said=action.said)

    def after_a_roll(self) -> "CommittedDice":
        return self._replace(rolls=self.rolls + 1)


def is_a_roll(action: Action) -> bool:
    return action.type in (ActionType.OPENING_ROLL, ActionType.ROLL)


def states_dice(action: Action) -> bool:
    """Whether the action is a roll that names its own dice."""
    return is_a_roll(action) and not isinstance(action, Draw)
